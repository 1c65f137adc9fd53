#pragma once

#include <optional>

// The test program has its own open, write, fsync, mkdir, rename, unlink and remove, which can be told to fail.
namespace installer {

enum class Failure {
    Kill,     ///< The process ends there, after half of a write.
    DiskFull, ///< From there on, all that needs space fails.
    OneError, ///< That call alone fails.
};

inline constexpr int killedStatus = 77;

/// Counts calls from 0.
void failAtCall(int call, Failure failure);
bool hasFailed();

/// What statvfs says from now on, until it is given nothing.
void pretendFreeSpace(std::optional<unsigned long> bytes);

} // namespace installer
