#pragma once

#include "harness/coverage/findings.hpp"
#include "harness/coverage/probe.hpp"

namespace harness {

/// Finds the conditions in which the technique acts, and then where each setting does. Settings share cases as far as
/// each still shows. A first round tries the likeliest step of each axis and value of each setting, so that a slow
/// technique has cases of every kind when time runs out. A second tries the rest.
Findings explore(Probe& probe, const Assignment& subject);

/// Leaves out each of `keys` that `holds` can do without.
template <typename Holds>
Keys fewestOf(Keys keys, const Holds& holds) {
    for (const auto& [name, value] : Keys(keys))
        if (Keys fewer = without(keys, name); holds(fewer))
            keys = std::move(fewer);
    return keys;
}

} // namespace harness
