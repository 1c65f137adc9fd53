#pragma once

#include "omwfx/variant.hpp"

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace harness {

/// What a player would set in the F2 menu. The value is YAML, as in shaders.yaml: 0.5, true or [1, 0, 0].
/// An array's may hold only its first elements.
struct Setting {
    std::string technique;
    std::string name;
    std::string value;
    std::optional<int> frame; ///< It is set from this frame on, as by a Lua script. By default before the game starts.
};

/// Which techniques run, and how the engine is configured for them.
struct ChainSetup {
    std::vector<std::filesystem::path> dataDirectories; ///< In rising priority.
    std::vector<std::string> techniques;
    std::filesystem::path shadersYaml; ///< Empty for none. `settings` win over it.
    std::vector<Setting> settings;
    omwfx::Variant variant;
    /// Replaces fields of the omw block by name, whatever the scene says.
    std::map<std::string, std::vector<double>> omwFields;
    /// Also look for NaN and infinity in what passes write to the picture and to 8-bit targets, where they become
    /// black or white. Unset, a suite looks and `render` does not.
    std::optional<bool> watchEightBitPasses;
    /// As under `mirrorwind play`, the scene's alpha holds materials and techniques are rewritten for them.
    bool materials = false;
    double firstFrameNumber = 0; ///< What omw.frameNumber counts on from. It is never below 0.
};

} // namespace harness
