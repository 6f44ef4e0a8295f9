version: 1
world: {min: [0, 0, 0], max: [10, 10, 10]}
species:
  fish: {moves: swim}
commands:
  - {do: spawn, species: fish, count: 40}
