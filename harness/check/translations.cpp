#include "harness/chain/settings.hpp"
#include "harness/check/pitfalls.hpp"
#include "omwfx/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace harness {
namespace {

/// These come with the engine, whose files are not at hand unless they were given as a data directory.
constexpr auto engineContexts =
    std::to_array<std::string_view>({"calendar", "interface", "mechanics", "omwcamera", "omwcombat", "omwcontrols",
                                     "omwengine", "omwmusic", "omwshaders"});

std::vector<const omwfx::Text*> menuTexts(const omwfx::Technique& technique) {
    std::vector texts{&technique.description, &technique.author, &technique.version};
    for (const omwfx::Uniform& uniform : technique.uniforms) {
        texts.insert(texts.end(), {&uniform.header, &uniform.displayName, &uniform.description});
        for (const omwfx::Choice& choice : uniform.choices)
            texts.push_back(&choice.label);
    }
    return texts;
}

/// The keys in the files that every language falls back on, or nothing where they cannot be known.
std::optional<std::vector<std::string>> englishKeys(const std::string& context, const omwfx::DataDirectories& data,
                                                    std::vector<omwfx::Diagnostic>& found) {
    std::vector<std::string> keys;
    std::set<std::string> read;
    for (const std::filesystem::path& file : data.list("l10n/" + context)) {
        const std::string name = omwfx::lowerCase(file.filename().string());
        const bool isFallback = name == "en.yaml" || name == "en_us.yaml" || name == "gmst.yaml";
        if (!isFallback || !data.holds(file) || !read.insert(name).second)
            continue;
        try {
            for (std::string& key : yamlKeys(omwfx::readSource(file)))
                keys.push_back(std::move(key));
        } catch (const omwfx::SourceError& error) {
            found.push_back(error.diagnostics.front());
            return std::nullopt;
        }
    }
    if (read.empty() && std::count(engineContexts.begin(), engineContexts.end(), omwfx::lowerCase(context)) > 0)
        return std::nullopt;
    return keys;
}

} // namespace

std::vector<omwfx::Diagnostic> findMissingTranslations(const omwfx::Technique& technique,
                                                       const omwfx::DataDirectories& data) {
    constexpr std::size_t mostReports = 100;
    std::vector<omwfx::Diagnostic> found;
    std::map<std::string, std::optional<std::vector<std::string>>> contexts;
    for (const omwfx::Text* text : menuTexts(technique)) {
        const std::string& value = text->value;
        for (std::size_t at = 0, end = 0; found.size() < mostReports && (at = value.find("#{", end)) != value.npos &&
                                          (end = value.find('}', at)) != value.npos;) {
            // A tag without a colon names one of the game's own strings.
            const std::string tag = value.substr(at + 2, end - at - 2);
            const std::size_t colon = tag.find(':');
            if (colon == tag.npos)
                continue;
            const std::string context = tag.substr(0, colon);
            const std::string key = tag.substr(colon + 1);
            if (!contexts.contains(context))
                contexts[context] = englishKeys(context, data, found);
            const auto& keys = contexts[context];
            if (keys && std::find(keys->begin(), keys->end(), key) == keys->end())
                found.push_back(technique.source.diagnose(
                    text->offset + at,
                    fmt::format("l10n/{:.64}/en.yaml has no key '{:.64}', so the F2 menu shows the key itself{}",
                                context, key,
                                omwfx::didYouMean(key, std::vector<std::string_view>(keys->begin(), keys->end())))));
        }
    }
    return found;
}

} // namespace harness
