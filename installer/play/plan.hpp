#pragma once

#include "installer/game/game.hpp"

namespace installer {

/// Says what the resources were copied from. When it changes, no copy is trusted for its size and time.
inline constexpr std::string_view originFile = "origin.txt";

/// The private files under which the game writes and reads 12:12 normals.
struct Plan {
    WantedFiles files; ///< Under resources/ and overlay/.
    Words rewritten;   ///< The techniques that read normals.
};

/// Reads, but writes nothing. Throws, with the reason, if the game has to keep its own normals.
Plan planPackedNormals(const Game& game);

} // namespace installer
