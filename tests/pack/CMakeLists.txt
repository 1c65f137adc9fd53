find_program(GLSLANG_VALIDATOR glslangValidator REQUIRED)

mirrorwind_tests(pack mirrorwind_bench)
target_compile_definitions(pack_tests PRIVATE GLSLANG_VALIDATOR="${GLSLANG_VALIDATOR}")

add_test(NAME Pack.PassesTheStrictCheck COMMAND omwfx-harness check --strict "${PROJECT_SOURCE_DIR}/postprocessing")
