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
    std::vector<Keys> moves;
};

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

    /// A search that ran out of time goes on in the next if that takes `settingsFirst`.
    Findings run(bool settingsFirst) {
        if (settingsFirst)
            trySettingsInPlainPlaces();
        tryWorlds({}, false);
        trySettingsInPlainPlaces();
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
                addContext(mClock + sight.keys);
        trySettings();

        for (const Context& context : mContexts)
            std::ranges::move(mergeMoves(mProbe, context.keys, context.moves), std::back_inserter(mFound.cases));
        noteWhatIsLeft();
        return std::move(mFound);
    }

private:
    bool hasTime() {
        mFound.isCutShort = mFound.isCutShort || !mProbe.isWithin(stage::explore);
        return !mFound.isCutShort;
    }

    /// Keeps the first fault under each name.
    bool isFaulty(const Situation& situation) {
        const std::string& cause = mProbe.sketch(situation.keys).fault;
        if (!cause.empty() &&
            std::ranges::none_of(mFound.faults, [&](const Fault& old) { return old.situation.name == situation.name; }))
            mFound.faults.push_back({situation, cause});
        return !cause.empty();
    }

    Context& addContext(const Keys& keys) {
        const auto known = std::ranges::find(mContexts, keys, &Context::keys);
        return known == mContexts.end() ? mContexts.emplace_back(Context{keys}) : *known;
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
        return !axis.hasControl || isIdle() || std::ranges::all_of(others, [&](const Keys& other) {
            Keys control = keys;
            for (const std::string& field : axis.fields)
                control["omw." + field] = fmt::format("[{}]", fmt::join(mProbe.sketch(other).omw.at(field), ", "));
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
        for (const Situation& step : steps) {
            const Keys keys = place + step.keys;
            if (kept.size() == axis.most || (axis.when != Axis::When::Always && !hasTime()))
                return;
            if (!mProbe.sketch(keys + settings).fault.empty()) {
                const Keys culprits =
                    fewestOf(settings, [&](const Keys& fewer) { return !mProbe.sketch(keys + fewer).fault.empty(); });
                isFaulty({step.name, keys + culprits});
                return;
            }
            std::vector<Keys> others = kept;
            others.insert(others.begin(), place);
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
            } else if (mProbe.sketch(keys).picture != mProbe.sketch(context.keys).picture) {
                mFaintIn.emplace(move.label, context.keys);
            }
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
        if (first.size() == mPending.size() && !changes(first) && !changes(others))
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
        if (first.size() > 1 && hasTime() && shows(first))
            addCase({"settings", context.keys + fewestOf(first, shows)});
    }

    void trySettings() {
        for (; mTried < mContexts.size() && !mPending.empty() && hasTime(); ++mTried)
            tryMoves(mContexts[mTried]);
    }

    void trySettingsInPlainPlaces() {
        for (const Keys& place : {indoorPlace, outdoorPlace})
            if (mProbe.sketch(mClock + place).isSound())
                addContext(mClock + place);
        trySettings();
    }

    void tryFaintMovesLarger() {
        std::erase_if(mPending, [&](const Move& move) {
            return mFaintIn.contains(move.label) && hasTime() &&
                   tryMove(move, addContext(mFaintIn.at(move.label) + largeSize));
        });
        mTried = mContexts.size();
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
                                               mFound.isCutShort ? "before time ran out" : "anywhere"));
        if (!mUseless.empty())
            mFound.notes.push_back(fmt::format(
                "not reached: {}, which only turned it off, blanked the picture or failed", fmt::join(mUseless, ", ")));
        for (std::size_t i = 0; i < mAxes.size() && !mFound.isCutShort; ++i)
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
    std::map<std::string, Keys> mFaintIn; ///< Where a move first changed the picture, though by too little.
    Keys mClock;                          ///< At 0 and paused, much that depends on time would vanish.
    Keys mFirstMove;
    std::deque<Context> mContexts;
    std::size_t mTried = 0;
    Findings mFound;
};

} // namespace

Findings explore(Probe& probe, const Assignment& subject) {
    return Explorer(probe, subject.covered).run(subject.hasCases);
}

} // namespace harness
