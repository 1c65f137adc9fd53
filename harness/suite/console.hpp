#pragma once

#include "harness/suite/suite.hpp"

#include <chrono>
#include <span>

namespace harness {

/// Prints one line a case as each ends, in colour only on a terminal and without NO_COLOR.
class Console {
public:
    enum class Tone { Good, Notable, Bad };

    explicit Console(std::span<const Case> cases);

    /// Further lines of `summary` are printed for the first case that has them, and not again.
    void line(Tone tone, std::string_view word, const std::string& name, const std::string& summary);
    /// With the seconds since the start.
    void total(Tone tone, std::string_view text) const;

private:
    [[nodiscard]] std::string paint(Tone tone, std::string_view text) const;

    std::size_t mCount = 0;
    std::size_t mDone = 0;
    std::size_t mNameWidth = 0;
    bool mColour = false;
    std::map<std::string, std::string> mFirstWith;
    std::chrono::steady_clock::time_point mStart = std::chrono::steady_clock::now();
};

/// "1 case", "2 cases".
std::string counted(std::size_t count, std::string_view noun);

} // namespace harness
