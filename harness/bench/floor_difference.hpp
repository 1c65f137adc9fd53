#pragma once

#include "harness/bench/truth.hpp"
#include "harness/image/image.hpp"
#include "harness/world/frame.hpp"

namespace harness {

/// Filtered linearly, with pixel centres at whole numbers.
Vec3 levelsAt(const Image& image, const Vec2& pixel);

/// A difference of colour over a floor, in levels of 255.
struct FloorDifference {
    double mean = 0;
    double visible = 0; ///< The percentage of the floor where it is over 16 levels, and so plain to see.
    Image map;
};

/// `differenceAt` is empty where the difference is not known.
FloorDifference differenceOnFloor(const Truth& truth,
                                  const std::function<std::optional<Vec3>(int x, int y)>& differenceAt);

/// A picture, and where the camera that saw it was.
struct Sighting {
    Sighting(Image seen, const Frame& frame);

    Image picture;
    osg::Matrixd toPixels;
};

/// The part of a floor point's colour that does not change steadily over three frames. Reflections slide over a floor
/// steadily, and noise does not.
FloorDifference flickerOnFloor(const Truth& truth, const Sighting& first, const Sighting& middle, const Sighting& last);

} // namespace harness
