mirrorwind_tests(installer mirrorwind_installer_setup ${CMAKE_DL_LIBS})
add_dependencies(installer_tests mirrorwind)
set_source_files_properties(failing_disk.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

find_program(GLSLANG_VALIDATOR glslangValidator REQUIRED)
target_compile_definitions(installer_tests PRIVATE GLSLANG="${GLSLANG_VALIDATOR}")
