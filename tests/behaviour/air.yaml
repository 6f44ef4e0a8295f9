# One species for each thing that is tested, so that all the tests share one program.
tick_rate: 50
clock: {start: "2026-06-21T23:00", day_length: 240}
world:
  min: [0, 0, 0]
  max: [400, 40, 400]
  capacity: 12000
  events_per_tick: 16384
  zones: {pen: {box: [10, 10, 20, 20]}}
fields:
  food: {cell: 4, period: 0.02}
  store: {cell: 4, period: 0.02}
emitters:
  sparks: {capacity: 4096, lifetime: 100}
species:
  ticker:
    variables:
      slow: {rate: 0.0001}
      bounded: {start: [2, 4], least: 1, most: 5, rate: -1}
      beats: 0
      luck: 0
      seldom: 0
      night: 0
      penned: 0
      called: 0
    rules:
      - {when: {every: 0.5}, do: {add: {beats: 1}}}
      - {when: {chance: 0.25}, do: {add: {luck: 1}}}
      - {when: {once_in: 4}, do: {add: {seldom: 1}}}
      - {when: {hours: [23.5, 0.25]}, do: {change: {night: 1}}}
      - {when: {near: pen}, unless: {above: {food: 0}}, do: {set: {penned: 1}}}
      - {when: {signal: call}, do: {add: {called: 1}, raise: answer, emit: {emitter: sparks, amount: 2}}}
    states:
      first: {speed: 0, rules: [{when: {after: [1, 3]}, to: second}, {when: {signal: skip}, to: third}]}
      second: {speed: 0, rules: [{when: {after: 1}, to: third}]}
      third: {speed: 0}
  prey:
    variables: {health: 10}
    rules: [{when: {signal: shed}, do: {drop: {field: store, from: health}}}]
    states: {awake: {speed: 0}, asleep: {speed: 0}}
  watcher:
    variables: {close: 0, far: 0}
    rules:
      - {when: {near: {species: prey, range: 3}}, do: {add: {close: 1}}}
      - {when: {near: {species: prey, range: 3, count: 2}}, do: {add: {close: 1}}}
      - {when: {near: {species: prey, range: 3, count: 3}}, do: {add: {close: 1}}}
      - {when: {near: {species: prey, range: 100, count: 40}}, do: {add: {far: 1}}}
      - {do: {attack: {species: prey, range: 100, in: awake, state: asleep}, raise: struck}}
  hunter:
    variables: {meals: 0}
    states: {hunt: {speed: 0, do: {eat: {species: prey, range: 8, into: meals}, raise: kill}}}
  biter:
    variables: {blood: 0}
    states: {bite: {speed: 0, do: {attack: {species: prey, range: 8, hurts: health, amount: 0.75, into: blood, gain: 2}}}}
  grazer:
    variables: {eaten: 0}
    states: {graze: {speed: 0, do: {eat: {field: food, rate: 0.5, into: eaten}}}}
  porter:
    variables: {load: 0, tint: 0.5}
    states:
      fetch: {speed: 0, rules: [{do: {pick_up: {field: food, amount: 1, into: load}}, to: carry}]}
      carry: {speed: 0, rules: [{when: {after: 0.1}, do: {drop: {field: store, from: load}}, to: fetch}]}
    rules: [{when: {signal: call}, do: {deposit: {field: store, amount: 3, times: tint}}}]
  parent:
    variables: {age: {rate: 1}}
    states: {brood: {speed: 0}}
    rules:
      - {when: {signal: call}, do: {birth: 2}}
      - {when: {signal: skip}, do: [die, {birth: {species: prey, count: 3}}]}
  pilot:
    speed: 4
    flock: {range: 5}
    variables: {task: 0}
    states:
      idle:
        rules:
          - {when: {above: {task: 5.5}}, to: company}
          - {when: {above: {task: 4.5}}, to: chase}
          - {when: {above: {task: 3.5}}, to: sniff}
          - {when: {above: {task: 2.5}}, to: flee}
          - {when: {above: {task: 1.5}}, to: orbit}
          - {when: {above: {task: 0.5}}, to: go}
      go: {steer: {go: {place: pen, weight: 2}}, rules: [{when: {near: pen}, do: [settle, turn_back], to: perch}]}
      perch: {speed: 0}
      orbit: {speed: 3, steer: {circle: {place: {home: [-6, 0, 4]}, range: 10, weight: 2}, altitude: [30, 34]}}
      flee: {speed: 8, steer: {flee: {species: prey, range: 20, weight: 3}}}
      sniff: {steer: {gradient: {field: food, weight: 2}}}
      chase: {speed: 5, steer: {pursue: {species: runner, range: 100, weight: 3}}}
      company: {steer: {flock: {range: 30, nearest: 2, alignment: 0, weight: 3}}}
  runner: {speed: 4, wander: 0, flock: {range: 0}}
  drifter: {speed: 4, rules: [{steer: {seek: {place: home, weight: 3}}}]}
