#pragma once

#include "omwfx/glsl_tokens.hpp"

namespace omwfx {

/// Edits that send every texture lookup which may reach omw_SamplerNormals through packed_normals.glsl.
std::vector<TextEdit> wrapSamplerReads(const GlslTokens& tokens);

} // namespace omwfx
