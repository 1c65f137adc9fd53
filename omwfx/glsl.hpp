#pragma once

#include "omwfx/technique.hpp"
#include "omwfx/variant.hpp"

namespace omwfx {

class GlslLibrary;

/// One stage's complete GLSL, and where its lines come from.
struct Shader {
    /// From `firstLine` on, lines are copied from the source at `offset`, or else generated for what stands there.
    struct Span {
        int firstLine = 1;
        std::size_t offset = 0;
        bool copied = false;
    };

    std::string text;
    std::vector<Span> spans;
};

struct PassGlsl {
    std::string name;
    Shader vertex;
    Shader fragment;
};

/// The number after #version.
int glslVersion(const Technique& technique, const Variant& variant);

/// What the engine hands to the driver. Throws SourceError for a compute pass, which no version can compile.
PassGlsl generateGlsl(const Technique& technique, const Pass& pass, const Variant& variant);
/// The same for each pass, in the order of the pass list.
std::vector<PassGlsl> generateGlsl(const Technique& technique, const Variant& variant);

/// What stands before the own text of every pass's stages, but for the pass's inputs.
std::string generateLibrary(const Technique& technique, const Variant& variant);
/// A pass with only what it uses of that library. Provided that the library compiles, this draws what the whole would
/// and fails where that would. It has no spans to place an error by.
PassGlsl generatePrunedGlsl(const Technique& technique, const Pass& pass, const Variant& variant,
                            const GlslLibrary& library);

} // namespace omwfx
