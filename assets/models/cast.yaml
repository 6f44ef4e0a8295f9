# The whole cast on parade, with the small ones enlarged. See docs/cast.md.
version: 1

world: {min: [-12, -1, -6], max: [12, 8, 6]}

species:
  person: {moves: walk, speed: 1.34}
  cow: {moves: walk, radius: 0.45, speed: 1.1}
  lion: {moves: walk, radius: 0.4, speed: 1.1}
  ant: {moves: walk, radius: 0.3, speed: 1.1}
  shark: &swimmer {moves: swim, speed: 1.1, stride: 1.5, wander: 0}
  fish: *swimmer
  slender: *swimmer
  disc: *swimmer
  bird: {moves: fly, speed: 1.1, stride: 1.1, wander: 0}
  bat: {moves: fly, speed: 1.1, stride: 0.75, wander: 0}
  moth: {moves: fly, speed: 1.1, stride: 0.6, wander: 0}

commands:
  - {do: spawn, species: person, at: [-4.4, 0, 0], heading: &ahead [1, 0, 0.5]}
  - {do: spawn, species: cow, at: [-2.6, 0, -0.5], heading: *ahead}
  - {do: spawn, species: lion, at: [0.2, 0, 0], heading: *ahead}
  - {do: spawn, species: ant, at: [2.1, 0, 0.6], heading: *ahead}
  - {do: go, species: person, to: [3.6, 0, 4]}
  - {do: go, species: cow, to: [5.4, 0, 3.5]}
  - {do: go, species: lion, to: [8.2, 0, 4]}
  - {do: go, species: ant, to: [10.1, 0, 4.6]}
  - {do: spawn, species: shark, at: [-3.3, 2.6, -0.5], heading: *ahead}
  - {do: spawn, species: fish, at: [-1.1, 2.9, 0], heading: *ahead}
  - {do: spawn, species: slender, at: [-0.8, 2.2, 0], heading: *ahead}
  - {do: spawn, species: disc, at: [0.1, 2.7, 0], heading: *ahead}
  - {do: spawn, species: bird, at: [1.9, 2.7, 0], heading: &nearer [0.2, 0, 1]}
  - {do: spawn, species: bat, at: [3.1, 2, 0], heading: *nearer}
  - {do: spawn, species: moth, at: [1.7, 1.9, 0], heading: *nearer}

look:
  medium: air
  sun: [0.3, 1, 0.9]
  cameras:
    parade: {eye: [0.2, 1.6, 12], target: [0.2, 1.5, 0], fov: 0.375}
  species:
    person: {model: person, length: 1.75, variety: 0, wardrobe: false}
    cow: {model: cow, scale: 1, variety: 0}
    lion: {model: lion, scale: 1, variety: 0}
    ant: {model: ant, scale: 100, variety: 0, clips: {walk: carry}}
    shark: {model: shark, scale: 1, variety: 0}
    fish: {model: fish, scale: 2, variety: 0}
    slender: {model: slender, scale: 3.6, variety: 0}
    disc: {model: disc, scale: 2.6, variety: 0}
    bird: {model: bird, scale: 3.5, variety: 0}
    bat: {model: bat, scale: 4.5, variety: 0}
    moth: {model: moth, scale: 20, variety: 0}
