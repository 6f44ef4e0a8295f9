# yaml-language-server: $schema=../../schema/scene.schema.json
# The field of herding.c: a flock that keeps together and away from a dog, and a pen with one gate.
version: 1
tick_rate: 30

world:
  min: [-20, -1, -16]
  max: [20, 12, 16]
  capacity: 64
  cell: 0.25
  goals: 4
  wall_height: 1.1
  terrain: {low: -0.1, high: 0.25, noise: {wavelength: 14}}
  fences:
    - {from: [-14, 2], to: [-2, -7], height: 1}
    - {from: [2, -7], to: [14, 2], height: 1}
    - {from: [-14, 2], to: [-14, 10], height: 1}
    - {from: [14, 2], to: [14, 10], height: 1}
    - {from: [-14, 10], to: [14, 10], height: 1}
    - {from: [-5, -7], to: [-2, -7], height: 1}
    - {from: [2, -7], to: [5, -7], height: 1}
    - {from: [-5, -7], to: [-5, -14], height: 1}
    - {from: [5, -7], to: [5, -14], height: 1}
    - {from: [-5, -14], to: [5, -14], height: 1}
  trees:
    - {at: [-11, -7], height: 7, spread: 6, seed: 2}
    - {at: [10, -9], height: 8, spread: 7, seed: 5}
    - {at: [17, -2], height: 6, spread: 5, seed: 3}
  doors:
    gate: {box: [-2, -7.03, 2, -6.97], open: true}
  zones:
    pen: {box: [-4.9, -13.9, 4.9, -7.5]}
  movers:
    ball: {sphere: {at: [-10, 0.2, 7], radius: 0.16}}

species:
  sheep:
    moves: walk
    radius: 0.4
    speed: 1
    states:
      graze:
        speed: 0.15
        steer: {wander: 1, flock: {range: 8, spacing: 1.2}}
        rules:
          - {when: {near: {species: dog, range: 4.5}}, to: trot}
          - {when: {after: [1, 3]}, to: nibble}
      nibble:
        rules:
          - {when: {near: {species: dog, range: 4.5}}, to: trot}
          - {when: {after: [3, 8]}, to: graze}
      trot:
        speed: 1.6
        steer: {flee: {species: dog, range: 7, weight: 3}, flock: {range: 8, spacing: 1, cohesion: 2}}
        rules:
          - {unless: {near: {species: dog, range: 5.5}}, to: graze}
  dog: {moves: walk, radius: 0.2, speed: 4.5, sprint: 6}

commands:
  - {do: spawn, species: sheep, count: 24, box: [1, 1, 9, 7]}
  - {do: spawn, species: dog, group: dog, at: [-11, 0, 7.5], heading: [1, 0, 0]}
  - {do: follow, group: dog, leader: ball, within: 0.6}

look:
  medium: air
  sun: [-0.5, 0.8, 0.5]
  cameras:
    field: {eye: [0, 17, 23], target: [0, 0, -0.5], fov: 0.66}
  species:
    sheep:
      {model: cow, length: 1.15, width: 1.5, back: "#e8e2d0", marks: "#dcd4c0", skin: "#302824",
       hair: "#e8e2d0", variety: 0.3, clips: {nibble: eat}}
    dog: {model: lion, length: 1.2, back: "#1c1a1a", belly: "#f0f0f0", hair: "#f0f0f0"}
