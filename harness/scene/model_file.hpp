#pragma once

#include "harness/scene/scene.hpp"

#include <filesystem>

namespace harness {

/// Any model that OSG reads, alone and untransformed in a plainly lit interior, with a camera that sees all of it.
Scene readModelFile(const std::filesystem::path& file);

} // namespace harness
