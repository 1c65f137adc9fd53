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

} // namespace

std::string turnOnReflections(std::string_view text, const PostProcessing& inherited) {
    const PostProcessing now = inherited.overriddenBy(SettingsCfg(text));
    const std::string enabled = now.enabled ? std::string(text) : enable(text, "enabled", postProcessingSection);
    return chainHas(now.chain, techniqueName) ? enabled : setValue(enabled, "chain", addToChain(now.chain));
}

std::string withoutChainEntries(std::string_view text) {
    const SettingsCfg file(text);
    const Setting* chain = file.find("chain");
    return chain == nullptr ? std::string(text) : replacePart(text, chain->value, removeFromChain(chain->value, ""));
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

std::string turnOnMarkers(std::string_view text, const SpecularMaps& inherited, bool hidesOwnMaps) {
    if (inherited.overriddenBy(text).enabled)
        return std::string(text);
    std::string result = enable(text, SpecularMaps::enabledKey, shadersSection);
    if (!contains(result, markersComment))
        result = insertLines(result, SettingsCfg(result, {}, shadersSection).find(SpecularMaps::enabledKey)->line.begin,
                             {std::string(markersComment)});
    return hidesOwnMaps ? setValue(result, SpecularMaps::patternKey, privateMapPattern, shadersSection) : result;
}

std::string turnOffMarkers(std::string_view text, std::string_view original) {
    const SpecularMaps now = SpecularMaps().overriddenBy(text);
    const std::size_t comment = text.find(markersComment);
    std::string result(text);
    if (comment == std::string_view::npos && now.pattern != privateMapPattern)
        return result;
    if (comment != std::string_view::npos)
        result.erase(comment, std::min(text.find('\n', comment), text.size() - 1) + 1 - comment);

    const SettingsCfg originalFile(original, {}, shadersSection);
    const auto restore = [&](std::string_view key, std::string_view ours) {
        const Setting* before = originalFile.find(key);
        result = before == nullptr || equalIgnoringCase(before->value, ours)
                     ? removeSetting(result, key, shadersSection)
                     : setValue(result, key, before->value, shadersSection);
    };
    if (now.enabled)
        restore(SpecularMaps::enabledKey, "true");
    if (now.pattern == privateMapPattern)
        restore(SpecularMaps::patternKey, privateMapPattern);
    return withoutAddedHeading(result, original, shadersSection);
}

} // namespace installer
