mirrorwind_tests(suite mirrorwind_suite)
add_dependencies(suite_tests omwfx-harness)
target_compile_definitions(suite_tests PRIVATE CMAKE_COMMAND="${CMAKE_COMMAND}" CTEST_COMMAND="${CMAKE_CTEST_COMMAND}"
                           CMAKE_GENERATOR="${CMAKE_GENERATOR}")
