#pragma once

#include "harness/render/shot.hpp"

#include <map>
#include <string>

namespace harness {

/// The lines of a case that runs one technique, with each value in TOML. A setting is "uniform.NAME".
using Keys = std::map<std::string, std::string>;

inline const std::string settingPrefix = "uniform.";

/// Both, and `more` wins.
Keys operator+(const Keys& keys, Keys more);
Keys without(Keys keys, const std::string& name);

/// The names of the settings that they move.
std::vector<std::string> settingsIn(const Keys& keys);

/// As a suite would apply them. The shot's chain is the technique alone.
Shot withKeys(Shot shot, const Keys& keys);

/// As a suite spells them.
std::vector<std::string> linesOf(const Keys& keys, const std::string& technique);

} // namespace harness
