find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(omwfx-harness ${sources})
target_link_libraries(omwfx-harness PRIVATE CLI11::CLI11 mirrorwind_report mirrorwind_check mirrorwind_encodings
                                            mirrorwind_bench mirrorwind_coverage)
# These files only parse options, and optimising CLI11 in each of them would be most of the build.
target_compile_options(omwfx-harness PRIVATE -O0)
