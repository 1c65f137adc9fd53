#include "harness/bench/traced_floors.hpp"
#include "harness/bench/workshop.hpp"

#include <fmt/core.h>

namespace harness {

std::vector<Table> measureGloss(Workshop& workshop) {
    constexpr std::array alphas{0.0F, 0.015F, 0.03F, 0.06F, 0.12F};
    Table table{"gloss",
                "Mean levels between the glossy view and a ray-traced floor of each roughness",
                {{"scene"}, {"uRoughness", 3}}};
    for (const float alpha : alphas)
        table.columns.push_back({fmt::format("traced {}", alpha), 2});

    for (const std::string& name : workshop.scenesOr({"hall", "rolling"})) {
        Shot shot = workshop.shot(name, workshop.options.normals.front(), 1920, 1080);
        shot.frames = 24;
        const auto scene = std::make_shared<const LitScene>(Workshop::scene(shot));
        const Truth truth(workshop.context, scene, shot);
        Stage stage(workshop.context, formatOf(shot));
        const auto pictureOf = [&](const std::unique_ptr<Chain>& chain) {
            play(stage, scene, shot, *chain);
            return chain->picture();
        };

        Shot bare = shot;
        bare.chain.settings.clear();
        const TracedFloors floors(truth, pictureOf(workshop.chain(bare)), alphas);
        for (std::size_t floor = 0; floor < alphas.size(); ++floor)
            workshop.keep(fmt::format("{}-gloss-{}-traced", labelOf(name), alphas[floor]), floors.picture(floor));

        for (const float alpha : alphas) {
            std::erase_if(shot.chain.settings, [](const Setting& setting) { return setting.name == "uRoughness"; });
            shot.chain.settings.push_back({"mirrorwind", "uRoughness", fmt::format("{:f}", alpha)});
            const Image glossy = pictureOf(workshop.chain(shot, Subject::GlossyView));
            workshop.keep(fmt::format("{}-gloss-{}", labelOf(name), alpha), glossy);

            std::vector<Table::Cell>& row = table.rows.emplace_back(std::vector<Table::Cell>{labelOf(name), alpha});
            for (const double distance : floors.distancesTo(glossy))
                row.emplace_back(distance);
        }
    }
    return {table};
}

} // namespace harness
