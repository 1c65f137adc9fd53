#include "installer/setup/data_line.hpp"

#include "installer/game/openmw_cfg.hpp"
#include "installer/system/files.hpp"

namespace installer {
namespace {

bool namesAPack(const Option& option) {
    if (option.key != "data" || !contains(option.value, Home::name))
        return false;
    const Path path = directoryName(toPath(unquotePath(option.value)));
    return path.filename() == "data" && toText(path.parent_path()).ends_with(Home::name);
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
    for (const Option& option : OpenmwCfg(text).options) {
        if (option.isIgnored || !namesAPack(option))
            continue;
        const Path named = directoryName(game.engine.resolve(unquotePath(option.value), game.directory()));
        if (isSamePlace(named.parent_path().parent_path(), game.directory()))
            return std::string(text);
    }
    const std::string rest = removeDataLines(text);
    const OpenmwCfg file(rest);
    std::size_t offset = file.endOfOptions;
    for (const Option& option : file.options)
        if (option.key == "data" && option.line.end <= file.endOfOptions)
            offset = option.line.end;
    return insertLines(rest, offset, {dataLine(game)});
}

std::string removeDataLines(std::string_view text) {
    std::string rest;
    std::size_t copied = 0;
    for (const Option& option : OpenmwCfg(text).options)
        if (namesAPack(option)) {
            rest += text.substr(copied, option.line.begin - copied);
            copied = option.line.end;
        }
    return rest.append(text.substr(copied));
}

} // namespace installer
