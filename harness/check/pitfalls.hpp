#pragma once

#include "omwfx/data_directories.hpp"
#include "omwfx/technique.hpp"

namespace harness {

/// Mistakes in a technique that the engine accepts without a word, and then draws wrongly.
std::vector<omwfx::Diagnostic> findPitfalls(const omwfx::Technique& technique);

/// The #{Context:Key} tags in its texts that the English l10n files lack, and any of those files that is not YAML.
std::vector<omwfx::Diagnostic> findMissingTranslations(const omwfx::Technique& technique,
                                                       const omwfx::DataDirectories& data);

/// The values that `other`, the same file as another version parses it, holds differently.
std::vector<omwfx::Diagnostic> findMisreadNumbers(const omwfx::Technique& technique, const omwfx::Technique& other);

} // namespace harness
