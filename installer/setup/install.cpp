#include "installer/setup/commands.hpp"
#include "installer/setup/config_edit.hpp"
#include "installer/setup/doubled_effects.hpp"
#include "installer/setup/pack.hpp"
#include "installer/setup/shortcut.hpp"
#include "installer/system/files.hpp"
#include "installer/system/platform.hpp"

#include <algorithm>

namespace installer {
namespace {

void requireInstallable(const Game& game) {
    const Path& resources = game.configuration.resources;
    // The first openmw.cfg comes with the engine, so it does not show that the player has set the game up.
    const auto isSetUp = [&](const Path& directory) {
        return (directory == game.directory() || directory != game.engine.baseConfig) &&
               isFile(directory / "openmw.cfg");
    };
    if (std::ranges::none_of(game.configuration.directories, isSetUp))
        throw std::runtime_error("there is no openmw.cfg in " + toText(game.directory()) +
                                 ". Set the game up in OpenMW's launcher first, or name the folder with --config.");
    if (game.namedResources && game.release() == 0)
        throw std::runtime_error(toText(resources) + " is not OpenMW's resources folder, which has a file 'version'");
    if (game.isTooOld())
        throw std::runtime_error("OpenMW " + game.version() + " is too old. Mirrorwind needs 0.49 or later.");
}

Record nextRecord(const Game& game, Record record, const std::vector<ConfigEdit>& edits) {
    const Path shortcut = placeForShortcut(game, record);
    record.version = MIRRORWIND_VERSION;
    if (!isSamePlace(record.home, game.home().root))
        record.home = game.home().root;
    record.resources = game.namedResources ? game.configuration.resources : Path();
    if (!game.engine.program().empty())
        record.program = game.engine.program();
    for (const ConfigEdit& edit : edits)
        if (const std::string name = toText(edit.file.filename());
            !edit.current && std::ranges::count(record.created, name) == 0)
            record.created.push_back(name);
    record.turnedOnMaps = std::ranges::any_of(edits, &ConfigEdit::turnsOnMaps);
    if (record.shortcut != shortcut || record.shortcutLimit.empty()) {
        record.shortcut = shortcut;
        record.shortcutLimit = record.shortcut;
        while (!isDirectory(record.shortcutLimit) && record.shortcutLimit.has_relative_path())
            record.shortcutLimit = record.shortcutLimit.parent_path();
    }
    return record;
}

} // namespace

void install(const Game& game, const Path& program, bool dryRun, const Console& console) {
    requireInstallable(game);
    const std::shared_ptr<void> lock = lockDirectory(game.directory());
    const Home home = game.home();
    const std::vector<ConfigEdit> edits = planConfigEdits(game);
    std::vector<ConfigChange> changes;
    for (const ConfigEdit& edit : edits)
        if (edit.current != edit.installed)
            requireWritable(changes.emplace_back(ConfigChange{edit.file, edit.current, edit.installed}));

    WantedFiles files = packFiles();
    files[toText(home.program().filename())] = {.contents = readFile(program).value_or(""), .isProgram = true};
    for (const Path& link : {home.installed().linkInTheWay(files), home.original("openmw.cfg").parent_path()})
        if (isLink(link))
            throw std::runtime_error(toText(link) + " is a link, and the files behind it are not the tool's to change. "
                                                    "Remove the link and try again.");
    const bool filesChange = !home.installed().outdated(files).empty();
    const Record previous = home.readRecord().value_or(Record());
    const Record record = nextRecord(game, previous, edits);
    const bool shortcutChanges = !isFile(record.shortcut) || previous.home != record.home;

    // Each step is on record before it is taken, and the configuration names the pack only once that is whole.
    if (!dryRun) {
        if (shortcutChanges && isFile(record.shortcut))
            removeFile(record.shortcut);
        home.writeRecord(record);
        for (const Path& kept : home.installed().update(files))
            console.say("Kept your edited version as " + toText(kept));
        for (const ConfigEdit& edit : edits) {
            StagedFile::removeLeftover(edit.file);
            if (edit.current != edit.installed || !isFile(home.original(edit.file)))
                updateFile(home.original(edit.file), edit.uninstalled);
        }
        commitChanges(changes);
    }
    if (filesChange)
        console.say((dryRun ? "Would put" : "Put") + std::string(" Mirrorwind " MIRRORWIND_VERSION " in ") +
                    toText(home.root));
    for (const ConfigChange& change : changes)
        showChange(change, dryRun ? "Would change" : "Changed", console);
    if (shortcutChanges && !dryRun)
        writeShortcut(game, record.shortcut);
    if (shortcutChanges)
        console.say((dryRun ? "Would add" : "Added") + std::string(" the menu entry ") + toText(record.shortcut));

    for (const std::string& problem : game.problems())
        console.problem(problem);
    const PostProcessing settings =
        game.configuration.inheritedSettings().overriddenBy(SettingsCfg(edits.back().installed));
    for (const std::string& note : doubledEffects(game, settings.chain))
        console.problem(note);
    if (!changes.empty() && game.isRunning())
        console.problem("OpenMW is running, and may undo this when it exits. Close it and install again.");
    if (!filesChange && changes.empty() && !shortcutChanges)
        console.good("Mirrorwind " MIRRORWIND_VERSION " is installed already. Nothing was changed.");
    else if (dryRun)
        console.say("Nothing was changed.");
    else if (game.engine.command.empty())
        console.good("Installed. OpenMW's program was not found, so for the smoothest reflections start it with: " +
                     toText(home.program()) + " play -- PATH/TO/openmw");
    else
        console.good("Installed. Start \"OpenMW with Mirrorwind\" from your menu, and press F2 for the settings.");
}

} // namespace installer
