#include "installer/setup/shortcut.hpp"

#include "installer/system/files.hpp"
#include "installer/system/platform.hpp"

namespace installer {
namespace {

std::string shortcutFor(const Game& game) {
    const Path icon = onWindows ? game.engine.program() : game.configuration.resources / "openmw.png";
    const Words command{toText(game.home().program()), "play", "--config", toText(game.directory())};
    return shortcutContents(command, isFile(icon) ? icon : Path());
}

} // namespace

Path findShortcut(const Game& game) {
    int number = 1;
    while (isFile(shortcutPath(number)) && readFile(shortcutPath(number)) != shortcutFor(game))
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
