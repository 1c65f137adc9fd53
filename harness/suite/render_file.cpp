#include "harness/suite/render_file.hpp"

#include "harness/suite/judge.hpp"
#include "harness/suite/saved_files.hpp"

#include <fmt/core.h>

namespace harness {
namespace {

namespace fs = std::filesystem;

Outcome draw(Renderer& renderer, const Shot& shot, const Inspection& inspection) {
    const Rendered rendered = inspect(renderer, shot, inspection);
    for (const std::string& warning : rendered.warnings)
        fmt::print(stderr, "{}\n", warning);
    if (!rendered.badValue)
        return {};
    const auto [x, y] = rendered.badValue->pixelIn(shot.width, shot.height);
    return {Verdict::Failed,
            fmt::format("{}; --pixel {},{} prints each pass's values there", describe(*rendered.badValue), x, y)};
}

} // namespace

int renderToFile(const Shot& shot, const Inspection& inspection) {
    Renderer renderer;
    const Outcome outcome = draw(renderer, shot, inspection);
    if (outcome.status() != 0)
        fmt::print(stderr, "{}\n", outcome.summary);
    return outcome.status();
}

void watch(const Shot& shot, const Inspection& inspection) {
    const std::vector<fs::path> outputs = inspection.files();
    fmt::print("Watching for saved files. Ctrl-C stops.\n");
    std::fflush(stdout);
    while (true) {
        const Stamps seen = stampInputs(shot, outputs);
        runTasks(
            1, {}, [&](Renderer& renderer, std::size_t) { return draw(renderer, shot, inspection); },
            [&](std::size_t, const Outcome& outcome) {
                if (outcome.status() == 0)
                    fmt::print("drew {} in {:.2f} s\n", outputs.empty() ? "it" : outputs.front().string(),
                               outcome.seconds);
                else
                    fmt::print("{}\n", outcome.summary);
                std::fflush(stdout);
            });
        waitForChange(shot, outputs, seen);
    }
}

} // namespace harness
