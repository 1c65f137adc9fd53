#include "installer/play/played_files.hpp"
#include "installer/setup/commands.hpp"
#include "installer/setup/config_edit.hpp"
#include "installer/setup/shortcut.hpp"
#include "installer/system/files.hpp"
#include "installer/system/platform.hpp"

#include <algorithm>

namespace installer {
namespace {

void removeWithLeftover(const Path& file) {
    StagedFile::removeLeftover(file);
    removeFile(file);
}

/// The record goes last, so that a run that is cut short can be repeated.
void removeOwnFiles(const Home& home, const Record& record, const std::vector<ConfigEdit>& edits) {
    for (const ConfigEdit& edit : edits) {
        StagedFile::removeLeftover(edit.file);
        if (isBehindLink(home.original(edit.file), home.root))
            continue;
        removeWithLeftover(home.original(edit.file));
        removeEmptyDirectories(home.original(edit.file).parent_path(), home.root);
    }
    if (!record.shortcut.empty()) {
        removeWithLeftover(record.shortcut);
        removeEmptyDirectories(record.shortcut.parent_path(), record.shortcutLimit);
    }
    home.installed().update({});
    removeWithLeftover(home.recordFile());
    removeEmptyDirectories(home.root, home.root.parent_path());
}

/// A config= line may have been added since `install`, so that the named directory is no longer the last.
Game asInstalled(Game game) {
    std::vector<Path>& directories = game.configuration.directories;
    const auto named = std::ranges::find_if(
        directories, [&](const Path& directory) { return isSamePlace(directory, game.namedDirectory); });
    if (named != directories.end() && isFile(Home(*named).recordFile()))
        directories.erase(named + 1, directories.end());
    return game;
}

/// With the menu entry that is really this configuration's. The record may be deleted, damaged or out of date.
Record recordOf(const Game& game) {
    Record record = game.home().readRecord().value_or(Record());
    if (const Path own = ownShortcut(game, record); !own.empty() || isFile(record.shortcut))
        record.shortcut = own;
    if (!isDirectory(record.shortcutLimit) || !toText(record.shortcut).starts_with(toText(record.shortcutLimit)))
        record.shortcutLimit = record.shortcut.parent_path();
    return record;
}

void sayNotInstalled(const Game& game, const Console& console) {
    console.say("Mirrorwind is not installed in " + toText(game.directory()) + ". Nothing was changed.");
    for (const Path& directory : game.configuration.directories)
        if (isFile(Home(directory).recordFile()))
            console.say("It is installed in " + toText(directory) + ". Name that folder with --config to remove it.");
}

} // namespace

void uninstall(const Game& found, bool dryRun, const Console& console) {
    const Game game = asInstalled(found);
    const std::shared_ptr<void> lock = lockDirectory(game.directory());
    const Home home = game.home();
    const Record record = recordOf(game);
    std::vector<ConfigEdit> edits = planConfigEdits(game, true);
    // The chain loses the technique before the data directories do.
    std::ranges::reverse(edits);
    std::vector<ConfigChange> changes;
    for (const ConfigEdit& edit : edits) {
        const bool goes = edit.uninstalled.empty() && std::ranges::count(record.created, toText(edit.file.filename()));
        if (edit.current && (goes || edit.current != edit.uninstalled))
            requireWritable(changes.emplace_back(
                ConfigChange{edit.file, edit.current, goes ? std::nullopt : std::optional(edit.uninstalled)}));
    }
    const bool hasShortcut = isFile(record.shortcut);
    const bool hasFiles = isDirectory(home.root);
    if (changes.empty() && !hasShortcut && !hasFiles) {
        sayNotInstalled(game, console);
        return;
    }

    if (!dryRun) {
        if (game.isRunning())
            throw std::runtime_error("OpenMW is running, and needs Mirrorwind's files. Close it and try again.");
        // First, so that a full disk has room for the configuration. `play` can make these again.
        for (const OwnedFiles& set : home.playedSets())
            removePlayedFiles(set);
        commitChanges(changes);
    }
    const std::string changed = dryRun ? "Would change" : "Changed";
    const std::string removed = dryRun ? "Would remove" : "Removed";
    for (const ConfigChange& change : changes)
        showChange(change, change.to ? changed : removed, console);
    if (!dryRun)
        removeOwnFiles(home, record, edits);
    if (hasShortcut)
        console.say(removed + " the menu entry " + toText(record.shortcut));
    if (hasFiles && dryRun)
        console.say("Would remove " + toText(home.root) + ", except files that you added or edited");
    else if (isDirectory(home.root))
        console.say("Left the files that you added or edited in " + toText(home.root));
    else if (hasFiles)
        console.say("Removed " + toText(home.root));
    if (dryRun)
        console.say("Nothing was changed.");
    else
        console.good("Mirrorwind is uninstalled.");
}

} // namespace installer
