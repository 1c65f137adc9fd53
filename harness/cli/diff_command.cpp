#include "harness/cli/commands.hpp"
#include "harness/compare/diff.hpp"

#include <fmt/core.h>

namespace harness {

void addDiffCommand(CLI::App& app, int& status) {
    CLI::App* command = app.add_subcommand("diff", "Judge the difference between two PNGs, as 'test' does");
    CLI::Option* reference = command->add_option("REFERENCE")->description("The picture as it should be")->required();
    CLI::Option* actual = command->add_option("ACTUAL")->description("The picture to judge")->required();
    CLI::Option* out = command->add_option("--out")->description("A heat map to write")->option_text("PNG");
    command->footer("Example:\n  omwfx-harness diff before.png after.png --out heat.png\n\n"
                    "Noise and a few stray pixels pass. Banding and other changes fail, with exit status 1.");
    command->callback([=, &status] {
        const Comparison comparison =
            diffFiles(reference->as<std::string>(), actual->as<std::string>(), out->as<std::string>());
        fmt::print("{}\n", comparison.summary);
        for (const Figure& figure : comparison.figures)
            fmt::print("  {:<14} {:>5} {:<13}  {} {}\n", figure.name, figure.shown(), figure.unit,
                       figure.fails() ? "over its limit of" : "limit", figure.shownLimit());
        status = comparison.passes() ? 0 : 1;
    });
}

} // namespace harness
