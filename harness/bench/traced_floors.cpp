#include "harness/bench/traced_floors.hpp"

#include "harness/bench/floor_difference.hpp"
#include "harness/scene/noise.hpp"

#include <algorithm>

namespace harness {
namespace {

constexpr int rays = 48;
constexpr int tracedRows = 180;
constexpr float displayGamma = 2.2F;

Vec3 raised(const Vec3& colour, float power) {
    return {std::pow(colour.x(), power), std::pow(colour.y(), power), std::pow(colour.z(), power)};
}

/// The mean, in linear light, over half vectors drawn from GGX (Walter et al., EGSR 2007, equation 35). Empty unless
/// nearly all of its rays hit what the screen shows, since only then does a screen-space answer exist.
std::optional<Vec3> glossyColour(const Truth& truth, const Image& scene, const RayHit& surface, float alpha,
                                 float spin) {
    const Vec3 across = unit(surface.normal ^ osg::Y_AXIS);
    const Vec3 along = surface.normal ^ across;
    const int count = alpha > 0 ? rays : 1;
    Vec3 sum;
    int found = 0;
    for (int ray = 0; ray < count; ++ray) {
        const float share = (ray + 0.5F) / count;
        const float slope = alpha * std::sqrt(share / (1 - share));
        const float angle = fullTurn * (spin + ray * std::numbers::phi_v<float>);
        const Reflection reflection =
            truth.reflect(surface, unit(surface.normal + (across * std::cos(angle) + along * std::sin(angle)) * slope));
        if (reflection.kind == Reflection::Findable) {
            sum += raised(levelsAt(scene, reflection.pixel), displayGamma);
            ++found;
        }
    }
    if (found < 0.8 * count)
        return std::nullopt;
    return raised(sum / found, 1 / displayGamma);
}

} // namespace

TracedFloors::TracedFloors(const Truth& truth, const Image& scene, std::span<const float> roughnesses)
    : mStride(std::max(truth.height() / tracedRows, 2)), mColumns(truth.width() / mStride),
      mRows(truth.height() / mStride) {
    if (mColumns == 0 || mRows == 0)
        throw std::runtime_error("the picture is too small to measure gloss in");
    for (const float alpha : roughnesses) {
        Colours& colours = mFloors.emplace_back(static_cast<std::size_t>(mColumns) * mRows);
        forEachRow(mRows, [&](int row) {
            for (int column = 0; column < mColumns; ++column)
                if (const auto& surface = truth.surface(mStride * column, mStride * row);
                    surface && truth.isFloor(mStride * column, mStride * row))
                    colours[row * mColumns + column] = glossyColour(truth, scene, *surface, alpha, chance(column, row));
        });
    }
}

std::vector<double> TracedFloors::distancesTo(const Image& glossy) const {
    std::vector<double> distances(mFloors.size());
    double count = 0;
    for (int pixel = 0; pixel < mColumns * mRows; ++pixel) {
        if (!std::ranges::all_of(mFloors, [&](const Colours& traced) { return traced[pixel].has_value(); }))
            continue;
        const int row = pixel / mColumns;
        const Vec3 drawn = levelsAt(glossy, Vec2(pixel % mColumns, row) * mStride);
        for (std::size_t floor = 0; floor < mFloors.size(); ++floor)
            distances[floor] += (drawn - mFloors[floor][pixel].value_or(drawn)).length() / std::sqrt(3.0);
        ++count;
    }
    for (double& distance : distances)
        distance /= count;
    return distances;
}

Image TracedFloors::picture(std::size_t floor) const {
    Image image{mColumns, mRows};
    for (const std::optional<Vec3>& colour : mFloors.at(floor))
        for (int channel = 0; channel < 3; ++channel)
            image.rgb.push_back(static_cast<std::uint8_t>(std::lrint(colour.value_or(Vec3())[channel])));
    return image;
}

} // namespace harness
