# The model of Couzin and others (2002), in their units. The width of the zone of alignment alone
# decides between a swarm, a torus and a parallel school:
#   throng view demo/examples/couzin.yaml --set species.fish.states.swim.steer.flock.align_within=5
tick_rate: 10
world: {min: [-600, -600, -600], max: [600, 600, 600]}
species:
  fish:
    radius: 0.05
    speed: 3
    turn_rate: 0.7
    level: 0
    flock: {spacing: 0.1, separation: 0}
    model: {file: slender, length: 1}
    states:
      swim:
        steer:
          flock: {range: 17, align_within: 2, spacing: 1, view: 4.7, separation: 100, weight: 100}
          wander: {weight: 20, seconds: 0.1}
commands:
  - {do: spawn, count: 100, sphere: {at: [0, 0, 0], radius: 7}}
look:
  visibility: 200
  cameras:
    school: {eye: [0, 20, 35], target: [0, 0, 0]}
