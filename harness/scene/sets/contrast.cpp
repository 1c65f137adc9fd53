#include "harness/scene/sets/furnishings.hpp"

namespace harness {

Scene makeContrast() {
    Scene scene{.camera = {{0, -520, 130}, 0, 10}};
    scene.environment.ambientColour = {0.1F, 0.1F, 0.1F};
    scene.add(flat(3000, 3000, 150), glowing({0, 0, 0}));
    scene.add(panel(900, 320, 150), glowing({1, 1, 1}), at(0, 200));
    return scene;
}

} // namespace harness
