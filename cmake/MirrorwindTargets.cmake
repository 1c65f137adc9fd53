# How a folder becomes a library or a test program, and how files are built into one.

add_library(mirrorwind_common INTERFACE)
target_include_directories(mirrorwind_common INTERFACE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(mirrorwind_common INTERFACE MIRRORWIND_VERSION="${PROJECT_VERSION}")
target_compile_options(mirrorwind_common INTERFACE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)

# The static library mirrorwind_NAME, of this folder's sources. The other arguments go to target_link_libraries.
function(mirrorwind_library name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_library(mirrorwind_${name} STATIC ${sources})
    target_link_libraries(mirrorwind_${name} PUBLIC mirrorwind_common ${ARGN})
endfunction()

# The GoogleTest program NAME_tests, of this folder's sources. The other arguments are the libraries under test.
function(mirrorwind_tests name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE mirrorwind_common GTest::gmock GTest::gtest_main ${ARGN})
    target_compile_definitions(${name}_tests PRIVATE MIRRORWIND_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                               MIRRORWIND_BIN_DIR="${PROJECT_BINARY_DIR}/bin")
    # Test code is run once and compiled often.
    target_compile_options(${name}_tests PRIVATE -O0)
    set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

# Builds the listed text files of this folder into TARGET. The header "embedded/NAME.hpp" then declares
# embedded::NAME::files, of (relative path, contents), and embedded::NAME::text(relative path).
function(mirrorwind_embed target name)
    set(entries "")
    foreach(file IN LISTS ARGN)
        file(READ "${file}" contents)
        string(APPEND entries "    File{\"${file}\", R\"embedded(${contents})embedded\"},\n")
    endforeach()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embedded.hpp.in"
                   "${PROJECT_BINARY_DIR}/generated/embedded/${name}.hpp" @ONLY)
    get_target_property(type ${target} TYPE)
    if(type STREQUAL "INTERFACE_LIBRARY")
        target_include_directories(${target} SYSTEM INTERFACE "${PROJECT_BINARY_DIR}/generated")
    else()
        target_include_directories(${target} SYSTEM PUBLIC "${PROJECT_BINARY_DIR}/generated")
    endif()
endfunction()
