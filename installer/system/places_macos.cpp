#ifdef __APPLE__
#include "installer/system/files.hpp"
#include "installer/system/platform.hpp"

#include <mach-o/dyld.h>

namespace installer {
namespace {

Path home() {
    return environment("HOME");
}

} // namespace

Path ownProgram() {
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string name(size, '\0');
    _NSGetExecutablePath(name.data(), &size);
    return std::filesystem::canonical(name.c_str());
}

Path userConfigDirectory() {
    return home() / "Library/Preferences/openmw";
}

Path userDataDirectory() {
    return home() / "Library/Application Support/openmw";
}

std::vector<Path> usualProgramDirectories() {
    std::vector<Path> directories;
    for (const Path& applications : {Path("/Applications"), home() / "Applications"})
        for (const DirectoryEntry& entry : listDirectory(applications))
            if (entry.name.starts_with("OpenMW"))
                directories.push_back(applications / toPath(entry.name) / "Contents/MacOS");
    return directories;
}

bool isBeingWritten(const Path& /*file*/) {
    return false;
}

Path shortcutPath(int number) {
    return home() / "Applications" /
           ("OpenMW with Mirrorwind" + (number > 1 ? " " + std::to_string(number) : "") + ".command");
}

std::string shortcutContents(const Words& command, const Path& /*icon*/) {
    std::string script = "#!/bin/sh\nexec";
    for (const std::string& word : command) {
        script += " '";
        for (const char character : word)
            script += character == '\'' ? "'\\''" : std::string(1, character);
        script += '\'';
    }
    return script + '\n';
}

Words shortcutCommand(const std::string& contents) {
    return shellWords(contents);
}

} // namespace installer
#endif
