#include "harness/coverage/axes.hpp"

#include "harness/suite/toml_file.hpp"

#include <fmt/core.h>

namespace harness {
namespace {

std::vector<Situation> weatherSteps(const std::string& suffix = "", const Keys& more = {}) {
    std::vector<Situation> steps;
    for (const char* name :
         {"rain", "ashstorm", "snow", "foggy", "thunderstorm", "blight", "blizzard", "overcast", "cloudy", "clear"})
        steps.push_back({name + suffix, more + Keys{{"weather", inQuotes(name)}}});
    return steps;
}

std::vector<Situation> changingWeatherSteps() {
    std::vector<Situation> steps;
    for (const Situation& next : weatherSteps())
        steps.push_back(
            {"turning-to-" + next.name, {{"next-weather", next.keys.at("weather")}, {"weather-transition", "0.6"}}});
    return steps;
}

std::vector<Situation> timesOfDay() {
    return {{"night", {{"hour", "23"}}},
            {"dawn", {{"hour", "6.5"}}},
            {"noon", {{"hour", "13"}}},
            {"dusk", {{"hour", "19.5"}}}};
}

std::vector<Situation> everyHour() {
    std::vector<Situation> steps = timesOfDay();
    for (int hour = 0; hour < 24; ++hour)
        steps.push_back({fmt::format("hour-{}", hour), {{"hour", fmt::format("{}.25", hour)}}});
    return steps;
}

std::vector<Situation> laterTimes() {
    std::vector<Situation> steps;
    for (const char* seconds : {"0.6", "3.3", "47.1", "130.9", "1000.7", "4000.2"})
        steps.push_back({"in-time", {{"time", seconds}}});
    return steps;
}

} // namespace

std::vector<Axis> worldAxes() {
    using enum Axis::When;
    constexpr Axis::Control noControl = Axis::Control::None;
    const std::vector<std::string> water{"waterHeight", "isWaterEnabled"};
    const std::vector<std::string> light{"sunVis",   "sunColor", "ambientColor", "skyColor",
                                         "fogColor", "fogNear",  "fogFar"};
    std::vector<std::string> daylight = light;
    daylight.insert(daylight.end(), {"sunPos", "sunVec"});
    // The sun stands 21 degrees high beside a mushroom's cap, with the water below it in view.
    const Situation sun{"facing-the-sun", {{"hour", "18"}, {"camera", "[500, 150, 150, -98, 0]"}}};
    // Plain water is dark and smooth. This mirrors a bright sky and thin reeds.
    const Situation bright{"bright-water", sun.keys + Keys{{"water-style", R"("shader")"}}};
    const Situation diving{"underwater", {{"scene", R"("harbour")"}, {"water-height", "400"}}};
    const Situation walking{"moving", {{"turn", "1.5"}, {"move", "[3, 6, 0]"}, {"time-step", "0.02"}}};
    // A white wall that recedes. Steps in what follows depth are tallest there, and no texture hides them.
    const Keys wall{{"scene", R"("contrast")"}, {"camera", "[-440, 120, 160, 65, 0]"}};
    const std::vector<std::string> depth{"omw_GetDepth", "omw_GetLinearDepth", "omw_GetWorldPosFromUV",
                                         "omw_SamplerDepth", "omw_EstimateFogCoverageFromUV"};

    // clang-format off
    return {
        {"", Always, indoorPlace, {{"indoors", {}}}, {}, 1, noControl},
        {"", Always, outdoorPlace, {{"outdoors", {}}}, {}, 1, noControl},
        {"", ReadOrIdle, outdoorPlace, {diving}, {"isUnderwater", "waterHeight"}},
        {"", Read, outdoorPlace, {{"refraction", {{"water-style", R"("refraction")"}}}}, water, 1, noControl},
        {"", Read, indoorPlace, {{"water-indoors", {{"water", "true"}}}}, water},
        {"", Read, outdoorPlace, {sun}, {"sunPos", "sunVec"}, 1, noControl},
        {"", Read, outdoorPlace, {bright, {bright.name, bright.keys + largeSize}}, water, 1, noControl},
        {"the weather", Read, outdoorPlace, weatherSteps(), {"weatherID"}, 9},
        {"the next weather", Read, outdoorPlace, changingWeatherSteps(), {"nextWeatherID", "weatherTransition"}},
        {"the wind", Read, outdoorPlace, weatherSteps(), {"windSpeed"}},
        {"", Read, outdoorPlace, weatherSteps(), light},
        {"the hour", Read, outdoorPlace, everyHour(), {"gameHour"}, 3, Axis::Control::PlaceAndKeptSteps},
        {"", Read, outdoorPlace, timesOfDay(), daylight},
        {"", Read, wall, {{"gradient", {}}, {"gradient", {{"interior", "false"}}}}, depth, 1, noControl},
        {"", History, indoorPlace, {walking}, {}, 1, noControl},
        {"", Idle, outdoorPlace, {walking}, {}, 1, noControl},
        {"", Idle, indoorPlace, {{"underwater-indoors", {{"water-height", "400"}}}}, {}, 1, noControl},
        {"", Idle, outdoorPlace, weatherSteps("-at-night", {{"hour", "23"}}), {}, 1, noControl},
        {"", Idle, indoorPlace, laterTimes(), {}, 1, noControl},
        {"", Idle, outdoorPlace, laterTimes(), {}, 1, noControl},
        {"", Idle, indoorPlace, {{"even-frame", {{"frames", "5"}}}, {"odd-size", oddSize}}, {}, 1, noControl},
        {"", Idle, indoorPlace, {{"large", largeSize}}, {}, 1, noControl},
        {"", Idle, outdoorPlace, {{"large", largeSize}}, {}, 1, noControl},
        {"", Idle, indoorPlace, rareSights, {}, 1, noControl},
    };
    // clang-format on
}

} // namespace harness
