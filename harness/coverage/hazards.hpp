#pragma once

#include "harness/coverage/findings.hpp"
#include "harness/coverage/probe.hpp"

namespace harness {

/// Adds a fault for each extreme that the game really produces, and at which the technique writes NaN or infinity.
void tryExtremes(Probe& probe, Findings& found);

/// Notes each version of the engine in which one of the cases looks different, and adds a case for it.
void tryEngines(Probe& probe, Findings& found);

} // namespace harness
