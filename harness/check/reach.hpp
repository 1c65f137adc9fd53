#pragma once

#include "omwfx/technique.hpp"

#include <set>

namespace harness {

/// The words of a technique's GLSL, for telling which differences between players can reach the compiling of a pass.
///
/// What stands inside one of the shared block's functions compiles alike in every pass. So one pass, the leader,
/// answers for all of that, and the others only for their own words and those between the shared functions.
class Reach {
public:
    /// The technique must outlive this.
    explicit Reach(const omwfx::Technique& technique);

    [[nodiscard]] const omwfx::Pass& leader() const { return *mLeader; }
    [[nodiscard]] bool reaches(std::string_view word, const omwfx::Pass& pass) const;

private:
    using Words = std::set<std::string_view>;

    const omwfx::Pass* mLeader = nullptr;
    bool mSplitsWords = false;
    Words mShared;
    Words mBetweenFunctions;
    std::map<const omwfx::Pass*, Words> mOwn;
};

} // namespace harness
