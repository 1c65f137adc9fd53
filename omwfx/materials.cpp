#include "omwfx/materials.hpp"

#include "omwfx/glsl_tokens.hpp"
#include "omwfx/parser.hpp"

#include <algorithm>

namespace omwfx {
namespace {

/// Stands in place of the name `main`, so that the author's function is declared, called, and then defined.
constexpr std::string_view alphaKeepingMain =
    "mirrorwindPlayMain(); void main() { mirrorwindPlayMain(); "
    "omw_FragColor.a = omw_GetLastShader(gl_FragCoord.xy * omw.rcpResolution).a; } void mirrorwindPlayMain";

GlslTokens tokensOf(const Technique& technique, const Text& block) {
    GlslTokens tokens;
    tokens.append(technique.source.text, block.offset, block.offset + block.value.size());
    return tokens;
}

void keepAlpha(const Technique& technique, std::vector<TextEdit>& edits) {
    const std::string& name = technique.passOrder.back().value;
    const Pass& last = technique.passes.at(name);
    // In each of these cases the alpha that it writes is its own business.
    if (!last.fragment || last.blend || !last.target.value.empty() ||
        std::ranges::count(technique.passOrder, name, &Text::value) > 1)
        return;
    const GlslTokens tokens = tokensOf(technique, *last.fragment);
    for (const std::size_t index : tokens.find("void main("))
        if (tokens.match(index + 3, {")", "{"}) || tokens.match(index + 3, {"void", ")", "{"}))
            edits.push_back({tokens[index + 1].offset, tokens[index + 1].text.size(), std::string(alphaKeepingMain)});
}

void switchMaterialsOn(const Technique& technique, const Text& block, std::vector<TextEdit>& edits) {
    if (block.value.find("MIRRORWIND_MATERIALS") == std::string::npos)
        return;
    const GlslTokens tokens = tokensOf(technique, block);
    for (const std::size_t index : tokens.find("#define MIRRORWIND_MATERIALS 0"))
        edits.push_back({tokens[index + 3].offset, 1, "1"});
}

} // namespace

std::string rewriteForMaterials(std::string_view source) try {
    if (source.find("mirrorwindPlayMain") != std::string_view::npos)
        return std::string(source);
    const Technique technique = parse({{}, std::string(source)}, Engine::V052);
    std::vector<TextEdit> edits;
    keepAlpha(technique, edits);
    if (technique.shared)
        switchMaterialsOn(technique, *technique.shared, edits);
    for (const auto& [name, pass] : technique.passes)
        for (const std::optional<Text>* block : {&pass.vertex, &pass.fragment})
            if (*block)
                switchMaterialsOn(technique, **block, edits);
    return edits.empty() ? std::string(source) : applyEdits(technique.source.text, edits);
} catch (const SourceError&) {
    // The engine's message should be about the author's own text.
    return std::string(source);
}

} // namespace omwfx
