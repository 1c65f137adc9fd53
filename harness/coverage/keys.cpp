#include "harness/coverage/keys.hpp"

#include "harness/suite/shot_options.hpp"
#include "harness/suite/toml_file.hpp"
#include "omwfx/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace harness {
namespace {

std::string tomlKey(const std::string& name) {
    return std::ranges::all_of(name, omwfx::isWordCharacter) ? name : inQuotes(name);
}

} // namespace

Keys operator+(const Keys& keys, Keys more) {
    more.insert(keys.begin(), keys.end());
    return more;
}

Keys without(Keys keys, const std::string& name) {
    keys.erase(name);
    return keys;
}

std::vector<std::string> settingsIn(const Keys& keys) {
    std::vector<std::string> names;
    for (const auto& [name, value] : keys)
        if (name.starts_with(settingPrefix))
            names.push_back(name.substr(settingPrefix.size()));
    return names;
}

Shot withKeys(Shot shot, const Keys& keys) {
    for (const auto& [name, value] : keys) {
        const std::size_t dot = name.find('.');
        std::string text = value;
        if (name.starts_with(settingPrefix))
            text = fmt::format("{}:{}={}", shot.chain.techniques.front(), name.substr(dot + 1), value);
        else if (dot != std::string::npos)
            text = fmt::format("{}={}", name.substr(dot + 1), value);
        else if (value.starts_with('"') || value.starts_with('['))
            text = value.substr(1, value.size() - 2);
        findShotOption(name.substr(0, dot))->apply(shot, {text});
    }
    return shot;
}

std::vector<std::string> linesOf(const Keys& keys, const std::string& technique) {
    std::vector<std::string> lines;
    for (const auto& [name, value] : keys) {
        const std::string key =
            name.starts_with(settingPrefix)
                ? fmt::format("{}{}.{}", settingPrefix, tomlKey(technique), tomlKey(name.substr(settingPrefix.size())))
                : name;
        lines.insert(name == "scene" ? lines.begin() : lines.end(), fmt::format("{} = {}", key, value));
    }
    return lines;
}

} // namespace harness
