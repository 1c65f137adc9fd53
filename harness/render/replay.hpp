#pragma once

#include "harness/gl/context.hpp"
#include "harness/render/shot.hpp"
#include "harness/world/frame.hpp"

#include <set>

namespace harness {

using OptionNames = std::set<std::string>;

/// If the shot's scene is a capture, reads it and gives the shot its size, its world and the player's setup. `given`
/// are the options that were set for this shot, and `inherited` those set for many. Throws std::runtime_error if the
/// capture is damaged, or if a given option would change what it holds.
void useCapture(Shot& shot, const OptionNames& given, const OptionNames& inherited = {});

/// The frames of a shot that has a capture. The view stands still, and the last frame is the one that was captured.
class Replay {
public:
    Replay(GlContext& context, const Shot& shot);
    Replay(const Replay&) = delete;
    Replay& operator=(const Replay&) = delete;
    ~Replay();

    [[nodiscard]] Frame frame(int number) const;

private:
    GlContext& mContext;
    Shot mShot;
    Frame mFirst;
};

} // namespace harness
