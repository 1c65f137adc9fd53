#include "installer/cli/arguments.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace installer {
namespace {

constexpr auto examples = R"(Examples:
  mirrorwind install --dry-run     show what would change
  mirrorwind install               install, and add "OpenMW with Mirrorwind" to the menu
  mirrorwind play                  start the game with materials and 12:12 normals
  mirrorwind play -- %command%     the same, as Steam's launch options
  mirrorwind materials tx_rug_01   look up a texture's material
  mirrorwind status --config ~/games/openmw-profile

Exit status: 0 good, 1 status or materials found a problem, 2 the command could not do its work.
play ends with the status of the game.)";

} // namespace

std::variant<Arguments, int> parseArguments(const Words& words) {
    CLI::App app("Mirrorwind gives OpenMW screen-space reflections without banding.", "mirrorwind");
    app.set_version_flag("--version", "mirrorwind " MIRRORWIND_VERSION);
    app.footer(examples);
    app.require_subcommand(0, 1);

    Arguments arguments;
    std::string config;
    std::string resources;
    const auto add = [&](Action action, const char* name, const char* description) {
        CLI::App* command = app.add_subcommand(name, description)->callback([&, action] { arguments.action = action; });
        command->add_option("--config", config, "The folder with your openmw.cfg, if it is not found")
            ->type_name("DIR");
        command->add_option("--resources", resources, "OpenMW's own resources folder, likewise")->type_name("DIR");
        if (action == Action::Install || action == Action::Uninstall)
            command->add_flag("--dry-run", arguments.dryRun, "Show what would change, and change nothing");
        if (action == Action::Materials)
            command->add_option("NAME", arguments.textures, "Textures to look up; without any, all of yours");
    };
    add(Action::Install, "install", "Add the reflections to OpenMW, or upgrade or mend them");
    add(Action::Play, "play", "Start the game with materials and 12:12 normals; after --, through any command");
    add(Action::Status, "status", "Say what is installed, which normals the game gets, and what is wrong");
    add(Action::Materials, "materials", "Say what textures are taken to be made of");
    add(Action::Uninstall, "uninstall", "Take out what install put in");

    const auto dashes = std::find(words.begin(), words.end(), "--");
    try {
        app.parse(Words(std::make_reverse_iterator(dashes), words.rend()));
        if (app.get_subcommands().empty())
            throw CLI::CallForHelp();
        if (dashes != words.end() && (arguments.action != Action::Play || dashes + 1 == words.end()))
            throw CLI::ValidationError("--", "only play takes it, with a command after it");
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    arguments.request = {toPath(config), toPath(resources), Words(dashes + (dashes != words.end()), words.end())};
    return arguments;
}

} // namespace installer
