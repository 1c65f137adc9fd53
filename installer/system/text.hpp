#pragma once

#include "omwfx/text.hpp"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace installer {

using Path = std::filesystem::path;
using Words = std::vector<std::string>;

/// All text is UTF-8, as in the engine's files.
Path toPath(std::string_view text);
std::string toText(const Path& path);

using omwfx::trim;
std::string join(const Words& words, std::string_view separator);
bool equalIgnoringCase(std::string_view first, std::string_view second);
bool contains(std::string_view text, std::string_view part);

} // namespace installer
