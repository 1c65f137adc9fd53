#if !defined(_WIN32) && !defined(__APPLE__)
#include "installer/system/files.hpp"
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

std::string unescapeValue(std::string_view value) {
    std::string text;
    for (std::size_t at = 0; at < value.size(); ++at) {
        const std::string_view pair = value.substr(at, 2);
        text += pair == "\\n" ? '\n' : pair == "\\s" ? ' ' : value[at];
        at += pair == "\\n" || pair == "\\s" || pair == "\\\\" || pair == "%%" ? 1 : 0;
    }
    return text;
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

bool isBeingWritten(const Path& file) {
    namespace fs = std::filesystem;
    if (!isFile(file))
        return false;
    // Each open file of a process is a link, whose mode says how it was opened. Processes come and go meanwhile.
    const Path name = followLinks(file).filename();
    std::error_code error;
    for (fs::directory_iterator process("/proc", error), end; process != end; process.increment(error))
        for (fs::directory_iterator open(process->path() / "fd", error); open != end; open.increment(error))
            if (fs::read_symlink(*open, error).filename() == name && isSamePlace(*open, file) &&
                (open->symlink_status(error).permissions() & fs::perms::owner_write) != fs::perms::none)
                return true;
    return false;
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

Words shortcutCommand(const std::string& contents) {
    constexpr std::string_view key = "\nExec=";
    const std::size_t start = contents.find(key);
    if (start == std::string::npos)
        return {};
    const std::string_view rest = std::string_view(contents).substr(start + key.size());
    return shellWords(unescapeValue(rest.substr(0, rest.find('\n'))));
}

} // namespace installer
#endif
