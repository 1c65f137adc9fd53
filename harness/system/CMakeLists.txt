find_package(fmt REQUIRED)
mirrorwind_library(system fmt::fmt)
