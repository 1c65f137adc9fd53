find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)

mirrorwind_library(suite mirrorwind_omwfx mirrorwind_render mirrorwind_compare mirrorwind_workers)
target_link_libraries(mirrorwind_suite PRIVATE nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
# This folder waits for the driver and for compare/. Optimising it would only lengthen the build.
target_compile_options(mirrorwind_suite PRIVATE -O0)
