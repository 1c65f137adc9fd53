#pragma once

#include "installer/system/text.hpp"

#include <functional>
#include <map>

namespace installer {

/// What one file should hold.
struct Wanted {
    std::string contents;
    Path copyOf; ///< If set, the file is a copy of this one, and is taken to be current if size and time agree.
    bool isProgram = false;
    bool keepsEdits = false; ///< A version that the tool did not write is set aside, not overwritten or deleted.
};
/// By path from the root, with forward slashes.
using WantedFiles = std::map<std::string, Wanted>;

/// Files that the tool makes under one directory. A list names each file before it is made, so a run that is cut
/// short leaves nothing unaccounted for, and nothing that the player put there is ever deleted.
///
/// Nothing is written or deleted behind a symbolic link, which only the player makes.
///
/// Each line of the list is a fingerprint of the contents (0 if edits are not kept) and a quoted path. The line for
/// ".checksum" has the fingerprint of all the others.
struct OwnedFiles {
    Path root;
    Path list;
    /// Whether a file that the list does not name is the tool's all the same.
    std::function<bool(const std::string& name, const Path& file, bool isListDamaged)> recognises;

    /// The wanted files that are missing or different.
    [[nodiscard]] Words outdated(const WantedFiles& wanted) const;
    /// Whether `update` would have nothing to do.
    [[nodiscard]] bool areExactly(const WantedFiles& wanted) const;
    /// The link that `update` would have to write through. Empty if there is none.
    [[nodiscard]] Path linkInTheWay(const WantedFiles& wanted) const;
    /// Makes the files be `wanted` and no others. Returns those of the player's edits that it kept. With nothing
    /// wanted, it needs no space on the disk.
    std::vector<Path> update(const WantedFiles& wanted) const;
};

} // namespace installer
