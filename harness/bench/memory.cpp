#include "harness/bench/memory.hpp"

#include "harness/bench/truth.hpp"
#include "harness/bench/workshop.hpp"
#include "harness/chain/program_cache.hpp"

#include <fmt/core.h>

namespace harness {
namespace {

struct Walk {
    const char* name;
    double turn; ///< Degrees.
    double pitch;
};

constexpr std::array walks{Walk{"down", 0, 30}, Walk{"away", 60, 10}};

Shot onWalk(Shot shot, const Pose& start, const Walk& walk) {
    constexpr double stroll = 150; // World units.
    Pose end{start.position, start.yaw + walk.turn, start.pitch + walk.pitch};
    end.position[0] += stroll * std::sin(osg::DegreesToRadians(start.yaw));
    end.position[1] += stroll * std::cos(osg::DegreesToRadians(start.yaw));
    shot.path = {start, end};
    shot.frames = 24;
    shot.timeStep = 1.0 / 30;
    return shot;
}

} // namespace

Recall scoreRecall(GlContext& context, const Scene& calm, const Shot& shot, const ChainMaker& makeMirror) {
    constexpr float tolerance = 0.03F; // Of the way from the eye, by the mirror, to the true point.
    enum Outcome { Nothing, Found, Missed, Astray };
    constexpr std::array<std::array<std::uint8_t, 3>, 4> colours{
        {{24, 24, 24}, {30, 130, 60}, {70, 130, 255}, {255, 40, 40}}};

    const auto scene = std::make_shared<const LitScene>(calm);
    const Truth truth(context, scene, shot);
    const std::vector<Reflection> reflections = truth.mirror();
    const std::vector<char> wasSeen = truth.seenEarlier(reflections, shot);
    const WorldLandings landings = findWorldLandings(context, scene, shot, makeMirror);

    Recall result{.map = {truth.width(), truth.height()}};
    std::array<double, colours.size()> counts{};
    for (std::size_t pixel = 0; pixel < reflections.size(); ++pixel) {
        const Reflection& reflection = reflections[pixel];
        Outcome outcome = wasSeen[pixel] != 0 ? Missed : Nothing;
        if (outcome == Missed && landings[pixel])
            outcome = (*landings[pixel] - reflection.hit.position).length() <= tolerance * reflection.pathLength
                          ? Found
                          : Astray;
        ++counts[outcome];
        result.map.rgb.insert(result.map.rgb.end(), colours[outcome].begin(), colours[outcome].end());
    }
    const double remembered = counts[Found] + counts[Missed] + counts[Astray];
    result.found = 100 * counts[Found] / remembered;
    result.wrong = 100 * counts[Astray] / remembered;
    result.share = 100 * remembered / static_cast<double>(reflections.size());
    return result;
}

std::vector<Table> measureMemory(Workshop& workshop) {
    Table table{"memory",
                "Reflections of what was seen earlier and is not on the screen now, against ray tracing",
                {{"scene"}, {"walk"}, {"found %", 1}, {"wrong %", 1}, {"of the screen %", 1}}};
    const auto programs = std::make_shared<ProgramCache>();
    for (const auto& [meanLabel, scenes] : workshop.mirrorScenes()) {
        Recall sum;
        for (const std::string& name : scenes) {
            const Shot still = workshop.shot(name, workshop.options.normals.front(), 960, 540);
            Scene calm = Workshop::scene(still);
            calm.waves = 0;
            for (const Walk& walk : walks) {
                const Shot shot = onWalk(still, still.camera.value_or(calm.camera), walk);
                const Recall recall = scoreRecall(workshop.context, calm, shot, [&] {
                    std::unique_ptr<Chain> chain = workshop.chain(shot, Subject::MirrorView);
                    chain->shareProgramsThrough(programs);
                    return chain;
                });
                workshop.keep(fmt::format("{}-memory-{}-map", labelOf(name), walk.name), recall.map);
                table.rows.push_back({labelOf(name), walk.name, recall.found, recall.wrong, recall.share});
                if (recall.share > 0)
                    sum = {sum.found + recall.found * recall.share, sum.wrong + recall.wrong * recall.share,
                           sum.share + recall.share};
            }
        }
        table.rows.push_back({meanLabel, "both", sum.found / sum.share, sum.wrong / sum.share,
                              sum.share / static_cast<double>(scenes.size() * walks.size())});
    }
    return {table};
}

} // namespace harness
