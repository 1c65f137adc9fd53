#pragma once

#include "harness/world/conditions.hpp"
#include "omwfx/variant.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace harness {

template <typename Enum>
struct Named {
    Enum value;
    std::string_view name;
};

/// What options, suites and messages call each value of an enum.
template <typename Enum>
inline constexpr auto namesOf = nullptr;

template <>
inline constexpr auto namesOf<omwfx::Engine> = std::to_array<Named<omwfx::Engine>>({
    {omwfx::Engine::V049, "0.49"},
    {omwfx::Engine::V050, "0.50"},
    {omwfx::Engine::V051, "0.51"},
    {omwfx::Engine::V052, "0.52"},
});

template <>
inline constexpr auto namesOf<NormalFormat> = std::to_array<Named<NormalFormat>>({
    {NormalFormat::Oct24, "oct24"},
    {NormalFormat::Rgb8, "rgb8"},
    {NormalFormat::Rgb16f, "rgb16f"},
    {NormalFormat::Rgb32f, "rgb32f"},
});

template <>
inline constexpr auto namesOf<WaterStyle> = std::to_array<Named<WaterStyle>>({
    {WaterStyle::Plain, "plain"},
    {WaterStyle::Shader, "shader"},
    {WaterStyle::Refraction, "refraction"},
});

template <>
inline constexpr auto namesOf<Weather> = std::to_array<Named<Weather>>({
    {Weather::Clear, "clear"},
    {Weather::Cloudy, "cloudy"},
    {Weather::Foggy, "foggy"},
    {Weather::Overcast, "overcast"},
    {Weather::Rain, "rain"},
    {Weather::Thunderstorm, "thunderstorm"},
    {Weather::Ashstorm, "ashstorm"},
    {Weather::Blight, "blight"},
    {Weather::Snow, "snow"},
    {Weather::Blizzard, "blizzard"},
});

template <typename Enum>
requires std::is_enum_v<Enum> std::string nameOf(Enum value) {
    return std::string(std::ranges::find(namesOf<Enum>, value, &Named<Enum>::value)->name);
}

} // namespace harness
