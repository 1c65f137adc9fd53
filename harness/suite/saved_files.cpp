#include "harness/suite/saved_files.hpp"

#include "omwfx/data_directories.hpp"

#include <algorithm>
#include <thread>

namespace harness {

namespace fs = std::filesystem;

Stamps stampInputs(const Shot& shot, std::span<const fs::path> outputs) {
    Stamps stamps;
    std::error_code error; // Files come and go while an editor saves, so errors only leave them out.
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

void waitForChange(const Shot& shot, std::span<const fs::path> outputs, const Stamps& seen) {
    using namespace std::chrono;
    for (auto start = steady_clock::now(); stampInputs(shot, outputs) == seen; start = steady_clock::now())
        std::this_thread::sleep_for(100ms + 10 * (steady_clock::now() - start));
}

} // namespace harness
