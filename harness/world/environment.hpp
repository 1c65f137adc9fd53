#pragma once

#include <array>
#include <optional>
#include <vector>

namespace harness {

using Triple = std::array<float, 3>;

/// A camera, in OpenMW's world axes and units: z is up, and about 70 units make a metre.
struct Pose {
    std::array<double, 3> position{};
    double yaw = 0;   ///< Degrees clockwise from +y.
    double pitch = 0; ///< Degrees downwards.

    bool operator==(const Pose&) const = default;
};

/// In the order of omw.weatherID.
enum class Weather { Clear, Cloudy, Foggy, Overcast, Rain, Thunderstorm, Ashstorm, Blight, Snow, Blizzard };

/// The engine's three ways to draw water. All write normals; only Refraction writes depth.
enum class WaterStyle { Plain, Shader, Refraction };

struct PointLight {
    Triple position{};
    Triple colour{};
    Triple attenuation{}; ///< Constant, linear and quadratic.
    float radius = 0;
};

/// The state of the world that both the scene's shading and the omw block are made from.
struct Environment {
    bool interior = true;
    Weather weather = Weather::Clear;
    std::optional<Weather> nextWeather;
    float weatherTransition = 0; ///< From 0 to 1 on the way to nextWeather.
    float hour = 11;
    float windSpeed = 0;
    float fogNear = 6451.2F;
    float fogFar = 7168;
    Triple fogColour{};
    Triple ambientColour{};
    Triple skyColour{};
    Triple sunColour{};
    Triple towardsSun{0, 0, 1};
    float sunVisibility = 0;
    std::optional<float> waterHeight;
    WaterStyle waterStyle = WaterStyle::Plain;
    std::vector<PointLight> lights;
    float fieldOfView = 60; ///< Vertical, in degrees.
    float nearPlane = 1;
    float farPlane = 7168;
};

} // namespace harness
