find_package(Threads REQUIRED)
mirrorwind_library(compare mirrorwind_image Threads::Threads)
