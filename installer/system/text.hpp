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

using omwfx::equalIgnoringCase;
using omwfx::trim;
std::string join(const Words& words, std::string_view separator);
/// At each character that is among `separators`. Empty parts are kept.
std::vector<std::string_view> splitAt(std::string_view text, std::string_view separators);
/// Split at spaces, and without the quotes and backslashes that a POSIX shell would take off.
Words shellWords(std::string_view line);
bool contains(std::string_view text, std::string_view part);

} // namespace installer
