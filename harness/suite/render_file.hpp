#pragma once

#include "harness/render/shot.hpp"

namespace harness {

/// Draws the shot into a PNG file, and returns the exit status: 1, with a message, if a pass wrote NaN or infinity.
int renderToFile(const Shot& shot, const std::filesystem::path& file);

/// The same now and whenever a file that the shot reads is saved, until the process is ended. Errors are printed, and
/// leave the last good picture.
[[noreturn]] void watch(const Shot& shot, const std::filesystem::path& file);

} // namespace harness
