#pragma once

#include "harness/bench/table.hpp"
#include "harness/render/shot.hpp"

#include <functional>
#include <set>

namespace harness {

struct BenchOptions {
    /// What all measures start from. If it has a chain, that is timed and nothing else is measured.
    Shot shot{.frames = 3};
    bool sizeIsGiven = false;        ///< Otherwise each measure has its own.
    std::vector<std::string> scenes; ///< Empty for each measure's own.
    std::vector<NormalFormat> normals{NormalFormat::Oct24, NormalFormat::Rgb8};
    std::vector<std::string> measures{"quality", "cost"};
    std::optional<int> rounds;      ///< Of timing. By default few in software, and many on a GPU.
    std::filesystem::path pictures; ///< Empty for none.
    std::set<std::string> given;    ///< The names of the shot's options that were set, which a capture may refuse.
};

std::vector<std::string> measureNames();

/// Shows the driver, and each table as soon as it is measured. Returns them all as JSON.
std::string runBench(const BenchOptions& options, const std::function<void(const std::string&)>& show);

} // namespace harness
