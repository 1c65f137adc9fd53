find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)
mirrorwind_library(gl mirrorwind_osg OpenGL::OpenGL OpenGL::EGL)
# GLVND exports every entry point, so no loader is needed.
target_compile_definitions(mirrorwind_gl PUBLIC GL_GLEXT_PROTOTYPES)

add_executable(link-programs EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/benchmarks/link_programs.cpp")
target_link_libraries(link-programs PRIVATE mirrorwind_gl)
