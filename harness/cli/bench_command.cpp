#include "harness/bench/bench.hpp"
#include "harness/capture/capture.hpp"
#include "harness/cli/commands.hpp"
#include "harness/cli/shot_arguments.hpp"
#include "harness/suite/shot_options.hpp"
#include "harness/system/files.hpp"

#include <fmt/core.h>

namespace harness {

void addBenchCommand(CLI::App& app, int& /*status*/) {
    CLI::App* command =
        app.add_subcommand("bench", "Measure reflections against ray tracing, and the cost of each pass");
    const auto options = std::make_shared<BenchOptions>();
    std::vector<std::string> measures = measureNames();
    measures.emplace_back("all");
    command
        ->add_option("--measure", options->measures,
                     "quality, cost, motion, gloss, memory, scaling or all (quality,cost)")
        ->delimiter(',')
        ->transform(CLI::IsMember(measures, CLI::ignore_case))
        ->option_text("A,B");
    command->add_option("--scene", options->scenes, "Scenes, models or captures in place of each measure's own")
        ->option_text("NAME|FILE...");
    command->add_option("--rounds", options->rounds, "Frames that each time is the median of (5; on a GPU 100)")
        ->check(CLI::Range(1, 10000))
        ->option_text("N");
    command->add_option("--pictures", options->pictures, "Write what was measured here, with maps of the faults")
        ->option_text("DIR");
    CLI::Option* steps = command->add_option("--baseline-steps")
                             ->description("Steps a ray; 4096 visits every pixel (32)")
                             ->check(CLI::Range(1, 4096))
                             ->option_text("N");
    CLI::Option* json = command->add_option("--json")->description("Write the tables here too")->option_text("FILE");
    const ShotArguments shotArguments = addShotOptions(
        *command, {"size",      "camera",      "turn",          "move",       "time",    "time-step",    "data",
                   "chain",     "uniform",     "shaders-yaml",  "engine",     "normals", "antialiasing", "glsl",
                   "reverse-z", "has-normals", "live-settings", "fov",        "far",     "interior",     "weather",
                   "hour",      "water",       "water-height",  "water-style"});
    command->get_option("--chain")->excludes("--measure");
    command->footer("Examples:\n"
                    "  omwfx-harness bench\n"
                    "  omwfx-harness bench --device gpu --size 1920x1080\n"
                    "  omwfx-harness bench --measure quality --scene hall --data postprocessing --pictures maps\n"
                    "  omwfx-harness bench --data my-shaders --chain my_bloom,my_grain");

    command->callback([=] {
        applyShotOptions(shotArguments, options->shot);
        if (*steps)
            options->shot.chain.settings.push_back({"even_march", "uSteps", steps->results().back()});
        options->sizeIsGiven = command->count("--size") > 0;
        // OpenMW 0.52 has its half floats alone.
        if (command->count("--normals") > 0 || options->shot.normals == NormalFormat::Rgb16f)
            options->normals = {options->shot.normals};
        if (std::ranges::count(options->measures, "all") > 0)
            options->measures = measureNames();
        for (std::string& scene : options->scenes) {
            Shot named;
            findShotOption("scene")->apply(named, {scene});
            scene = named.scene;
        }
        options->given = givenNames(shotArguments);
        if (command->count("--measure") + command->count("--chain") == 0 &&
            std::ranges::any_of(options->scenes, isCapture)) {
            options->measures = {"cost"};
            fmt::print("Only cost is measured: a capture has no geometry to trace, and so no true reflection.\n\n");
        }
        const std::string figures = runBench(*options, [](const std::string& text) {
            fmt::print("{}\n", text);
            std::fflush(stdout);
        });
        if (*json)
            writeFile(json->results().back(), figures);
    });
}

} // namespace harness
