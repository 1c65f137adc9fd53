#include "harness/render/shot.hpp"

#include "harness/image/png.hpp"

#include <fmt/core.h>

#include <cmath>

namespace harness {
namespace {

/// Before the first frame, the camera waits at the first pose.
Pose poseOnPath(const std::vector<Pose>& path, int frame, int frames) {
    if (frame >= frames - 1 || path.size() == 1)
        return path.back();
    const double place = std::max(frame, 0) * (static_cast<double>(path.size()) - 1) / std::max(frames - 1, 1);
    const auto index = static_cast<std::size_t>(place);
    const Pose& from = path.at(index);
    const Pose& to = path.at(index + 1);
    const double part = place - std::floor(place);
    Pose pose{{}, std::lerp(from.yaw, to.yaw, part), std::lerp(from.pitch, to.pitch, part)};
    for (int axis = 0; axis < 3; ++axis)
        pose.position[axis] = std::lerp(from.position[axis], to.position[axis], part);
    return pose;
}

} // namespace

void checkShot(const Shot& shot) {
    if (shot.film > shot.frames)
        throw std::runtime_error(
            fmt::format("film: {} frames are wanted, and 'frames' draws only {}", shot.film, shot.frames));
    const std::int64_t rows = std::int64_t{shot.film} * shot.height;
    if (rows > maxImageSide)
        throw std::runtime_error(fmt::format("film: {} frames of {}x{} pass a PNG's limit of {} rows", shot.film,
                                             shot.width, shot.height, maxImageSide));
    if (std::ssize(shot.path) > shot.frames)
        throw std::runtime_error(fmt::format("path: {} poses need as many frames, and 'frames' draws only {}",
                                             shot.path.size(), shot.frames));
    for (const Setting& setting : shot.chain.settings)
        if (setting.frame >= shot.frames)
            throw std::runtime_error(fmt::format("from-frame: {} is set in frame {}, and the frames are 0 to {}",
                                                 setting.name, setting.frame.value_or(0), shot.frames - 1));
}

SceneFormat formatOf(const Shot& shot) {
    // Only what changes the scene's buffers, so that shots which differ in the rest can share them.
    const omwfx::Variant& variant = shot.chain.variant;
    return {shot.width,
            shot.height,
            shot.samples,
            shot.normals,
            shot.codec,
            {.reverseZ = variant.reverseZ, .radialFog = variant.radialFog, .exponentialFog = variant.exponentialFog},
            shot.chain.materials};
}

Moment momentOf(const Shot& shot, const Pose& sceneCamera, int frame) {
    const auto cameraWith = [&](int framesToGo) {
        Pose pose = shot.path.empty() ? shot.camera.value_or(sceneCamera)
                                      : poseOnPath(shot.path, shot.frames - 1 - framesToGo, shot.frames);
        pose.yaw -= shot.turn * framesToGo;
        for (int axis = 0; axis < 3; ++axis)
            pose.position[axis] -= shot.move[axis] * framesToGo;
        return pose;
    };
    const int toGo = shot.frames - 1 - frame;
    return {cameraWith(toGo), cameraWith(toGo + 1), frame, shot.time - shot.timeStep * toGo, shot.timeStep};
}

} // namespace harness
