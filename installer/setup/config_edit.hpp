#pragma once

#include "installer/game/game.hpp"
#include "installer/system/console.hpp"

namespace installer {

/// One of the player's files in its three states.
struct ConfigEdit {
    Path file;
    std::optional<std::string> current; ///< Nothing if it does not exist.
    std::string installed;
    std::string uninstalled;
    bool turnsOnMaps = false; ///< It is `install`, now or earlier, that has the engine look for specular maps.
};

/// For openmw.cfg and settings.cfg, in the order in which `install` changes them. Reads, but writes nothing.
std::vector<ConfigEdit> planConfigEdits(const Game& game, bool isRemoving = false);

struct ConfigChange {
    Path file;
    std::optional<std::string> from;
    std::optional<std::string> to; ///< Nothing removes the file.
};

/// Throws if the change is one that the player has forbidden.
void requireWritable(const ConfigChange& change);
/// Makes all of the changes or none. Only a kill between two renames leaves some made.
void commitChanges(const std::vector<ConfigChange>& changes);
/// The lines that go and the lines that come.
void showChange(const ConfigChange& change, std::string_view verb, const Console& console);

} // namespace installer
