#include "harness/chain/compile.hpp"

#include "omwfx/driver_log.hpp"

#include <fmt/format.h>

#include <cmath>

namespace harness {

Program compilePass(const omwfx::Technique& technique, const omwfx::Pass& pass, const omwfx::PassGlsl& glsl) {
    try {
        return {glsl.vertex.text, glsl.fragment.text};
    } catch (const GlslError& error) {
        const bool inVertex = error.stage == GlslError::Stage::Vertex;
        std::vector<omwfx::Diagnostic> diagnostics =
            omwfx::locateDriverErrors(technique, pass, inVertex ? glsl.vertex : glsl.fragment, error.what());
        for (omwfx::Diagnostic& diagnostic : diagnostics)
            if (inVertex && (!pass.vertex || diagnostic.line < technique.source.diagnose(pass.vertex->offset, "").line))
                diagnostic.message += " (the shared block is compiled into the vertex shader too)";
        throw omwfx::SourceError(std::move(diagnostics));
    }
}

std::optional<Program> compileBroadcasting(const omwfx::Technique& technique, const omwfx::Pass& pass,
                                           const omwfx::PassGlsl& glsl) try {
    const auto names = [&](std::string_view word) { return technique.findWord(pass, word).has_value(); };
    if (!names("omw_FragColor") || names("gl_FragColor") || names("gl_FragData"))
        return std::nullopt;
    // Unlike a declared output, gl_FragColor goes to all draw buffers.
    constexpr std::string_view declared = "out vec4 omw_FragColor;";
    std::string fragment = glsl.fragment.text;
    fragment.replace(fragment.find(declared), declared.size(), "#define _omw_FragColor gl_FragColor");
    return Program(glsl.vertex.text, fragment);
} catch (const GlslError&) {
    return std::nullopt;
}

std::optional<omwfx::Diagnostic> unsupportedGlsl(const omwfx::Technique& technique, const omwfx::Variant& variant) {
    const auto* driver = reinterpret_cast<const char*>(glGetString(GL_SHADING_LANGUAGE_VERSION));
    const long newest = variant.uniformBlock ? std::lround(100 * std::strtod(driver, nullptr)) : 120;
    if (technique.glslVersion <= newest)
        return std::nullopt;
    return technique.source.diagnose(
        technique.glslVersionOffset,
        fmt::format("OpenMW skips this technique where the driver stops at GLSL {}", newest));
}

} // namespace harness
