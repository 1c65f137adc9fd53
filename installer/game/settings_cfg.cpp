#include "installer/game/settings_cfg.hpp"

#include <algorithm>
#include <map>

namespace installer {

SettingsCfg::SettingsCfg(std::string_view text, const Path& file, std::string_view wanted) {
    const auto report = [&](int line, const std::string& message) {
        problems.push_back(describe(file, line, message));
    };
    if (hasByteOrderMark(text))
        report(1, "OpenMW does not start, because the file starts with a byte order mark. Save it as UTF-8 without "
                  "BOM.");
    std::string_view section;
    std::map<std::pair<std::string_view, std::string_view>, int> firstLines;
    for (const ConfigLine& line : configLines(text)) {
        std::string_view rest = line.text;
        if (rest.starts_with('[') && contains(rest, "]")) {
            section = trim(rest.substr(1, rest.find(']') - 1));
            rest = trim(rest.substr(rest.find(']') + 1));
            if (section == wanted)
                headings.push_back(line);
            if (section != postProcessingSection && equalIgnoringCase(section, postProcessingSection))
                report(line.number, "OpenMW ignores this section. It knows only the spelling [Post Processing].");
            if (rest.empty())
                continue;
        }
        const std::optional<Assignment> assignment = splitAssignment(rest);
        if (!assignment || section.empty()) {
            report(line.number, assignment ? "OpenMW does not start with a setting above the first [section]."
                                           : "OpenMW does not start with a line that is no [section], no setting "
                                             "with '=' and no comment with # before it.");
            continue;
        }
        const auto [key, value] = *assignment;
        const bool isOurs =
            section == postProcessingSection && (equalIgnoringCase(key, "enabled") || equalIgnoringCase(key, "chain"));
        const auto [first, isNew] = firstLines.emplace(std::pair(section, key), line.number);
        if (!isNew)
            report(line.number, "OpenMW does not start, because '" + std::string(key) + "' is also set on line " +
                                    std::to_string(first->second) + ". Remove one of the two.");
        if (!isNew && isOurs)
            conflict = problems.back();
        if (isOurs && key != "enabled" && key != "chain")
            report(line.number, "OpenMW ignores '" + std::string(key) + "'. It knows it only in lower case.");
        if (hasNoBreakSpace(*assignment))
            report(line.number, noBreakSpaceProblem);
        if (isOurs && value.starts_with('"'))
            report(line.number, "OpenMW takes the quotes as part of the value. Remove them.");
        if (isOurs && contains(value, "#"))
            report(line.number, "OpenMW takes the # and what follows as part of the value. Give it a line of its own.");
        if (section == wanted)
            settings.push_back({line, key, value});
    }
}

const Setting* SettingsCfg::find(std::string_view key) const {
    const auto found = std::ranges::find(settings.rbegin(), settings.rend(), key, &Setting::key);
    return found == settings.rend() ? nullptr : &*found;
}

PostProcessing PostProcessing::overriddenBy(const SettingsCfg& later) const {
    PostProcessing result = *this;
    if (const Setting* setting = later.find("enabled"))
        result.enabled = equalIgnoringCase(setting->value, "true");
    if (const Setting* setting = later.find("chain"))
        result.chain = setting->value;
    return result;
}

SpecularMaps SpecularMaps::overriddenBy(std::string_view later) const {
    const SettingsCfg file(later, {}, shadersSection);
    SpecularMaps result = *this;
    if (const Setting* setting = file.find(enabledKey))
        result.enabled = equalIgnoringCase(setting->value, "true");
    if (const Setting* setting = file.find(patternKey))
        result.pattern = setting->value;
    return result;
}

std::vector<std::string_view> splitChain(std::string_view chain) {
    std::vector<std::string_view> names;
    for (const std::string_view part : splitAt(chain, ","))
        if (const std::string_view name = trim(part); !name.empty())
            names.push_back(name);
    return names;
}

bool chainHas(std::string_view chain, std::string_view technique) {
    return std::ranges::any_of(splitChain(chain),
                               [&](std::string_view name) { return equalIgnoringCase(name, technique); });
}

} // namespace installer
