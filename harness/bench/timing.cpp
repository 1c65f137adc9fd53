#include "harness/bench/timing.hpp"

#include "harness/bench/median.hpp"
#include "harness/render/replay.hpp"

#include <algorithm>

namespace harness {
namespace {

using Rounds = std::vector<std::vector<PassTime>>;

/// The passes that ran, and their sum after them.
std::vector<PassTime> timeFrame(Chain& chain, const Frame& frame) {
    std::vector<PassTime> passes = chain.drawTimed(frame);
    std::erase_if(passes, [](const PassTime& pass) { return pass.technique.starts_with("internal_"); });
    PassTime total{"", "total"};
    for (const PassTime& pass : passes) {
        total.milliseconds += pass.milliseconds;
        total.cpuMilliseconds += pass.cpuMilliseconds;
    }
    passes.push_back(total);
    return passes;
}

Timing mediansOf(const Rounds& rounds) {
    std::vector<PassTime> passes = rounds.front();
    for (std::size_t pass = 0; pass < passes.size(); ++pass) {
        for (const auto clock : {&PassTime::milliseconds, &PassTime::cpuMilliseconds}) {
            std::vector<double> times;
            for (const std::vector<PassTime>& round : rounds)
                times.push_back(round.at(pass).*clock);
            passes[pass].*clock = median(times);
        }
    }
    return {{passes.begin(), passes.end() - 1}, passes.back()};
}

} // namespace

std::vector<Timing> timeChains(Workshop& workshop, const Shot& shot, const std::vector<Chain*>& chains) {
    // The driver compiles in the first frame, and history fills. A GPU also takes a while to raise its clock.
    const bool onGpu = workshop.context.isGpu();
    const int warmUp = onGpu ? 100 : 2;
    Shot timed = shot;
    timed.frames = warmUp + workshop.options.rounds.value_or(onGpu ? 100 : 5);
    std::optional<Replay> replay;
    std::optional<Stage> stage;
    FrameSource frameOf;
    if (timed.capture)
        frameOf = std::bind_front(&Replay::frame, &replay.emplace(workshop.context, timed));
    else
        frameOf = framesOf(stage.emplace(workshop.context, formatOf(timed)),
                           std::make_shared<const LitScene>(Workshop::scene(timed)), timed);

    std::vector<Rounds> rounds(chains.size());
    for (int number = 0; number < timed.frames; ++number) {
        const Frame frame = frameOf(number);
        for (std::size_t chain = 0; chain < chains.size(); ++chain)
            if (std::vector<PassTime> passes = timeFrame(*chains[chain], frame); number >= warmUp)
                rounds[chain].push_back(std::move(passes));
    }
    std::vector<Timing> timings(chains.size());
    std::ranges::transform(rounds, timings.begin(), mediansOf);
    return timings;
}

} // namespace harness
