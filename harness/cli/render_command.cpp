#include "harness/cli/commands.hpp"
#include "harness/cli/shot_arguments.hpp"
#include "harness/suite/render_file.hpp"

namespace harness {

void addRenderCommand(CLI::App& app, int& status) {
    CLI::App* command = app.add_subcommand("render", "Draw one picture of a scene through a chain of techniques");
    const CLI::Option* out =
        command->add_option("--out")->description("The picture to write")->required()->option_text("PNG")->take_last();
    const CLI::Option* watching = command->add_flag("--watch")->description("Draw again whenever a file is saved");
    const ShotArguments shotArguments = addShotOptions(*command);
    command->get_option("--scene")->required();
    command->footer(
        "Each of these but --out and --watch is also a key of a suite's case.\n\n"
        "Examples:\n"
        "  omwfx-harness render --scene hall --data postprocessing --chain mirrorwind --out hall.png\n"
        "  omwfx-harness render --scene lake --data . --chain mine --uniform mine:uPower=2 --out lake.png --watch");
    command->callback([=, &status] {
        Shot shot;
        applyShotOptions(shotArguments, shot);
        if (*watching)
            watch(shot, out->as<std::string>());
        status = renderToFile(shot, out->as<std::string>());
    });
}

} // namespace harness
