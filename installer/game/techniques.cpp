#include "installer/game/techniques.hpp"

#include "installer/system/files.hpp"
#include "omwfx/text.hpp"

#include <algorithm>
#include <set>

namespace installer {
namespace {

/// In rising priority. One that is repeated keeps its first place (components/vfs/registerarchives.cpp).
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

/// `names` has the files and the directories to look for, in lower case.
void findReplacements(const Path& directory, const std::string& prefix, const std::set<std::string>& names,
                      std::map<std::string, Path>& found) {
    for (const Path& entry : listDirectory(directory)) {
        const std::string name = prefix + omwfx::lowerCase(toText(entry.filename()));
        if (names.contains(name + "/"))
            findReplacements(entry, name + "/", names, found);
        else if (names.contains(name) && isFile(entry))
            found[name] = entry;
    }
}

} // namespace

std::map<std::string, Path> filesHiddenByCopying(const Configuration& configuration) {
    const Path builtIn = configuration.resources / "vfs";
    if (configuration.dataLocal != builtIn && std::ranges::count(configuration.data, builtIn) == 0)
        return {};
    std::set<std::string> names;
    for (const std::string& file : listTree(builtIn)) {
        const std::string name = omwfx::lowerCase(file);
        names.insert(name);
        for (std::size_t slash = name.find('/'); slash != std::string::npos; slash = name.find('/', slash + 1))
            names.insert(name.substr(0, slash + 1));
    }
    std::map<std::string, Path> found;
    for (const Path& directory : dataDirectories(configuration))
        if (directory != builtIn)
            findReplacements(directory, "", names, found);
    return found;
}

std::map<std::string, TechniqueFile> findTechniques(const Configuration& configuration) {
    std::map<std::string, Path> archives;
    for (const std::string& name : configuration.archives)
        archives[omwfx::lowerCase(name)];

    std::map<std::string, TechniqueFile> loose;
    for (const Path& directory : dataDirectories(configuration)) {
        // Of two names in one directory that differ in case alone, the engine keeps the first that it meets.
        std::map<std::string, TechniqueFile> found;
        for (const Path& entry : listDirectory(directory)) {
            const std::string entryName = omwfx::lowerCase(toText(entry.filename()));
            if (archives.contains(entryName))
                archives[entryName] = entry;
            if (entryName != "shaders")
                continue;
            for (const Path& file : listDirectory(entry))
                if (const std::string name = toText(file.filename()); isTechniqueName(name) && isFile(file))
                    found.emplace(omwfx::lowerCase(name),
                                  TechniqueFile{name, file, 0, std::filesystem::file_size(file)});
        }
        for (auto& [key, technique] : found)
            loose[key] = std::move(technique);
    }

    std::map<std::string, TechniqueFile> archived;
    for (const std::string& name : configuration.archives)
        if (const Path& archive = archives[omwfx::lowerCase(name)]; !archive.empty())
            for (TechniqueFile& technique : archivedTechniques(archive))
                archived[omwfx::lowerCase(technique.name)] = technique;
    loose.merge(archived);
    return loose;
}

} // namespace installer
