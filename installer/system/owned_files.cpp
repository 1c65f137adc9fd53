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

constexpr std::string_view checksumName = ".checksum";

std::string listingLines(const Listing& listing) {
    std::ostringstream output;
    for (const auto& [name, hash] : listing)
        output << std::hex << hash << ' ' << std::quoted(name) << '\n';
    return output.str();
}

std::string listingText(const Listing& listing) {
    const std::string lines = listingLines(listing);
    return listingLines({{std::string(checksumName), fingerprint(lines)}}) + lines;
}

Listing parseListing(const std::string& text) {
    std::istringstream input(text);
    Listing listing;
    std::string name;
    for (std::uint64_t hash = 0; input >> std::hex >> hash >> std::quoted(name);) {
        const Path path = toPath(name);
        if (name != checksumName && !path.has_root_path() && std::find(path.begin(), path.end(), "..") == path.end())
            listing.emplace(name, hash);
    }
    return listing;
}

/// What lies under a root, by paths from it.
struct Survey {
    Listing owned; ///< Listed or recognised. Never behind a link.
    std::set<std::string> files;
    bool isListDamaged = false;
    Words links; ///< With a slash at the end. The root itself is "".

    void walk(const Path& directory, const std::string& prefix) {
        for (const fs::directory_entry& entry : fs::directory_iterator(directory)) {
            const std::string name = prefix + toText(entry.path().filename());
            if (onWindows ? isLink(entry) : entry.is_symlink())
                links.push_back(name + "/");
            else if (entry.is_directory())
                walk(entry, name + "/");
            else
                files.insert(name);
        }
    }

    [[nodiscard]] const std::string* linkBefore(const std::string& name) const {
        const auto found =
            std::ranges::find_if(links, [&](const std::string& link) { return (name + "/").starts_with(link); });
        return found == links.end() ? nullptr : &*found;
    }
};

Survey survey(const OwnedFiles& owner) {
    Survey found;
    if (isBehindLink(owner.root, owner.list.parent_path()))
        found.links.emplace_back();
    else if (isDirectory(owner.root))
        found.walk(owner.root, "");

    const std::string text = readFile(owner.list).value_or("");
    found.owned = parseListing(text);
    // Version 0.1.0 wrote no checksum.
    found.isListDamaged =
        found.owned.empty() || (text != listingText(found.owned) && text != listingLines(found.owned));
    std::erase_if(found.owned, [&](const auto& line) {
        return found.linkBefore(line.first) != nullptr || (found.isListDamaged && !found.files.contains(line.first) &&
                                                           isDirectory(owner.root / toPath(line.first)));
    });
    for (const std::string& name : found.files) {
        const auto line = found.owned.lower_bound({name, 0});
        if (!found.isListDamaged && line != found.owned.end() && line->first == name)
            continue;
        if (name.ends_with(stagedSuffix) || owner.recognises(name, owner.root / toPath(name), found.isListDamaged))
            found.owned.emplace(name, 0);
    }
    return found;
}

Path firstLink(const Survey& found, const Words& names, const Path& root) {
    for (const std::string& name : names)
        if (const std::string* link = found.linkBefore(name))
            return (root / toPath(*link)).parent_path();
    return {};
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

bool OwnedFiles::areExactly(const WantedFiles& wanted) const {
    const Survey found = survey(*this);
    const auto isSpare = [&](const auto& line) { return !wanted.contains(line.first); };
    return !found.isListDamaged && std::ranges::none_of(found.owned, isSpare) && outdated(wanted).empty();
}

Path OwnedFiles::linkInTheWay(const WantedFiles& wanted) const {
    const Survey found = survey(*this);
    return found.links.empty() ? Path() : firstLink(found, outdated(wanted), root);
}

std::vector<Path> OwnedFiles::update(const WantedFiles& wanted) const {
    const Survey found = survey(*this);
    if (!found.links.empty())
        if (const Path link = firstLink(found, outdated(wanted), root); !link.empty())
            throw std::runtime_error("cannot write behind the link " + toText(link));
    Listing after;
    for (const auto& [name, file] : wanted)
        after.emplace(name, file.keepsEdits ? fingerprint(file.contents) : 0);
    const Listing& before = found.owned;
    Listing during = before;
    during.insert(after.begin(), after.end());
    if (during != before)
        updateFile(list, listingText(during));

    // Removals come first: where letter case is ignored, an old name and a new one may be the same file.
    std::set<Path> kept;
    for (const auto& [name, hash] : before) {
        if (wanted.contains(name))
            continue;
        const Path file = root / toPath(name);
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
    else
        updateFile(list, listingText(after));
    return {kept.begin(), kept.end()};
}

} // namespace installer
