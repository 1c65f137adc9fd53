# Cross-builds the player's tool for Windows:
#   cmake -S . -B build-windows --toolchain cmake/mingw-w64.cmake
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
find_program(CMAKE_CXX_COMPILER NAMES x86_64-w64-mingw32-g++-posix x86_64-w64-mingw32-g++ REQUIRED)

set(MIRRORWIND_HARNESS OFF CACHE BOOL "The harness needs OpenSceneGraph and EGL")
set(MIRRORWIND_TESTS OFF CACHE BOOL "tests/packaging runs this build under Wine")
