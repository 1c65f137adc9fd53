find_package(nlohmann_json REQUIRED)
# Embree's own CMake package answers only to one major version.
find_library(EMBREE_LIBRARY NAMES embree4 embree3 REQUIRED)
find_path(EMBREE_INCLUDE_DIR NAMES embree4/rtcore.h embree3/rtcore.h REQUIRED)

mirrorwind_library(bench mirrorwind_render mirrorwind_image "${EMBREE_LIBRARY}")
target_link_libraries(mirrorwind_bench PRIVATE nlohmann_json::nlohmann_json)
target_include_directories(mirrorwind_bench SYSTEM PRIVATE "${EMBREE_INCLUDE_DIR}")
set_source_files_properties(table.cpp PROPERTIES COMPILE_OPTIONS -O0)
mirrorwind_embed(mirrorwind_bench baseline shaders/even_march.omwfx)
