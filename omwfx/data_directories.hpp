#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace omwfx {

/// Whether it has the name of the folder in which the engine looks for techniques.
bool isShadersFolder(const std::filesystem::path& directory);

/// Every file at any depth, but for hidden ones and those in CMake's build directories. As in the engine, links to
/// folders are followed, unless they lead back.
std::vector<std::filesystem::path> filesUnder(const std::filesystem::path& directory);

/// The .omwfx files among those, sorted, and once each.
std::vector<std::filesystem::path> techniqueFilesUnder(const std::filesystem::path& directory);

/// The engine's layered view of its data directories: later ones win, and names ignore case.
class DataDirectories {
public:
    /// In rising priority. Throws std::runtime_error if one is no directory.
    explicit DataDirectories(std::vector<std::filesystem::path> directories);

    /// `name` is relative, with either kind of slash. As in the engine, "." and ".." match nothing.
    [[nodiscard]] std::optional<std::filesystem::path> find(std::string_view name) const;
    /// Every file directly in a folder of that name, the winning layer's first.
    [[nodiscard]] std::vector<std::filesystem::path> list(std::string_view folder) const;
    /// False for a file that symbolic links lead out of every directory.
    [[nodiscard]] bool holds(const std::filesystem::path& file) const;

    /// shaders/NAME.omwfx. Throws TechniqueError, with the nearest name, if there is none.
    [[nodiscard]] std::filesystem::path technique(std::string_view name) const;

private:
    [[nodiscard]] std::vector<std::filesystem::path> matches(std::string_view name) const;

    std::vector<std::filesystem::path> mDirectories;
};

} // namespace omwfx
