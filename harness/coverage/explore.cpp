#include "harness/coverage/explore.hpp"

#include "harness/coverage/merge.hpp"
#include "harness/coverage/moves.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <deque>

namespace harness {
namespace {

/// Somewhere to try settings, and those that first showed there.
struct Context {
    Keys keys;
    std::string name; ///< Given if its settings' defaults need a case there too.
    std::vector<Keys> moves;
};

int largestChange(const Look& one, const Look& other) {
    int levels = 0;
    for (std::size_t i = 0; i < std::min(one.picture.rgb.size(), other.picture.rgb.size()); ++i)
        levels = std::max(levels, std::abs(one.picture.rgb[i] - other.picture.rgb[i]));
    return levels;
}

class Explorer {
public:
    Explorer(Probe& probe, const std::set<std::string>& covered)
        : mProbe(probe), mCovered(covered), mKept(mAxes.size()), mPending(movesOf(probe.technique())) {
        std::erase_if(mPending, [&](const Move& move) { return covered.contains(move.setting) && !move.opensPaths; });
        std::stable_partition(mPending.begin(), mPending.end(),
                              [&](const Move& move) { return !covered.contains(move.setting); });
        if (probe.names({"simulationTime", "osg_SimulationTime", "osg_FrameTime"}))
            mClock["time"] = "12.34";
        if (probe.technique().hdr ||
            probe.names({"deltaSimulationTime", "osg_DeltaSimulationTime", "osg_DeltaFrameTime"}))
            mClock["time-step"] = "0.11";
    }

    Findings run(bool hasCases) {
        // Outdoors comes first for settings, since it has sky and water as well as ground.
        for (const Keys& place : {outdoorPlace, indoorPlace})
            if (mProbe.sketch(mClock + place).isSound())
                addContext(mClock + place);
        tryWorlds({}, false);
        trySettings();

        mIsFirstRound = false;
        mTried = 0;
        trySettings();
        mShare = stage::rarities;
        tryWorlds({}, false);
        trySettings();
        const bool waitsForSettings = mFound.cases.empty();
        if (waitsForSettings)
            tryWorlds({}, true);

        // Some paths need a setting and a condition at once.
        if (waitsForSettings && !mFirstMove.empty())
            tryWorlds(mFirstMove, false);
        Keys switches;
        for (const Move& move : mPending)
            if (move.turnsOn)
                switches.merge(Keys(move.values.front()));
        if (!switches.empty())
            tryWorlds(switches, isIdle());
        trySettings();

        tryFaintMovesLarger();
        for (const Situation& sight : rareSights)
            if (!mPending.empty() && hasTime() && mProbe.sketch(mClock + sight.keys).isSound())
                addContext(mClock + sight.keys, sight.name);
        trySettings();

        for (const Context& context : mContexts) {
            if (!context.name.empty() && !context.moves.empty() && mProbe.shows(context.keys))
                mFound.cases.push_back({context.name, context.keys});
            for (const Situation& merged : mergeMoves(mProbe, context.keys, context.moves))
                if (!isCase(merged.keys))
                    mFound.cases.push_back(merged);
        }
        if (!hasCases)
            addUnreachedCase();
        noteWhatIsLeft();
        return std::move(mFound);
    }

private:
    bool hasTime() {
        if (!mProbe.isWithin(mShare) && !isCutShort())
            mFound.untried.insert(mIsFirstRound ? "some conditions and settings" : "rarer conditions and values");
        return !isCutShort();
    }

    [[nodiscard]] bool isCutShort() const { return !mFound.untried.empty(); }

    /// Keeps the first fault under each name.
    bool isFaulty(const Situation& situation) {
        const std::string& cause = mProbe.sketch(situation.keys).fault;
        if (!cause.empty() &&
            std::ranges::none_of(mFound.faults, [&](const Fault& old) { return old.situation.name == situation.name; }))
            mFound.faults.push_back({situation, cause});
        return !cause.empty();
    }

    Context& addContext(const Keys& keys, const std::string& name = "") {
        const auto known = std::ranges::find(mContexts, keys, &Context::keys);
        return known == mContexts.end() ? mContexts.emplace_back(Context{keys, name}) : *known;
    }

    [[nodiscard]] bool isCase(const Keys& keys) const {
        return std::ranges::count(mFound.cases, keys, &Situation::keys) > 0;
    }

    void addCase(const Situation& situation) {
        if (!isCase(situation.keys))
            mFound.cases.push_back(situation);
        addContext(situation.keys);
        std::erase_if(mPending, [&](const Move& move) {
            return std::ranges::any_of(move.values,
                                       [&](const Keys& value) { return situation.keys + value == situation.keys; });
        });
    }

    [[nodiscard]] bool isIdle() const { return mFound.cases.empty() && mFirstMove.empty(); }

    [[nodiscard]] bool concerns(const Axis& axis) const {
        using enum Axis::When;
        const bool readsFog =
            std::ranges::count(axis.fields, "fogNear") > 0 && mProbe.names({"omw_EstimateFogCoverageFromUV"});
        return axis.when == Always || mProbe.names(axis.fields) || readsFog || (axis.when == ReadOrIdle && isIdle()) ||
               (axis.when == History && (mProbe.hasHistory() || mProbe.names({"prevViewMatrix"})));
    }

    /// Whether the technique acts at `keys`, and in a way that it does at none of `others`.
    bool isNew(const Axis& axis, const Keys& keys, const std::vector<Keys>& others) {
        if (!mProbe.shows(keys))
            return false;
        return axis.control == Axis::Control::None || isIdle() || std::ranges::all_of(others, [&](const Keys& other) {
                   Keys control = keys;
                   for (const std::string& field : axis.fields)
                       control["omw." + field] =
                           fmt::format("[{}]", fmt::join(mProbe.sketch(other).omw.at(field), ", "));
                   return mProbe.differs(keys, control);
               });
    }

    void tryAxis(const Axis& axis, std::vector<Keys>& kept, const Keys& settings) {
        const Keys place = mClock + axis.place;
        if (axis.when != Axis::When::Always && !mProbe.sketch(place).fault.empty())
            return;
        std::vector<Situation> steps = axis.steps;
        std::stable_partition(steps.begin(), steps.end(),
                              [&](const Situation& step) { return isCase(place + step.keys); });
        if (mIsFirstRound)
            steps.resize(1);
        for (const Situation& step : steps) {
            const Keys keys = place + step.keys;
            if (std::ranges::count(kept, keys) > 0)
                continue;
            if (kept.size() == axis.most || (axis.when != Axis::When::Always && !hasTime()))
                return;
            if (!mProbe.sketch(keys + settings).fault.empty()) {
                const Keys culprits =
                    fewestOf(settings, [&](const Keys& fewer) { return !mProbe.sketch(keys + fewer).fault.empty(); });
                isFaulty({step.name, keys + culprits});
                return;
            }
            std::vector<Keys> others{place};
            if (axis.control == Axis::Control::PlaceAndKeptSteps)
                others.insert(others.end(), kept.begin(), kept.end());
            const auto counts = [&](const Keys& moved) { return isNew(axis, keys + moved, others); };
            if (counts(settings)) {
                addCase({step.name, keys + fewestOf(settings, counts)});
                kept.push_back(keys);
            }
        }
    }

    void tryWorlds(const Keys& settings, bool withLastResorts) {
        for (std::size_t i = 0; i < mAxes.size(); ++i)
            if (mAxes[i].when == Axis::When::Idle ? withLastResorts && mFound.cases.empty() : concerns(mAxes[i]))
                tryAxis(mAxes[i], mKept[i], settings);
    }

    /// True once the move needs no more trying.
    bool tryMove(const Move& move, Context& context) {
        bool changes = false;
        for (const Keys& value : move.values) {
            const Keys keys = context.keys + value;
            if (isFaulty({move.setting, keys})) {
                changes = true;
            } else if (mProbe.differs(keys, context.keys)) {
                changes = true;
                if (!isWorthKeeping(mProbe, keys))
                    continue;
                if (!mCovered.contains(move.setting))
                    context.moves.push_back(value);
                if (mFirstMove.empty())
                    mFirstMove = value;
                if (move.opensPaths)
                    addContext(keys);
                return true;
            } else if (const int levels = largestChange(mProbe.sketch(keys), mProbe.sketch(context.keys)); levels > 0) {
                mFaintIn[move.label] = std::max(mFaintIn[move.label], {levels, context.keys});
            }
            if (mIsFirstRound && move.values.size() > 1)
                return false;
        }
        if (changes && !mCovered.contains(move.setting))
            mUseless.push_back(move.label);
        return changes;
    }

    /// One drawing with everything moved often shows that nothing needs trying alone.
    void tryMoves(Context& context) {
        Keys first;
        Keys others;
        for (const Move& move : mPending) {
            first.merge(Keys(move.values.front()));
            others = others + move.values.at(move.values.size() / 2);
        }
        const auto changes = [&](const Keys& moved) {
            const Look& seen = mProbe.sketch(context.keys + moved);
            return !seen.isSound() || seen.picture != mProbe.sketch(context.keys).picture;
        };
        if (first.size() == mPending.size() && !changes(first) && (mIsFirstRound || !changes(others)))
            return;
        std::erase_if(mPending, [&](const Move& move) { return hasTime() && tryMove(move, context); });

        // Those that are left may act only together.
        const auto shows = [&](const Keys& moved) {
            return mProbe.differs(context.keys + moved, context.keys) && isWorthKeeping(mProbe, context.keys + moved);
        };
        std::erase_if(first, [&](const auto& key) {
            return std::ranges::none_of(mPending,
                                        [&](const Move& move) { return move.values.front().contains(key.first); });
        });
        if (!mIsFirstRound && first.size() > 1 && hasTime() && shows(first))
            addCase({"settings", context.keys + fewestOf(first, shows)});
    }

    void trySettings() {
        for (; mTried < mContexts.size() && !mPending.empty() && hasTime(); ++mTried)
            tryMoves(mContexts[mTried]);
    }

    void tryFaintMovesLarger() {
        std::erase_if(mPending, [&](const Move& move) {
            return mFaintIn.contains(move.label) && hasTime() &&
                   tryMove(move, addContext(mFaintIn.at(move.label).second + largeSize, "large"));
        });
        mTried = mContexts.size();
    }

    /// A setting that does little or nothing today may do more after an edit.
    void addUnreachedCase() {
        Keys moved;
        for (const Move& move : mPending)
            if (mProbe.names({move.setting}))
                moved.merge(Keys(move.values.front()));
        if (moved.empty() || mFound.cases.empty() || !mProbe.isWithin(stage::merge))
            return;
        if (const Keys keys = moved + mFound.cases.front().keys; !isCase(keys) && isWorthKeeping(mProbe, keys))
            mFound.cases.push_back({unreachedName, keys});
    }

    void noteWhatIsLeft() {
        if (isIdle())
            return;
        std::vector<std::string> left;
        for (const Move& move : mPending)
            if (!mCovered.contains(move.setting))
                left.push_back(move.label);
        if (!left.empty())
            mFound.notes.push_back(fmt::format("not reached: {}, which made no noticeable difference {}",
                                               fmt::join(left, ", "),
                                               isCutShort() ? "before time ran out" : "anywhere"));
        if (!mUseless.empty())
            mFound.notes.push_back(fmt::format(
                "not reached: {}, which only turned it off, blanked the picture or failed", fmt::join(mUseless, ", ")));
        for (std::size_t i = 0; i < mAxes.size() && !isCutShort(); ++i)
            if (!mAxes[i].subject.empty() && mKept[i].empty() && concerns(mAxes[i]) &&
                mProbe.sketch(mClock + mAxes[i].place).isSound())
                mFound.notes.push_back(fmt::format(
                    "not reached: it reads {}, which made no noticeable difference outdoors", mAxes[i].subject));
    }

    Probe& mProbe;
    const std::set<std::string>& mCovered;
    const std::vector<Axis> mAxes = worldAxes();
    std::vector<std::vector<Keys>> mKept; ///< For each axis.
    std::vector<Move> mPending;
    std::vector<std::string> mUseless;
    /// For a move that changed too little, its largest change in levels and where that was.
    std::map<std::string, std::pair<int, Keys>> mFaintIn;
    Keys mClock; ///< At 0 and paused, much that depends on time would vanish.
    Keys mFirstMove;
    std::deque<Context> mContexts;
    std::size_t mTried = 0;
    bool mIsFirstRound = true;
    double mShare = stage::explore;
    Findings mFound;
};

} // namespace

Findings explore(Probe& probe, const Assignment& subject) {
    return Explorer(probe, subject.covered).run(subject.hasCases);
}

} // namespace harness
