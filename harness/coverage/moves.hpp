#pragma once

#include "harness/coverage/keys.hpp"
#include "omwfx/technique.hpp"

namespace harness {

/// A setting away from its default, for some case to exercise. Each mode of a setting is a move of its own.
struct Move {
    std::string setting;
    std::string label;        ///< The setting, with its value if it is one of several modes.
    std::vector<Keys> values; ///< Any will do, and the first is best.
    bool opensPaths = false;  ///< A flag, a mode or a number that was zero, which other settings may wait for.
    bool turnsOn = false;     ///< It was false or zero.
};

std::vector<Move> movesOf(const omwfx::Technique& technique);

/// Each numeric setting at the lower end of its slider, or at the upper. Counts stay off the upper, which can be slow.
Keys settingsAtBound(const omwfx::Technique& technique, bool upper);

} // namespace harness
