#pragma once

#include "installer/game/data_files.hpp"

namespace installer {

/// In lower case and with forward slashes, as the engine compares paths.
std::string normalisedPath(std::string_view path);

/// The images under textures/, loose or in archives, by their normalised paths from there. Sorted, and each once.
Words findTextures(const DataFiles& files);

/// With `suffix` before its extension. That is how the engine finds a texture's maps.
std::string mapName(std::string_view name, std::string_view suffix);
/// The reverse. Empty if the name lacks that suffix.
std::string mappedName(std::string_view name, std::string_view suffix);
/// With its dot. Empty unless it is an image's.
std::string_view imageExtension(std::string_view name);

} // namespace installer
