# yaml-language-server: $schema=../../schema/scene.schema.json
# A house of two storeys, described by hand, and a day in the life of the four who live there.
# Run it with: throng view demo/examples/house.yaml
version: 1
clock: {start: "2026-06-21T06:50", day_length: 720} # an hour is 30 s

town:
  places:
    bed: {pose: lie, kept: true, width: 0.9, ahead: 1, behind: 1}
    table: {pose: sit, width: 0.75, ahead: 0.75, behind: 0.3}
    sofa: {pose: sit, width: 0.7, ahead: 0.3, behind: 0.45}
    bench: {pose: sit, width: 0.65, ahead: 0.25, behind: 0.35}

  parts:
    stairwell:
      rooms:
        hall: [0, 0, 3.4, 2.5]
        # The top storey leaves these out, since they would lead nowhere.
        stairs: {rect: [0, 2.5, 1.7, 7], up: south, from: hall, to: landing}
        passage: [1.7, 2.5, 3.4, 7]
        landing: [0, 7, 3.4, 9]
      doorways:
        - {from: passage, to: hall, width: 0}
        - {from: passage, to: landing, width: 0}

  plans:
    house:
      entrances: [well.hall]
      storeys:
        - parts: {well: {part: stairwell}}
          rooms:
            kitchen:
              rect: [3.4, 0, 8.4, 4.5]
              places: # measured from the room's own corner
                - {kind: table, at: [3.3, 1.5], facing: south, capacity: 2}
                - {kind: table, at: [3.3, 3], facing: north, capacity: 2}
            lounge:
              rect: [3.4, 4.5, 8.4, 9]
              places: [{kind: sofa, at: [4.4, 2.4], facing: west, capacity: 4}]
          doorways:
            - [well.hall, kitchen]
            - {from: well.landing, to: lounge, width: 1.6}
        - parts: {well: {part: stairwell}}
          rooms:
            parents:
              use: bedroom
              rect: [3.4, 0, 8.4, 4.5]
              places: [{kind: bed, at: [3.85, 2.25], facing: west, capacity: 2}]
            children:
              use: bedroom
              rect: [3.4, 4.5, 8.4, 9]
              places: [{kind: bed, at: [3.85, 1], facing: west, grid: [1, 2], step: [0, 2.5]}]
          doorways: [[well.hall, parents], [well.landing, children]]
    green:
      outdoors: true
      lot: [0, 0, 12, 9]
      rooms:
        path:
          rect: [4, 0, 8, 6]
          places: [{kind: bench, at: [2, 5.4], capacity: 4}]
      trees: [[1.5, 5], [10.5, 7]]

  streets:
    - [-14, -6, 30, 0]
    - [-10, -18, -4, 14]
  buildings:
    - {plan: house, name: home, at: [0, 0]}
    - {plan: green, at: [26, -6], facing: south}

species:
  person:
    moves: walk
    schedules:
      family:
        travel: stroll
        day:
          - {hour: "22:00", spread: 1, state: sleep, place: bed}
          - {hour: "07:00", spread: 0.3, state: eat, place: table, near: bed, range: 0}
          - {hour: "08:30", spread: 0.5, state: leisure, place: bench}
          - {hour: "11:30", spread: 0.2, state: eat, place: table, near: bed, range: 0, stay: 25}
          - {hour: "14:00", state: leisure, place: sofa, near: bed, range: 0}
          - {hour: "16:00", spread: 1, state: leisure, place: bench}
          - {hour: "18:30", spread: 0.2, state: eat, place: table, near: bed, range: 0, stay: 25}
          - {hour: "21:00", state: leisure, place: sofa, near: bed, range: 0}

commands:
  - {do: spawn, count: 4, place: bed}
  - {time: 245, do: alarm, building: home, seconds: 20}

look:
  cameras:
    upstairs: {eye: [8, 13, -6], target: [4.5, 2, 3.5], cut: 4.2}
    downstairs: {eye: [8, 11, -6], target: [4.5, 0, 3.5], cut: 1.2}
    street: {eye: [-9, 7, -17], target: [9, 2, 0]}
