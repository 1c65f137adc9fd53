#include "installer/system/owned_files.hpp"

#include "installer/system/files.hpp"
#include "installer/system/platform.hpp"

#include <algorithm>
#include <iomanip>
#include <set>
#include <sstream>

namespace installer {
namespace fs = std::filesystem;
namespace {

/// A path stands twice while its file is being replaced.
using Listing = std::set<std::pair<std::string, std::uint64_t>>;

/// FNV-1a, whose values are the same in every release and on every system.
std::uint64_t fingerprint(std::string_view contents) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const unsigned char byte : contents)
        hash = (hash ^ byte) * 0x100000001b3;
    return hash;
}

Listing readListing(const Path& list) {
    std::istringstream input(readFile(list).value_or(""));
    Listing listing;
    std::string name;
    for (std::uint64_t hash = 0; input >> std::hex >> hash >> std::quoted(name);) {
        const Path path = toPath(name);
        if (!path.has_root_path() && std::find(path.begin(), path.end(), "..") == path.end())
            listing.emplace(name, hash);
    }
    return listing;
}

void writeListing(const Path& list, const Listing& listing) {
    std::ostringstream output;
    for (const auto& [name, hash] : listing)
        output << std::hex << hash << ' ' << std::quoted(name) << '\n';
    updateFile(list, output.str());
}

bool isCurrent(const Path& file, const Wanted& wanted) {
    if (wanted.copyOf.empty())
        return readFile(file) == wanted.contents;
    std::error_code error;
    return fs::file_size(file, error) == fs::file_size(wanted.copyOf) &&
           fs::last_write_time(file, error) == fs::last_write_time(wanted.copyOf);
}

bool isEdited(const Path& file, const std::string& name, const Listing& listing) {
    if (listing.contains({name, 0}))
        return false;
    const std::optional<std::string> contents = readFile(file);
    return contents && !listing.contains({name, fingerprint(*contents)});
}

Path setAside(const Path& file) {
    Path kept = Path(file) += ".edited";
    for (int number = 2; fs::exists(kept); ++number)
        kept = Path(file) += ".edited" + std::to_string(number);
    fs::rename(file, kept);
    return kept;
}

void write(const Path& file, const Wanted& wanted) {
    const bool isCopy = !wanted.copyOf.empty();
    // Read before the contents, so that a source that changes meanwhile is copied again next time.
    const auto time = isCopy ? fs::last_write_time(wanted.copyOf) : fs::file_time_type();
    const StagedFile staged(file, isCopy ? readFile(wanted.copyOf).value_or("") : wanted.contents, wanted.keepsEdits);
    if (isCopy)
        fs::last_write_time(staged.path(), time);
    if (wanted.isProgram)
        staged.makeExecutable();
    staged.commit();
}

} // namespace

Words OwnedFiles::outdated(const WantedFiles& wanted) const {
    Words names;
    for (const auto& [name, file] : wanted)
        if (!isCurrent(root / toPath(name), file))
            names.push_back(name);
    return names;
}

std::vector<Path> OwnedFiles::update(const WantedFiles& wanted) const {
    Listing after;
    for (const auto& [name, file] : wanted)
        after.emplace(name, file.keepsEdits ? fingerprint(file.contents) : 0);
    Listing during = readListing(list);
    const Listing before = during;
    during.insert(after.begin(), after.end());
    if (during != before)
        writeListing(list, during);

    // Removals come first: where letter case is ignored, an old name and a new one may be the same file.
    std::set<Path> kept;
    for (const auto& [name, hash] : before) {
        if (wanted.contains(name))
            continue;
        const Path file = root / toPath(name);
        StagedFile::removeLeftover(file);
        if (isEdited(file, name, during))
            kept.insert(file);
        else
            removeFile(file);
        removeEmptyDirectories(file.parent_path(), root);
    }
    for (const std::string& name : outdated(wanted)) {
        const Path file = root / toPath(name);
        if (isEdited(file, name, during))
            kept.insert(setAside(file));
        write(file, wanted.at(name));
    }

    StagedFile::removeLeftover(list);
    if (after.empty())
        removeFile(list);
    else if (after != during)
        writeListing(list, after);
    return {kept.begin(), kept.end()};
}

} // namespace installer
