#include "tests/installer/failing_disk.hpp"

#include <dlfcn.h>
#include <sys/statvfs.h>

#include <cerrno>
#include <cstdlib>

namespace installer {
namespace {

int callsLeft = 0;
bool isArmed = false;
Failure kind = Failure::Kill;
std::optional<unsigned long> freeSpace;

bool fails(bool needsSpace) {
    if (!isArmed || callsLeft-- > 0)
        return false;
    if (kind == Failure::Kill)
        std::_Exit(killedStatus);
    errno = kind == Failure::DiskFull ? ENOSPC : EIO;
    return kind == Failure::DiskFull ? needsSpace : callsLeft == -1;
}

template <class Result, class... Arguments>
Result real(const char* name, Arguments... arguments) {
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

} // namespace

void failAtCall(int call, Failure failure) {
    callsLeft = call;
    kind = failure;
    isArmed = true;
}

bool hasFailed() {
    return callsLeft < 0;
}

void pretendFreeSpace(std::optional<unsigned long> bytes) {
    freeSpace = bytes;
}

// Under the C library's names for the linker, and under others for the compiler, which knows those as declared there.
int failingOpen(const char* file, int flags, unsigned mode) __asm__("open");
long failingWrite(int descriptor, const void* data, std::size_t size) __asm__("write");
int failingSync(int descriptor) __asm__("fsync");
int failingMkdir(const char* directory, unsigned mode) __asm__("mkdir");
int failingRename(const char* from, const char* to) __asm__("rename");
int failingUnlink(const char* file) __asm__("unlink");
int failingRemove(const char* file) __asm__("remove");
int pretendingStatvfs(const char* path, struct statvfs* figures) __asm__("statvfs");

int pretendingStatvfs(const char* path, struct statvfs* figures) {
    const int result = real<int>("statvfs", path, figures);
    if (result == 0 && freeSpace)
        figures->f_bavail = *freeSpace / figures->f_frsize;
    return result;
}

int failingOpen(const char* file, int flags, unsigned mode) {
    const bool writes = (flags & 3) != 0;
    return writes && fails(true) ? -1 : real<int>("open", file, flags, mode);
}

long failingWrite(int descriptor, const void* data, std::size_t size) {
    if (isArmed && callsLeft == 0)
        real<long>("write", descriptor, data, size / 2);
    return fails(true) ? -1 : real<long>("write", descriptor, data, size);
}

/// No test cuts the power, so none need wait for the disk.
int failingSync(int /*descriptor*/) {
    return fails(true) ? -1 : 0;
}

int failingMkdir(const char* directory, unsigned mode) {
    return fails(true) ? -1 : real<int>("mkdir", directory, mode);
}

int failingRename(const char* from, const char* to) {
    return fails(false) ? -1 : real<int>("rename", from, to);
}

int failingUnlink(const char* file) {
    return fails(false) ? -1 : real<int>("unlink", file);
}

int failingRemove(const char* file) {
    return fails(false) ? -1 : real<int>("remove", file);
}

} // namespace installer
