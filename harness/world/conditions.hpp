#pragma once

#include "harness/world/environment.hpp"

namespace harness {

/// How the scene's normals are stored: 12:12 octahedral, the engine's 8:8:8, or floats.
enum class NormalFormat { Oct24, Rgb8, Rgb16f, Rgb32f };

/// What a case changes in its scene's environment. Weather and hour also set the light, the sky and the fog.
struct Conditions {
    std::optional<bool> interior;
    std::optional<Weather> weather;
    std::optional<Weather> nextWeather;
    std::optional<float> weatherTransition;
    std::optional<float> hour;
    std::optional<std::array<float, 2>> fog; ///< Where it starts, and where it is complete.
    std::optional<Triple> fogColour;
    std::optional<bool> water;
    std::optional<float> waterHeight;
    std::optional<WaterStyle> waterStyle;
    std::optional<float> fieldOfView;
    std::optional<float> farPlane;
    bool hasOwnCamera = false; ///< The scene is not seen through the camera that it comes with.

    bool operator==(const Conditions&) const = default;
};

/// A scene's environment under the conditions. Out of doors, its light, sky and fog come from weather and hour.
Environment applyConditions(Environment environment, const Conditions& conditions);

/// As the engine changes the fog for a camera below the water's surface.
Environment seenFromUnderWater(Environment environment);

/// From 0 to 1, through a change of weather.
float rainIntensity(const Environment& environment);
float cloudCover(const Environment& environment);

} // namespace harness
