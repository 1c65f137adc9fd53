#include "installer/game/home.hpp"

#include "installer/game/openmw_cfg.hpp"
#include "installer/system/files.hpp"
#include "installer/system/platform.hpp"

#include <array>

namespace installer {
namespace {

constexpr std::array pathFields{std::pair{"home", &Record::home}, std::pair{"program", &Record::program},
                                std::pair{"resources", &Record::resources}, std::pair{"shortcut", &Record::shortcut},
                                std::pair{"shortcut-limit", &Record::shortcutLimit}};

} // namespace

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
        for (const auto& [key, field] : pathFields)
            if (option.key == key)
                record.*field = toPath(unquotePath(option.value));
    }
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
    updateFile(recordFile(), join(lines, "\n") + "\n");
}

} // namespace installer
