#include "installer/setup/config_edit.hpp"

#include "installer/game/techniques.hpp"
#include "installer/setup/data_line.hpp"
#include "installer/setup/settings_edit.hpp"
#include "installer/system/files.hpp"
#include "installer/system/platform.hpp"

#include <algorithm>
#include <list>
#include <set>

namespace installer {
namespace {

ConfigEdit planDataLine(const Game& game) {
    ConfigEdit edit{game.directory() / "openmw.cfg"};
    edit.current = readConfigFile(edit.file);
    const std::string text = edit.current.value_or("");
    const std::optional<std::string> original = readFile(game.home().original(edit.file));
    edit.installed = addDataLine(text, game);
    edit.uninstalled = original && addDataLine(*original, game) == text ? *original : removeDataLines(text, game);
    return edit;
}

ConfigEdit planSettings(const Game& game, bool hasDataLine, bool isRemoving) {
    ConfigEdit edit{game.directory() / "settings.cfg"};
    edit.current = readConfigFile(edit.file);
    const std::string text = edit.current.value_or("");
    if (const SettingsCfg file(text, edit.file); !file.conflict.empty())
        throw std::runtime_error(file.conflict);
    const PostProcessing inherited = game.configuration.inheritedSettings();
    const std::optional<std::string> stored = readFile(game.home().original(edit.file));
    // With no original, the tool's folder was deleted, or a game has written its chain back after `uninstall`. The
    // names are then ours to remove, unless they are for shaders that the player has dropped in.
    const auto isDroppedIn = [&] {
        return findTechniques(findDataFiles(game.configuration)).contains("mirrorwind.omwfx");
    };
    const std::string without = withoutChainEntries(text, inherited);
    const bool hasOurNames = !stored && (hasDataLine || (isRemoving && without != text && !isDroppedIn()));
    const bool isOnRecord = game.home().readRecord().value_or(Record()).turnedOnMaps;
    const std::string original = stored ? *stored : turnOffMarkers(hasOurNames ? without : text, "", isOnRecord);
    const SpecularMaps inheritedMaps = game.configuration.inheritedSpecularMaps();
    const auto install = [&](std::string_view from) {
        return turnOnMarkers(turnOnReflections(from, inherited), inheritedMaps);
    };
    edit.installed = install(text);
    edit.turnsOnMaps = isOnRecord || showsMarkerEdit(edit.installed);
    // Version 0.1.0 turned on the reflections alone.
    const bool isUntouched = install(original) == text || turnOnReflections(original, inherited) == text;
    edit.uninstalled =
        isUntouched ? original : turnOffReflections(turnOffMarkers(text, original, isOnRecord), original, inherited);
    return edit;
}

/// A state of a file that waits to be made true.
class PendingState {
public:
    PendingState(const Path& file, const std::optional<std::string>& contents) : mFile(file) {
        if (contents)
            mStaged.emplace(file, *contents);
    }
    void commit() const { mStaged ? mStaged->commit() : removeFile(followLinks(mFile)); }

private:
    Path mFile;
    std::optional<StagedFile> mStaged;
};

void showMissingLines(std::string_view text, std::string_view other, const std::string& mark, const Console& console) {
    std::multiset<std::string_view> otherLines;
    for (const ConfigLine& line : configLines(other))
        otherLines.insert(line.text);
    for (const ConfigLine& line : configLines(text))
        if (otherLines.extract(line.text).empty())
            console.say(mark + std::string(line.text));
}

} // namespace

std::vector<ConfigEdit> planConfigEdits(const Game& game, bool isRemoving) {
    const ConfigEdit options = planDataLine(game);
    return {options, planSettings(game, options.current == options.installed, isRemoving)};
}

void requireWritable(const ConfigChange& change) {
    using std::filesystem::perms;
    if (change.from && (std::filesystem::status(change.file).permissions() & perms::owner_write) == perms::none)
        throw std::runtime_error(toText(change.file) + " is read-only. Make it writable and try again.");
}

void commitChanges(const std::vector<ConfigChange>& changes) {
    // All are written before any is replaced, so a full disk stops the work while nothing has changed.
    std::list<PendingState> pending;
    for (const ConfigChange& change : changes)
        pending.emplace_back(change.file, change.to);
    std::size_t done = 0;
    try {
        for (const PendingState& state : pending) {
            state.commit();
            ++done;
        }
    } catch (const std::system_error&) {
        // Such as on Windows, when another program holds the second file open.
        while (done-- > 0)
            PendingState(changes[done].file, changes[done].from).commit();
        throw;
    }
}

void showChange(const ConfigChange& change, std::string_view verb, const Console& console) {
    console.say(std::string(verb) + " " + toText(change.file));
    showMissingLines(change.from.value_or(""), change.to.value_or(""), "  - ", console);
    showMissingLines(change.to.value_or(""), change.from.value_or(""), "  + ", console);
}

} // namespace installer
