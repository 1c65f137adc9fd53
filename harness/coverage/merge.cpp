#include "harness/coverage/merge.hpp"

#include <algorithm>

namespace harness {
namespace {

/// With more, a failing case would say little about its cause.
constexpr std::size_t mostSettingsInACase = 4;

} // namespace

bool isWorthKeeping(Probe& probe, const Keys& keys) {
    const std::vector<std::uint8_t>& rgb = probe.sketch(keys).picture.rgb;
    return probe.shows(keys) && !std::equal(rgb.begin() + 3, rgb.end(), rgb.begin());
}

std::vector<Situation> mergeMoves(Probe& probe, const Keys& context, std::vector<Keys> moves) {
    const auto eachShows = [&](const Keys& group) {
        return isWorthKeeping(probe, context + group) && std::ranges::all_of(group, [&](const auto& setting) {
                   return probe.differs(context + group, context + without(group, setting.first));
               });
    };
    std::vector<Situation> cases;
    while (!moves.empty()) {
        Keys group = moves.front();
        moves.erase(moves.begin());
        // One that hides the others, such as a debug view, is not tried against them all.
        int refusals = 0;
        for (auto move = moves.begin();
             move != moves.end() && group.size() < mostSettingsInACase && refusals < 3 && probe.isWithin(stage::merge);)
            if (group.contains(move->begin()->first)) {
                ++move;
            } else if (eachShows(group + *move)) {
                group.merge(*move);
                move = moves.erase(move);
            } else {
                ++refusals;
                ++move;
            }
        cases.push_back({group.size() == 1 ? settingsIn(group).front() : "settings", context + group});
    }
    return cases;
}

} // namespace harness
