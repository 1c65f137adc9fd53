# Debian ships neither library with a CMake package file.
find_path(LODEPNG_INCLUDE_DIR lodepng.h REQUIRED)
find_library(LODEPNG_LIBRARY lodepng REQUIRED)
find_path(LIBDEFLATE_INCLUDE_DIR libdeflate.h REQUIRED)
find_library(LIBDEFLATE_LIBRARY deflate REQUIRED)

mirrorwind_library(image mirrorwind_system "${LODEPNG_LIBRARY}" "${LIBDEFLATE_LIBRARY}")
target_include_directories(mirrorwind_image SYSTEM PUBLIC "${LODEPNG_INCLUDE_DIR}" "${LIBDEFLATE_INCLUDE_DIR}")
