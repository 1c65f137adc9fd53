#include "installer/setup/data_line.hpp"

#include "installer/game/openmw_cfg.hpp"
#include "installer/system/files.hpp"

namespace installer {
namespace {

/// The configuration directory whose pack the option names. Empty if it names none.
Path packOwner(const Option& option, const Game& game) {
    if (option.key != "data" || !contains(option.value, Home::name))
        return {};
    const Path path = directoryName(game.engine.resolve(unquotePath(option.value), game.directory()));
    const bool isPack = path.filename() == "data" && path.parent_path().filename() == Home::name;
    return isPack ? path.parent_path().parent_path() : Path();
}

std::string dataLine(const Game& game) {
    const std::string pack = toText(game.home().pack());
    // A portable installation may be moved, and a line cannot hold a line break.
    const bool isRelative =
        contains(pack, "\n") || (game.engine.baseConfig == game.engine.local && !game.engine.local.empty() &&
                                 pack.starts_with(toText(game.engine.local / "")));
    return "data=" + quotePath(isRelative ? std::string(Home::name) + "/data" : pack);
}

} // namespace

std::string addDataLine(std::string_view text, const Game& game) {
    for (const Option& option : OpenmwCfg(text).options)
        if (!option.isIgnored && isSamePlace(packOwner(option, game), game.directory()))
            return std::string(text);
    const std::string rest = removeDataLines(text, game);
    const OpenmwCfg file(rest);
    std::size_t offset = file.endOfOptions;
    for (const Option& option : file.options)
        if (option.key == "data" && option.line.end <= file.endOfOptions)
            offset = option.line.end;
    return insertLines(rest, offset, {dataLine(game)});
}

std::string removeDataLines(std::string_view text, const Game& game) {
    const Path former = game.home().readRecord().value_or(Record()).home.parent_path();
    std::string rest;
    std::size_t copied = 0;
    for (const Option& option : OpenmwCfg(text).options)
        if (const Path owner = packOwner(option, game);
            !owner.empty() && (isSamePlace(owner, game.directory()) || isSamePlace(owner, former))) {
            rest += text.substr(copied, option.line.begin - copied);
            copied = option.line.end;
        }
    return rest.append(text.substr(copied));
}

} // namespace installer
