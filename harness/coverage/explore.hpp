#pragma once

#include "harness/coverage/findings.hpp"
#include "harness/coverage/probe.hpp"

namespace harness {

/// Finds the conditions in which the technique acts, and then where each setting does. Settings share cases as far as
/// each still shows.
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
