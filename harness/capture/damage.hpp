#pragma once

#include "harness/capture/tiles.hpp"

#include <string>

namespace harness {

/// Why the picture is not a whole capture of a format that is known here, and the way out. Empty if it is one.
std::string findDamage(const Tiles& tiles);

} // namespace harness
