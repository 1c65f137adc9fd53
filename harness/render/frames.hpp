#pragma once

#include "harness/chain/chain.hpp"
#include "harness/render/shot.hpp"
#include "harness/scene/stage.hpp"

namespace harness {

/// Gives a shot's frame of that number, from 0.
using FrameSource = std::function<Frame(int)>;
/// Is told a frame's number when the chain has drawn it.
using FrameListener = std::function<void(int, const Frame&)>;

/// The stage and the shot must outlive it.
FrameSource framesOf(Stage& stage, const std::shared_ptr<const LitScene>& scene, const Shot& shot);

/// Runs frames through the chain, and returns the last.
Frame play(const FrameSource& frameOf, int count, Chain& chain, const FrameListener& drawn = {});
/// The same for all of a shot's frames.
Frame play(Stage& stage, const std::shared_ptr<const LitScene>& scene, const Shot& shot, Chain& chain,
           const FrameListener& drawn = {});

} // namespace harness
