#include "harness/cli/commands.hpp"
#include "harness/encodings/encodings.hpp"
#include "harness/image/png.hpp"

#include <fmt/core.h>

namespace harness {

void addEncodingsCommand(CLI::App& app, int& /*status*/) {
    CLI::App* command =
        app.add_subcommand("encodings", "Measure each way to store normals, and picture its reflection");
    const auto out = std::make_shared<std::string>("encodings.png");
    const auto directions = std::make_shared<int>(1'000'000);
    command->add_option("--out", *out, "The picture to write (encodings.png)")->option_text("PNG");
    command->add_option("--directions", *directions, "How many random directions to measure (1000000)")
        ->check(CLI::Range(1, 16'000'000))
        ->option_text("N");
    command->footer("Example:\n  omwfx-harness encodings --out build/encodings.png");

    command->callback([=] {
        GlContext context;
        const std::vector<Encoding> encodings = allEncodings();
        fmt::print("Error in degrees over {} directions, on {}\n\n{:<44} {:>4} {:>7} {:>7}\n", *directions,
                   context.driver(), "Encoding", "Bits", "Mean", "Max");
        for (const Encoding& encoding : encodings) {
            const Accuracy accuracy = measureAccuracy(context, encoding, *directions);
            fmt::print("{:<44} {:>4} {:>7.4f} {:>7.4f}{}\n", encoding.name, encoding.bits, accuracy.mean, accuracy.max,
                       encoding.halfSphere ? "  half the sphere" : "");
        }
        writePng(*out, comparisonPicture(context, encodings), Compression::Small);
        fmt::print("\nThe same reflection under each: {}\n", *out);
    });
}

} // namespace harness
