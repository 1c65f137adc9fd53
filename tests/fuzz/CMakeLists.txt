option(MIRRORWIND_FUZZ "Build the libFuzzer target omwfx_fuzz, which needs Clang" OFF)
if(NOT MIRRORWIND_FUZZ)
    return()
endif()

# The code under test is compiled again here, so that only this program is instrumented.
file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/omwfx/*.cpp")
add_executable(omwfx_fuzz omwfx_fuzz.cpp ${sources} "${PROJECT_SOURCE_DIR}/harness/chain/image_size.cpp")
target_link_libraries(omwfx_fuzz PRIVATE mirrorwind_common mirrorwind_pack)
target_compile_definitions(omwfx_fuzz PRIVATE FMT_HEADER_ONLY _GLIBCXX_ASSERTIONS)
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(omwfx_fuzz PRIVATE -O1 -g ${sanitizers})
target_link_options(omwfx_fuzz PRIVATE ${sanitizers})
