#include "installer/system/files.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

namespace installer {
namespace fs = std::filesystem;
namespace {

Path stagedName(Path target) {
    return target += stagedSuffix;
}

void addTree(const Path& directory, const std::string& prefix, Words& names) {
    for (const DirectoryEntry& entry : readDirectory(directory))
        if (entry.isDirectory)
            addTree(directory / toPath(entry.name), prefix + entry.name + '/', names);
        else
            names.push_back(prefix + entry.name);
}

} // namespace

bool isFile(const Path& path) {
    std::error_code error;
    return fs::is_regular_file(path, error);
}

bool isDirectory(const Path& path) {
    std::error_code error;
    return fs::is_directory(path, error);
}

bool isSamePlace(const Path& first, const Path& second) {
    std::error_code error;
    return first == second || fs::equivalent(first, second, error);
}

std::optional<std::string> readFile(const Path& file) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file, error);
    if (error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory)
        return std::nullopt;
    if (error)
        throw std::system_error(error, "cannot read " + toText(file));
    return readPart(file, 0, size);
}

std::string readPart(const Path& file, std::uintmax_t offset, std::uintmax_t size) {
    if (size > largestFile)
        throw std::runtime_error("cannot read " + toText(file) + ": it is over the limit of 64 MB");
    std::string contents(size, '\0');
    std::ifstream input(file, std::ios::binary);
    input.seekg(static_cast<std::streamoff>(offset)).read(contents.data(), static_cast<std::streamsize>(size));
    if (!input.is_open() || input.bad())
        throw std::system_error(errno, std::generic_category(), "cannot read " + toText(file));
    contents.resize(input.gcount());
    return contents;
}

bool isBehindLink(Path file, const Path& top) {
    for (; file != top && file.has_relative_path(); file = file.parent_path())
        if (isLink(file))
            return true;
    return false;
}

std::vector<DirectoryEntry> listDirectory(const Path& directory) {
    return isDirectory(directory) ? readDirectory(directory) : std::vector<DirectoryEntry>();
}

Words listTree(const Path& directory) {
    Words names;
    addTree(directory, "", names);
    return names;
}

void removeEmptyDirectories(Path directory, const Path& limit) {
    for (; directory != limit && directory.has_relative_path(); directory = directory.parent_path()) {
        if (!isDirectory(directory))
            continue;
        if (isLink(directory) || !fs::is_empty(directory))
            return;
        fs::remove(directory);
    }
}

StagedFile::StagedFile(const Path& file, std::string_view contents, bool durable)
    : mTarget(followLinks(file)), mStaged(stagedName(mTarget)) {
    fs::create_directories(mTarget.parent_path());
    removeFile(mStaged);
    try {
        createFile(mStaged, contents, durable);
    } catch (const std::system_error&) {
        removeFile(mStaged);
        throw;
    }
    copyAccess(mTarget, mStaged);
}

StagedFile::~StagedFile() {
    std::error_code error;
    fs::remove(mStaged, error);
}

void StagedFile::makeExecutable() const {
    fs::permissions(mStaged, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                    fs::perm_options::add);
}

void StagedFile::commit() const {
    std::error_code error;
    fs::rename(mStaged, mTarget, error);
    if (error)
        throw std::system_error(error, "cannot replace " + toText(mTarget));
}

void StagedFile::removeLeftover(const Path& file) {
    const Path staged = stagedName(followLinks(file));
    if (isFile(staged))
        removeFile(staged);
}

void updateFile(const Path& file, std::string_view contents) {
    if (readFile(file) != contents)
        StagedFile(file, contents).commit();
}

} // namespace installer
