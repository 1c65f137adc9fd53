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
    /// One replaces an earlier value. Each of Several adds to a list, and each of Named sets its own `name=value`.
    enum Count { One, Several, Named };

    std::string_view group;
    std::string_view name;
    std::string_view placeholder;
    std::string_view help;
    /// Throws std::invalid_argument, saying what it expected.
    void (*apply)(Shot& shot, const OptionValue& value);
    Count count = One;
};

std::span<const ShotOption> shotOptions();
/// Null if there is none of this name.
const ShotOption* findShotOption(std::string_view name);

} // namespace harness
