#include "installer/play/played_files.hpp"

#include "installer/system/files.hpp"
#include "installer/system/platform.hpp"

namespace installer {
namespace {

/// What the copy must leave free. A late save of a modded game takes some tens of megabytes.
constexpr std::uintmax_t roomForSaves = 64 << 20;

void requireRoom(const Game& game, const Words& names, const WantedFiles& wanted) {
    std::uintmax_t needed = roomForSaves;
    for (const std::string& name : names) {
        const Wanted& file = wanted.at(name);
        needed += file.copyOf.empty() ? file.contents.size() : std::filesystem::file_size(file.copyOf);
    }
    // Some network and virtual file systems give no figures.
    std::error_code error;
    const std::filesystem::space_info space = std::filesystem::space(game.directory(), error);
    if (!names.empty() && !error && space.capacity != 0 && space.available < needed)
        throw std::runtime_error("the disk of " + toText(game.directory()) +
                                 " is nearly full, and the game needs room to save. Free " +
                                 std::to_string(((needed - space.available) >> 20) + 1) + " MB");
}

bool hasOrigin(const OwnedFiles& set, const WantedFiles& wanted) {
    return readFile(set.root / originFile) == wanted.at(std::string(originFile)).contents;
}

void refreshSet(const Game& game, const OwnedFiles& set, const WantedFiles& wanted) {
    try {
        // When the resources are others, no copy is trusted for its size and time.
        if (!hasOrigin(set, wanted))
            set.update({});
        requireRoom(game, set.outdated(wanted), wanted);
        set.update(wanted);
    } catch (const std::exception&) {
        removePlayedFiles(set);
        removeEmptyDirectories(game.home().root, game.directory());
        throw;
    }
}

} // namespace

PlayedFiles providePlayedFiles(const Game& game, const WantedFiles& wanted) {
    std::filesystem::create_directories(game.directory());
    const std::shared_ptr<void> lock = lockDirectory(game.directory());
    // A wrapper may close the file that a game should inherit. While one writes its log, it may be using any set.
    std::optional<bool> isLogging;
    const auto isInUse = [&](const OwnedFiles& set) {
        if (!isFile(set.root / originFile))
            return false;
        if (!isLogging)
            isLogging = game.isLogging();
        return *isLogging || isHeld(set.root / originFile);
    };
    for (int number = 1; number <= mostPlayedSets; ++number) {
        const OwnedFiles set = game.home().played(number);
        const bool isRight = hasOrigin(set, wanted) && set.areExactly(wanted);
        if (!isRight && (isInUse(set) || !set.linkInTheWay(wanted).empty()))
            continue;
        for (const OwnedFiles& other : game.home().playedSets())
            if (other.root != set.root && !isInUse(other))
                removePlayedFiles(other);
        if (!isRight)
            refreshSet(game, set, wanted);
        std::filesystem::create_directories(set.root / "overlay");
        return {set.root, holdFile(set.root / originFile)};
    }
    throw std::runtime_error("too many games are running on the files in " + toText(game.home().root));
}

void removePlayedFiles(const OwnedFiles& set) {
    set.update({});
    if (const Path home = set.list.parent_path(); !isBehindLink(set.root / "overlay", home))
        removeEmptyDirectories(set.root / "overlay", home);
}

} // namespace installer
