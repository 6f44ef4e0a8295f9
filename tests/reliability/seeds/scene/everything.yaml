# A little of every part of the engine, so that one short life reaches them all.
tick_rate: 10
clock: {start: "2026-06-21T08:59:59", day_length: 3600}
world:
  min: [-8, 0, -8]
  max: [16, 10, 12]
  capacity: 64
  cell: 0.5
  goals: 2
  wind: {velocity: [1.5, 0, 0], gusts: 0.5}
  zones: {well: {box: [-4, -4, -2, -2]}}
  trees: [{at: [12, 6], height: 2.5, levels: 2, leaves: 8, bites: 2}]
fields:
  soil: {cell: 2, period: 0.1, start: 0.25, max: 2, spread: 0.5, lifts_ground: 0.01}
emitters:
  dust: {rate: 20.5, lifetime: 1.5, capacity: 64}
groups: [party]
town:
  places:
    bed: {pose: lie, kept: true, width: 0.9, ahead: 1, behind: 1}
    table: {pose: sit, ahead: 0.75}
  plans:
    cottage:
      rooms:
        kitchen: {rect: [0, 0, 4, 5], places: [{kind: table, at: [2, 3], facing: south}]}
        bedroom: {rect: [4, 0, 8, 5], places: [{kind: bed, at: [2.8, 2.5], facing: west}]}
      doorways: [[kitchen, bedroom]]
      entrances: [kitchen]
  streets: [[-6, -6, 14, 0]]
  buildings: [{plan: cottage, name: home, at: [0, 0]}]
species:
  person:
    moves: walk
    schedules:
      idler:
        day:
          - {hour: 9, state: eat, place: table}
          - {hour: 22, state: sleep, place: bed}
  # Its name has a quote, a comma, an accent, a backslash and the end of a comment.
  "étourneau \"a\", \\ */":
    moves: fly
    speed: 2.5
    variables: {load: {most: 1.5, rate: 0.25}}
    rules:
      - {when: {signal: hush}, do: {deposit: {field: soil, rate: 0.5}}}
commands:
  - {do: spawn, species: person, count: 1, place: bed}
  - {do: spawn, species: "étourneau \"a\", \\ */", count: 12, group: party}
