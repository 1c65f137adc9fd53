#include "omwfx/sampler_reads.hpp"

#include "omwfx/decoder_text.hpp"
#include "omwfx/packed_normals.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <unordered_map>

namespace omwfx {
namespace {

constexpr std::string_view normalsSampler = "omw_SamplerNormals";
constexpr std::size_t none = std::string_view::npos;

/// One of GLSL's lookup functions. Arguments count from 0, which is the sampler.
struct Lookup {
    std::string_view coordinate = "At";
    std::size_t offsetArgument = none;
    std::size_t channelArgument = none;
    bool isRedirected = false;

    bool operator==(const Lookup&) const = default;
};
using Lookups = std::unordered_map<std::string_view, Lookup>;

/// GLSL's own, and the technique's aliases that always mean the same one, such as `#define tex2D texture`.
Lookups findLookups(const GlslNames& names) {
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
    for (const char* name :
         {"omw_Texture1D", "omw_Texture3D", "omw_Texture2D", "omw_Texture2DArray", "texture", "texture2D",
          "texture2DArray", "textureLod", "texture2DLod", "textureGrad", "texture2DGrad", "texture2DGradARB"})
        lookups[name] = {"At"};
    for (const char* name : {"textureProj", "texture2DProj", "textureProjLod", "texture2DProjLod", "textureProjGrad"})
        lookups[name] = {"AtProjected"};
    for (auto& [name, lookup] : lookups)
        lookup.isRedirected = isRedirected(name);
    Lookups aliases;
    GlslNames::Set others;
    for (const auto& [name, body] : names.macros) {
        const auto meant = body.size() == 1 ? lookups.find(body.front()) : lookups.end();
        if (meant == lookups.end() || aliases.insert({name, meant->second}).first->second != meant->second)
            others.insert(name);
    }
    std::erase_if(aliases, [&](const auto& alias) { return others.contains(alias.first); });
    lookups.merge(aliases);
    return lookups;
}

/// Such as those of extensions.
bool mayBeAnotherLookup(std::string_view word) {
    constexpr std::string_view harmless[]{"textureSize", "textureQuery", "texture1D", "texture3D", "textureCube"};
    return (word.starts_with("texture") || word.starts_with("texelFetch")) &&
           std::ranges::none_of(harmless, [&](std::string_view start) { return word.starts_with(start); });
}

/// A type that the engine never binds, and whose lookups the decoder does not take.
bool isOtherSamplerType(std::string_view word) {
    constexpr std::string_view usual[]{"sampler1D", "sampler2D", "sampler3D", "sampler2DArray"};
    constexpr std::string_view starts[]{"sampler1D",     "sampler2D", "samplerCube",
                                        "samplerBuffer", "isampler",  "usampler"};
    return std::ranges::find(usual, word) == std::end(usual) &&
           std::ranges::any_of(starts, [&](std::string_view start) { return word.starts_with(start); });
}

class ReadFinder {
public:
    ReadFinder(const GlslTokens& tokens, const GlslNames& names)
        : mTokens(tokens), mNames(names), mLookups(findLookups(names)), mEscapes(names.joinsWords) {
        for (std::size_t index = 0; index < tokens.size(); ++index) {
            const std::string_view callee = tokens[index - 2].text;
            if (tokens[index].text == normalsSampler &&
                (tokens[index - 1].text != "(" || names.macros.contains(callee) ||
                 (!mLookups.contains(callee) && callee != "textureSize")))
                mEscapes = true;
        }
        if (const auto other = std::ranges::find_if(names.words, isOtherSamplerType); other != names.words.end())
            mOtherSamplerType = *other;
    }

    [[nodiscard]] bool mayJoinReads() const {
        return mNames.mayJoin(normalsSampler) ||
               std::ranges::any_of(mLookups, [&](const auto& lookup) { return mNames.mayJoin(lookup.first); });
    }

    /// Nothing if a read needs the redirection that `redirects` would give.
    [[nodiscard]] std::optional<std::vector<TextEdit>> wrapReads(bool redirects) const {
        if (redirects)
            requireRedirectable();
        std::vector<TextEdit> edits;
        for (std::size_t index = 0; index < mTokens.size(); ++index) {
            const std::string_view word = mTokens[index].text;
            if (!mTokens[index].isWord())
                continue;
            const auto found = mLookups.find(word);
            if (found == mLookups.end()) {
                if (mayBeAnotherLookup(word) && !isOwn(word) && mTokens[index + 1].text == "(" && mayRead(index))
                    refuse(word);
            } else if (!(redirects && found->second.isRedirected) && mayRead(index)) {
                if (isPlainCall(index, found->second))
                    wrap(index, found->second, redirects, edits);
                else if (found->second.isRedirected)
                    return std::nullopt;
                else
                    refuse(word);
            }
        }
        return edits;
    }

private:
    [[noreturn]] static void refuse(std::string_view word) {
        throw CannotRewrite(fmt::format("its use of '{}' cannot be rewritten for 12:12 normals", word));
    }

    [[nodiscard]] bool isOwn(std::string_view word) const {
        return mNames.declared.contains(word) || mNames.macros.contains(word);
    }

    void requireUsualSamplers() const {
        if (!mOtherSamplerType.empty())
            refuse(mOtherSamplerType);
    }

    void requireRedirectable() const {
        requireUsualSamplers();
        for (const auto& [name, lookup] : mLookups)
            if (isRedirected(name) ? isOwn(name) : !lookup.isRedirected && mNames.mayJoin(name))
                refuse(name);
    }

    /// Whether the lookup's name at `index` is a use that may reach the normals.
    [[nodiscard]] bool mayRead(std::size_t index) const {
        const GlslToken& before = mTokens[index - 1];
        if (before.text == "vec4" || (before.directive != 0 && mTokens[index - 2].text == "#") ||
            before.text == "defined" || mTokens[index - 2].text == "defined")
            return false;
        if (mTokens[index + 1].text != "(") {
            const bool isAliased = mTokens[index - 2].text == "define" && mLookups.contains(before.text);
            return mEscapes && !isAliased && !mNames.declared.contains(mTokens[index].text);
        }
        const std::string_view sampler = mTokens[index + 2].text;
        return sampler == normalsSampler ||
               (mEscapes && (mTokens[index + 3].text != "," || mNames.macros.contains(sampler) ||
                             mNames.macroParameters.contains(sampler) || mNames.samplerParameters.contains(sampler)));
    }

    /// Whether the arguments are the ones that its commas show, whatever the preprocessor does.
    [[nodiscard]] bool isPlainCall(std::size_t index, const Lookup& lookup) const {
        const std::vector<std::size_t> bounds = mTokens.argumentBounds(index + 1);
        const bool isInMacro = mTokens[index].directive != 0;
        if (bounds.size() < 3 || mTokens[index - 1].text == "#" || (isInMacro && !mNames.looseMacros.empty()))
            return false;
        for (std::size_t part = bounds.front(); part < bounds.back(); ++part) {
            const GlslToken& token = mTokens[part];
            // A lookup in a later argument would overwrite the coordinate that this one has noted.
            const bool mayNest = lookup.isRedirected && part > bounds[2] && mTokens[part + 1].text == "(" &&
                                 (isOwn(token.text) || mLookups.contains(token.text));
            if (token.directive != mTokens[index].directive || mNames.looseMacros.contains(token.text) || mayNest)
                return false;
        }
        return true;
    }

    /// A sampler, an offset or a channel has no side effects, so it may be written twice. "0" if the call has none.
    [[nodiscard]] std::string argumentText(const std::vector<std::size_t>& bounds, std::size_t argument) const {
        if (argument >= bounds.size() - 1)
            return "0";
        std::string text;
        for (std::size_t index = bounds[argument] + 1; index < bounds[argument + 1]; ++index) {
            const GlslToken& token = mTokens[index];
            const bool isApart = !text.empty() && token.offset > mTokens[index - 1].end() && !token.continuesWord;
            text.append(isApart ? " " : "").append(token.text);
        }
        return text;
    }

    void wrap(std::size_t index, const Lookup& lookup, bool redirects, std::vector<TextEdit>& edits) const {
        const std::vector<std::size_t> bounds = mTokens.argumentBounds(index + 1);
        const std::string sampler = argumentText(bounds, 0);
        const bool isCertain = sampler == normalsSampler && !mNames.declared.contains(mTokens[index].text);
        if (!isCertain)
            requireUsualSamplers();
        const bool gathers = lookup.channelArgument != none;
        edits.push_back({mTokens[index].offset, 0, gathers ? "mirrorwindPlayGather(" : "mirrorwindPlayRead("});
        edits.push_back({mTokens[bounds[1]].offset, 1, fmt::format(", mirrorwindPlay{}(", lookup.coordinate)});
        edits.push_back({mTokens[bounds[2]].offset, 0, ")"});
        std::string isNormals = isCertain ? "true" : "false";
        // A gather gives one channel, which is too little to tell a sampler by.
        if (gathers && !isCertain)
            isNormals = fmt::format("mirrorwindPlayIsNormals({}({}, mirrorwindPlayUv), mirrorwindPlayUv)",
                                    redirects ? "mirrorwindPlayUndecoded" : "omw_Texture2D", sampler);
        if (gathers && !isCertain && mNames.declared.contains("texture"))
            refuse("texture");
        edits.push_back({mTokens[bounds.back()].offset, 1,
                         fmt::format("), {}, vec2({}){})", isNormals, argumentText(bounds, lookup.offsetArgument),
                                     gathers ? ", " + argumentText(bounds, lookup.channelArgument) : "")});
    }

    const GlslTokens& mTokens;
    const GlslNames& mNames;
    Lookups mLookups;
    std::string_view mOtherSamplerType;
    bool mEscapes; ///< The normals' sampler may reach a lookup under another name.
};

} // namespace

SamplerReads findSamplerReads(const GlslTokens& tokens, const GlslNames& names) {
    if (!names.mayName(normalsSampler))
        return {};
    const ReadFinder finder(tokens, names);
    if (!finder.mayJoinReads())
        if (std::optional<std::vector<TextEdit>> edits = finder.wrapReads(false))
            return {*std::move(edits)};
    return {finder.wrapReads(true).value_or(std::vector<TextEdit>()), true};
}

} // namespace omwfx
