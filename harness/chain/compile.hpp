#pragma once

#include "harness/gl/program.hpp"
#include "omwfx/glsl.hpp"

namespace harness {

/// Compiles and links a pass on the current context. Throws omwfx::SourceError, located in the author's file.
Program compilePass(const omwfx::Technique& technique, const omwfx::Pass& pass, const omwfx::PassGlsl& glsl);

/// The same pass, but giving its colour to every attachment of the framebuffer. Nothing if that cannot be done
/// without changing what it means, or if it does not compile.
std::optional<Program> compileBroadcasting(const omwfx::Technique& technique, const omwfx::Pass& pass,
                                           const omwfx::PassGlsl& glsl);

/// Says so if the technique asks for a newer GLSL than the variant's driver has. The engine then skips it.
std::optional<omwfx::Diagnostic> unsupportedGlsl(const omwfx::Technique& technique, const omwfx::Variant& variant);

} // namespace harness
