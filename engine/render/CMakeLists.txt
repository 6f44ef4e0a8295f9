pkg_check_modules(CGLM REQUIRED cglm)

add_library(throng_render STATIC
  agents.c almanac.c camera.c carpentry.c checks.c choose_compute.c choose_feedback.c fixtures.c gl_state.c
  ground.c link_map.c medium.c mesh.c noise.c placement.c prop_shapes.c props.c renderer.c shader.c
  daylight.c shadows.c sight.c smoothing.c structures.c texture.c)
target_sources(throng_render PRIVATE overlays.c particles.c)
target_sources(throng_render PRIVATE blots.c pen.c raster.c raster_trial.c stitch.c)
target_sources(throng_render PRIVATE tree_forms.c trees.c)
target_sources(throng_render PRIVATE
  actors.c choose.c figures.c impostors.c species_table.c splats.c
  model/bake.c model/clip_names.c model/clips.c model/flatten.c model/import.c model/levels.c
  model/materials.c model/model.c model/namesakes.c model/paint.c model/pose.c model/screening.c
  model/soundness.c)
target_sources(throng_render PRIVATE heavens.c hollows.c stars.c)
target_sources(throng_render PRIVATE field_levels.c field_paint.c lift.c stopwatch.c texel_pass.c tiles.c)
target_sources(throng_render PRIVATE
  town/blocks.c town/doors.c town/furniture.c town/interior.c town/kit.c town/lots.c town/picks.c town/pieces.c
  town/shell.c town/streets.c town/survey.c town/town.c)
target_include_directories(throng_render PRIVATE ..)
target_include_directories(throng_render SYSTEM PRIVATE ${CGLM_INCLUDE_DIRS})
target_compile_definitions(throng_render PRIVATE GLEW_NO_GLU)
throng_library(render)

file(GLOB shaders CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} shaders/*.glsl)
throng_embed(throng_render tg_shader_files ${shaders})
file(GLOB cast CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/assets/models/*.glb)
throng_embed(throng_render tg_cast_files ${cast})
throng_embed(throng_render tg_star_files assets/stars/stars.bin)
