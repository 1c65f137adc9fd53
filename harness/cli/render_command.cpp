#include "harness/cli/commands.hpp"
#include "harness/cli/shot_arguments.hpp"
#include "harness/render/replay.hpp"
#include "harness/suite/render_file.hpp"

namespace harness {
namespace {

template <typename Add>
void addEach(const CLI::Option& option, const Add& add) {
    try {
        for (const std::string& text : option.results())
            add(text);
    } catch (const std::invalid_argument& error) {
        throw std::runtime_error(option.get_name() + ": " + error.what());
    }
}

} // namespace

void addRenderCommand(CLI::App& app, int& status) {
    CLI::App* command = app.add_subcommand("render", "Draw one picture of a scene through a chain of techniques");
    const CLI::Option* out =
        command->add_option("--out")->description("The picture to write")->option_text("PNG")->take_last();
    const CLI::Option* watching = command->add_flag("--watch")->description("Draw again whenever a file is saved");
    const CLI::Option* save = command->add_option("--save")
                                  ->description("Write a pass's output or a target, as .png or as floats in .exr")
                                  ->option_text("[TECHNIQUE:]NAME=FILE")
                                  ->take_all();
    const CLI::Option* pixel = command->add_option("--pixel")
                                   ->description("Print its values after each pass; from the top left")
                                   ->option_text("X,Y")
                                   ->take_all();
    const CLI::Option* block = command->add_flag("--print-omw")->description("Print the omw block");
    const ShotArguments shotArguments = addShotOptions(*command);
    command->get_option("--scene")->required();
    command->footer(
        "Each option from --scene on is also a key of a suite's case.\n\n"
        "Examples:\n"
        "  omwfx-harness render --scene hall --data postprocessing --chain mirrorwind --out hall.png\n"
        "  omwfx-harness render --scene hall --data . --chain mine --pixel 320,200 --save blur=blur.exr\n"
        "  omwfx-harness render --scene lake --data . --chain mine --uniform mine:uPower=2 --out lake.png --watch");
    command->callback([=, &status] {
        Shot shot;
        applyShotOptions(shotArguments, shot);
        useCapture(shot, givenNames(shotArguments));
        checkShot(shot);
        Inspection inspection{.picture = out->as<std::string>(), .printsOmwBlock = block->count() > 0};
        addEach(*save, [&](const std::string& text) { inspection.addSave(text); });
        addEach(*pixel, [&](const std::string& text) { inspection.addPixel(text, shot); });
        if (inspection.files().empty() && !*pixel && !*block)
            throw std::runtime_error("--out is required, unless --save, --pixel or --print-omw is given");
        if (*watching)
            watch(shot, inspection);
        status = renderToFile(shot, inspection);
    });
}

} // namespace harness
