#include "harness/bench/floor_difference.hpp"
#include "harness/bench/workshop.hpp"

#include <fmt/core.h>

namespace harness {
namespace {

constexpr int settling = 16; // Frames for history to fill.
constexpr double frameTime = 1.0 / 30;
constexpr std::array subjects{Subject::Baseline, Subject::MirrorView, Subject::GlossyView, Subject::FinalPicture};

struct Movement {
    std::string name;
    std::string scene;
    double turn = 0;
    std::array<double, 3> move{};
    double timeStep = 0;
    bool jump = false; ///< The camera arrives only in the last frame.
};

Shot shotOf(const Workshop& workshop, const Movement& movement) {
    Shot shot = workshop.shot(movement.scene, workshop.options.normals.front(), 640, 360);
    shot.frames = settling;
    shot.turn = movement.turn;
    shot.move = movement.move;
    shot.timeStep = movement.timeStep;
    return shot;
}

std::vector<Movement> inChosenScenes(const Workshop& workshop, const std::vector<Movement>& movements) {
    std::vector<Movement> chosen;
    for (Movement movement : movements) {
        for (const std::string& scene : workshop.scenesOr({movement.scene})) {
            movement.scene = scene;
            chosen.push_back(movement);
        }
    }
    return chosen;
}

void addRow(Workshop& workshop, Table& table, const Movement& movement, Subject subject,
            const FloorDifference& difference) {
    table.rows.push_back(
        {labelOf(movement.scene), movement.name, nameOf(subject), difference.mean, difference.visible});
    workshop.keep(fmt::format("{}-{}-{}-{}", labelOf(movement.scene), table.name, movement.name, nameOf(subject)),
                  difference.map);
}

/// A movement, ready to be drawn for each subject in turn.
struct Take {
    Take(Workshop& workshop, const Movement& movement)
        : shot(shotOf(workshop, movement)), scene(std::make_shared<const LitScene>(Workshop::scene(shot))),
          truth(workshop.context, scene, shot), stage(workshop.context, formatOf(shot)) {}

    [[nodiscard]] Moment moment(int number) const { return momentOf(shot, scene->scene().camera, number); }

    Shot shot;
    std::shared_ptr<const LitScene> scene;
    Truth truth;
    Stage stage;
};

void addFlicker(Workshop& workshop, Table& table, const Movement& movement) {
    Take take(workshop, movement);
    const Shot& shot = take.shot;
    for (const Subject subject : subjects) {
        const std::unique_ptr<Chain> chain = workshop.chain(shot, subject);
        std::vector<Sighting> seen;
        play(take.stage, take.scene, shot, *chain, [&](int number, const Frame& frame) {
            if (number >= shot.frames - 3)
                seen.emplace_back(chain->picture(), frame);
        });
        addRow(workshop, table, movement, subject, flickerOnFloor(take.truth, seen[0], seen[1], seen[2]));
    }
}

/// How the last frame of a movement differs from the same frame after everything has stood still in it.
void addTrails(Workshop& workshop, Table& table, const Movement& movement) {
    Take take(workshop, movement);
    const Shot& shot = take.shot;
    const auto frameOf = [&](int number) {
        Moment moment = take.moment(number);
        if (movement.jump) {
            moment.previousCamera = take.moment(0).camera;
            if (number < shot.frames - 1)
                moment.camera = moment.previousCamera;
        }
        return take.stage.draw(take.scene, moment);
    };
    for (const Subject subject : subjects) {
        const std::unique_ptr<Chain> chain = workshop.chain(shot, subject);
        play(frameOf, shot.frames, *chain);
        const Image moving = chain->picture();
        // The same frame numbers, so that the same noise is left in both.
        play(take.stage, take.scene, shotOf(workshop, {"", movement.scene}), *chain);
        const Image still = chain->picture();
        addRow(workshop, table, movement, subject, differenceOnFloor(take.truth, [&](int x, int y) {
                   return levelsAt(moving, Vec2(x, y)) - levelsAt(still, Vec2(x, y));
               }));
    }
}

} // namespace

std::vector<Table> measureMotion(Workshop& workshop) {
    const std::vector<Table::Column> columns{
        {"scene"}, {"motion"}, {"view"}, {"mean levels", 2}, {"over 16 levels %", 2}};
    Table flicker{"flicker", "Flicker on the floor", columns};
    for (const Movement& movement : inChosenScenes(workshop, {{"still", "hall"}, {"drift", "hall", 0.15, {0.5, 1, 0}}}))
        addFlicker(workshop, flicker, movement);

    Table trails{"trails", "Trails on the floor", columns};
    for (const Movement& movement : inChosenScenes(workshop, {{"walk", "hall", 1, {3, 4, 0}},
                                                              {"teleport", "hall", 2, {10, 20, 0}, 0, true},
                                                              {"objects", "tavern", 0, {}, frameTime},
                                                              {"hands", "tavern", 1.5}}))
        addTrails(workshop, trails, movement);
    return {flicker, trails};
}

} // namespace harness
