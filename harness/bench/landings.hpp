#pragma once

#include "harness/chain/chain.hpp"
#include "harness/scene/mesh.hpp"

namespace harness {

/// For each pixel from the top left, the place that its colour was taken from. Empty where it is black.
using Landings = std::vector<std::optional<Vec2>>;

/// Finds where a mirror view's rays land, to about a fiftieth of a pixel, by running it four times over a scene
/// whose colour is painted with each pixel's coordinates.
Landings findLandings(Chain& chain, Frame frame);

} // namespace harness
