#include "omwfx/data_directories.hpp"

#include "omwfx/error.hpp"
#include "omwfx/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <functional>
#include <map>
#include <set>

namespace omwfx {
namespace fs = std::filesystem;
namespace {

/// Nothing, if it is no directory or cannot be read.
std::vector<fs::path> entries(const fs::path& directory) {
    std::error_code ignored;
    std::vector<fs::path> found(fs::directory_iterator(directory, ignored), {});
    std::sort(found.begin(), found.end());
    return found;
}

bool isFile(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

bool isWithin(const fs::path& path, const fs::path& directory) {
    return std::mismatch(directory.begin(), directory.end(), path.begin(), path.end()).first == directory.end();
}

bool isTechniqueFile(const fs::path& path) {
    return equalIgnoringCase(path.extension().string(), ".omwfx");
}

} // namespace

bool isShadersFolder(const fs::path& directory) {
    const fs::path endingInASlash = fs::absolute("." / directory / "").lexically_normal();
    return equalIgnoringCase(endingInASlash.parent_path().filename().string(), "shaders");
}

std::vector<fs::path> filesUnder(const fs::path& directory) {
    std::error_code ignored;
    const fs::path top = fs::canonical(directory, ignored);
    std::vector<fs::path> files;
    std::set<std::pair<fs::path, std::string>> seen; // A folder's name gives it its meaning, so each name counts.
    std::deque<fs::path> folders{directory};
    for (; !folders.empty(); folders.pop_front())
        for (const fs::path& path : entries(folders.front())) {
            // Hidden files include the "._" companions that macOS leaves in archives.
            if (path.filename().string().starts_with('.'))
                continue;
            if (!fs::is_directory(path, ignored)) {
                files.push_back(path.lexically_normal());
                continue;
            }
            const fs::path real = fs::canonical(path, ignored);
            if (!isFile(path / "CMakeCache.txt") && !isWithin(top, real) &&
                seen.emplace(real, path.filename().string()).second)
                folders.push_back(path);
        }
    return files;
}

std::vector<fs::path> techniqueFilesUnder(const fs::path& directory) {
    std::vector<fs::path> files = filesUnder(directory);
    std::erase_if(files, std::not_fn(isTechniqueFile));
    // Where links give a folder several names, the one that the engine looks for is kept.
    std::stable_partition(files.begin(), files.end(),
                          [](const fs::path& file) { return isShadersFolder(file.parent_path()); });
    std::set<fs::path> seen;
    std::erase_if(files, [&](const fs::path& file) {
        return !seen.insert(fs::canonical(fs::absolute(file).parent_path()) / file.filename()).second;
    });
    std::sort(files.begin(), files.end());
    return files;
}

DataDirectories::DataDirectories(std::vector<fs::path> directories) {
    // A directory that is named twice keeps its first place.
    std::set<fs::path> seen;
    for (fs::path& directory : directories) {
        if (!fs::is_directory(directory))
            throw std::runtime_error(fmt::format("there is no data directory {}", directory.string()));
        if (seen.insert(fs::canonical(directory)).second)
            mDirectories.push_back(std::move(directory));
    }
}

std::vector<fs::path> DataDirectories::matches(std::string_view name) const {
    constexpr std::size_t mostSpellings = 4096; // Links that differ only in case could double them at every step.
    std::vector<fs::path> found(mDirectories.rbegin(), mDirectories.rend());
    for (std::size_t start = 0; !found.empty() && (start = name.find_first_not_of("/\\", start)) != name.npos;) {
        const std::string part = lowerCase(name.substr(start, name.find_first_of("/\\", start) - start));
        start += part.size();
        std::vector<fs::path> deeper;
        for (const fs::path& directory : found)
            for (fs::path& entry : entries(directory))
                if (deeper.size() < mostSpellings && lowerCase(entry.filename().string()) == part)
                    deeper.push_back(std::move(entry));
        found = std::move(deeper);
    }
    return found;
}

std::optional<fs::path> DataDirectories::find(std::string_view name) const {
    for (const fs::path& match : matches(name))
        if (isFile(match))
            return match;
    return std::nullopt;
}

std::vector<fs::path> DataDirectories::list(std::string_view folder) const {
    std::vector<fs::path> files;
    for (const fs::path& match : matches(folder))
        for (fs::path& entry : entries(match))
            if (isFile(entry))
                files.push_back(std::move(entry));
    return files;
}

bool DataDirectories::holds(const fs::path& file) const {
    const fs::path real = fs::canonical(file);
    return std::ranges::any_of(mDirectories,
                               [&](const fs::path& directory) { return isWithin(real, fs::canonical(directory)); });
}

fs::path DataDirectories::technique(std::string_view name) const {
    std::map<std::string, fs::path> known;
    for (const fs::path& file : list("shaders"))
        if (isTechniqueFile(file))
            known.emplace(lowerCase(file.stem().string()), file);
    if (const auto found = known.find(lowerCase(name)); found != known.end())
        return found->second;

    std::string places;
    for (const fs::path& directory : mDirectories)
        places.append(places.empty() ? "" : ", ").append(directory.string());
    if (isTechniqueFile(name))
        throw TechniqueError(fmt::format("no technique '{}': a chain takes names, not files{}", name,
                                         didYouMeanKey(fs::path(name).stem().string(), known)));
    const bool givenShadersFolder = std::ranges::any_of(mDirectories, isShadersFolder);
    throw TechniqueError(fmt::format("no technique '{0}': shaders/{0}.omwfx is not in {1}{2}", name,
                                     places.empty() ? "any data directory, as none was given" : places,
                                     givenShadersFolder ? "; a data directory is the one above the shaders folder"
                                                        : didYouMeanKey(name, known)));
}

} // namespace omwfx
