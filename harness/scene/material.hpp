#pragma once

#include <cstdint>

namespace harness {

/// The numbers are those of postprocessing/src/material_code.glsl.
enum class Material : std::uint8_t { Unknown, Cloth, Plant, Skin, Earth, Wood, Stone, Polished, Ceramic, Glass, Metal };

} // namespace harness
