#include "harness/compare/diff.hpp"

#include "harness/compare/heat_map.hpp"
#include "harness/image/png.hpp"
#include "harness/system/files.hpp"

#include <future>

namespace harness {

namespace fs = std::filesystem;

Comparison diffFiles(const fs::path& reference, const fs::path& actual, const fs::path& heatMapFile) {
    std::error_code absent;
    if (fs::equivalent(heatMapFile, reference, absent) || fs::equivalent(heatMapFile, actual, absent))
        throw std::runtime_error(heatMapFile.string() +
                                 ": the heat map would overwrite a picture that is being compared");

    std::future<Image> reading = std::async(std::launch::async, readPng, actual);
    const Image was = readPng(reference);
    const Image is = reading.get();
    if (heatMapFile.empty() || was.width != is.width || was.height != is.height)
        return compare(was, is);
    std::future<Comparison> comparing = std::async(std::launch::async, [&] { return compare(was, is); });
    writeFile(heatMapFile, encodePng(heatMap(was, is)));
    return comparing.get();
}

} // namespace harness
