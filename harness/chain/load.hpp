#pragma once

#include "harness/chain/effect.hpp"
#include "harness/chain/omission.hpp"

namespace harness {

struct LoadedChain {
    /// The engine's own distortion technique, then the setup's in order, less any that the engine would skip. A
    /// technique that is named twice is one Effect.
    std::vector<std::shared_ptr<Effect>> effects;
    std::vector<std::string> warnings; ///< About the saved settings.
    std::vector<Omission> omissions;
};

/// Throws omwfx::TechniqueError.
LoadedChain loadChain(const ChainSetup& setup, bool packedNormals);

} // namespace harness
