#pragma once

#include "installer/game/archive.hpp"
#include "installer/game/configuration.hpp"

#include <map>

namespace installer {

/// The file that the engine would load for each technique, by its file name in lower case.
std::map<std::string, TechniqueFile> findTechniques(const Configuration& configuration);

} // namespace installer
