#include "harness/chain/omw_fields.hpp"

#include <osg/Matrixf>

namespace harness {
namespace {

using Numbers = std::vector<double>;

Numbers numbers(const osg::Matrixf& matrix) {
    return {matrix.ptr(), matrix.ptr() + 16};
}

Numbers vector(const osg::Vec3d& value) {
    return {value.x(), value.y(), value.z(), 0};
}

Numbers colour(const Triple& value) {
    return {value[0], value[1], value[2], 1};
}

Numbers scalar(double value) {
    return {value};
}

osg::Vec3d towardsSun(const Environment& world) {
    // Indoors it is always Morrowind's own constant, whatever lights the room.
    osg::Vec3d direction = world.interior ? osg::Vec3d(-1, osg::PI_4, osg::PI_4)
                                          : osg::Vec3d(world.towardsSun[0], world.towardsSun[1], world.towardsSun[2]);
    direction.normalize();
    return direction;
}

/// From 20:00 to 6:00 the sun goes back along its path, and shaders are given its mirror image under the horizon.
osg::Vec3d sunPosition(const Environment& world) {
    osg::Vec3d position = towardsSun(world);
    if (!world.interior && (world.hour < 6 || world.hour >= 20))
        position.z() = -std::abs(position.z());
    return position;
}

/// Outdoors, light travels along (-x, 75, -100) while the disc is drawn at (x, -75, 400 - |x|).
osg::Vec3d sunlight(const Environment& world) {
    const osg::Vec3d disc = towardsSun(world);
    osg::Vec3d direction = world.interior || disc.y() >= 0 ? -disc : osg::Vec3d(75 * disc.x() / disc.y(), 75, -100);
    direction.normalize();
    return direction;
}

} // namespace

OmwValues omwValues(const Frame& frame, omwfx::Engine engine) {
    const Environment& world = frame.environment;
    const osg::Matrixd camera = osg::Matrixd::inverse(frame.view);
    const osg::Vec3d eye = camera.getTrans();
    // The engine rounds its matrices to floats before it inverts them.
    const osg::Matrixf projection = frame.projection;
    const osg::Matrixf view = frame.view;
    const auto width = static_cast<float>(frame.width);
    const auto height = static_cast<float>(frame.height);
    const float sunIndoors = engine < omwfx::Engine::V052 ? 1 : 0;
    return {
        {"projectionMatrix", numbers(projection)},
        {"invProjectionMatrix", numbers(osg::Matrixf::inverse(projection))},
        {"viewMatrix", numbers(view)},
        {"prevViewMatrix", numbers(frame.previousView)},
        {"invViewMatrix", numbers(osg::Matrixf::inverse(view))},
        {"eyePos", vector(eye)},
        {"eyeVec", vector(-osg::Vec3d(view(0, 2), view(1, 2), view(2, 2)))},
        {"fogColor", colour(world.fogColour)},
        {"ambientColor", colour(world.ambientColour)},
        {"skyColor", world.interior ? Numbers(4) : colour(world.skyColour)},
        {"sunColor", colour(world.sunColour)},
        {"sunPos", vector(sunPosition(world))},
        {"sunVec", vector(sunlight(world))},
        {"resolution", {width, height}},
        {"rcpResolution", {1 / width, 1 / height}},
        {"fogNear", scalar(world.fogNear)},
        {"fogFar", scalar(world.fogFar)},
        {"near", scalar(world.nearPlane)},
        {"far", scalar(world.farPlane)},
        {"fov", scalar(world.fieldOfView)},
        {"gameHour", scalar(world.hour)},
        {"sunVis", scalar(world.interior ? sunIndoors : world.sunVisibility)},
        {"waterHeight", scalar(world.waterHeight.value_or(0))},
        {"isWaterEnabled", scalar(world.waterHeight.has_value())},
        {"simulationTime", scalar(frame.time)},
        {"deltaSimulationTime", scalar(frame.deltaTime)},
        {"frameNumber", scalar(frame.number)},
        {"windSpeed", scalar(world.windSpeed)},
        {"weatherTransition", scalar(world.weatherTransition)},
        {"weatherID", scalar(static_cast<int>(world.weather))},
        {"nextWeatherID", scalar(world.nextWeather ? static_cast<int>(*world.nextWeather) : -1)},
        {"isUnderwater", scalar(world.waterHeight && eye.z() < *world.waterHeight)},
        {"isInterior", scalar(world.interior)},
    };
}

} // namespace harness
