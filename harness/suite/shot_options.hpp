#pragma once

#include "harness/render/shot.hpp"

#include <span>
#include <string_view>

namespace harness {

/// A value as it was typed, and the directory that a relative path in it starts from.
struct OptionValue {
    std::string_view text;
    std::filesystem::path base;
};

/// One thing that can be set in a shot: `--NAME VALUE` to `render`, and `NAME = VALUE` in a suite.
struct ShotOption {
    std::string_view group;
    std::string_view name;
    std::string_view placeholder;
    std::string_view help;
    /// Throws std::invalid_argument, saying what it expected.
    void (*apply)(Shot& shot, const OptionValue& value);
    bool repeats = false; ///< Each value adds to those before it, where otherwise it would replace them.
};

std::span<const ShotOption> shotOptions();
/// Null if there is none of this name.
const ShotOption* findShotOption(std::string_view name);

} // namespace harness
