#include "omwfx/packed_normals.hpp"

#include "omwfx/lexer.hpp"
#include "omwfx/sampler_reads.hpp"

#include <embedded/codec.hpp>
#include <embedded/rewriting.hpp>

#include <optional>
#include <utility>

namespace omwfx {
namespace {

struct Glsl {
    GlslTokens tokens;
    std::optional<std::size_t> sharedStart;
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
            if (token.text != "{" || block.empty())
                continue;
            const Text body = lexer.glsl();
            glsl.tokens.append(source, body.offset, body.offset + body.value.size());
            if (std::exchange(block, {}) == "shared")
                glsl.sharedStart = body.offset;
        }
    } catch (const SourceError&) {
        // No version of the engine loads this file, and its message should be about the author's own text.
        return {};
    }
    return glsl;
}

/// The decoder on one line, with names of its own in case the technique has a copy of the codec.
std::string decoderLine() {
    const std::string text = std::string(embedded::codec::text("src/normal_codec.glsl")) +
                             std::string(embedded::rewriting::text("packed_normals.glsl"));
    const GlslTokens tokens(text);
    std::string line;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const std::string_view word = tokens[index].text;
        line.append(index == 0 || tokens[index].offset > tokens[index - 1].end() ? " " : "").append(word);
        if (word.starts_with("MIRRORWIND_") || (word.starts_with("mirrorwind") && !word.starts_with("mirrorwindPlay")))
            line.append("_");
    }
    return line + " ";
}

/// Puts the decoder before all of the technique's GLSL, where none of its macros can reach it.
void addDecoder(std::string_view source, const Glsl& glsl, std::vector<TextEdit>& edits) {
    static const std::string decoder = decoderLine();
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
    if (source.find("Normals") == std::string_view::npos && source.find("MIRRORWIND_PACKED") == std::string_view::npos)
        return std::string(source);
    const Glsl glsl = findGlsl(source);
    const GlslTokens& tokens = glsl.tokens;
    std::vector<TextEdit> edits = wrapSamplerReads(tokens);
    std::vector<TextEdit> switches;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const GlslToken& token = tokens[index];
        if (token.text == "mirrorwindPlayUv")
            return std::string(source);
        if (tokens.match(index, {"#", "define", "MIRRORWIND_PACKED", "0"}) ||
            tokens.match(index, {"#", "define", "MIRRORWIND_PACKED", "1"}))
            switches.push_back({tokens[index + 3].offset, 1, "1"});
        if (token.text == "omw_GetNormals" || token.text == "omw_GetNormalsWorldSpace")
            edits.push_back({token.offset, std::string_view("omw_").size(), "mirrorwindPlay"});
    }
    if (!switches.empty() || edits.empty())
        return applyEdits(source, switches);
    addDecoder(source, glsl, edits);
    return applyEdits(source, edits);
}

} // namespace omwfx
