#pragma once

#include "harness/world/environment.hpp"

#include <osg/Matrixd>

namespace harness {

osg::Matrixd viewMatrix(const Pose& pose);

/// The engine's projection, for a vertical field of view in degrees. Reverse Z maps near to 1 and far to 0.
osg::Matrixd projectionMatrix(double fieldOfView, double aspect, double nearPlane, double farPlane, bool reverseZ);

} // namespace harness
