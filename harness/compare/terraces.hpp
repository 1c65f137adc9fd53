#pragma once

#include "harness/compare/window.hpp"

#include <span>

namespace harness {

/// Names a difference that has already failed: whether, in most of these windows, the reference's slopes have been
/// gathered into steps. If not, the picture has moved, lost or gained something, or changed its colour.
bool looksLikeBanding(const Image& reference, const Image& actual, std::span<const Window> windows);

} // namespace harness
