#pragma once

#include "harness/coverage/findings.hpp"
#include "harness/coverage/probe.hpp"

namespace harness {

/// Whether it shows the technique, in more than one colour.
bool isWorthKeeping(Probe& probe, const Keys& keys);

/// Each of `moves` is one setting that shows in `context`. Returns few cases that hold them all, in each of which
/// putting any one setting back would be noticed.
std::vector<Situation> mergeMoves(Probe& probe, const Keys& context, std::vector<Keys> moves);

} // namespace harness
