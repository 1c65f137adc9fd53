#include "harness/bench/truth.hpp"
#include "harness/bench/workshop.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace harness {
namespace {

constexpr int settling = 16;      // Frames for history to fill.
constexpr int visibleLevels = 16; // A difference that is plain to see.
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

/// Summarises, in levels, a difference that is known at some of the floor's pixels.
void addRow(Workshop& workshop, Table& table, const Movement& movement, Subject subject, const Truth& truth,
            const std::function<std::optional<Vec3>(int x, int y)>& differenceAt) {
    Image map{truth.width(), truth.height()};
    double sum = 0;
    double visible = 0;
    double count = 0;
    for (int y = 0; y < truth.height(); ++y) {
        for (int x = 0; x < truth.width(); ++x) {
            const std::optional<Vec3> difference = truth.isFloor(x, y) ? differenceAt(x, y) : std::nullopt;
            const float size = difference ? difference->length() / std::sqrt(3.0F) : 0;
            sum += size;
            visible += size > visibleLevels ? 1 : 0;
            count += difference ? 1 : 0;
            map.rgb.insert(map.rgb.end(), 3, static_cast<std::uint8_t>(std::min(8 * size, 255.0F)));
        }
    }
    table.rows.push_back({labelOf(movement.scene), movement.name, nameOf(subject), sum / count, 100 * visible / count});
    workshop.keep(fmt::format("{}-{}-{}-{}", labelOf(movement.scene), table.name, movement.name, nameOf(subject)), map);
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

/// The part of a floor point's colour that does not change steadily over three frames. Reflections slide over a floor
/// steadily, and noise does not.
void addFlicker(Workshop& workshop, Table& table, const Movement& movement) {
    Take take(workshop, movement);
    const Shot& shot = take.shot;
    for (const Subject subject : subjects) {
        const std::unique_ptr<Chain> chain = workshop.chain(shot, subject);
        std::vector<std::pair<Image, osg::Matrixd>> seen;
        for (int number = 0; number < shot.frames; ++number) {
            const Frame frame = take.stage.draw(take.scene, take.moment(number));
            chain->draw(frame);
            if (number >= shot.frames - 3)
                seen.emplace_back(chain->picture(),
                                  worldToPixels(frame.view, frame.projection, shot.width, shot.height));
        }
        addRow(workshop, table, movement, subject, take.truth, [&](int x, int y) -> std::optional<Vec3> {
            Vec3 unsteady;
            for (std::size_t index = 0; index < seen.size(); ++index) {
                const Vec3 pixel = take.truth.surface(x, y).value_or(RayHit{}).position * seen[index].second;
                if (pixel.x() < 0 || pixel.y() < 0 || pixel.x() > shot.width - 1 || pixel.y() > shot.height - 1)
                    return std::nullopt;
                unsteady += levelsAt(seen[index].first, {pixel.x(), pixel.y()}) * (index == 1 ? 1 : -0.5F);
            }
            return unsteady;
        });
    }
}

/// How the last frame of a movement differs from the same frame after everything has stood still in it.
void addTrails(Workshop& workshop, Table& table, const Movement& movement) {
    Take take(workshop, movement);
    const Shot& shot = take.shot;
    for (const Subject subject : subjects) {
        const std::unique_ptr<Chain> chain = workshop.chain(shot, subject);
        for (int number = 0; number < shot.frames; ++number) {
            Moment moment = take.moment(number);
            if (movement.jump) {
                moment.previousCamera = take.moment(0).camera;
                if (number < shot.frames - 1)
                    moment.camera = moment.previousCamera;
            }
            chain->draw(take.stage.draw(take.scene, moment));
        }
        const Image moving = chain->picture();
        // The same frame numbers, so that the same noise is left in both.
        play(take.stage, take.scene, shotOf(workshop, {"", movement.scene}), *chain);
        const Image still = chain->picture();
        addRow(workshop, table, movement, subject, take.truth,
               [&](int x, int y) { return levelsAt(moving, Vec2(x, y)) - levelsAt(still, Vec2(x, y)); });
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
