#pragma once

#include "harness/chain/pass_output.hpp"

namespace harness {

/// An OpenEXR file of the first `channels` of R, G, B and A, as 32-bit floats with no compression.
std::string encodeExr(const TargetContents& contents, int channels);

} // namespace harness
