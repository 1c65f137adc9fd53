#pragma once

#include "omwfx/glsl_tokens.hpp"

namespace installer {

/// Insertions that make a water shader keep what it read from its reflection map, for packing_main.glsl to send.
/// None unless `file` uses that colour as the engine's own shader does, since the pack takes it out again that way.
std::vector<omwfx::TextEdit> rememberReflection(const omwfx::GlslTokens& file);

} // namespace installer
