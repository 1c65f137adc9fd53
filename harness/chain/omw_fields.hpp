#pragma once

#include "harness/world/frame.hpp"
#include "omwfx/variant.hpp"

#include <map>
#include <string>

namespace harness {

using OmwValues = std::map<std::string, std::vector<double>, std::less<>>;

/// Every field of the omw structure, by name, as the engine fills it in for this frame.
OmwValues omwValues(const Frame& frame, omwfx::Engine engine);

} // namespace harness
