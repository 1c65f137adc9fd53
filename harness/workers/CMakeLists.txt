find_package(fmt REQUIRED)
mirrorwind_library(workers fmt::fmt)
