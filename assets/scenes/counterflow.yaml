# The counterflow benchmark: two streams, mixed at one person a square metre, in one corridor.
# tests/bench/detour.cpp does the same work. It takes the goals to be the middles of the two ends.
version: 1
grow: area
world:
  min: [0, 0, 0]
  max: [330, 3, 40]
  cell: 0.5
  goals: 2
species:
  person: {moves: walk, radius: 0.2, speed: 1.34, speed_spread: 0}
commands:
  - {do: spawn, group: eastbound, count: 5000, box: [40, 0, 290, 40]}
  - {do: spawn, group: westbound, count: 5000, box: [40, 0, 290, 40]}
  - {do: go, group: eastbound, to: [330, 0, 20], within: 2}
  - {do: go, group: westbound, to: [0, 0, 20], within: 2}
look:
  cameras:
    streams: {eye: [156, 7, 33], target: [165, 0.5, 20], fov: 0.85}
    above: {eye: [165, 32, 26], target: [165, 0, 20]}
    all: {eye: [165, 130, 170], target: [165, 0, 20], backs_off: true}
