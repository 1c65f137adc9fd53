#pragma once

#include "installer/system/platform.hpp"

#include <optional>

namespace installer {

/// Far above any real configuration file, shader or resource.
inline constexpr std::uintmax_t largestFile = 64 << 20;

// These three are false for what cannot be reached.
bool isFile(const Path& path);
bool isDirectory(const Path& path);
bool isSamePlace(const Path& first, const Path& second);

/// Nothing if there is no such file. Throws if there is one that cannot be read, or that is over the limit.
std::optional<std::string> readFile(const Path& file);
/// At most `size` bytes from `offset`, of a file of any size.
std::string readPart(const Path& file, std::uintmax_t offset, std::uintmax_t size);
/// Whether `file`, or a directory between `top` and it, is a symbolic link.
bool isBehindLink(Path file, const Path& top);
/// In the system's order. Empty if there is no such directory.
std::vector<DirectoryEntry> listDirectory(const Path& directory);
/// The files at any depth, through links, as paths from `directory` with forward slashes.
Words listTree(const Path& directory);
/// Removes `directory` and those above it for as long as they are empty, but not `limit`.
void removeEmptyDirectories(Path directory, const Path& limit);

inline constexpr std::string_view stagedSuffix = ".mirrorwind-new";

/// New contents that wait beside a file, and then replace it in one step. A symbolic link stays a link.
class StagedFile {
public:
    /// With `durable`, the contents survive a power cut from the moment that they replace the file.
    StagedFile(const Path& file, std::string_view contents, bool durable = true);
    StagedFile(const StagedFile&) = delete;
    ~StagedFile();

    [[nodiscard]] const Path& path() const { return mStaged; }
    void makeExecutable() const;
    void commit() const;

    /// Removes what a run that was killed may have left beside `file`.
    static void removeLeftover(const Path& file);

private:
    Path mTarget;
    Path mStaged;
};

/// Writes the file, unless it has these contents already.
void updateFile(const Path& file, std::string_view contents);

} // namespace installer
