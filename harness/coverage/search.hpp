#pragma once

#include "harness/coverage/findings.hpp"
#include "harness/render/render.hpp"

namespace harness {

/// Each case that it returns has been seen to show the technique without a fault.
Findings searchForCases(Renderer& renderer, const Assignment& subject, double seconds);

} // namespace harness
