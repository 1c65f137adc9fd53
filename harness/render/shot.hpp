#pragma once

#include "harness/chain/chain_setup.hpp"
#include "harness/scene/view.hpp"

#include <memory>

namespace harness {

struct Capture;

/// Everything that decides one picture. A suite's case and `render`'s options both become one.
struct Shot {
    std::string scene;                      ///< A built-in scene's name, or the path of a model file or a capture.
    std::shared_ptr<const Capture> capture; ///< Set by useCapture.
    Conditions conditions;
    int width = 640;
    int height = 360;
    int samples = 0; ///< Antialiasing: 0 or 4.
    NormalFormat normals = NormalFormat::Rgb8;
    std::string codec; ///< GLSL that the scene encodes 12:12 normals with. Empty for the pack's.

    int frames = 8;               ///< The picture is the last of these.
    int film = 1;                 ///< Or it holds this many of the last, each below the one before.
    std::optional<Pose> camera;   ///< At the last frame. By default the scene's own.
    std::vector<Pose> path;       ///< Takes its place: poses spread evenly from the first frame to the last.
    double turn = 0;              ///< Degrees of yaw a frame, on the way there.
    std::array<double, 3> move{}; ///< World units a frame, on the way there.
    double time = 0;              ///< Seconds of simulation at the last frame.
    double timeStep = 0;          ///< Seconds a frame. At 0 the world is paused.

    ChainSetup chain;
};

/// Throws std::runtime_error if its parts do not fit together.
void checkShot(const Shot& shot);
SceneFormat formatOf(const Shot& shot);
/// Where and when the shot's frame of that number, from 0, is seen.
Moment momentOf(const Shot& shot, const Pose& sceneCamera, int frame);

} // namespace harness
