find_package(osgText REQUIRED)
mirrorwind_library(encodings mirrorwind_scene ${OSGTEXT_LIBRARIES})
file(GLOB glsl CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" glsl/*)
mirrorwind_embed(mirrorwind_encodings encodings ${glsl})
