#include "harness/bench/score.hpp"

#include "harness/bench/median.hpp"

namespace harness {
namespace {

enum Outcome { Nothing, Found, Missed, Astray, Invented, Guessed };

constexpr std::array<std::array<std::uint8_t, 3>, 6> colours{
    {{24, 24, 24}, {30, 130, 60}, {70, 130, 255}, {255, 40, 40}, {255, 70, 255}, {200, 160, 30}}};

} // namespace

Score score(const Truth& truth, const std::vector<Reflection>& reflections, const Landings& landings) {
    constexpr float tolerance = 4; // Pixels, at any size.
    Score result{.map = {truth.width(), truth.height()}};
    std::array<double, colours.size()> counts{};
    std::vector<double> errors;
    for (std::size_t pixel = 0; pixel < landings.size(); ++pixel) {
        const Reflection& reflection = reflections[pixel];
        const std::optional<Vec2>& landing = landings[pixel];
        const float error = landing ? (*landing - reflection.pixel).length() : 0;
        Outcome outcome = Nothing;
        if (reflection.kind == Reflection::Findable)
            outcome = !landing ? Missed : error <= tolerance ? Found : Astray;
        else if (reflection.kind == Reflection::None && landing && !truth.isSky(*landing))
            outcome = Invented;
        else if (reflection.kind == Reflection::Hidden && error > tolerance)
            outcome = Guessed;

        ++counts[outcome];
        auto colour = colours[outcome];
        if (outcome == Found) {
            errors.push_back(error);
            colour[1] += static_cast<std::uint8_t>(120 * std::min(4 * error / tolerance, 1.0F));
        }
        result.map.rgb.insert(result.map.rgb.end(), colour.begin(), colour.end());
    }

    const double findable = counts[Found] + counts[Missed] + counts[Astray];
    const double percent = findable > 0 ? 100 / findable : NAN;
    result.found = percent * counts[Found];
    result.wrong = percent * (counts[Astray] + counts[Invented]);
    result.guessed = percent * counts[Guessed];
    result.error = median(errors);
    result.findable = 100 * findable / landings.size();
    return result;
}

} // namespace harness
