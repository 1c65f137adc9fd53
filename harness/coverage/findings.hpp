#pragma once

#include "harness/coverage/axes.hpp"

#include <set>

namespace harness {

/// A technique to find cases for.
struct Assignment {
    std::filesystem::path file;
    Shot base;                     ///< What a case of it says before keys of its own.
    bool hasCases = false;         ///< Only its new settings need more.
    std::set<std::string> covered; ///< The settings that those move.
};

/// A case that would fail today, whatever its reference.
struct Fault {
    Situation situation;
    std::string cause;
};

/// What a search has learnt about one technique.
struct Findings {
    std::vector<Situation> cases;
    std::vector<Fault> faults;
    std::vector<std::string> notes; ///< What it could not reach, and what the author should know.
    bool isCutShort = false;        ///< Time ran out before all was tried.
};

/// How far through a technique's time each stage of the search may go on.
namespace stage {
constexpr double explore = 0.58;
constexpr double merge = 0.68;
constexpr double hazards = 0.76;
constexpr double confirm = 0.84;
} // namespace stage

} // namespace harness
