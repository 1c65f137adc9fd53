#pragma once

#include "harness/chain/effect.hpp"

namespace harness {

/// The engine's own distortion technique, then the setup's in order, less any that the engine would skip. A
/// technique that is named twice is one Effect. Throws omwfx::TechniqueError.
std::vector<std::shared_ptr<Effect>> loadEffects(const ChainSetup& setup, bool packedNormals,
                                                 std::vector<std::string>& warnings);

} // namespace harness
