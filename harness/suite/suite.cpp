#include "harness/suite/suite.hpp"

#include "harness/suite/values.hpp"
#include "omwfx/text.hpp"

#include <fmt/core.h>
#include <fnmatch.h>

#include <algorithm>
#include <set>

namespace harness {
namespace {

bool matches(const std::string& glob, const Case& each) {
    return glob == each.name || fnmatch(glob.c_str(), each.name.c_str(), FNM_CASEFOLD) == 0;
}

/// The index from 0, and the count.
std::pair<int, int> parseShard(std::string_view shard) {
    const std::vector<std::string> parts = values::split(shard.empty() ? "1/1" : shard, "/");
    try {
        if (parts.size() != 2)
            throw std::invalid_argument(fmt::format("expected I/N, such as 1/4, not '{}'", shard));
        const int count = values::wholeNumber(parts[1], 1, 10000);
        return {values::wholeNumber(parts[0], 1, count) - 1, count};
    } catch (const std::invalid_argument& error) {
        throw std::runtime_error(fmt::format("--shard: {}", error.what()));
    }
}

} // namespace

std::vector<Case> selectCases(const Suite& suite, const std::vector<std::string>& globs, std::string_view shard) {
    for (const std::string& glob : globs)
        if (std::ranges::none_of(suite.cases, [&](const Case& each) { return matches(glob, each); }))
            throw std::runtime_error(fmt::format("{}: no case matches '{}'; 'omwfx-harness test --list' names them",
                                                 suite.file.string(), glob));
    const auto [index, count] = parseShard(shard);
    std::vector<Case> selected;
    int position = 0;
    for (const Case& each : suite.cases) {
        const bool wanted =
            globs.empty() || std::ranges::any_of(globs, [&](auto& glob) { return matches(glob, each); });
        if (wanted && position++ % count == index)
            selected.push_back(each);
    }
    return selected;
}

std::vector<std::filesystem::path> findOrphans(const Suite& suite) {
    std::set<std::filesystem::path> used;
    for (const Case& each : suite.cases)
        if (!each.perDriver)
            used.insert(each.reference.filename());
    std::vector<std::filesystem::path> orphans;
    for (const auto& entry : std::filesystem::directory_iterator(absolute(suite.file).parent_path()))
        if (omwfx::equalIgnoringCase(entry.path().extension().string(), ".png") &&
            !used.contains(entry.path().filename()))
            orphans.push_back(suite.file.parent_path() / entry.path().filename());
    std::ranges::sort(orphans);
    return orphans;
}

bool isValidInName(char character) {
    return static_cast<unsigned char>(character) >= ' ' &&
           std::string_view("/\\:*?\"<>|\x7F").find(character) == std::string_view::npos;
}

} // namespace harness
