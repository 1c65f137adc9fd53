#include "installer/game/engine_log.hpp"
#include "installer/game/techniques.hpp"
#include "installer/play/plan.hpp"
#include "installer/setup/chain_order.hpp"
#include "installer/setup/commands.hpp"
#include "installer/setup/doubled_effects.hpp"
#include "installer/setup/pack.hpp"
#include "installer/setup/settings_edit.hpp"
#include "installer/setup/shortcut.hpp"
#include "installer/system/files.hpp"

#include <algorithm>

namespace installer {
namespace {

std::string describeEngine(const Game& game) {
    if (game.release() == 0)
        return "not found; name its resources folder with --resources";
    return game.version() + (game.engine.flatpakFiles.empty() ? "" : " (Flatpak)") + ", with resources in " +
           toText(game.configuration.resources);
}

/// The pattern that the private one has replaced.
std::string ownMapPattern(const Configuration& configuration) {
    SpecularMaps settings;
    for (const Path& directory : configuration.directories)
        settings = settings.overriddenBy(turnOffMarkers(readConfigFile(directory / "settings.cfg").value_or(""),
                                                        readFile(Home(directory).original("settings.cfg")).value_or(""),
                                                        false));
    return settings.pattern;
}

/// Returns the problems.
Words describeMaterials(const Game& game, const Plan& plan, const Console& console) {
    using Source = TextureMaterial::Source;
    if (!plan.materials) {
        console.say("Materials:      none, because " + plan.whyNoMaterials);
        return {};
    }
    const MaterialSurvey& survey = *plan.materials;
    std::map<Source, std::size_t> counts;
    std::size_t total = 0;
    for (const TextureMaterial& texture : survey.textures)
        if (!texture.mayBeMap) {
            ++counts[survey.settings.enabled ? texture.source : Source::None];
            ++total;
        }
    console.say("Materials:      " + std::to_string(total - counts[Source::None]) + " of " +
                omwfx::counted(total, "texture") +
                " with \"mirrorwind play\": " + std::to_string(counts[Source::SpecularMap]) + " from specular maps, " +
                std::to_string(counts[Source::BuiltInRule]) + " from built-in rules, " +
                std::to_string(counts[Source::AddedRule]) + " from your and your mods' rules");
    if (survey.settings.pattern == privateMapPattern)
        console.say("                Specular maps of your own stay off, as they were. To use them, set '" +
                    std::string(SpecularMaps::patternKey) + " = " + ownMapPattern(game.configuration) +
                    "' in settings.cfg.");
    for (const auto& [place, names] : survey.overriddenRules)
        console.say("                " + place + " does not count for " + names.front() +
                    (names.size() == 1 ? "" : " and " + omwfx::counted(names.size() - 1, "other texture")) +
                    ", where a specular map decides.");
    return survey.problems;
}

/// What `play` gives the game, whose data files may have been found already. Returns the problems.
Words describePlay(const Game& game, const std::optional<DataFiles>& data, bool isInstalled, const Console& console) {
    const bool hasFloatNormals = game.hasFloatNormals();
    if (hasFloatNormals)
        console.say("Normals:        the game's own 16-bit floats, however it is started; they need no patch");
    try {
        const Plan plan = planPlay(game, data ? *data : findDataFiles(game.configuration));
        if (plan.packs)
            console.say("Normals:        12:12 with \"mirrorwind play\", and the game's own 8:8:8 otherwise");
        if (!plan.rewritten.empty())
            console.say("Read as 12:12:  " + join(plan.rewritten, ", "));
        return describeMaterials(game, plan, console);
    } catch (const std::exception& error) {
        const std::string reason = error.what();
        if (!hasFloatNormals)
            console.say("Normals:        the game's own 8:8:8, also with \"mirrorwind play\", because " + reason);
        console.say("Materials:      none, " + (hasFloatNormals ? "because " + reason : "for the same reason"));
        if (hasFloatNormals || game.release() == 0 || game.isTooOld() || !isInstalled)
            return {};
        return {"\"mirrorwind play\" cannot give the game 12:12 normals, for the reason above."};
    }
}

/// What `install` would mend.
Words installationProblems(const Game& game, const Record& record, const PostProcessing& settings) {
    const Home home = game.home();
    Words problems;
    const auto check = [&](bool isRight, const std::string& problem) {
        if (!isRight)
            problems.push_back(problem + " Run \"mirrorwind install\".");
    };
    check(
        std::ranges::any_of(game.configuration.data, [&](const Path& data) { return isSamePlace(data, home.pack()); }),
        "openmw.cfg no longer names Mirrorwind's folder, perhaps because a mod manager rewrote it.");
    check(settings.enabled, "Post-processing is turned off.");
    check(game.configuration.specularMaps().enabled,
          "'" + std::string(SpecularMaps::enabledKey) + "' is turned off, so textures get no materials.");
    check(chainHas(settings.chain, techniqueName), "mirrorwind is not among the active shaders.");
    check(!ownShortcut(game, record).empty() && isFile(home.program()), "The menu entry or its program is missing.");
    check(!record.version.empty() && !record.shortcutLimit.empty(), toText(home.recordFile()) + " is damaged.");
    check(record.version.empty() || record.version == MIRRORWIND_VERSION,
          "This program is version " MIRRORWIND_VERSION ", which is not installed.");
    if (record.version == MIRRORWIND_VERSION)
        for (const std::string& name : home.installed().outdated(packFiles()))
            check(false, toText(home.root / toPath(name)) + " is missing or has been changed.");
    return problems;
}

} // namespace

bool status(const Game& game, const Console& console) {
    const std::optional<Record> record = game.home().readRecord();
    console.say("OpenMW:         " + describeEngine(game));
    console.say("Configuration:  " + toText(game.directory()));
    console.say("Mirrorwind:     " + (record ? (record->version.empty() ? "" : record->version + ", ") +
                                                   "installed in " + toText(game.home().root)
                                             : "not installed; \"mirrorwind install\" installs it"));
    std::optional<DataFiles> data;
    Words notes;
    Words problems;
    const auto add = [&](const Words& more) { problems.insert(problems.end(), more.begin(), more.end()); };
    try {
        add(game.problems());
        const PostProcessing settings = game.configuration.inheritedSettings().overriddenBy(
            SettingsCfg(readConfigFile(game.directory() / "settings.cfg").value_or("")));
        console.say("Active shaders: " + (!settings.enabled        ? "none, as post-processing is off"
                                          : settings.chain.empty() ? "none"
                                                                   : settings.chain));
        notes = doubledEffects(game, settings.enabled ? settings.chain : "");
        if (record)
            add(installationProblems(game, *record, settings));

        data = findDataFiles(game.configuration);
        const std::map<std::string, TechniqueFile> techniques = findTechniques(*data);
        const auto loaded = techniques.find("mirrorwind.omwfx");
        const Path copy = loaded == techniques.end() ? Path() : loaded->second.file;
        if (!copy.empty() && !record)
            console.say("Dropped in:     " + toText(copy));
        else if (!copy.empty() && !isSamePlace(copy.parent_path(), game.home().pack() / "shaders"))
            problems.push_back("The game loads another copy, " + toText(copy) + ". Remove that one.");
    } catch (const std::runtime_error& error) {
        problems.emplace_back(error.what());
    }
    add(describePlay(game, data, record.has_value(), console));
    if (record && game.release() == 0)
        problems.emplace_back(
            "OpenMW was not found. Run \"mirrorwind install --resources\" with its resources folder.");
    if (game.isTooOld())
        problems.emplace_back("Mirrorwind needs OpenMW 0.49 or later.");
    for (const std::string& error : loggedShaderErrors(game.directory()))
        problems.push_back("The last run's openmw.log says: " + error);

    for (const std::string& note : notes)
        console.problem(note);
    for (const std::string& problem : problems)
        console.problem("Problem: " + problem);
    if (problems.empty() && notes.empty() && record)
        console.good("All is well.");
    return problems.empty();
}

} // namespace installer
