#pragma once

#include "harness/bench/workshop.hpp"

namespace harness {

/// Medians over the rounds.
struct Timing {
    std::vector<PassTime> passes;
    PassTime total; ///< Of the techniques that were asked for, without the engine's own.
};

/// Times chains over the shot's scene. They take turns, so that a busy machine slows them alike.
std::vector<Timing> timeChains(Workshop& workshop, const Shot& shot, const std::vector<Chain*>& chains);

} // namespace harness
