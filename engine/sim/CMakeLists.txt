# A generated source can only belong to a target of the folder that generates it.
add_library(throng_sim_kernels OBJECT)
function(embed_kernels symbol)
  list(TRANSFORM ARGN PREPEND sim_kernels/)
  throng_embed(throng_sim_kernels ${symbol} ${ARGN})
endfunction()
# Every program begins with the prelude, which has no kernels.
embed_kernels(tg_prelude_files layout.h maths.cl world.cl scan.cl shapes.cl scenery.cl ground.cl
              hashing.cl life_layout.h life.cl tree_layout.h trees.cl
              field_layout.h field_access.cl particle_layout.h emit.cl town_layout.h atlas.cl)
embed_kernels(tg_core_files events.cl cells.cl demotion.cl lookouts.cl bin.cl
              search.cl mesh.cl fixtures.cl commands.cl orders.cl goals.cl lodge.cl spawn.cl
              births.cl inspect.cl query_layout.h query_rays.cl queries.cl)
embed_kernels(tg_flock_files rows.cl meet.cl sift.cl sweep.cl sense.cl steer.cl move.cl flock.cl)
embed_kernels(tg_ground_files chart.cl)
embed_kernels(tg_walker_files flow.cl routes.cl planner.cl legs.cl errand.cl roam.cl walls.cl
              rescue.cl avoid.cl contacts.cl crowd.cl climb.cl trunks.cl perch.cl walk.cl
              route_map_layout.h route_map.cl)
embed_kernels(tg_particle_files particle_records.cl particle_contacts.cl particle_births.cl
              particles.cl)
embed_kernels(tg_behaviour_files events.cl cells.cl demotion.cl search.cl mesh.cl fixtures.cl notice.cl conditions.cl
              urges.cl company.cl contest.cl takings.cl actions.cl tree_terms.cl think.cl)
embed_kernels(tg_town_files events.cl cells.cl demotion.cl search.cl mesh.cl fixtures.cl goals.cl contest.cl labels.cl
              ways.cl days.cl places.cl plans.cl legs.cl avoid.cl contacts.cl crowd.cl rooms.cl
              dwell.cl)
embed_kernels(tg_custom_files custom_maths.cl custom.cl)
embed_kernels(tg_field_files fields.cl)

target_sources(throng PRIVATE
  attachments.c
  batch.c
  binning.c
  clock.c
  commands.c
  device.c
  events.c
  fixture_sending.c
  fixtures.c
  grids.c
  ground.c
  groups.c
  hash.c
  inspect.c
  inspect_routes.c
  programs.c
  queries.c
  query_rays.c
  query_step.c
  query_watches.c
  routes.c
  rules.c
  scenery.c
  schedule.c
  solid_index.c
  species.c
  start.c
  step.c
  tick.c
  translate.c
  tuning.c
  variants.c
  view.c
  world.c
  $<TARGET_OBJECTS:throng_sim_kernels>)
