#pragma once

#include <span>
#include <string>
#include <string_view>

namespace omwfx {

/// Lower case in ASCII only, as the engine compares names.
std::string lowerCase(std::string_view text);

/// "; did you mean 'x'?" for the nearest of `known`, or nothing if none is near.
std::string didYouMean(std::string_view word, std::span<const std::string_view> known);

} // namespace omwfx
