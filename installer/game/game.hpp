#pragma once

#include "installer/game/configuration.hpp"
#include "installer/game/home.hpp"

namespace installer {

/// What the player typed. Whatever is empty is found.
struct Request {
    Path config;
    Path resources;
    Words command;
};

/// The request names a directory that does not exist.
struct BadRequest : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The engine that the player uses, as it is configured.
struct Game {
    Engine engine;
    Configuration configuration;
    Path leadingDirectory; ///< What --config must tell the engine, if it would not find the requested one by itself.
    Path namedDirectory;   ///< From --config, or from where the tool lies. The chain may lead on from it.
    bool namedResources = false; ///< The player named the resources, now or when installing.

    [[nodiscard]] const Path& directory() const { return configuration.playerDirectory(); }
    [[nodiscard]] Home home() const { return Home(directory()); }
    /// The first line of resources/version. Empty if it cannot be found.
    [[nodiscard]] std::string version() const;
    /// 51 for version 0.51.0, and more than 100 from version 1 on. 0 if it is not known.
    [[nodiscard]] int release() const;
    [[nodiscard]] bool isTooOld() const { return release() != 0 && release() < 49; }
    /// Such normals are as fine as 12:12, and need no packing.
    [[nodiscard]] bool hasFloatNormals() const { return release() >= 52; }
    /// Whether an engine is writing this configuration's log, however it was started.
    [[nodiscard]] bool isLogging() const;
    /// The same, or something that `play` started is still there.
    [[nodiscard]] bool isRunning() const;
    /// The lines of the configuration that the engine rejects, or does not read as the player must have meant them.
    [[nodiscard]] Words problems() const;
};

/// Throws BadRequest, or another error if a configuration file cannot be read.
Game findGame(Request request);

} // namespace installer
