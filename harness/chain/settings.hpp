#pragma once

#include "harness/chain/chain_setup.hpp"
#include "omwfx/technique.hpp"

namespace harness {

/// A setting's new value, from a frame on.
struct SettingChange {
    int frame = 0;
    omwfx::Uniform uniform;
};

/// Replaces the technique's defaults with the player's values: first those in shaders.yaml, then `setup.settings`.
/// A value in the file that the engine would pass over adds to `warnings`. Throws std::runtime_error for a file
/// that is not YAML, and for one of `setup.settings` that does not fit. Returns those that wait for a frame, in
/// the order of their frames.
std::vector<SettingChange> applySettings(omwfx::Technique& technique, const std::string& name, const ChainSetup& setup,
                                         std::vector<std::string>& warnings);

/// The keys of a YAML file that holds one mapping, as an l10n file does. Throws omwfx::SourceError.
std::vector<std::string> yamlKeys(const omwfx::Source& file);

} // namespace harness
