#pragma once

#include <string>
#include <string_view>

namespace omwfx {

/// The text of a technique for a scene whose alpha holds materials (postprocessing/src/material_code.glsl).
///
/// The 0 of `#define MIRRORWIND_MATERIALS 0` becomes 1, and the last pass hands on the alpha that the technique was
/// given, unless it blends with its own. Every line keeps its number. It may follow rewriteForPackedNormals.
std::string rewriteForMaterials(std::string_view source);

} // namespace omwfx
