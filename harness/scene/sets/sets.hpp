#pragma once

#include "harness/scene/scene.hpp"

namespace harness {

Scene makeSphere();
Scene makeHall();
Scene makeRolling();
Scene makeLake();
Scene makeStreet();
Scene makeTavern();
Scene makeContrast();
Scene makeBedroom();
Scene makeLane();
Scene makeHarbour();
Scene makeStillLife();
Scene makePlainHall();
Scene makePlainRolling();
Scene makePlainLake();

} // namespace harness
