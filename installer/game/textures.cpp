#include "installer/game/textures.hpp"

#include "installer/game/archive.hpp"
#include "installer/system/files.hpp"

#include <algorithm>

namespace installer {

std::string normalisedPath(std::string_view path) {
    std::string result = omwfx::lowerCase(path);
    std::ranges::replace(result, '\\', '/');
    return result;
}

Words findTextures(const DataFiles& files) {
    constexpr std::string_view folder = "textures/";
    Words names;
    for (const Path& archive : files.archives)
        for (const std::string& path : archivedPaths(archive))
            if (std::string name = normalisedPath(path); name.starts_with(folder))
                names.push_back(std::move(name.erase(0, folder.size())));
    for (const Path& directory : files.textureFolders)
        for (const std::string& path : listTree(directory))
            names.push_back(normalisedPath(path));
    std::erase_if(names, [](const std::string& name) { return imageExtension(name).empty(); });
    std::sort(names.begin(), names.end());
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

std::string_view imageExtension(std::string_view name) {
    static constexpr std::string_view known[]{".dds", ".tga", ".png", ".bmp", ".jpg", ".jpeg", ".ktx"};
    for (const std::string_view extension : known)
        if (name.ends_with(extension))
            return extension;
    return {};
}

std::string mapName(std::string_view name, std::string_view suffix) {
    return std::string(name).insert(name.size() - imageExtension(name).size(), suffix);
}

std::string mappedName(std::string_view name, std::string_view suffix) {
    const std::string_view stem = name.substr(0, name.size() - imageExtension(name).size());
    if (suffix.empty() || !stem.ends_with(suffix))
        return {};
    return std::string(name).erase(stem.size() - suffix.size(), suffix.size());
}

} // namespace installer
