#include "installer/setup/settings_edit.hpp"

#include "installer/setup/chain_order.hpp"

#include <algorithm>

namespace installer {
namespace {

constexpr std::string_view markersComment = "# Mirrorwind needs this for materials. Uninstalling it undoes the change.";

std::string setValue(std::string_view text, std::string_view key, std::string_view value,
                     std::string_view section = postProcessingSection) {
    const SettingsCfg file(text, {}, section);
    const std::string line = join({std::string(key), std::string(value)}, " = ");
    if (const Setting* setting = file.find(key)) {
        const bool needsSpace = setting->value.empty() && setting->line.text.ends_with(" =");
        return replacePart(text, setting->value, (needsSpace ? " " : "") + std::string(value));
    }
    if (file.headings.empty())
        return insertLines(text, text.size(), {"[" + std::string(section) + "]", line});
    return insertLines(text, file.settings.empty() ? file.headings.front().end : file.settings.back().line.end, {line});
}

std::string removeSetting(std::string_view text, std::string_view key,
                          std::string_view section = postProcessingSection) {
    const SettingsCfg file(text, {}, section);
    const Setting* setting = file.find(key);
    if (setting == nullptr)
        return std::string(text);
    if (setting->line.text.starts_with('['))
        return replacePart(text, setting->line.text.substr(setting->line.text.find(']') + 1), "");
    return removeLine(text, setting->line);
}

std::string enable(std::string_view text, std::string_view key, std::string_view section) {
    // The engine has no comments after a value, so one that stands there moves to a line of its own.
    const SettingsCfg file(text, {}, section);
    const Setting* setting = file.find(key);
    std::string result = setValue(text, key, "true", section);
    if (setting == nullptr || !contains(setting->value, "#"))
        return result;
    return insertLines(result, setting->line.begin, {std::string(setting->value.substr(setting->value.find('#')))});
}

/// Without the section's heading, if `original` had none and nothing stands under it.
std::string withoutAddedHeading(std::string_view text, std::string_view original, std::string_view section) {
    const SettingsCfg rest(text, {}, section);
    const bool isOurs =
        SettingsCfg(original, {}, section).headings.empty() && rest.settings.empty() && rest.headings.size() == 1;
    return isOurs ? removeLine(text, rest.headings.front()) : std::string(text);
}

/// How the comment starts that keeps the player's value of a setting.
std::string keptValueComment(std::string_view key) {
    return "# Before Mirrorwind: " + std::string(key) + " =";
}

/// Removes a comment by its start, and returns the rest of its line.
std::optional<std::string> takeComment(std::string& text, std::string_view start) {
    const std::size_t begin = text.find(start);
    if (begin == std::string::npos)
        return std::nullopt;
    const std::size_t length = std::min(text.find('\n', begin), text.size() - 1) + 1 - begin;
    std::string rest(trim(std::string_view(text).substr(begin + start.size(), length - start.size())));
    text.erase(begin, length);
    return rest;
}

/// Copies the value of a setting in [Shaders] to a comment above it, in place of any earlier copy.
std::string keepValue(std::string text, std::string_view key) {
    if (SettingsCfg(text, {}, shadersSection).find(key) == nullptr)
        return text;
    takeComment(text, keptValueComment(key));
    const SettingsCfg file(text, {}, shadersSection);
    const Setting* setting = file.find(key);
    return insertLines(text, setting->line.begin, {keptValueComment(key) + " " + std::string(setting->value)});
}

} // namespace

std::string turnOnReflections(std::string_view text, const PostProcessing& inherited) {
    const PostProcessing now = inherited.overriddenBy(SettingsCfg(text));
    const std::string enabled = now.enabled ? std::string(text) : enable(text, "enabled", postProcessingSection);
    return chainHas(now.chain, techniqueName) ? enabled : setValue(enabled, "chain", addToChain(now.chain));
}

std::string withoutChainEntries(std::string_view text, const PostProcessing& inherited) {
    const SettingsCfg file(text);
    const Setting* chain = file.find("chain");
    const std::string rest = chain == nullptr ? "" : removeFromChain(chain->value, "");
    if (chain == nullptr || rest == chain->value)
        return std::string(text);
    if (splitChain(rest) != splitChain(inherited.chain))
        return replacePart(text, chain->value, rest);
    return withoutAddedHeading(removeSetting(text, "chain"), "", postProcessingSection);
}

std::string turnOffReflections(std::string_view text, std::string_view original, const PostProcessing& inherited) {
    const SettingsCfg originalFile(original);
    const PostProcessing before = inherited.overriddenBy(originalFile);
    const SettingsCfg file(text);
    const PostProcessing now = inherited.overriddenBy(file);
    std::string result(text);

    if (const std::string chain = removeFromChain(now.chain, before.chain);
        file.find("chain") != nullptr && chain != now.chain) {
        const bool wasAdded = originalFile.find("chain") == nullptr && splitChain(chain) == splitChain(inherited.chain);
        result = wasAdded ? removeSetting(result, "chain") : replacePart(text, file.find("chain")->value, chain);
    }
    // An effect that the player has turned on since needs post-processing to stay on.
    const bool hasNewEffects = std::ranges::any_of(splitChain(now.chain), [&](std::string_view name) {
        return !chainHas(before.chain, name) && !isOurTechnique(name);
    });
    if (!before.enabled && now.enabled && !hasNewEffects) {
        const Setting* enabled = originalFile.find("enabled");
        result = enabled == nullptr
                     ? removeSetting(result, "enabled")
                     : setValue(result, "enabled", contains(enabled->value, "#") ? "false" : enabled->value);
    }
    return withoutAddedHeading(result, original, postProcessingSection);
}

std::string turnOnMarkers(std::string_view text, const SpecularMaps& inherited) {
    const SpecularMaps now = inherited.overriddenBy(text);
    std::string result(text);
    if (now.enabled)
        return result;
    // Only then does the line say more than its absence would.
    if (inherited.enabled)
        result = keepValue(result, SpecularMaps::enabledKey);
    result = enable(result, SpecularMaps::enabledKey, shadersSection);
    if (!contains(result, markersComment))
        result = insertLines(result, SettingsCfg(result, {}, shadersSection).find(SpecularMaps::enabledKey)->line.begin,
                             {std::string(markersComment)});
    if (now.pattern == privateMapPattern)
        return result;
    return setValue(keepValue(result, SpecularMaps::patternKey), SpecularMaps::patternKey, privateMapPattern,
                    shadersSection);
}

bool showsMarkerEdit(std::string_view text) {
    return contains(text, markersComment) || contains(text, keptValueComment(SpecularMaps::patternKey)) ||
           SpecularMaps().overriddenBy(text).pattern == privateMapPattern;
}

std::string turnOffMarkers(std::string_view text, std::string_view original, bool isOnRecord) {
    const SpecularMaps now = SpecularMaps().overriddenBy(text);
    std::string result(text);
    if (!showsMarkerEdit(text) && !(isOnRecord && now.enabled))
        return result;
    takeComment(result, markersComment);

    const SettingsCfg originalFile(original, {}, shadersSection);
    const auto restore = [&](std::string_view key, std::string_view ours, bool isDue) {
        std::optional<std::string> before = takeComment(result, keptValueComment(key));
        if (const Setting* stored = originalFile.find(key); !before && stored != nullptr)
            before = stored->value;
        if (isDue)
            result = !before || equalIgnoringCase(*before, ours) ? removeSetting(result, key, shadersSection)
                                                                 : setValue(result, key, *before, shadersSection);
    };
    const bool hasPattern = SettingsCfg(text, {}, shadersSection).find(SpecularMaps::patternKey) != nullptr;
    restore(SpecularMaps::enabledKey, "true", now.enabled);
    restore(SpecularMaps::patternKey, privateMapPattern, !hasPattern || now.pattern == privateMapPattern);
    return withoutAddedHeading(result, original, shadersSection);
}

} // namespace installer
