#pragma once

#include "installer/game/game.hpp"
#include "installer/materials/survey.hpp"

namespace installer {

/// The private files under which the game writes and reads 12:12 normals and materials.
struct Plan {
    WantedFiles files;     ///< Under resources/, overlay/ and restored/.
    bool packs = false;    ///< From 0.52 on, the game's own normals are as fine.
    bool restores = false; ///< Some are under restored/: see filesHiddenByCopying.
    Words rewritten;       ///< The techniques that read normals.

    std::optional<MaterialSurvey> materials; ///< Nothing if the game sends none.
    std::string whyNoMaterials;
    bool hasMarkers = false; ///< The overlay has their archive.
};

/// Reads, but writes nothing. Throws, with the reason, if the game has to start as it is.
Plan planPlay(const Game& game, const DataFiles& data);

} // namespace installer
