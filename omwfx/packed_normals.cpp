#include "omwfx/packed_normals.hpp"

#include "omwfx/sampler_reads.hpp"

#include <embedded/codec.hpp>
#include <embedded/rewriting.hpp>

#include <optional>

namespace omwfx {
namespace {

struct Glsl {
    GlslTokens tokens;
    std::optional<std::size_t> sharedStart;
};

/// Stand-in until the parser lands.
Glsl findGlsl(std::string_view source) {
    Glsl glsl;
    const GlslTokens all(source);
    std::string_view keyword;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const GlslToken& token = all[index];
        if (depth == 0 && keyword.empty())
            keyword = token.text;
        if (token.text == "{" && depth++ == 0)
            start = token.end();
        if (token.text == "}" && --depth == 0) {
            if (keyword == "shared")
                glsl.sharedStart = start;
            if (keyword == "shared" || keyword == "fragment" || keyword == "vertex")
                glsl.tokens.append(source, start, token.offset);
            keyword = {};
        }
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
    if (!glsl.sharedStart) {
        edits.push_back({source.size(), 0, "\nshared {" + decoderLine() + "}\n"});
        return;
    }
    const std::size_t start = *glsl.sharedStart;
    const std::string_view firstLine = source.substr(start, source.find('\n', start) - start);
    if (GlslTokens(firstLine)[0].text != "#") {
        edits.push_back({start, 0, decoderLine()});
        return;
    }
    // A directive must start its line. The line break that it needs is taken from before the block.
    edits.push_back({start, 0, decoderLine() + "\n"});
    const std::size_t lineBreak = source.find_last_of("\n}", start - 1);
    if (lineBreak != std::string_view::npos && source[lineBreak] == '\n')
        edits.push_back({lineBreak, 1, " "});
}

} // namespace

std::string rewriteForPackedNormals(std::string_view source) {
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
