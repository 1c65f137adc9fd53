#pragma once

#include "installer/system/owned_files.hpp"

#include <optional>

namespace installer {

/// In each set of played files. It says what the resources were copied from, and a game that runs on them holds it.
inline constexpr std::string_view originFile = "origin.txt";
/// In the overlay of each set.
inline constexpr std::string_view markerArchiveName = "mirrorwind-materials.bsa";
inline constexpr int mostPlayedSets = 16;

/// What `install` remembers. It is stored as "key=value" lines, with paths quoted as in openmw.cfg. Unknown keys are
/// passed over, so that releases can read each other's records.
struct Record {
    std::string version;
    Path home;      ///< Where the record was written. It differs once a portable installation has been moved.
    Path program;   ///< The engine's, for when nothing else leads to it.
    Path resources; ///< Only if the player named them.
    Path shortcut;
    Path shortcutLimit;        ///< The nearest directory above the shortcut that was there before it.
    Words created;             ///< The configuration files that did not exist.
    bool turnedOnMaps = false; ///< The engine did not look for specular maps until `install` made it.
};

/// The tool's own directory. It lies beside the player's openmw.cfg, where every kind of OpenMW can read it.
struct Home {
    static constexpr std::string_view name = "mirrorwind-files";
    Path root;

    explicit Home(const Path& configDirectory) : root(configDirectory / name) {}

    [[nodiscard]] Path pack() const { return root / "data"; }
    [[nodiscard]] Path program() const;
    [[nodiscard]] Path recordFile() const { return root / "record.cfg"; }
    /// A configuration file as it would be without `install`.
    [[nodiscard]] Path original(const Path& file) const { return root / "before" / file.filename(); }
    /// The pack and the copy of the tool.
    [[nodiscard]] OwnedFiles installed() const;
    /// A set of patched resources with its overlay. Those after the first are for games that run at the same time.
    [[nodiscard]] OwnedFiles played(int number = 1) const;
    /// The sets of which anything is there.
    [[nodiscard]] std::vector<OwnedFiles> playedSets() const;

    /// Whatever a damaged one lacks is empty.
    [[nodiscard]] std::optional<Record> readRecord() const;
    void writeRecord(const Record& record) const;
};

} // namespace installer
