#pragma once

#include "omwfx/glsl_names.hpp"

namespace omwfx {

/// How to send every texture lookup which may reach omw_SamplerNormals through packed_normals.glsl.
struct SamplerReads {
    std::vector<TextEdit> edits;
    bool needsRedirection = false; ///< The edits leave out the lookups of redirected_lookups.glsl.
};

/// Throws CannotRewrite unless it is sure to have found them all.
SamplerReads findSamplerReads(const GlslTokens& tokens, const GlslNames& names);

} // namespace omwfx
