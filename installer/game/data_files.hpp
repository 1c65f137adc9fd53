#pragma once

#include "installer/game/configuration.hpp"

namespace installer {

/// In a data directory or beside an openmw.cfg, it says what textures are made of.
inline constexpr std::string_view materialRulesName = "mirrorwind-materials.txt";

/// In rising priority. One that is repeated keeps its first place (components/vfs/registerarchives.cpp).
std::vector<Path> dataDirectories(const Configuration& configuration);

/// What the tool reads of the data directories, in any letter case. Each list is in rising priority.
struct DataFiles {
    std::vector<Path> archives; ///< Those that the configuration names. All loose files win over them.
    std::vector<Path> shaderFolders;
    std::vector<Path> textureFolders;
    std::vector<Path> materialRules;
};

DataFiles findDataFiles(const Configuration& configuration);

} // namespace installer
