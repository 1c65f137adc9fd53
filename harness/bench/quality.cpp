#include "harness/bench/score.hpp"
#include "harness/bench/workshop.hpp"

#include <fmt/core.h>

namespace harness {

std::vector<Table> measureQuality(Workshop& workshop) {
    const std::vector<std::string> scenes = workshop.scenesOr({"hall", "rolling", "lake"});
    Table table{"quality",
                "The mirror view against ray tracing",
                {{"scene"},
                 {"normals"},
                 {"tracer"},
                 {"found %", 1},
                 {"wrong %", 2},
                 {"error px", 3},
                 {"guessed %", 1},
                 {"findable %", 1}}};
    const auto addRow = [&](const std::string& scene, NormalFormat normals, Subject subject, const Score& result) {
        table.rows.push_back({scene, nameOf(normals), subject == Subject::Baseline ? "baseline" : "mirrorwind",
                              result.found, result.wrong, result.error, result.guessed, result.findable});
    };

    struct Entry {
        std::unique_ptr<Chain> chain;
        Score mean;
    };
    std::map<std::pair<NormalFormat, Subject>, Entry> entries;
    for (const std::string& name : scenes) {
        Shot shot = workshop.shot(name, NormalFormat::Oct24, 640, 360);
        Scene calm = Workshop::scene(shot);
        // The baseline would follow the waves and the mirror view would not. Flat water has one truth for both.
        calm.waves = 0;
        const auto scene = std::make_shared<const LitScene>(std::move(calm));
        const Truth truth(workshop.context, scene, shot);
        const std::vector<Reflection> reflections = truth.mirror();

        for (const NormalFormat normals : workshop.options.normals) {
            shot.normals = normals;
            Stage stage(workshop.context, formatOf(shot));
            for (const Subject subject : {Subject::Baseline, Subject::MirrorView}) {
                auto& [chain, mean] = entries[{normals, subject}];
                if (!chain)
                    chain = workshop.chain(shot, subject);
                const Frame frame = play(stage, scene, shot, *chain);
                const std::string stem = fmt::format("{}-{}-{}", labelOf(name), nameOf(normals), nameOf(subject));
                workshop.keep(stem, chain->picture());

                const Score result = score(truth, reflections, findLandings(*chain, frame));
                workshop.keep(stem + "-map", result.map);
                addRow(labelOf(name), normals, subject, result);
                for (const auto figure :
                     {&Score::found, &Score::wrong, &Score::error, &Score::guessed, &Score::findable})
                    mean.*figure += result.*figure / scenes.size();
            }
        }
    }
    if (scenes.size() > 1)
        for (const auto& [key, entry] : entries)
            addRow("mean", key.first, key.second, entry.mean);
    return {table};
}

} // namespace harness
