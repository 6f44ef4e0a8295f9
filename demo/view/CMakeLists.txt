if(NOT TARGET throng_render)
  message(FATAL_ERROR "The throng program needs the renderer: set THRONG_RENDER, or unset THRONG_DEMO")
endif()
find_package(GLEW REQUIRED)
find_package(OpenGL REQUIRED)
find_package(PNG REQUIRED)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
find_file(THRONG_PANEL_FONT DejaVuSans.ttf REQUIRED DOC "The font of the viewer's panels"
          PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu TTF dejavu-sans-fonts dejavu)

add_library(throng_view OBJECT EXCLUDE_FROM_ALL
  actions.c bench_frame.c bench_handover.c bench_start.c bindings.c
  buildings.c canvas.c controls.c cutaway.c display.c figures.c
  film.c fit.c inspector.c live.c menu.c notice.c offscreen.c opening.c orbit.c orders.c playback.c
  rig.c sources.c view.c viewing.c
  hud/agent.c hud/day.c hud/fault.c hud/glyphs.c hud/help.c hud/hud.c hud/legend.c hud/paint.c
  hud/scenes.c hud/status.c hud/timeline.c hud/toolbar.c hud/widgets.c)
target_include_directories(throng_view PRIVATE ..)
target_compile_definitions(throng_view PRIVATE GLEW_NO_GLU)
target_link_libraries(throng_view PRIVATE
  throng_render GLEW::GLEW OpenGL::GL PNG::PNG PkgConfig::STB PkgConfig::SDL2 PkgConfig::CJSON)
file(RELATIVE_PATH font ${PROJECT_SOURCE_DIR} ${THRONG_PANEL_FONT})
throng_embed(throng_view font_files ${font})
target_link_libraries(throng_program PRIVATE throng_view)
