find_package(GTest REQUIRED)
include(GoogleTest)

add_test(NAME Pack.IsAssembledFromItsSources
         COMMAND "${CMAKE_COMMAND}" -DCHECK=ON -P "${PROJECT_SOURCE_DIR}/postprocessing/assemble.cmake")

file(GLOB lists CONFIGURE_DEPENDS omwfx/CMakeLists.txt installer/CMakeLists.txt fuzz/CMakeLists.txt)
if(MIRRORWIND_HARNESS)
    file(GLOB harness_lists CONFIGURE_DEPENDS harness/*/CMakeLists.txt pack/CMakeLists.txt)
endif()
foreach(list IN LISTS lists harness_lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory("${folder}")
endforeach()
