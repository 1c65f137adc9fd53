#if !defined(_WIN32) && !defined(__APPLE__)
#include "installer/system/platform.hpp"

namespace installer {
namespace {

Path xdgDirectory(const std::string& variable, const Path& underHome) {
    const Path chosen = environment(variable);
    return chosen.empty() ? environment("HOME") / underHome : chosen;
}

/// A string value, by the Desktop Entry Specification's "Possible value types".
std::string escapeValue(std::string_view value) {
    std::string escaped;
    for (const char character : value)
        escaped += character == '\\' ? "\\\\" : character == '\n' ? "\\n" : std::string(1, character);
    return escaped;
}

/// An argument, by its section "The Exec key".
std::string quoteArgument(std::string_view argument) {
    std::string quoted = "\"";
    for (const char character : argument) {
        if (contains("\"`$\\", {&character, 1}))
            quoted += '\\';
        quoted.append(character == '%' ? 2 : 1, character);
    }
    return quoted + '"';
}

} // namespace

Path ownProgram() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

Path userConfigDirectory() {
    return xdgDirectory("XDG_CONFIG_HOME", ".config") / "openmw";
}

Path userDataDirectory() {
    return xdgDirectory("XDG_DATA_HOME", ".local/share") / "openmw";
}

std::vector<Path> usualProgramDirectories() {
    return {"/usr/games", "/usr/bin", "/usr/local/games", "/usr/local/bin"};
}

Path shortcutPath(int number) {
    return xdgDirectory("XDG_DATA_HOME", ".local/share") / "applications" /
           ("mirrorwind" + (number > 1 ? "-" + std::to_string(number) : "") + ".desktop");
}

std::string shortcutContents(const Words& command, const Path& icon) {
    Words arguments;
    for (const std::string& word : command)
        arguments.push_back(word == "play" || word.starts_with("--") ? word : quoteArgument(word));
    return "[Desktop Entry]\nType=Application\nName=OpenMW with Mirrorwind\n"
           "Comment=Play with smooth reflections\nCategories=Game;RolePlaying;\nTerminal=false\nIcon=" +
           (icon.empty() ? "openmw" : escapeValue(toText(icon))) + "\nExec=" + escapeValue(join(arguments, " ")) + "\n";
}

} // namespace installer
#endif
