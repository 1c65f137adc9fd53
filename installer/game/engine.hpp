#pragma once

#include "installer/system/text.hpp"

#include <optional>

namespace installer {

inline constexpr std::string_view flatpakId = "org.openmw.OpenMW";

/// One installation of OpenMW.
struct Engine {
    Words command;   ///< Starts the engine itself, not its launcher. Empty if the program is not known.
    Path baseConfig; ///< The directory of the first openmw.cfg that it reads. Empty if that is not known.
    // What ?local?, ?userconfig?, ?userdata? and ?global? stand for.
    Path local;
    Path userConfig;
    Path userData;
    Path global;
    Path flatpakFiles; ///< What a Flatpak sees as /app.

    /// Empty for a Flatpak, or if it is not known.
    [[nodiscard]] Path program() const { return command.size() == 1 ? toPath(command.front()) : Path(); }
    /// The place on this machine that a path in the openmw.cfg of `directory` names. Empty for an unknown token.
    [[nodiscard]] Path resolve(std::string_view path, const Path& directory) const;
};

/// The engine whose program is in `directory`, if there is one.
std::optional<Engine> engineIn(const Path& directory);
/// Those on the PATH and in the system's usual places.
std::vector<Engine> packagedEngines();
std::vector<Engine> flatpakEngines();
/// An engine of which only the player's directory is known, if even that.
Engine unknownEngine(const Path& configDirectory);

} // namespace installer
