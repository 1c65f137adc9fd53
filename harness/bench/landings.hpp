#pragma once

#include "harness/chain/chain.hpp"
#include "harness/render/shot.hpp"
#include "harness/scene/lit_scene.hpp"

namespace harness {

/// For each pixel from the top left, the place that its colour was taken from. Empty where it is black.
using Landings = std::vector<std::optional<Vec2>>;

/// Finds where a mirror view's rays land, to about a fiftieth of a pixel, by running it four times over a scene
/// whose colour is painted with each pixel's coordinates.
Landings findLandings(Chain& chain, Frame frame);

/// For each pixel from the top left, the point of the world that its colour was taken from. Empty where it is black.
using WorldLandings = std::vector<std::optional<Vec3>>;
using ChainMaker = std::function<std::unique_ptr<Chain>()>;

/// Finds where a mirror view's rays land at the end of a shot, on the screen or off it, to about 0.3% of their distance
/// from the eye. It runs one chain for each axis, over frames that are painted with that coordinate of the world.
WorldLandings findWorldLandings(GlContext& context, const std::shared_ptr<const LitScene>& scene, const Shot& shot,
                                const ChainMaker& makeChain);

} // namespace harness
