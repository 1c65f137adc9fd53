#include "installer/game/data_files.hpp"

#include "installer/system/files.hpp"

#include <set>

namespace installer {

std::vector<Path> dataDirectories(const Configuration& configuration) {
    std::vector<Path> directories;
    if (!configuration.resources.empty())
        directories.push_back(configuration.resources / "vfs");
    directories.insert(directories.end(), configuration.data.begin(), configuration.data.end());
    directories.push_back(configuration.dataLocal);
    std::set<Path> seen;
    std::erase_if(directories, [&](const Path& directory) { return !seen.insert(directory).second; });
    return directories;
}

DataFiles findDataFiles(const Configuration& configuration) {
    std::map<std::string, Path> archives;
    for (const std::string& name : configuration.archives)
        archives[omwfx::lowerCase(name)];

    DataFiles files;
    for (const Path& directory : dataDirectories(configuration))
        for (const DirectoryEntry& entry : listDirectory(directory)) {
            const std::string name = omwfx::lowerCase(entry.name);
            const auto path = [&] { return directory / toPath(entry.name); };
            if (archives.contains(name))
                archives[name] = path();
            if (name == "shaders")
                files.shaderFolders.push_back(path());
            else if (name == "textures" && entry.isDirectory)
                files.textureFolders.push_back(path());
            else if (name == materialRulesName)
                files.materialRules.push_back(path());
        }
    for (const std::string& name : configuration.archives)
        if (const Path& archive = archives[omwfx::lowerCase(name)]; !archive.empty())
            files.archives.push_back(archive);
    return files;
}

} // namespace installer
