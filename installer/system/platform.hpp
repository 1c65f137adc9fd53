#pragma once

#include "installer/system/text.hpp"

#include <cstdio>
#include <memory>

// What differs between Windows and the other systems. Failures throw.
namespace installer {

#ifdef _WIN32
inline constexpr bool onWindows = true;
#else
inline constexpr bool onWindows = false;
#endif

/// Empty if it is not set.
std::string environment(const std::string& name);
Path ownProgram();

/// The engine's ?userconfig? and ?userdata?.
Path userConfigDirectory();
Path userDataDirectory();
/// The directories where this system's installers put the engine's program, besides those on the PATH.
std::vector<Path> usualProgramDirectories();

struct DirectoryEntry {
    std::string name;
    bool isDirectory = false;
};

/// Its files and directories, in the system's order. A link counts as what it leads to. The standard library builds a
/// whole path for each, which is slow for a game's textures.
std::vector<DirectoryEntry> readDirectory(const Path& directory);

/// Makes a new file. With `durable`, it is on the disk when this returns.
void createFile(const Path& file, std::string_view contents, bool durable);
/// Gives `file` the permissions and the owner of `model`.
void copyAccess(const Path& model, const Path& file);
/// A symbolic link, or on Windows a junction too.
bool isLink(const Path& path);
/// The file that a write to `file` would reach, through symbolic links.
Path followLinks(const Path& file);
/// It may be missing, or be this very program.
void removeFile(const Path& file);

/// Waits until no other copy of the tool works in `directory`, and keeps them out until the result is dropped.
std::shared_ptr<void> lockDirectory(const Path& directory);

/// Marks `file` as in use until the result is dropped, and for as long as any command that runCommand starts lives.
std::shared_ptr<void> holdFile(const Path& file);
bool isHeld(const Path& file);
/// Whether some program has `file` open for writing. False where the system does not tell.
bool isBeingWritten(const Path& file);

/// Returns the command's exit status, or becomes the command. An empty `directory` is the current one.
int runCommand(const Words& command, const Path& directory);

/// Prepares the terminal for UTF-8 and colour. False for a pipe or a file.
bool prepareTerminal(std::FILE* stream);
/// Whether the window closes when this program ends, as after a double click.
bool ownsWindow();

/// The place for the `number`th entry of ours in the system's menu, counting from 1.
Path shortcutPath(int number);
std::string shortcutContents(const Words& command, const Path& icon);
/// The words of an entry's command, also after the player has edited it. Empty for what is no entry.
Words shortcutCommand(const std::string& contents);

} // namespace installer
