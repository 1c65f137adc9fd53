#include "harness/render/shot.hpp"

namespace harness {

SceneFormat formatOf(const Shot& shot) {
    // Only what changes the scene's buffers, so that shots which differ in the rest can share them.
    const omwfx::Variant& variant = shot.chain.variant;
    return {shot.width,
            shot.height,
            shot.samples,
            shot.normals,
            shot.codec,
            {.reverseZ = variant.reverseZ, .radialFog = variant.radialFog, .exponentialFog = variant.exponentialFog}};
}

Moment momentOf(const Shot& shot, const Pose& sceneCamera, int frame) {
    const auto cameraWith = [&](int framesToGo) {
        Pose pose = shot.camera.value_or(sceneCamera);
        pose.yaw -= shot.turn * framesToGo;
        for (int axis = 0; axis < 3; ++axis)
            pose.position[axis] -= shot.move[axis] * framesToGo;
        return pose;
    };
    const int toGo = shot.frames - 1 - frame;
    return {cameraWith(toGo), cameraWith(toGo + 1), frame, shot.time - shot.timeStep * toGo, shot.timeStep};
}

} // namespace harness
