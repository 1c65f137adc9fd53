find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
mirrorwind_library(scene mirrorwind_gl mirrorwind_world mirrorwind_pack mirrorwind_omwfx fmt::fmt Threads::Threads)

file(GLOB sets CONFIGURE_DEPENDS sets/*.cpp)
target_sources(mirrorwind_scene PRIVATE ${sets})
# These are long lists of calls, which take far longer to optimise than to run.
set_source_files_properties(${sets} PROPERTIES COMPILE_OPTIONS -Og)
target_compile_options(mirrorwind_scene PRIVATE -fno-math-errno)

file(GLOB glsl CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" glsl/*)
mirrorwind_embed(mirrorwind_scene scene ${glsl})
