#pragma once

#include "harness/compare/strictness.hpp"

#include <string>

/// Reading the keys of a case that make it more or less strict. Each function throws std::invalid_argument.
namespace harness {

/// Takes "figure=number".
void setLimit(Limits& limits, std::string_view text);
/// Takes rows of x, y, width and height.
std::vector<Area> masksOf(std::string_view text);
/// The masks must lie within a frame of that size, and leave some of it.
void checkMasks(const std::vector<Area>& masks, int width, int height);

} // namespace harness
