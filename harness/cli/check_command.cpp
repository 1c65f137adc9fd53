#include "harness/check/output.hpp"
#include "harness/cli/commands.hpp"
#include "harness/cli/shot_arguments.hpp"

namespace harness {

void addCheckCommand(CLI::App& app, int& status) {
    CLI::App* command =
        app.add_subcommand("check", "Parse, compile and link techniques as every player's machine would");
    const auto options = std::make_shared<CheckOptions>();
    command->add_option("FILE_OR_DIR", options->inputs, "Techniques, or directories to search for them")->required();
    const ShotArguments shotArguments = addShotOptions(*command, {"data", "engine"});
    command->get_option("--data")->description("Another data directory with textures or l10n; may be repeated");
    command->get_option("--engine")->description("Check this version of OpenMW alone (all, with errors from 0.51)");
    command->add_flag("--strict", options->strict, "Treat warnings as errors");
    const CLI::Option* github =
        command->add_flag("--github")
            ->description("Also print GitHub annotations, as it does by itself in GitHub Actions")
            ->envname("GITHUB_ACTIONS");
    command->add_option("--timeout", options->timeout, "How long the driver may take over one pass (60)")
        ->option_text("SECONDS")
        ->check(CLI::PositiveNumber);
    command->footer(
        "Examples:\n"
        "  omwfx-harness check shaders/bloom.omwfx\n"
        "  omwfx-harness check --strict .\n\n"
        "What fails in OpenMW 0.51 on a usual PC is an error, with exit status 1. What fails only for other\n"
        "players, and what the engine lets pass but draws wrongly, is a warning.");
    command->callback([=, &status] {
        Shot shot;
        applyShotOptions(shotArguments, shot);
        options->dataDirectories = shot.chain.dataDirectories;
        if (command->count("--engine") > 0)
            options->engine = shot.chain.variant.engine;
        status = checkAndPrint(*options, github->as<bool>()) ? 0 : 1;
    });
}

} // namespace harness
