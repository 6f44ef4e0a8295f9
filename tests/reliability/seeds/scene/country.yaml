# What a town rules out: walkers who find their routes over open ground.
tick_rate: 10
world:
  min: [0, 0, 0]
  max: [20, 10, 10]
  capacity: 64
  cell: 0.5
  goals: 2
  terrain: {low: 0, high: 0.5, noise: {wavelength: 8}}
  walls: [[10, 0, 10.5, 6]]
  zones: {well: {box: [14, 2, 16, 4]}}
groups: [party]
species:
  person: {moves: walk}
  bird: {moves: fly, speed: 2.5}
commands:
  - {do: spawn, species: person, count: 4, group: party}
  - {do: spawn, species: bird, count: 12}
