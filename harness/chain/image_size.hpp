#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace harness {

/// The width, height and depth that an image file's header claims, so that a huge one can be refused before it is
/// decoded. Zeros for a file that is too short to say, and nothing for a format that the harness does not read.
std::optional<std::array<std::uint32_t, 3>> claimedImageSize(std::string_view extension, std::string_view file);

} // namespace harness
