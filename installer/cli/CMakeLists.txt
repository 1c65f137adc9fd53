# macOS and some distributions have no static libraries.
include(CheckLinkerFlag)
check_linker_flag(CXX -static MIRRORWIND_CAN_BE_STATIC)
option(MIRRORWIND_STATIC "Link mirrorwind statically, so that it runs on any system of its kind"
       ${MIRRORWIND_CAN_BE_STATIC})

# CLI11 is headers alone. Only its own folder is put on the include path, which suits a cross-build too.
find_path(CLI11_HEADERS CLI/CLI.hpp NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(CREATE_LINK "${CLI11_HEADERS}/CLI" "${PROJECT_BINARY_DIR}/generated/CLI" SYMBOLIC COPY_ON_ERROR)

add_executable(mirrorwind arguments.cpp double_click.cpp main.cpp)
target_link_libraries(mirrorwind PRIVATE mirrorwind_installer_setup)
string(TOUPPER "CMAKE_CXX_FLAGS_${CMAKE_BUILD_TYPE}" type_flags)
if(MIRRORWIND_STATIC AND NOT "${CMAKE_CXX_FLAGS} ${${type_flags}}" MATCHES "-fsanitize")
    target_link_options(mirrorwind PRIVATE -static)
endif()
if(WIN32)
    target_link_options(mirrorwind PRIVATE -municode)
endif()
