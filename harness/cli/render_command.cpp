#include "harness/cli/commands.hpp"
#include "harness/cli/shot_arguments.hpp"
#include "harness/image/png.hpp"
#include "harness/render/render.hpp"

#include <fmt/core.h>

namespace harness {

void addRenderCommand(CLI::App& app, int& status) {
    CLI::App* command = app.add_subcommand("render", "Draw one picture of a scene through a chain of techniques");
    CLI::Option* out =
        command->add_option("--out")->description("The picture to write")->option_text("PNG")->required();
    addShotOptions(*command);
    command->get_option("--scene")->required();
    command->callback([=, &status] {
        Shot shot;
        applyShotOptions(*command, shot);
        const Rendered rendered = Renderer().render(shot);
        writePng(out->results().back(), rendered.picture);
        if (const std::optional<BadValue>& bad = rendered.badValue) {
            fmt::print(stderr, "NaN or infinity from pass '{}' of '{}' at {},{}\n", bad->pass, bad->technique, bad->x,
                       bad->y);
            status = 1;
        }
    });
}

} // namespace harness
