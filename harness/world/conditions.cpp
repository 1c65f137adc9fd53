#include "harness/world/conditions.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace harness {
namespace {

struct Daylight {
    Triple sky;
    Triple fog;
    Triple ambient;
    Triple sun;
    float fogDepth; ///< The share of the view distance that fog covers.
    float wind;
    float clouds;
    float rain;
};

// In the order of Weather.
constexpr std::array<Daylight, 10> weathers{{
    {{0.28F, 0.50F, 0.84F}, {0.76F, 0.85F, 0.95F}, {0.50F, 0.55F, 0.66F}, {0.85F, 0.76F, 0.58F}, 0.69F, 0.8F, 0.3F, 0},
    {{0.38F, 0.55F, 0.80F}, {0.84F, 0.86F, 0.88F}, {0.54F, 0.57F, 0.64F}, {0.70F, 0.64F, 0.52F}, 0.72F, 1.6F, 0.6F, 0},
    {{0.66F, 0.71F, 0.76F}, {0.64F, 0.72F, 0.78F}, {0.58F, 0.61F, 0.64F}, {0.28F, 0.28F, 0.28F}, 1.00F, 0.0F, 0.7F, 0},
    {{0.48F, 0.51F, 0.56F}, {0.60F, 0.62F, 0.65F}, {0.58F, 0.60F, 0.64F}, {0.28F, 0.28F, 0.28F}, 0.70F, 1.6F, 1.0F, 0},
    {{0.32F, 0.38F, 0.47F}, {0.50F, 0.55F, 0.61F}, {0.50F, 0.55F, 0.63F}, {0.20F, 0.21F, 0.23F}, 0.80F, 2.4F, 1.0F, 1},
    {{0.20F, 0.23F, 0.30F}, {0.35F, 0.38F, 0.44F}, {0.38F, 0.41F, 0.49F}, {0.14F, 0.15F, 0.18F}, 1.00F, 4.0F, 1.0F, 1},
    {{0.42F, 0.29F, 0.22F}, {0.49F, 0.33F, 0.24F}, {0.45F, 0.36F, 0.30F}, {0.40F, 0.28F, 0.20F}, 1.10F, 6.4F, 1.0F, 0},
    {{0.38F, 0.15F, 0.13F}, {0.50F, 0.20F, 0.16F}, {0.44F, 0.28F, 0.25F}, {0.42F, 0.20F, 0.16F}, 1.10F, 7.2F, 1.0F, 0},
    {{0.58F, 0.62F, 0.68F}, {0.70F, 0.73F, 0.78F}, {0.62F, 0.65F, 0.72F}, {0.26F, 0.27F, 0.30F}, 1.00F, 0.0F, 1.0F, 0},
    {{0.52F, 0.56F, 0.62F}, {0.60F, 0.64F, 0.70F}, {0.54F, 0.58F, 0.66F}, {0.20F, 0.21F, 0.24F}, 2.80F, 7.2F, 1.0F, 0},
}};

Triple mix(const Triple& from, const Triple& to, float share) {
    return {std::lerp(from[0], to[0], share), std::lerp(from[1], to[1], share), std::lerp(from[2], to[2], share)};
}

Daylight daylight(const Environment& environment) {
    const Daylight& from = weathers.at(static_cast<int>(environment.weather));
    const Daylight& to = weathers.at(static_cast<int>(environment.nextWeather.value_or(environment.weather)));
    const float share = std::clamp(environment.weatherTransition, 0.0F, 1.0F);
    return {mix(from.sky, to.sky, share),
            mix(from.fog, to.fog, share),
            mix(from.ambient, to.ambient, share),
            mix(from.sun, to.sun, share),
            std::lerp(from.fogDepth, to.fogDepth, share),
            std::lerp(from.wind, to.wind, share),
            std::lerp(from.clouds, to.clouds, share),
            std::lerp(from.rain, to.rain, share)};
}

void lightFromTheSky(Environment& environment) {
    // The engine's sun rises in the east at 6, sets at 20, and goes back along the same path by night.
    const float sinceSunrise = std::fmod(environment.hour + 18, 24.0F);
    const bool day = sinceSunrise <= 14;
    const float orbit = day ? 1 - sinceSunrise / 7 : (sinceSunrise - 14) / 5 - 1;
    const Triple sun{400 * orbit, -75, 400 * (1 - std::abs(orbit))};
    environment.towardsSun = mix({}, sun, 1 / std::hypot(sun[0], sun[1], sun[2]));

    const Daylight light = daylight(environment);
    const float hoursOfDay = day ? 7 * (1 - std::abs(orbit)) : -5 * (1 - std::abs(orbit));
    const float dusk = std::clamp((4.5F - hoursOfDay) / 2.5F, 0.0F, 1.0F) * (1 - 0.7F * light.clouds * light.clouds);
    const float night = std::clamp((1.5F - hoursOfDay) / 2.5F, 0.0F, 1.0F);
    const auto atThisHour = [&](const Triple& colour, const Triple& duskTint, const Triple& nightTint) {
        const Triple tint = mix(mix({1, 1, 1}, duskTint, dusk), nightTint, night);
        return Triple{std::min(colour[0] * tint[0], 1.0F), colour[1] * tint[1], colour[2] * tint[2]};
    };
    environment.skyColour = atThisHour(light.sky, {0.85F, 0.72F, 0.72F}, {0.08F, 0.10F, 0.16F});
    environment.fogColour = atThisHour(light.fog, {1.26F, 0.86F, 0.60F}, {0.10F, 0.13F, 0.20F});
    environment.ambientColour = atThisHour(light.ambient, {0.92F, 0.80F, 0.84F}, {0.26F, 0.30F, 0.42F});
    environment.sunColour = atThisHour(light.sun, {1.17F, 0.88F, 0.58F}, {0.10F, 0.16F, 0.32F});
    environment.sunVisibility = day ? (1 - std::abs(orbit)) * std::min(2.5F * (1 - light.clouds), 1.0F) : 0;
    environment.windSpeed = light.wind;
    environment.fogNear = environment.farPlane * (1 - light.fogDepth);
    environment.fogFar = environment.farPlane;
}

} // namespace

Environment applyConditions(Environment environment, const Conditions& conditions) {
    environment.weather = conditions.weather.value_or(environment.weather);
    if (conditions.nextWeather)
        environment.nextWeather = conditions.nextWeather;
    environment.weatherTransition = conditions.weatherTransition.value_or(environment.weatherTransition);
    environment.hour = conditions.hour.value_or(environment.hour);
    environment.fieldOfView = conditions.fieldOfView.value_or(environment.fieldOfView);
    environment.waterStyle = conditions.waterStyle.value_or(environment.waterStyle);

    // The engine's fog is a share of the view distance.
    const float further = conditions.farPlane.value_or(environment.farPlane) / environment.farPlane;
    environment.farPlane = conditions.farPlane.value_or(environment.farPlane);
    environment.fogNear *= further;
    environment.fogFar *= further;

    // A scene that was made for out of doors has no other light than the sky's.
    const bool madeForOutside = !environment.interior;
    environment.interior = conditions.interior.value_or(environment.interior);
    if (madeForOutside || !environment.interior)
        lightFromTheSky(environment);
    if (conditions.fog) {
        environment.fogNear = (*conditions.fog)[0];
        environment.fogFar = (*conditions.fog)[1];
    }
    environment.fogColour = conditions.fogColour.value_or(environment.fogColour);

    constexpr float ankleDeep = 20; // Floors lie at 0, where water would fight with them for the depth buffer.
    if (conditions.water == false)
        environment.waterHeight.reset();
    else if (conditions.water || conditions.waterHeight)
        environment.waterHeight = conditions.waterHeight.value_or(environment.waterHeight.value_or(ankleDeep));

    if (!(environment.fieldOfView > 0 && environment.fieldOfView < 180))
        throw std::runtime_error("the field of view must lie between 0 and 180 degrees");
    if (!(environment.farPlane > environment.nearPlane))
        throw std::runtime_error("the far plane must lie beyond the near plane, which is at 1");
    if (!(environment.fogFar > environment.fogNear))
        throw std::runtime_error("the fog must start before it is complete");
    return environment;
}

Environment seenFromUnderWater(Environment environment) {
    // The engine's defaults for Water_UnderwaterColor, its weight, and Water_UnderwaterIndoorFog and DayFog.
    environment.fogColour = mix(environment.fogColour, {12 / 255.0F, 30 / 255.0F, 37 / 255.0F}, 0.85F);
    environment.fogFar = std::min(environment.farPlane, 7168.0F);
    environment.fogNear = environment.fogFar * (1 - (environment.interior ? 3 : 2.5F));
    return environment;
}

float rainIntensity(const Environment& environment) {
    return environment.interior ? 0 : daylight(environment).rain;
}

float cloudCover(const Environment& environment) {
    return daylight(environment).clouds;
}

} // namespace harness
