#pragma once

#include "omwfx/glsl.hpp"

namespace omwfx {

/// The errors in a driver's log for `shader`, placed in the author's file. One that names no line, as a linker's
/// does not, is placed at the name that it quotes or else at the pass. Never empty.
std::vector<Diagnostic> locateDriverErrors(const Technique& technique, const Pass& pass, const Shader& shader,
                                           std::string_view log);

} // namespace omwfx
