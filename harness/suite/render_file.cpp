#include "harness/suite/render_file.hpp"

#include "harness/suite/judge.hpp"
#include "omwfx/data_directories.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <thread>

namespace harness {
namespace {

namespace fs = std::filesystem;
using Stamps = std::map<fs::path, fs::file_time_type>;

Outcome draw(Renderer& renderer, const Shot& shot, const Inspection& inspection) {
    const Rendered rendered = inspect(renderer, shot, inspection);
    for (const std::string& warning : rendered.warnings)
        fmt::print(stderr, "{}\n", warning);
    return rendered.badValue ? Outcome{Verdict::Failed, describe(*rendered.badValue)} : Outcome{};
}

/// Files come and go while an editor saves, so errors only leave them out.
Stamps stampInputs(const Shot& shot, std::span<const fs::path> outputs) {
    Stamps stamps;
    std::error_code error;
    const auto stamp = [&](const fs::path& file) {
        if (fs::is_regular_file(file, error) &&
            std::ranges::none_of(outputs, [&](const fs::path& output) { return fs::equivalent(file, output, error); }))
            stamps[file] = fs::last_write_time(file, error);
    };
    stamp(shot.scene);
    stamp(shot.chain.shadersYaml);
    for (const fs::path& directory : shot.chain.dataDirectories)
        for (const fs::path& file : omwfx::filesUnder(directory))
            // The engine reads nothing at a data directory's top, where a log may grow.
            if (file != (directory / file.filename()).lexically_normal())
                stamp(file);
    return stamps;
}

/// Polls, because change notices do not cross from Windows or macOS into WSL or a container.
void waitForChange(const Shot& shot, std::span<const fs::path> outputs, const Stamps& seen) {
    using namespace std::chrono;
    for (auto start = steady_clock::now(); stampInputs(shot, outputs) == seen; start = steady_clock::now())
        std::this_thread::sleep_for(100ms + 10 * (steady_clock::now() - start));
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
