#pragma once

#include <algorithm>
#include <list>
#include <utility>

namespace harness {

/// Keeps a few things that are slow to make, and drops the one that has gone unused for longest.
template <typename Key, typename Value>
class RecentlyUsed {
public:
    explicit RecentlyUsed(std::size_t most) : mMost(most) {}

    /// `make` may use this too.
    template <typename Make>
    Value findOr(const Key& key, const Make& make) {
        if (const auto found = std::ranges::find(mEntries, key, &Entry::first); found != mEntries.end())
            mEntries.splice(mEntries.end(), mEntries, found);
        else
            mEntries.emplace_back(key, make());
        if (mEntries.size() > mMost)
            mEntries.pop_front();
        return mEntries.back().second;
    }

private:
    using Entry = std::pair<Key, Value>;

    std::size_t mMost;
    std::list<Entry> mEntries;
};

} // namespace harness
