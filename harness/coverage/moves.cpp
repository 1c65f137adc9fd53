#include "harness/coverage/moves.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace harness {
namespace {

using omwfx::Uniform;
using omwfx::ValueType;

/// A whole number with at most this many other values is taken for a mode.
constexpr int mostModes = 6;

/// With an array, it sets the first element.
Keys keysFor(const Uniform& uniform, const omwfx::Value& value) {
    std::vector<std::string> parts;
    for (const double number : value)
        parts.push_back(uniform.type == ValueType::Bool  ? fmt::to_string(number != 0)
                        : uniform.type == ValueType::Int ? fmt::to_string(std::llround(number))
                                                         : fmt::to_string(static_cast<float>(number)));
    std::string text = fmt::to_string(fmt::join(parts, ", "));
    for (const bool isList : {parts.size() > 1, uniform.arraySize > 0})
        if (isList)
            text = fmt::format("[{}]", text);
    return {{settingPrefix + uniform.name.value, text}};
}

omwfx::Value defaultOf(const Uniform& uniform) {
    omwfx::Value value = uniform.value;
    value.resize(componentCount(uniform.type));
    return value;
}

/// That share of the way to the further end of the slider, or to the nearer if it is negative. Components go
/// different distances, so that a mix-up between them shows.
omwfx::Value movedBy(const Uniform& uniform, double share) {
    omwfx::Value value = defaultOf(uniform);
    for (std::size_t i = 0; i < value.size(); ++i) {
        const double from = value[i];
        double further = uniform.max ? uniform.max->at(i) : from + std::max(2 * std::abs(from), from == 0 ? 1.0 : 0);
        double nearer = uniform.min ? uniform.min->at(i) : std::min(from, 0.0);
        if (std::abs(nearer - from) > std::abs(further - from))
            std::swap(nearer, further);
        const double step = ((share < 0 ? nearer : further) - from) * std::abs(share) * (1 - 0.2 * i);
        // Three digits of the step, and no more than the six decimals that the engine compiles in.
        const double scale = std::min(std::pow(10, 2 - std::floor(std::log10(std::abs(step)))), 1e6);
        value[i] = uniform.type == ValueType::Int ? from + std::copysign(std::ceil(std::abs(step)), step)
                   : step == 0                    ? from
                                                  : std::round((from + step) * scale) / scale;
    }
    return value;
}

/// Empty for a setting whose values are a continuum.
std::vector<omwfx::Value> modesOf(const Uniform& uniform) {
    std::vector<omwfx::Value> modes;
    if (uniform.type == ValueType::Bool)
        return {{0}, {1}};
    for (const omwfx::Choice& choice : uniform.choices)
        modes.push_back(choice.value);
    if (modes.empty() && uniform.type == ValueType::Int && uniform.min && uniform.max)
        if (const double span = uniform.max->front() - uniform.min->front(); span <= mostModes)
            for (int offset = 0; offset <= span; ++offset)
                modes.push_back({uniform.min->front() + offset});
    return modes;
}

} // namespace

std::vector<Move> movesOf(const omwfx::Technique& technique) {
    std::vector<Move> moves;
    for (const Uniform& uniform : technique.uniforms) {
        const std::string& name = uniform.name.value;
        const Keys unmoved = keysFor(uniform, defaultOf(uniform));
        const bool wasZero = std::ranges::all_of(uniform.value, [](double number) { return number == 0; });
        const std::vector<omwfx::Value> modes = modesOf(uniform);
        for (const omwfx::Value& mode : modes)
            if (const Keys keys = keysFor(uniform, mode); keys != unmoved)
                moves.push_back(
                    {name, modes.size() > 2 ? name + " = " + keys.begin()->second : name, {keys}, true, wasZero});
        if (!modes.empty())
            continue;

        // A large count is slow, and a large number is more likely to be noticed.
        std::array shares = uniform.type == ValueType::Int ? std::array{0.1, -0.7, 0.5} : std::array{0.7, -0.7, 0.1};
        // With no slider and no default to go by, it may as well be a place or a length in the world.
        // That value stands in the middle, as the search screens settings by their first and middle values alone.
        if (wasZero && !uniform.max && uniform.type != ValueType::Int)
            shares = {0.7, 700, -0.7};
        Move move{name, name, {}, wasZero, wasZero};
        for (const double share : shares)
            if (const Keys keys = keysFor(uniform, movedBy(uniform, share));
                keys != unmoved && std::ranges::count(move.values, keys) == 0)
                move.values.push_back(keys);
        if (!move.values.empty())
            moves.push_back(std::move(move));
    }
    return moves;
}

Keys settingsAtBound(const omwfx::Technique& technique, bool upper) {
    Keys keys;
    for (const Uniform& uniform : technique.uniforms)
        if (const auto& bound = upper ? uniform.max : uniform.min; bound && *bound != uniform.value &&
                                                                   uniform.arraySize == 0 && modesOf(uniform).empty() &&
                                                                   !(upper && uniform.type == ValueType::Int))
            keys.merge(keysFor(uniform, *bound));
    return keys;
}

} // namespace harness
