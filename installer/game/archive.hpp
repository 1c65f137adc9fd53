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

} // namespace installer
