mirrorwind_library(installer_play mirrorwind_installer_materials)
mirrorwind_embed(mirrorwind_installer_play core_patch packing_main.glsl named_material.glsl objects_vertex_main.glsl
                 objects_fragment_main.glsl groundcover_main.glsl)
