#pragma once

#include "installer/system/text.hpp"

namespace installer {

/// Where a technique's text lies: a whole loose file, or part of an archive.
struct TechniqueFile {
    std::string name; ///< With its extension, in its own letter case.
    Path file;
    std::uintmax_t offset = 0;
    std::uintmax_t size = 0;
};

bool isTechniqueName(std::string_view name);

/// The shaders/*.omwfx of a Morrowind archive. Throws if it is damaged, or is of a later game and holds techniques.
std::vector<TechniqueFile> archivedTechniques(const Path& archive);

/// The path of each file, in an archive of any game that the engine reads. Throws if it is damaged.
Words archivedPaths(const Path& archive);

struct ArchiveEntry {
    std::string path;
    std::size_t contents = 0; ///< An index, as files may share their contents.
};

/// A Morrowind archive for OpenMW, which needs no hashes in it.
std::string makeArchive(const std::vector<ArchiveEntry>& entries, const Words& contents);

/// Four bytes for each.
std::string littleEndian(std::initializer_list<std::uintmax_t> words);

} // namespace installer
