# Header-only, because the player's tool links this statically and is cross-built for Windows. Only fmt's own folder
# is put on the include path: the rest of the host's headers must stay out of a cross-build.
find_path(FMT_HEADERS fmt/format.h NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/generated")
file(CREATE_LINK "${FMT_HEADERS}/fmt" "${PROJECT_BINARY_DIR}/generated/fmt" SYMBOLIC)

mirrorwind_library(omwfx mirrorwind_pack)
target_compile_definitions(mirrorwind_omwfx PRIVATE FMT_HEADER_ONLY)
mirrorwind_embed(mirrorwind_omwfx rewriting packed_normals.glsl hidden_functions.glsl redirected_lookups.glsl
                 biased_lookups.glsl)
mirrorwind_embed(mirrorwind_omwfx omwfx_glsl prelude.glsl default_vertex.glsl)
