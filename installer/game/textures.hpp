#pragma once

#include "installer/game/data_files.hpp"

namespace installer {

/// In lower case and with forward slashes, as the engine compares paths.
std::string normalisedPath(std::string_view path);

/// The images under textures/, loose or in archives, by their normalised paths from there.
class Textures {
public:
    explicit Textures(const DataFiles& files);

    /// Sorted, and each once.
    [[nodiscard]] const Words& names() const { return mNames; }
    /// Whether there is a file of this name with `suffix` before its extension. That is how the engine finds maps.
    [[nodiscard]] bool hasMap(std::string_view name, std::string_view suffix) const;
    /// Whether the name is that of another texture with `suffix` before its extension.
    [[nodiscard]] bool isMap(std::string_view name, std::string_view suffix) const;

private:
    Words mNames;
};

std::string mapName(std::string_view name, std::string_view suffix);
/// With its dot. Empty unless it is an image's.
std::string_view imageExtension(std::string_view name);

} // namespace installer
