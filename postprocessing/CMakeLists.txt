# embedded::pack is what a player drops in, and embedded::codec the one copy of what core shaders send it.
file(GLOB_RECURSE pack_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" shaders/*.omwfx l10n/*.yaml)
add_library(mirrorwind_pack INTERFACE)
mirrorwind_embed(mirrorwind_pack pack ${pack_files})
mirrorwind_embed(mirrorwind_pack codec src/normal_codec.glsl src/water_message.glsl src/material_code.glsl)
