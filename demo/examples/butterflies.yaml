# Butterflies feed on heather and breed, and swallows hunt them. docs/tutorial.md builds it.
tick_rate: 30
world:
  max: [24, 6, 24]
  capacity: 4000
  terrain: {high: 0.6, noise: {wavelength: 16}}
  wind: [0.3, 0, 0]
  trees: [{count: 9, height: 4, area: [0, 0, 24, 2]}]
fields:
  nectar:
    cell: 0.25
    regrow: 0.03
    start: {patches: 10, radius: [1.2, 2], soft: 0.8, ragged: 0.5}
  scent:
    cell: 0.5
    start: {near: nectar, reach: 30}
emitters:
  pollen: {lifetime: 1.5, velocity_spread: 0.2, gravity: 0.1, drag: 2}
species:
  butterfly:
    moves: fly
    radius: 0.03
    speed: 1
    sprint: 2.5
    turn_rate: 6
    variables:
      energy: {start: [0.3, 0.7], most: 1, rate: -0.015}
    rules:
      - {unless: {above: {energy: 0}}, do: {raise: starved, die: true}}
      - {not_in: dodge, when: {near: {species: swallow, range: 1}}, to: dodge}
    states:
      flutter:
        steer: {wander: {seconds: 0.4}, altitude: [0.5, 2]}
        rules:
          - {when: {below: {energy: 0.5}}, to: search}
          - when: {above: {energy: 0.8}, once_in: 20}
            do: {birth: 1, add: {energy: -0.5}, raise: hatched}
      search:
        steer: {gradient: scent, wander: 0.6, altitude: [0.1, 0.4]}
        rules:
          - {when: {above: {nectar: 0.3}}, to: feed}
      feed:
        speed: 0.4
        steer: {altitude: {between: [0, 0.1], weight: 3}}
        do:
          eat: {field: nectar, rate: 0.3, into: energy, gain: 1}
          emit: {emitter: pollen, rate: 4}
        rules:
          - {when: {above: {energy: 0.95}}, to: flutter}
          - {when: {below: {nectar: 0.05}}, to: search}
      dodge:
        speed: 2.5
        steer: {flee: {species: swallow, range: 2, weight: 3}}
        rules:
          - {when: {after: 1}, to: flutter}
  swallow:
    moves: fly
    radius: 0.08
    speed: 3
    sprint: 5
    turn_rate: 4
    states:
      cruise:
        steer: {wander: 0.5, altitude: [1.5, 4]}
        rules:
          - {when: {after: [3, 6]}, to: hunt}
      hunt:
        speed: 5
        steer: {pursue: {species: butterfly, range: 6, weight: 3}}
        rules:
          - {do: {eat: {species: butterfly, range: 0.2}, raise: caught}, to: cruise}
commands:
  - {do: spawn, species: butterfly, count: 400, box: [[2, 1, 2], [22, 2, 22]]}
  - {do: spawn, species: swallow, count: 4, box: [[2, 3, 2], [22, 4, 22]]}
look:
  fields:
    nectar: {kind: soil, color: "#7c6094", high: 1.6}
  emitters:
    pollen: {color: "#ffe060", size: 0.05, opacity: 0.7}
  species:
    butterfly: {model: moth, length: 0.07, back: "#201810", fins: "#ff7a10", marks: "#201810"}
    swallow: {model: bird, back: "#182858", belly: "#f4ece0", fins: "#182040"}
  cameras:
    meadow: {eye: [12, 1.5, 17], target: [12, 0.9, 12]}
    all: {eye: [12, 16, 36], target: [12, 0, 12], backs_off: true}
