#pragma once

#include "harness/scene/scene.hpp"

#include <filesystem>

namespace harness {

/// Any model that OSG reads, alone and untransformed in a plainly lit interior, with a camera that sees all of it.
/// For that camera, the viewing distance grows until the fog starts behind the model.
Scene readModelFile(const std::filesystem::path& file, const Conditions& conditions);

} // namespace harness
