#include "omwfx/sampler_reads.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

namespace omwfx {
namespace {

constexpr std::string_view normalsSampler = "omw_SamplerNormals";
constexpr std::size_t none = std::string_view::npos;

/// One of GLSL's lookup functions. Arguments count from 0, which is the sampler.
struct Lookup {
    std::string_view coordinate = "At";
    std::size_t offsetArgument = none;
    std::size_t channelArgument = none;
};
using Lookups = std::map<std::string_view, Lookup>;

/// GLSL's own, and the technique's aliases for them, such as `#define tex2D texture`.
Lookups findLookups(const GlslTokens& tokens) {
    Lookups lookups{{"textureOffset", {"At", 2}},
                    {"textureLodOffset", {"At", 3}},
                    {"textureGradOffset", {"At", 4}},
                    {"textureProjOffset", {"AtProjected", 2}},
                    {"textureProjLodOffset", {"AtProjected", 3}},
                    {"textureProjGradOffset", {"AtProjected", 4}},
                    {"texelFetch", {"AtTexel"}},
                    {"texelFetch2D", {"AtTexel"}},
                    {"texelFetchOffset", {"AtTexel", 3}},
                    {"textureGather", {"At", none, 2}},
                    {"textureGatherOffset", {"At", 2, 3}}};
    for (const char* name : {"omw_Texture2D", "omw_Texture2DArray", "texture", "texture2D", "texture2DArray",
                             "textureLod", "texture2DLod", "textureGrad", "texture2DGrad", "texture2DGradARB"})
        lookups[name] = {"At"};
    for (const char* name : {"textureProj", "texture2DProj", "textureProjLod", "texture2DProjLod", "textureProjGrad"})
        lookups[name] = {"AtProjected"};
    for (std::size_t index = 0; index < tokens.size(); ++index)
        if (tokens.match(index, {"#", "define"}) && lookups.contains(tokens[index + 3].text) &&
            tokens[index + 4].directive != tokens[index].directive)
            lookups.emplace(tokens[index + 2].text, lookups.at(tokens[index + 3].text));
    return lookups;
}

/// The parameters and macros that may stand for the normals. None, if lookups always name the sampler themselves.
std::set<std::string_view> findStandIns(const GlslTokens& tokens, const Lookups& lookups) {
    bool escapes = false;
    std::set<std::string_view> names;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const std::string_view word = tokens[index].text;
        const std::string_view callee = tokens[index - 2].text;
        if (word == normalsSampler && !lookups.contains(callee) && callee != "textureSize")
            escapes = true;
        else if (word == "sampler2D" || word == "sampler2DArray")
            names.insert(tokens[index + 1].text);
        else if (tokens.match(index, {"#", "define"})) {
            names.insert(tokens[index + 2].text);
            for (const std::size_t bound : tokens.argumentBounds(index + 3))
                names.insert(tokens[bound + 1].text);
        }
    }
    return escapes ? names : std::set<std::string_view>{};
}

/// A sampler, an offset or a channel has no side effects, so it may be written twice. "0" if the call has none.
std::string argumentText(const GlslTokens& tokens, const std::vector<std::size_t>& bounds, std::size_t argument) {
    if (argument >= bounds.size() - 1)
        return "0";
    std::string text;
    for (std::size_t index = bounds[argument] + 1; index < bounds[argument + 1]; ++index)
        text.append(tokens[index].offset > tokens[index - 1].end() ? " " : "").append(tokens[index].text);
    return text;
}

} // namespace

std::vector<TextEdit> wrapSamplerReads(const GlslTokens& tokens) {
    const Lookups lookups = findLookups(tokens);
    const std::set<std::string_view> standIns = findStandIns(tokens, lookups);
    std::vector<TextEdit> edits;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const auto found = lookups.find(tokens[index].text);
        if (found == lookups.end() || tokens[index - 1].text == "define" || tokens[index - 1].text == "vec4")
            continue;
        // A careful macro puts its parameters in brackets.
        std::size_t sampler = index + 2;
        while (tokens[sampler].text == "(")
            ++sampler;
        const bool isCertain = tokens[sampler].text == normalsSampler;
        if (!isCertain && !standIns.contains(tokens[sampler].text))
            continue;
        const std::vector<std::size_t> bounds = tokens.argumentBounds(index + 1);
        if (bounds.size() < 3)
            continue;
        const Lookup& lookup = found->second;
        const bool gathers = lookup.channelArgument != none;
        edits.push_back({tokens[index].offset, 0, gathers ? "mirrorwindPlayGather(" : "mirrorwindPlayRead("});
        edits.push_back({tokens[bounds[1]].offset, 1, fmt::format(", mirrorwindPlay{}(", lookup.coordinate)});
        edits.push_back({tokens[bounds[2]].offset, 0, ")"});
        const std::string offset = argumentText(tokens, bounds, lookup.offsetArgument);
        std::string rest = fmt::format("), {}, vec2({}))", isCertain, offset);
        // A gather gives one channel, which is too little to tell a sampler by.
        if (gathers)
            rest =
                fmt::format("), {} || mirrorwindPlayIsNormals(omw_Texture2D({}, mirrorwindPlayUv), mirrorwindPlayUv), "
                            "vec2({}), {})",
                            isCertain, argumentText(tokens, bounds, 0), offset,
                            argumentText(tokens, bounds, lookup.channelArgument));
        edits.push_back({tokens[bounds.back()].offset, 1, rest});
    }
    return edits;
}

} // namespace omwfx
