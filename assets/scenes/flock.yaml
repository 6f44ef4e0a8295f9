# The flock benchmark: plain boids, spread evenly through a cube.
# It is the work of demo/bench/boids.cl, done by the ordinary engine. Like that baseline it has 8
# agents to a cubic range, and too little cohesion to form clumps.
version: 1
grow: volume
world:
  min: [0, 0, 0]
  max: [10, 10, 10]
species:
  boid:
    radius: 0.02
    speed: 1
    turn_rate: 10
    level: 0
    flock: {range: 1, spacing: 0.2, separation: 0.2, alignment: 0.1, cohesion: 0.005}
commands:
  - {do: spawn, species: boid, group: all, count: 8000, box: [[0, 0, 0], [10, 10, 10]]}
look:
  visibility: 14
  cameras:
    among: {eye: [5.6, 5, 6.5], target: [5, 5.3, 5], fov: 1.1}
    all: {eye: [14, 9, 17], target: [5, 5, 5], backs_off: true}
  species:
    boid: {model: slender, length: 0.16}
