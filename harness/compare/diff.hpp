#pragma once

#include "harness/compare/compare.hpp"

#include <filesystem>

namespace harness {

/// Compares two PNG files. Unless `heatMapFile` is empty or their sizes differ, writes a heat map there.
Comparison diffFiles(const std::filesystem::path& reference, const std::filesystem::path& actual,
                     const std::filesystem::path& heatMapFile);

} // namespace harness
