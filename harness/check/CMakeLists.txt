mirrorwind_library(check mirrorwind_chain mirrorwind_workers)
# This folder waits for the driver. Optimising it would only lengthen the build.
target_compile_options(mirrorwind_check PRIVATE -O0)
