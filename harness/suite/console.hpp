#pragma once

#include "harness/suite/outcome.hpp"
#include "harness/suite/suite.hpp"

#include <chrono>
#include <set>
#include <span>

namespace harness {

/// Prints one line a case as each ends, in colour only on a terminal and without NO_COLOR.
class Console {
public:
    enum class Tone { Good, Notable, Bad };

    explicit Console(std::span<const Case> cases);

    /// A warning, or a summary of several lines, is printed for the first case that has it, and not again.
    void line(Tone tone, std::string_view word, const std::string& name, const Outcome& outcome);
    /// With the seconds since the start, and the driver.
    void total(Tone tone, std::string_view text) const;

private:
    [[nodiscard]] std::string paint(Tone tone, std::string_view text) const;

    std::size_t mCount = 0;
    std::size_t mDone = 0;
    std::size_t mNameWidth = 0;
    bool mColour = false;
    std::map<std::string, std::string> mFirstWith;
    std::set<std::string> mWarnings;
    std::string mDriver;
    std::chrono::steady_clock::time_point mStart = std::chrono::steady_clock::now();
};

} // namespace harness
