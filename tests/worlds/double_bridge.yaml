# The ant hill's ants on a double bridge. Both branches leave each fork at 45 degrees, and they are
# 0.555 and 1.109 m long. A test checks that the species and the scent are the ant hill's.
version: 1
tick_rate: 20

world: {map: double_bridge.map, cell: 0.015, goals: 1, wall_height: 0.01}

fields:
  nest:
    {cell: 0.015, period: 10, start: {sphere: {at: [0.0975, 0, 0.1575], radius: 0.036}, amount: 1}}
  bearing: {cell: 0.045, period: 10, start: {near: nest, reach: 8, amount: 8}}
  food:
    {cell: 0.015, period: 1, start: {sphere: {at: [1.0425, 0, 0.1575], radius: 0.04}, amount: 500}}
  stored: {cell: 0.1, period: 1}
  scent: {cell: 0.015, spread: 0.00002, half_life: 8, max: 8}
  soil: {cell: 0.1, period: 10}

species:
  ant:
    moves: walk
    radius: 0.0032
    speed: 0.09
    speed_spread: 0.25
    acceleration: 0.6
    boldness: 1
    max_slope: 1.5
    variables:
      crumb: 0 # of food, in its jaws
      spoil: 0 # soil, likewise
      zeal: {most: 1, rate: -0.06} # scales its scent, so that a shorter way smells stronger
    rules:
      - in: [search, scout, return]
        do: [{pick_up: {field: food, into: crumb}}, {set: {zeal: 1}}, turn_back]
        to: carry
      - {in: [search, scout], steer: {gradient: {field: food, range: 0.06, floor: 20}}}
      - {in: [carry, return], when: {above: {bearing: 7.85}}, steer: {gradient: bearing}}
    states:
      # Outward bound. It heeds only a strong trail, so the first few ants settle nothing.
      search:
        steer:
          wander: {weight: 3.5, seconds: 0.3}
          trail: {field: scent, range: 0.035, angle: 0.7, floor: 2, weight: 1.7}
          gradient: {field: bearing, weight: -0.15}
        do: {deposit: {field: scent, rate: 0.25, times: zeal}}
        rules:
          - {when: {once_in: 5, below: {scent: 0.2}}, to: return}
          - {when: {once_in: 5, above: {scent: 7}}, to: scout}
          - {when: {after: [16, 24]}, to: return}
      carry:
        speed: 0.08
        steer:
          wander: {weight: 3, seconds: 0.3}
          trail: {field: scent, range: 0.035, angle: 0.7, floor: 0.02, weight: 2.2}
          gradient: {field: bearing, weight: 0.4}
        do: {deposit: {field: scent, rate: 1.5, times: zeal}}
        rules:
          - {unless: {after: 1.5}, steer: {gradient: {field: bearing, weight: 2}}}
          - {when: {above: {nest: 2}, chance: 0.1}, do: {drop: {field: stored, from: crumb}}, to: dig}
          - when: {above: {nest: 0}}
            do: [{drop: {field: stored, from: crumb}}, {set: {zeal: 1}}, turn_back]
            to: search
      # It has left a crowded trail to look elsewhere.
      scout:
        steer: {wander: {weight: 5, seconds: 0.4}, gradient: {field: bearing, weight: -0.08}}
        rules:
          - {when: {after: [6, 18]}, to: return}
      return:
        steer: {wander: {weight: 4, seconds: 0.3}, gradient: {field: bearing, weight: 0.3}}
        rules:
          - {when: {above: {nest: 2}, chance: 0.4}, to: dig}
          - {when: {above: {nest: 0}}, do: [{set: {zeal: 1}}, turn_back], to: search}
      # It leaves some soil in each cell, which still marks the entrance.
      dig:
        rules:
          - when: {after: 0.4, above: {nest: 2}}
            do: [{pick_up: {field: nest, into: spoil}}, turn_back]
            to: build
          - {when: {after: 1}, do: [{set: {zeal: 1}}, turn_back], to: search}
      build:
        speed: 0.06
        steer: {wander: {weight: 5, seconds: 0.3}, gradient: {field: bearing, weight: -0.2}}
        rules:
          - {when: {after: [0.5, 2.2]}, do: [{drop: {field: soil, from: spoil}}, turn_back], to: return}

commands:
  - {do: spawn, species: ant, count: 100, sphere: {at: [0.11, 0, 0.1575], radius: 0.08}}
  - {do: set, species: ant, variable: zeal, amount: 1} # as for any ant that leaves the nest

look:
  cover: earth
  cameras:
    all: {eye: [0.57, 0.8, 0.6], target: [0.57, 0, 0.34]}
  fields:
    scent: {color: "#6a4a90", high: 4}
    food: {color: "#f4dc90", high: 30, opacity: 1}
    nest: {color: "#100804", opacity: 1}
  species:
    ant: {model: ant, scale: 1, skin: "#f4dc90", clips: {carry: haul}}
