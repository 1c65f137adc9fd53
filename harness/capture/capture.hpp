#pragma once

#include "harness/world/conditions.hpp"
#include "omwfx/variant.hpp"

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>

namespace harness {

/// What the game gave its techniques in one frame, for some of the screen's pixels.
/// Buffers have the bottom row first.
struct Capture {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> colour; ///< RGBA.
    std::vector<float> normals;       ///< RGB, as stored.
    std::vector<float> depth;
    NormalFormat normalFormat = NormalFormat::Rgb8;
    bool hasMaterials = false; ///< In the colour's alpha, from `mirrorwind play`.
    omwfx::Variant variant;
    /// The omw block by name, without the resolution. The projection is that of the pixels that were kept.
    std::map<std::string, std::vector<double>> fields;
    std::vector<PointLight> lights;
};

/// Whether a scene of this name is a screenshot, and so no model.
bool isCapture(const std::filesystem::path& scene);

/// Reads a screenshot of mirrorwind_capture. Throws std::runtime_error, with the file's name and the cause.
Capture readCapture(const std::filesystem::path& file);

} // namespace harness
