#pragma once

#include "installer/game/engine.hpp"
#include "installer/game/openmw_cfg.hpp"
#include "installer/game/settings_cfg.hpp"

#include <map>

namespace installer {

/// The options of one openmw.cfg, or of a command line, that decide where the engine finds files.
struct Layer {
    std::vector<Path> config;
    std::vector<Path> data;
    Words archives;
    Words replace;
    std::optional<Path> dataLocal;
    std::optional<Path> resources;

    /// Takes an option whose relative paths start at `directory`. False if it is not one of these.
    bool take(std::string_view key, std::string_view value, const Engine& engine, const Path& directory);
    [[nodiscard]] bool replaces(std::string_view key) const;
};

/// What the engine makes of its whole chain of openmw.cfg files (components/files/configurationmanager.cpp).
struct Configuration {
    std::vector<Path> directories; ///< Never empty.
    std::vector<Path> data;
    Words archives;
    Path dataLocal;
    Path resources;
    Words problems;

    [[nodiscard]] const Path& playerDirectory() const { return directories.back(); }
    /// What the player's settings.cfg starts from.
    [[nodiscard]] PostProcessing inheritedSettings() const;
    [[nodiscard]] SpecularMaps inheritedSpecularMaps() const;
    /// With the player's settings.cfg too.
    [[nodiscard]] SpecularMaps specularMaps() const;
};

/// Reads each openmw.cfg once, however many engines are tried on it.
class OpenmwCfgFiles {
public:
    const OpenmwCfg& in(const Path& directory);

private:
    std::map<Path, std::string> mTexts;
    std::map<Path, OpenmwCfg> mFiles;
};

Configuration readConfiguration(const Engine& engine, const Layer& commandLine, OpenmwCfgFiles& files);

/// Without the separator that a token or a player may leave at its end.
Path directoryName(const Path& path);

} // namespace installer
