#include "installer/setup/settings_edit.hpp"

#include "installer/setup/chain_order.hpp"

#include <algorithm>

namespace installer {
namespace {

std::string setValue(std::string_view text, std::string_view key, std::string_view value) {
    const SettingsCfg file(text);
    const std::string line = join({std::string(key), std::string(value)}, " = ");
    if (const Setting* setting = file.find(key)) {
        const bool needsSpace = setting->value.empty() && setting->line.text.ends_with(" =");
        return replacePart(text, setting->value, (needsSpace ? " " : "") + std::string(value));
    }
    if (file.headings.empty())
        return insertLines(text, text.size(), {"[" + std::string(postProcessingSection) + "]", line});
    return insertLines(text, file.settings.empty() ? file.headings.front().end : file.settings.back().line.end, {line});
}

std::string removeSetting(std::string_view text, std::string_view key) {
    const SettingsCfg file(text);
    const Setting* setting = file.find(key);
    if (setting == nullptr)
        return std::string(text);
    if (setting->line.text.starts_with('['))
        return replacePart(text, setting->line.text.substr(setting->line.text.find(']') + 1), "");
    return removeLine(text, setting->line);
}

std::string enable(std::string_view text) {
    // The engine has no comments after a value, so one that stands there moves to a line of its own.
    const SettingsCfg file(text);
    const Setting* setting = file.find("enabled");
    std::string result = setValue(text, "enabled", "true");
    if (setting == nullptr || !contains(setting->value, "#"))
        return result;
    return insertLines(result, setting->line.begin, {std::string(setting->value.substr(setting->value.find('#')))});
}

} // namespace

std::string turnOnReflections(std::string_view text, const PostProcessing& inherited) {
    const PostProcessing now = inherited.overriddenBy(SettingsCfg(text));
    const std::string enabled = now.enabled ? std::string(text) : enable(text);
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
    const SettingsCfg rest(result);
    const bool sectionIsOurs = originalFile.headings.empty() && rest.settings.empty() && rest.headings.size() == 1;
    return sectionIsOurs ? removeLine(result, rest.headings.front()) : result;
}

} // namespace installer
