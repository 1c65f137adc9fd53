#pragma once

#include "harness/compare/window.hpp"

#include <span>

/// The signs that tell banding from a picture that has moved, lost or gained something, or changed its colour.
namespace harness {

/// Whether these windows still show what the reference does, however coarsely. Only then can they be said to band.
bool showsTheSame(const Image& reference, const Image& actual, std::span<const Window> windows);

/// Whether these windows span the same tones as in the reference, with at most half of its levels.
bool mergesLevels(const Image& reference, const Image& actual, std::span<const Window> windows);

/// Whether, in most of these windows, the reference's slopes have become steps: of merged levels, or that lie
/// now above the slope and now below.
bool terracesSlopes(const Image& reference, const Image& actual, std::span<const Window> windows);

} // namespace harness
