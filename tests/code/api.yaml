# One world for every test of the API, so that it is compiled once. Each test spawns what it needs.
tick_rate: 10
world: {min: [100, 0, -10], max: [120, 20, 10], capacity: 1024}
fields:
  grass: {cell: 1, start: 0.5}
  scent: {cell: 1, max: 100}
emitters:
  dust: {lifetime: 100, capacity: 64}
species:
  teller:
    speed: 2
    variables: {a: 0, b: 0, c: 0, d: 0, e: 0, f: 0, g: 0, h: 0}
    code: {file: api.cl, function: tell, numbers: [7, 0.25]}
  counter:
    variables: {a: 0, b: {least: -100}, c: 0, d: 0, e: 0, f: 0, g: 0}
    code: {file: api.cl, function: survey, species: mark, range: 3}
  mark:
    variables: {other: 9, a: 1}
    states:
      resting: {speed: 0, steer: {call: {file: second.cl}}}
  doer:
    speed: 1
    sprint: 4
    variables: {a: 0, b: 0}
    code: {file: api.cl, function: behave}
    states:
      young: {speed: 1}
      old:
        speed: 1
        do: {add: {b: 1}}
        rules: [{when: {signal: hush}, to: resting}]
      resting: {}
  wild:
    variables: {a: {least: -5, most: 5}}
    states: {only: {}}
    code: {file: api.cl, function: misbehave, range: 2}
