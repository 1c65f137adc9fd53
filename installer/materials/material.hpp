#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace installer {

/// The numbers are those of postprocessing/src/material_code.glsl.
enum class Material : std::uint8_t { Unknown, Cloth, Plant, Skin, Earth, Wood, Stone, Polished, Ceramic, Glass, Metal };

inline constexpr std::array<std::string_view, 11> materialNames{
    "unknown", "cloth", "plant", "skin", "earth", "wood", "stone", "polished", "ceramic", "glass", "metal"};

constexpr std::string_view nameOf(Material material) {
    return materialNames.at(static_cast<std::size_t>(material));
}

} // namespace installer
