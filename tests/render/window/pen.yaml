# Seen from above at a tenth of the window's height a metre, with the fence across the middle and
# the walkers below it.
world:
  min: [-6, 0, -5]
  max: [6, 4, 5]
  terrain: {low: 0, high: 0.01}
  fences: [{from: [-6, 0], to: [3, 0], height: 0.5}]
  doors: {gate: {box: [3, -0.1, 6, 0.1]}}
species:
  person: {moves: walk, speed: 4, climb_speed: 4}
commands:
  - {do: spawn, at: [[-4, 0, 1], [-3, 0, 1.5], [-2, 0, 1], [1, 0, 1.5], [3, 0, 1.5]]}
look:
  species: {person: {back: "#0000ff", variety: 0, width: 2}}
  cameras: {above: {eye: [0, 50, 0.5], target: [0, 0, 0], fov: 0.2}}
