#pragma once

#include "installer/game/game.hpp"

namespace installer {

/// A sentence for each technique of `chain` that, by its name, draws an effect that ours draws too. It names the
/// setting that turns ours off, and is left out once the player has done so.
Words doubledEffects(const Game& game, std::string_view chain);

} // namespace installer
