#pragma once

#include "harness/coverage/axes.hpp"

#include <map>
#include <set>

namespace harness {

/// A technique to find cases for.
struct Assignment {
    std::filesystem::path file;
    Shot base;                                     ///< What a case of it says before keys of its own.
    bool hasCases = false;                         ///< Only its new settings need more.
    std::set<std::string> covered;                 ///< The settings that those move.
    std::multimap<std::string, std::string> setBy; ///< Each setting that a case of it names, and that case.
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
    std::set<std::string> untried;  ///< What there was no time for.
};

/// Names the case that moves the settings for which no other was found. They do not count as covered by it.
inline const std::string unreachedName = "unreached";

/// How far through a technique's time each stage of the search may go on.
namespace stage {
constexpr double explore = 0.75;
constexpr double rarities = 0.5; ///< Less, because they matter less than the stages after them.
constexpr double merge = 0.85;
constexpr double hazards = 0.88;
constexpr double confirm = 0.88;
} // namespace stage

} // namespace harness
