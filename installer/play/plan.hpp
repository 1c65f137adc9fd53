#pragma once

#include "installer/game/game.hpp"

namespace installer {

/// The private files under which the game writes and reads 12:12 normals.
struct Plan {
    WantedFiles files;     ///< Under resources/, overlay/ and restored/.
    bool restores = false; ///< Some are under restored/: see filesHiddenByCopying.
    Words rewritten;       ///< The techniques that read normals.
};

/// Reads, but writes nothing. Throws, with the reason, if the game has to keep its own normals.
Plan planPackedNormals(const Game& game);

} // namespace installer
