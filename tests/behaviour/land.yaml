tick_rate: 20
world:
  min: [0, 0, 0]
  max: [40, 5, 20]
  capacity: 256
  goals: 4
  walls: [[20, 0, 20.4, 16]]
  zones: {well: {box: [30, 2, 33, 5]}}
fields:
  scent: {cell: 0.2}
species:
  goat:
    moves: walk
    states:
      stand: {rules: [{when: {signal: drink}, to: travel}, {when: {signal: roam}, to: roam},
                      {when: {signal: track}, to: track}]}
      travel: {steer: {go: well}, rules: [{when: {near: well}, do: {raise: drank}, to: stand}]}
      roam: {speed: 1, steer: {wander: 1}}
      track: {speed: 1, steer: {trail: {field: scent, range: 0.6}}}
  ram: {moves: walk, boldness: 1}
