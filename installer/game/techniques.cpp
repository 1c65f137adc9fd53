#include "installer/game/techniques.hpp"

#include "installer/system/files.hpp"
#include "omwfx/text.hpp"

#include <algorithm>
#include <set>

namespace installer {
namespace {

/// `names` has the files and the directories to look for, in lower case.
void findReplacements(const Path& directory, const std::string& prefix, const std::set<std::string>& names,
                      std::map<std::string, Path>& found) {
    for (const DirectoryEntry& entry : listDirectory(directory)) {
        const std::string name = prefix + omwfx::lowerCase(entry.name);
        if (entry.isDirectory && names.contains(name + "/"))
            findReplacements(directory / toPath(entry.name), name + "/", names, found);
        else if (!entry.isDirectory && names.contains(name))
            found[name] = directory / toPath(entry.name);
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

std::map<std::string, TechniqueFile> findTechniques(const DataFiles& files) {
    std::map<std::string, TechniqueFile> loose;
    for (const Path& folder : files.shaderFolders)
        for (const auto& [name, isFolder] : listDirectory(folder))
            if (!isFolder && isTechniqueName(name)) {
                const Path file = folder / toPath(name);
                TechniqueFile& known = loose[omwfx::lowerCase(name)];
                // Of two names in one directory that differ in case alone, the engine keeps the first that it meets.
                if (known.file.parent_path().parent_path() != folder.parent_path())
                    known = {name, file, 0, std::filesystem::file_size(file)};
            }

    std::map<std::string, TechniqueFile> archived;
    for (const Path& archive : files.archives)
        for (TechniqueFile& technique : archivedTechniques(archive))
            archived[omwfx::lowerCase(technique.name)] = technique;
    loose.merge(archived);
    return loose;
}

} // namespace installer
