add_library(throng_scene STATIC
  arena.c behaviour.c behaviour_names.c field_look.c terms.c
  clock.c code.c commands.c document.c fields.c file.c fixtures.c ground.c groups.c image.c look.c map.c
  map_moving_ai.c map_png.c map_source.c map_streets.c map_tiled.c number.c origin.c
  particles.c reader.c refusal.c scale.c scene.c settings.c shape.c solids.c species.c species_look.c terrain.c
  schedules.c town.c town_block.c town_build.c town_draft.c town_generator.c town_layout.c
  town_mix.c town_places.c town_plans.c town_streets.c
  tiled_data.c tiled_layers.c tiles.c trees.c world.c)
target_sources(throng_scene PRIVATE town_look.c)
target_include_directories(throng_scene PRIVATE ..)
throng_library(scene)
