#include "installer/game/home.hpp"

#include "installer/game/openmw_cfg.hpp"
#include "installer/system/files.hpp"
#include "installer/system/platform.hpp"

#include <embedded/pack.hpp>

#include <algorithm>
#include <array>

namespace installer {
namespace {

constexpr std::array pathFields{std::pair{"home", &Record::home}, std::pair{"program", &Record::program},
                                std::pair{"resources", &Record::resources}, std::pair{"shortcut", &Record::shortcut},
                                std::pair{"shortcut-limit", &Record::shortcutLimit}};

bool isPlayedFile(const std::string& name, const Path& file, bool isListDamaged) {
    // A rewritten technique that stayed would hide its mod's later versions, so it is known by its text.
    if (name.starts_with("overlay/shaders/") && equalIgnoringCase(toText(file.extension()), ".omwfx")) {
        const std::string text = readFile(file).value_or("");
        return contains(text, "mirrorwindPlayUv") || contains(text, "mirrorwindPlayMain") ||
               contains(text, "MIRRORWIND_PACKED") || (isListDamaged && text.empty());
    }
    return isListDamaged &&
           (name == originFile || name.starts_with("resources/") || name.starts_with("restored/") ||
            name.starts_with("overlay/l10n/Mirrorwind/") || name == "overlay/" + std::string(markerArchiveName));
}

} // namespace

OwnedFiles Home::installed() const {
    return {root, root / "installed.list", [tool = program()](const std::string& inner, const Path& file, bool) {
                return file == tool || std::ranges::any_of(embedded::pack::files, [&](const auto& packed) {
                           return inner == "data/" + std::string(packed.path) && readFile(file) == packed.contents;
                       });
            }};
}

OwnedFiles Home::played(int number) const {
    const std::string set = number == 1 ? "play" : "play-" + std::to_string(number);
    OwnedFiles files{root / set, root / (set + ".list")};
    // With neither a list nor an origin, the set was removed in good order, and what is left is the player's.
    files.recognises = [list = files.list, origin = files.root / originFile](const auto& inner, const Path& file,
                                                                             bool isListDamaged) {
        return isPlayedFile(inner, file, isListDamaged && (isFile(list) || isFile(origin)));
    };
    return files;
}

std::vector<OwnedFiles> Home::playedSets() const {
    std::vector<OwnedFiles> sets;
    for (int number = 1; number <= mostPlayedSets; ++number)
        if (OwnedFiles set = played(number);
            isDirectory(set.root) || isFile(set.list) || isFile(Path(set.list) += stagedSuffix))
            sets.push_back(std::move(set));
    return sets;
}

Path Home::program() const {
    return root / (onWindows ? "mirrorwind.exe" : "mirrorwind");
}

std::optional<Record> Home::readRecord() const {
    const std::optional<std::string> text = readFile(recordFile());
    if (!text)
        return std::nullopt;
    Record record;
    for (const Option& option : OpenmwCfg(*text).options) {
        if (option.key == "version")
            record.version = option.value;
        if (option.key == "created")
            record.created.emplace_back(option.value);
        if (option.key == "turned-on" && option.value == "specular-maps")
            record.turnedOnMaps = true;
        for (const auto& [key, field] : pathFields)
            if (option.key == key)
                record.*field = toPath(unquotePath(option.value));
    }
    // The engine takes an empty settings.cfg and none alike.
    if (record.shortcutLimit.empty() && record.created.empty() && readFile(original("settings.cfg")) == "")
        record.created.emplace_back("settings.cfg");
    // The menu entry stays with the original of a copied configuration, and with the machine that it was made on.
    const bool isCopy = !isSamePlace(record.home, root) && isDirectory(record.home);
    if (isCopy || (!isFile(record.shortcut) && record.shortcut.parent_path() != shortcutPath(1).parent_path()))
        record.shortcut.clear();
    return record;
}

void Home::writeRecord(const Record& record) const {
    Words lines{"# What \"mirrorwind install\" did, so that \"mirrorwind uninstall\" can undo it.",
                "version=" + record.version};
    for (const auto& [key, field] : pathFields)
        if (!(record.*field).empty())
            lines.push_back(join({key, quotePath(toText(record.*field))}, "="));
    for (const std::string& file : record.created)
        lines.push_back("created=" + file);
    if (record.turnedOnMaps)
        lines.emplace_back("turned-on=specular-maps");
    updateFile(recordFile(), join(lines, "\n") + "\n");
}

} // namespace installer
