find_package(GTest REQUIRED)
include(GoogleTest)

add_test(NAME Pack.IsAssembledFromItsSources
         COMMAND "${CMAKE_COMMAND}" -DCHECK=ON -P "${PROJECT_SOURCE_DIR}/postprocessing/assemble.cmake")

set(folders omwfx installer fuzz)
if(MIRRORWIND_HARNESS)
    set(harness_folders image workers gl world scene chain check render compare encodings bench suite)
    list(TRANSFORM harness_folders PREPEND harness/)
    list(APPEND folders ${harness_folders} pack)
endif()
foreach(folder IN LISTS folders)
    add_subdirectory(${folder})
endforeach()
