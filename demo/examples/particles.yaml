# All four styles of particle: rain, sparks off a block, blown dust and falling leaves.
version: 1
world:
  min: [-20, 0, -20]
  max: [20, 12, 12]
  walls: [[-5, -3.4, 1, -3]]
  wall_height: 1.4
  solids:
    - {box: [[-1.6, 0, -0.4], [-0.8, 0.9, 0.4]]}
    - {sphere: {at: [1.2, 0.1, -0.4], radius: 0.5}}
  wind: {velocity: [1.5, 0, 0.2], gusts: 0.7}
emitters:
  rain:
    rate: 12000
    capacity: 40000
    velocity: [1.5, -8, 0]
    drag: 1.2
    contact: die
  sparks:
    at: [-0.8, 1, 0]
    rate: 350
    lifetime: 1.2
    lifetime_spread: 0.5
    velocity: [2.2, 2.6, 0]
    velocity_spread: 1.7
    drag: 0.4
  dust:
    box: [[-8, 0, -2], [-4, 0, 0]]
    rate: 14
    lifetime: 4
    lifetime_spread: 0.4
    velocity: [0, 1, 0]
    velocity_spread: 0.8
    gravity: -0.3
    drag: 1.5
    wind: 0.5
    flutter: 0.6
  leaves:
    sphere: {at: [0, 5, 0], radius: 2.5}
    rate: 40
    lifetime: 20
    drag: 8
    wind: 0.6
    flutter: 1.6
    contact: settle
commands:
  - {time: 12, do: burst, emitter: leaves, count: 150, at: [3, 0.2, 1], velocity: [0, 12, 0]}
  - {time: 15, do: rate, emitter: rain, rate: 0}
look:
  medium: air
  zenith: "#5a6a80"
  horizon: "#9aa6b0"
  sunlight: "#c0b8a8"
  ground: "#5c6840"
  visibility: 120
  cameras:
    yard: {eye: [0.5, 1.6, 6], target: [0, 1.2, 0]}
