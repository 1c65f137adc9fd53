#include "tests/pack/studio.hpp"

#include "harness/bench/workshop.hpp"

#include <numbers>

namespace harness {

Shot packShot(const std::map<std::string, std::string>& settings) {
    Shot shot{.width = 192, .height = 108, .normals = NormalFormat::Oct24, .frames = 3};
    shot.chain = {.dataDirectories = {packDirectory}, .techniques = {"mirrorwind"}, .variant = {.liveSettings = true}};
    for (const auto& [name, value] : settings)
        shot.chain.settings.push_back({"mirrorwind", name, value});
    return shot;
}

Shot largeShot(const std::map<std::string, std::string>& settings) {
    Shot shot = packShot(settings);
    shot.width = 1280;
    shot.height = 720;
    shot.frames = 2;
    return shot;
}

Scene floorScene(const Vec3& colour) {
    Scene scene{.camera = {{0, -520, 130}, 0, 10}};
    scene.add(flat(6000, 6000, 1000), glowing(colour));
    return scene;
}

Scene groundScene(Weather weather, const Vec3& colour) {
    Scene scene = floorScene(colour);
    scene.environment.interior = false;
    scene.environment.weather = weather;
    scene.environment.skyColour = scene.environment.fogColour = {0.3F, 0.3F, 0.3F};
    return scene;
}

double levelAt(const Image& image, int x, int y) {
    const std::size_t red = 3 * (y * image.width + x);
    return (image.rgb.at(red) + image.rgb.at(red + 1) + image.rgb.at(red + 2)) / 3.0;
}

int largestDifference(const Image& first, const Image& second) {
    int largest = 0;
    for (std::size_t index = 0; index < first.rgb.size(); ++index)
        largest = std::max(largest, std::abs(first.rgb[index] - second.rgb.at(index)));
    return largest;
}

double meanDifference(const Image& first, const Image& second) {
    double sum = 0;
    for (std::size_t index = 0; index < first.rgb.size(); ++index)
        sum += std::abs(first.rgb[index] - second.rgb.at(index));
    return sum / static_cast<double>(first.rgb.size());
}

double shareChanged(const Image& first, const Image& second, int levels) {
    const auto differs = [&](std::size_t index) { return std::abs(first.rgb[index] - second.rgb.at(index)) > levels; };
    double changed = 0;
    for (std::size_t red = 0; red < first.rgb.size(); red += 3)
        changed += static_cast<double>(differs(red) || differs(red + 1) || differs(red + 2));
    return changed / first.width / first.height;
}

Image Studio::draw(const Scene& scene, const Shot& shot) {
    Stage stage(mContext, formatOf(shot));
    Chain chain(mContext, shot.chain, shot.normals == NormalFormat::Oct24);
    chain.watchForBadValues();
    play(stage, std::make_shared<const LitScene>(scene), shot, chain);
    if (const auto& bad = chain.badValue())
        ADD_FAILURE() << "pass " << bad->pass << " wrote NaN or infinity";
    return chain.picture();
}

Image Studio::drawWithoutEffect(const Scene& scene, Shot shot) {
    shot.chain.techniques.clear();
    shot.chain.settings.clear();
    return draw(scene, shot);
}

double Studio::shareChangedAfter(double seconds, int levels, const Scene& scene, const Shot& shot) {
    Stage stage(mContext, formatOf(shot));
    Chain chain(mContext, shot.chain, true);
    Frame frame = play(stage, std::make_shared<const LitScene>(scene), shot, chain);
    const Image before = chain.picture();
    ++frame.number;
    frame.time += seconds;
    chain.draw(frame);
    return shareChanged(before, chain.picture(), levels);
}

std::array<int, 2> Studio::pixelOf(const Vec3& point, const Scene& scene, const Shot& shot) {
    constexpr double radian = std::numbers::pi / 180;
    const Pose camera = shot.camera.value_or(scene.camera);
    EXPECT_EQ(camera.yaw, 0);
    const double ahead = point.y() - camera.position[1];
    const double above = point.z() - camera.position[2];
    const double depth = ahead * std::cos(camera.pitch * radian) - above * std::sin(camera.pitch * radian);
    const double up = ahead * std::sin(camera.pitch * radian) + above * std::cos(camera.pitch * radian);
    const double scale = shot.height / (2 * std::tan(scene.environment.fieldOfView * radian / 2) * depth);
    return {static_cast<int>(shot.width / 2.0 + (point.x() - camera.position[0]) * scale),
            static_cast<int>(shot.height / 2.0 - up * scale)};
}

double Studio::levelOf(const Vec3& point, const Scene& scene, const Shot& shot) {
    const auto [x, y] = pixelOf(point, scene, shot);
    return levelAt(draw(scene, shot), x, y);
}

} // namespace harness
