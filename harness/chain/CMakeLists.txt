find_package(fmt REQUIRED)
find_package(yaml-cpp REQUIRED)
mirrorwind_library(chain mirrorwind_gl mirrorwind_image mirrorwind_omwfx fmt::fmt ${YAML_CPP_LIBRARIES})
mirrorwind_embed(mirrorwind_chain chain_glsl distortion.omwfx log_luminance.frag)
