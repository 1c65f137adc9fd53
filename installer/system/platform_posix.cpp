#ifndef _WIN32
#include "installer/system/platform.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace installer {
namespace {

[[noreturn]] void fail(const std::string& action) {
    throw std::system_error(errno, std::generic_category(), "cannot " + action);
}

struct Descriptor {
    int number;

    explicit Descriptor(int opened) : number(opened) {}
    Descriptor(const Descriptor&) = delete;
    ~Descriptor() { ::close(number); }
};

} // namespace

std::string environment(const std::string& name) {
    const char* value = std::getenv(name.c_str());
    return value != nullptr ? value : "";
}

std::vector<DirectoryEntry> readDirectory(const Path& directory) {
    const std::unique_ptr<DIR, int (*)(DIR*)> stream(::opendir(directory.c_str()), &::closedir);
    if (!stream)
        fail("read " + toText(directory));
    std::vector<DirectoryEntry> entries;
    while (const dirent* entry = ::readdir(stream.get())) {
        const std::string_view name = entry->d_name;
        unsigned type = entry->d_type;
        struct stat status {};
        if ((type == DT_LNK || type == DT_UNKNOWN) && ::fstatat(::dirfd(stream.get()), entry->d_name, &status, 0) == 0)
            type = IFTODT(status.st_mode);
        if ((type == DT_REG || type == DT_DIR) && name != "." && name != "..")
            entries.push_back({std::string(name), type == DT_DIR});
    }
    return entries;
}

void createFile(const Path& file, std::string_view contents, bool durable) {
    const Descriptor output(::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (output.number < 0)
        fail("create " + toText(file));
    while (!contents.empty()) {
        const ssize_t written = ::write(output.number, contents.data(), contents.size());
        if (written < 0)
            fail("write " + toText(file));
        contents.remove_prefix(written);
    }
    if (durable && ::fsync(output.number) != 0)
        fail("write " + toText(file));
}

void copyAccess(const Path& model, const Path& file) {
    struct stat status {};
    if (::stat(model.c_str(), &status) != 0)
        return;
    // Cards and sticks with FAT have neither owners nor modes, and refuse both.
    [[maybe_unused]] const int ownerResult = ::chown(file.c_str(), status.st_uid, status.st_gid);
    ::chmod(file.c_str(), status.st_mode);
}

bool isLink(const Path& path) {
    std::error_code error;
    return std::filesystem::is_symlink(path, error);
}

Path followLinks(const Path& file) {
    // By hand, because the last link may lead to a file that is yet to be made.
    Path target = file;
    for (int links = 0; links < 40 && std::filesystem::is_symlink(target); ++links)
        target = target.parent_path() / std::filesystem::read_symlink(target);
    return target;
}

void removeFile(const Path& file) {
    if (::unlink(file.c_str()) != 0 && errno != ENOENT && errno != ENOTDIR)
        fail("remove " + toText(file));
}

std::shared_ptr<void> lockDirectory(const Path& directory) {
    auto lock = std::make_shared<Descriptor>(::open(directory.c_str(), O_RDONLY | O_CLOEXEC));
    ::flock(lock->number, LOCK_EX);
    return lock;
}

std::shared_ptr<void> holdFile(const Path& file) {
    // Without O_CLOEXEC, so that the game inherits the lock.
    auto hold = std::make_shared<Descriptor>(::open(file.c_str(), O_RDONLY));
    if (hold->number < 0)
        fail("open " + toText(file));
    ::flock(hold->number, LOCK_SH);
    return hold;
}

bool isHeld(const Path& file) {
    const Descriptor probe(::open(file.c_str(), O_RDONLY | O_CLOEXEC));
    return probe.number >= 0 && ::flock(probe.number, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

int runCommand(const Words& command, const Path& directory) {
    std::vector<char*> arguments;
    for (const std::string& word : command)
        arguments.push_back(const_cast<char*>(word.c_str()));
    arguments.push_back(nullptr);
    if (!directory.empty())
        std::filesystem::current_path(directory);
    ::execvp(arguments.front(), arguments.data());
    fail("start " + command.front());
}

bool prepareTerminal(std::FILE* stream) {
    return ::isatty(fileno(stream)) != 0 && environment("TERM") != "dumb";
}

bool ownsWindow() {
    return false;
}

} // namespace installer
#endif
