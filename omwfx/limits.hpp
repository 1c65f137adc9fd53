#pragma once

#include <cstddef>

/// Input past these is refused before any work is spent on it. docs/checking.md lists them.
namespace omwfx::limits {

constexpr std::size_t mebibyte = std::size_t{1} << 20;

constexpr std::size_t textBytes = 4 * mebibyte; ///< A technique, shaders.yaml or an l10n file.
constexpr std::size_t blocks = 2048;
constexpr std::size_t passes = 256; ///< In a technique's pass list.
constexpr int arraySize = 16384;
constexpr int side = 16384;                          ///< Of a texture or a render target, in pixels.
constexpr std::size_t imageBytes = 512 * mebibyte;   ///< Of a technique's textures, as files and decoded.
constexpr std::size_t targetBytes = 4096 * mebibyte; ///< Of a chain's render targets together.

} // namespace omwfx::limits
