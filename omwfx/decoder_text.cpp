#include "omwfx/decoder_text.hpp"

#include "omwfx/glsl_tokens.hpp"
#include "omwfx/packed_normals.hpp"

#include <embedded/codec.hpp>
#include <embedded/rewriting.hpp>

#include <map>

namespace omwfx {
namespace {

using Renames = std::map<std::string_view, std::string, std::less<>>;

/// Without comments, and on one line but for its directives. The codec gets names of its own, in case the technique
/// has a copy of it.
std::string compact(std::string_view text, const Renames& renames) {
    const GlslTokens tokens(text);
    std::string result;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const GlslToken& token = tokens[index];
        const std::string_view word = token.text;
        if (token.directive != tokens[index - 1].directive)
            result += '\n';
        else if (index == 0 || token.offset > tokens[index - 1].end())
            result += ' ';
        const auto renamed = renames.find(word);
        result += renamed == renames.end() ? word : renamed->second;
        if (word.starts_with("MIRRORWIND_") || (word.starts_with("mirrorwind") && !word.starts_with("mirrorwindPlay")))
            result += '_';
    }
    return result + " ";
}

std::string requireVisible(std::string text, const HiddenNames& hidden) {
    for (const std::string& name : hidden)
        for (std::size_t at = text.find(name + "("); at != std::string::npos; at = text.find(name + "(", at + 1))
            if (at == 0 || !isWordCharacter(text[at - 1]))
                throw CannotRewrite("the name '" + name + "' hides a function that unpacking 12:12 normals needs");
    return text;
}

std::string forEachSampler(std::string_view file) {
    const auto with = [text = embedded::rewriting::text(file)](const std::string& shape, const char* place,
                                                               const char* texel, const char* slope) {
        return compact(text, {{"Sampler", "sampler" + shape},
                              {"LOOKUP", "omw_Texture" + shape},
                              {"Place", place},
                              {"Texel", texel},
                              {"Slope", slope}});
    };
    return with("1D", "float", "int", "float") + with("2D", "vec2", "ivec2", "vec2") +
           with("3D", "vec3", "ivec3", "vec3") + "\n#if OMW_MULTIVIEW || __VERSION__ >= 130 && OMW_USE_BINDINGS\n" +
           with("2DArray", "vec3", "ivec3", "vec2") + "\n#endif\n";
}

} // namespace

std::string decoderLine(const HiddenNames& hidden) {
    static const std::string decoder = std::string(embedded::codec::text("src/normal_codec.glsl")) +
                                       std::string(embedded::rewriting::text("packed_normals.glsl"));
    static const std::string usual = compact(decoder, {});
    const std::string_view standIns = embedded::rewriting::text("hidden_functions.glsl");
    Renames renames;
    for (const std::string& name : hidden)
        if (std::string standIn = "mirrorwindPlay_" + name; standIns.find(standIn + "(") != std::string_view::npos)
            renames[name] = std::move(standIn);
    if (renames.empty())
        return requireVisible(usual, hidden);

    constexpr std::string_view divider = "\nVECTORS";
    std::string line = compact(standIns.substr(0, standIns.find(divider)), {});
    for (const std::string size : {"2", "3", "4"})
        line += compact(standIns.substr(standIns.find(divider) + divider.size()),
                        {{"Vector", "vec" + size}, {"SIZE", size}});
    return requireVisible(line + compact(decoder, renames), hidden);
}

std::string redirectedLookups(const HiddenNames& hidden) {
    // The engine's omw_Texture2D and its like are macros for these.
    return requireVisible(forEachSampler("redirected_lookups.glsl"), hidden) +
           "#define texture2D mirrorwindPlay_texture\n"
           "#define texture2DArray mirrorwindPlay_texture\n"
           "#if __VERSION__ >= 130\n"
           "#define texture mirrorwindPlay_texture\n"
           "#define textureLod mirrorwindPlay_textureLod\n"
           "#define textureGrad mirrorwindPlay_textureGrad\n"
           "#define texelFetch mirrorwindPlay_texelFetch\n"
           "#endif\n";
}

std::string biasedLookups() {
    return "\n#undef texture\n#undef texture2D\n#undef texture2DArray\n" + forEachSampler("biased_lookups.glsl");
}

bool isRedirected(std::string_view lookup) {
    return lookup == "texture" || lookup == "texture2D" || lookup == "texture2DArray" || lookup == "textureLod" ||
           lookup == "textureGrad" || lookup == "texelFetch" || lookup.starts_with("omw_Texture");
}

} // namespace omwfx
