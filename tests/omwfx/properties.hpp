#pragma once

#include "omwfx/driver_log.hpp"
#include "omwfx/materials.hpp"
#include "omwfx/packed_normals.hpp"
#include "omwfx/parser.hpp"

#include <algorithm>

namespace omwfx {

inline void require(bool holds, const char* property) {
    if (!holds)
        throw std::logic_error(property);
}

inline void requireLocated(const Diagnostic& diagnostic, std::string_view text) {
    require(!diagnostic.message.empty(), "an error says something");
    require(diagnostic.line >= 1 && diagnostic.line <= std::count(text.begin(), text.end(), '\n') + 1,
            "an error's line is in the file");
    require(diagnostic.column >= 1 && diagnostic.column <= std::ssize(text) + 1, "an error's column is in the file");
}

/// What must hold for any bytes at all, as a technique and as a driver's log. Throws std::logic_error if it does not.
/// Returns whether they parse.
inline bool requireSoundParsing(const std::string& text, Engine engine) try {
    const Technique technique = parse({"fuzz.omwfx", text}, engine);
    for (const RenderTarget* target : technique.usedTargets())
        require(target->size(1920, 1080)[0] >= 0 && target->size(1920, 1080)[1] >= 0, "no size is negative");

    const Pass& pass = technique.passes.at(technique.passOrder.front().value);
    for (const Text* block : technique.glslOf(pass))
        require(technique.source.text.substr(block->offset, block->value.size()) == block->value,
                "a block's offset leads to its text");
    const Shader shader = generateGlsl(technique, pass, {.engine = engine}).fragment;
    for (const Diagnostic& diagnostic : locateDriverErrors(technique, pass, shader, text))
        requireLocated(diagnostic, text);

    try {
        parse({"fuzz.omwfx", rewriteForMaterials(text)}, engine);
        parse({"fuzz.omwfx", rewriteForPackedNormals(text)}, engine);
    } catch (const SourceError&) {
        require(false, "what parses still parses when it is rewritten for materials or packed normals");
    } catch (const CannotRewrite&) { // A refusal with its reason is a sound answer.
    }
    return true;
} catch (const SourceError& error) {
    requireLocated(error.diagnostics.at(0), text);
    return false;
}

} // namespace omwfx
