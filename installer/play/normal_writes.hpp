#pragma once

#include "omwfx/glsl_tokens.hpp"

namespace installer {

/// A place in a core shader that names the normals' output.
struct NormalWrite {
    std::size_t offset = 0; ///< Of the statement or the directive that holds it.
    std::string output;     ///< As GLSL.
};

/// The places in `file` that name the second output. `unit` is all of the fragment shader that it is part of, which
/// may define the names that it uses. Throws, with the reason, if it cannot tell whether some place does.
std::vector<NormalWrite> findNormalWrites(const omwfx::GlslTokens& file,
                                          const std::vector<const omwfx::GlslTokens*>& unit);

} // namespace installer
