#pragma once

#include <sys/mman.h>

#include <new>

namespace harness {

/// No std::runtime_error, so that nothing takes it for the fault of a file.
struct OutOfMemory : std::bad_alloc {
    static constexpr const char* message = "out of memory; allow the harness more, or use a smaller size or fewer jobs";
    [[nodiscard]] const char* what() const noexcept override { return message; }
};

/// Drivers and plugins that get no memory fail without saying why. This tells whether there is room for one more
/// driver, and is safe in a signal handler.
inline bool isShortOfMemory() {
    constexpr std::size_t room = std::size_t{256} << 20U;
    void* trial = mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return trial == MAP_FAILED || munmap(trial, room) != 0;
}

/// For a failure that gave no cause, before anything else is blamed.
inline void throwIfShortOfMemory() {
    if (isShortOfMemory())
        throw OutOfMemory();
}

} // namespace harness
