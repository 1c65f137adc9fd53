#include "installer/setup/shortcut.hpp"

#include "installer/system/files.hpp"
#include "installer/system/platform.hpp"

#include <algorithm>

namespace installer {
namespace {

std::string shortcutFor(const Game& game) {
    const Path icon = onWindows ? game.engine.program() : game.configuration.resources / "openmw.png";
    const Words command{toText(game.home().program()), "play", "--config", toText(game.directory())};
    return shortcutContents(command, isFile(icon) ? icon : Path());
}

bool startsOwnProgram(const Path& entry, const Game& game, const Record& record) {
    if (!isFile(entry))
        return false;
    return std::ranges::any_of(shortcutCommand(readFile(entry).value_or("")), [&](const std::string& word) {
        const Path home = toPath(word).parent_path();
        return home.filename() == Home::name &&
               (isSamePlace(home.parent_path(), game.directory()) || (home == record.home && !isDirectory(home)));
    });
}

} // namespace

Path ownShortcut(const Game& game, const Record& record) {
    if (startsOwnProgram(record.shortcut, game, record))
        return record.shortcut;
    // Entries that have gone leave gaps among the numbers.
    constexpr int mostEntries = 100;
    for (int number = 1; number <= mostEntries; ++number)
        if (startsOwnProgram(shortcutPath(number), game, record))
            return shortcutPath(number);
    return {};
}

Path placeForShortcut(const Game& game, const Record& record) {
    if (Path own = ownShortcut(game, record); !own.empty())
        return own;
    if (!isFile(record.shortcut) && record.shortcut.extension() == shortcutPath(1).extension())
        return record.shortcut;
    int number = 1;
    while (isFile(shortcutPath(number)))
        ++number;
    return shortcutPath(number);
}

void writeShortcut(const Game& game, const Path& place) {
    try {
        const StagedFile shortcut(place, shortcutFor(game));
        shortcut.makeExecutable();
        shortcut.commit();
    } catch (const std::system_error& error) {
        throw std::runtime_error("the reflections are installed, but their menu entry is not: " +
                                 std::string(error.what()));
    }
}

} // namespace installer
