#include "omwfx/packed_normals.hpp"

#include "omwfx/decoder_text.hpp"
#include "omwfx/lexer.hpp"
#include "omwfx/sampler_reads.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace omwfx {
namespace {

constexpr std::array<std::string_view, 2> normalGetters{"omw_GetNormals", "omw_GetNormalsWorldSpace"};

struct Glsl {
    GlslTokens tokens;
    std::optional<std::size_t> sharedStart;
    std::vector<std::size_t> fragmentEnds;
    HiddenNames hidden;
};

/// The tokens point into `source`. Only the lexer is asked, as the parser would hold it to one version's keys.
Glsl findGlsl(std::string_view source) {
    const Source copy{{}, std::string(source)};
    Lexer lexer(copy, Engine::V049);
    Glsl glsl;
    std::string_view block;
    try {
        for (Token token = lexer.next(); token.kind != Token::Kind::End; token = lexer.next()) {
            if (token.text == "shared" || token.text == "vertex" || token.text == "fragment" || token.text == "compute")
                block = token.text;
            // Such as uniform_float and render_target, which a name follows.
            if (token.kind == Token::Kind::Reserved && token.text.find('_') != std::string_view::npos)
                glsl.hidden.emplace(lexer.peek().text);
            if (token.text != "{" || block.empty())
                continue;
            const Text body = lexer.glsl();
            glsl.tokens.append(source, body.offset, body.offset + body.value.size());
            if (block == "fragment")
                glsl.fragmentEnds.push_back(body.offset + body.value.size());
            if (std::exchange(block, {}) == "shared")
                glsl.sharedStart = body.offset;
        }
    } catch (const SourceError&) {
        // No version of the engine loads this file, and its message should be about the author's own text.
        return {};
    }
    return glsl;
}

/// Whether a getter's name may be the result of joining words, or a part of one. It then cannot be replaced in place.
bool mayJoinGetters(const GlslNames& names) {
    if (!names.joinsWords || std::ranges::none_of(normalGetters, [&](auto name) { return names.mayName(name); }))
        return false;
    for (const std::string_view name : normalGetters)
        if (names.macros.contains(name))
            throw CannotRewrite("its macro '" + std::string(name) + "' cannot be rewritten for 12:12 normals");
    return true;
}

/// Puts the decoder before all of the technique's GLSL, where none of its macros can reach it.
void addDecoder(std::string_view source, const Glsl& glsl, const std::string& decoder, std::vector<TextEdit>& edits) {
    if (!glsl.sharedStart) {
        edits.push_back({source.size(), 0, "\nshared {" + decoder + "}\n"});
        return;
    }
    const std::size_t start = *glsl.sharedStart;
    const std::string_view firstLine = source.substr(start, source.find('\n', start) - start);
    if (GlslTokens(firstLine)[0].text != "#") {
        edits.push_back({start, 0, decoder});
        return;
    }
    // A directive must start its line. The line break that it needs is taken from before the block.
    edits.push_back({start, 0, decoder + "\n"});
    const std::size_t lineBreak = source.find_last_of("\n}", start - 1);
    if (lineBreak != std::string_view::npos && source[lineBreak] == '\n')
        edits.push_back({lineBreak, 1, " "});
}

} // namespace

std::string rewriteForPackedNormals(std::string_view source) {
    // Most techniques read no normals, and `play` looks at all of them each time.
    if (std::ranges::none_of(std::array{"Normals", "MIRRORWIND_PACKED", "##", "\\"},
                             [&](const char* sign) { return source.find(sign) != std::string_view::npos; }))
        return std::string(source);
    const Glsl glsl = findGlsl(source);
    const GlslTokens& tokens = glsl.tokens;
    std::vector<TextEdit> switches;
    std::vector<TextEdit> getters;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const GlslToken& token = tokens[index];
        if (token.text == "mirrorwindPlayUv")
            return std::string(source);
        if (tokens.match(index, {"#", "define", "MIRRORWIND_PACKED", "0"}) ||
            tokens.match(index, {"#", "define", "MIRRORWIND_PACKED", "1"}))
            switches.push_back({tokens[index + 3].offset, 1, "1"});
        if (std::ranges::find(normalGetters, token.text) != normalGetters.end())
            getters.push_back({token.offset, std::string_view("omw_").size(), "mirrorwindPlay"});
    }
    if (!switches.empty())
        return applyEdits(source, switches);

    GlslNames names(tokens);
    names.declared.insert(glsl.hidden.begin(), glsl.hidden.end());
    auto [edits, redirectsLookups] = findSamplerReads(tokens, names);
    std::string redirection;
    if (mayJoinGetters(names))
        redirection = redirectedGetters;
    else
        edits.insert(edits.end(), getters.begin(), getters.end());
    if (redirectsLookups) {
        redirection += redirectedLookups(glsl.hidden);
        for (const std::size_t end : glsl.fragmentEnds)
            edits.push_back({end, 0, biasedLookups()});
    }
    if (edits.empty() && redirection.empty())
        return std::string(source);
    addDecoder(source, glsl, decoderLine(glsl.hidden) + redirection, edits);
    return applyEdits(source, edits);
}

} // namespace omwfx
