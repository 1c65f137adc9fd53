find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(command IN ITEMS check encodings bench)
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${command}_command.cpp" AND TARGET mirrorwind_${command})
        list(APPEND commands HAS_${command})
        list(APPEND libraries mirrorwind_${command})
    else()
        list(FILTER sources EXCLUDE REGEX "/${command}_command.cpp$")
    endif()
endforeach()

add_executable(omwfx-harness ${sources})
target_link_libraries(omwfx-harness PRIVATE CLI11::CLI11 mirrorwind_report ${libraries})
# These files only parse options, and optimising CLI11 in each of them would be most of the build.
target_compile_options(omwfx-harness PRIVATE -O0)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS "${commands}")
