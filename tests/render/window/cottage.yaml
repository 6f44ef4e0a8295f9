# A bed upstairs and a seat below it, seen from above at a twentieth of the window's height a metre.
# An hour is 5 s, so whoever sleeps there gets up after 2 s and goes back to bed after 27 s.
clock: {start: "2026-06-21T08:36", day_length: 120}
town:
  places:
    bed: {pose: lie, kept: true, width: 0.9, ahead: 1, behind: 1}
    table: {pose: sit, ahead: 0.75}
  plans:
    cottage:
      entrances: [hall]
      storeys:
        - rooms:
            hall: [0, 0, 2, 2]
            stairs: {rect: [0, 2, 2, 6], up: south, from: hall, to: landing}
            kitchen: {rect: [2, 0, 8, 8], places: [{kind: table, at: [3, 2], facing: east}]}
          doorways: [[hall, kitchen]]
        - rooms:
            landing: [0, 6, 2, 8]
            bedroom: {rect: [2, 0, 8, 8], places: [{kind: bed, at: [3, 6], facing: east}]}
          doorways: [[landing, bedroom]]
  streets: [[-6, -6, 14, 0]]
  buildings: [{plan: cottage, name: home, at: [0, 0]}]
species:
  person:
    moves: walk
    schedules:
      idler:
        day:
          - {hour: 9, state: eat, place: table}
          - {hour: 14, state: sleep, place: bed}
commands:
  - {do: spawn, count: 1, place: bed}
look:
  species: {person: {back: "#0000ff", belly: "#ff0000", variety: 0}}
  cameras: {above: {eye: [4, 103, 3], target: [4, 3, 2], fov: 0.2}}
