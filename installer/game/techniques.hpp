#pragma once

#include "installer/game/archive.hpp"
#include "installer/game/data_files.hpp"

#include <map>

namespace installer {

/// The file that the engine would load for each technique, by its file name in lower case.
std::map<std::string, TechniqueFile> findTechniques(const DataFiles& files);

/// If a data= line names the engine's own resources/vfs: the mods' files that replace files of that directory, by their
/// paths there. The engine ignores such a line as a repeat, but obeys it once it runs on a copy of its resources.
std::map<std::string, Path> filesHiddenByCopying(const Configuration& configuration);

} // namespace installer
