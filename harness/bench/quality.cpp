#include "harness/bench/score.hpp"
#include "harness/bench/workshop.hpp"

#include <fmt/core.h>

namespace harness {
namespace {

using Tracer = std::pair<NormalFormat, Subject>;
using Chains = std::map<Tracer, std::unique_ptr<Chain>>;
using Scores = std::map<Tracer, Score>;

Scores scoreScene(Workshop& workshop, Chains& chains, const std::string& name) {
    Shot shot = workshop.shot(name, NormalFormat::Oct24, 1920, 1080);
    Scene calm = Workshop::scene(shot);
    // The baseline would follow the waves and the mirror view would not. Flat water has one truth for both.
    calm.waves = 0;
    const auto scene = std::make_shared<const LitScene>(std::move(calm));
    const Truth truth(workshop.context, scene, shot);
    const std::vector<Reflection> reflections = truth.mirror();

    Scores scores;
    for (const NormalFormat normals : workshop.options.normals) {
        shot.normals = normals;
        Stage stage(workshop.context, formatOf(shot));
        for (const Subject subject : {Subject::Baseline, Subject::MirrorView}) {
            std::unique_ptr<Chain>& chain = chains[{normals, subject}];
            if (!chain)
                chain = workshop.chain(shot, subject);
            Shot played = shot;
            if (subject == Subject::Baseline)
                played.frames = 1; // It has no history to fill.
            const Frame frame = play(stage, scene, played, *chain);
            const std::string stem = fmt::format("{}-{}-{}", labelOf(name), nameOf(normals), nameOf(subject));
            workshop.keep(stem, chain->picture());

            Score& result = scores[{normals, subject}];
            result = score(truth, reflections, findLandings(*chain, frame));
            workshop.keep(stem + "-map", result.map);
        }
    }
    return scores;
}

void addRows(Table& table, const std::string& label, const Scores& scores) {
    for (const auto& [tracer, result] : scores)
        table.rows.push_back({label, nameOf(tracer.first),
                              tracer.second == Subject::Baseline ? "baseline" : "mirrorwind", result.found,
                              result.wrong, result.error, result.guessed, result.findable});
}

} // namespace

std::vector<Table> measureQuality(Workshop& workshop) {
    Table table{"quality", "The mirror view against ray tracing", {{"scene"}, {"normals"}, {"tracer"}}};
    table.columns.insert(table.columns.end(),
                         {{"found %", 1}, {"wrong %", 2}, {"error px", 3}, {"guessed %", 1}, {"findable %", 1}});
    Chains chains;
    for (const auto& [meanLabel, scenes] : workshop.mirrorScenes()) {
        Scores means;
        for (const std::string& scene : scenes) {
            const Scores scores = scoreScene(workshop, chains, scene);
            addRows(table, labelOf(scene), scores);
            for (const auto& [tracer, result] : scores)
                for (const auto figure :
                     {&Score::found, &Score::wrong, &Score::error, &Score::guessed, &Score::findable})
                    means[tracer].*figure += result.*figure / scenes.size();
        }
        if (scenes.size() > 1)
            addRows(table, meanLabel, means);
    }
    return {table};
}

} // namespace harness
