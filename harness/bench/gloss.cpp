#include "harness/bench/truth.hpp"
#include "harness/bench/workshop.hpp"
#include "harness/scene/noise.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace harness {
namespace {

constexpr int rays = 48;
constexpr int stride = 2; // Between the pixels that are traced.
constexpr float displayGamma = 2.2F;

using Colours = std::vector<std::optional<Vec3>>;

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

Colours reference(const Truth& truth, const Image& scene, float alpha) {
    const int columns = truth.width() / stride;
    Colours colours(static_cast<std::size_t>(columns) * (truth.height() / stride));
    forEachRow(truth.height() / stride, [&](int row) {
        for (int column = 0; column < columns; ++column)
            if (const auto& surface = truth.surface(stride * column, stride * row);
                surface && truth.isFloor(stride * column, stride * row))
                colours[row * columns + column] = glossyColour(truth, scene, *surface, alpha, chance(column, row));
    });
    return colours;
}

Image toImage(const Colours& colours, int columns) {
    Image image{columns, static_cast<int>(colours.size()) / columns};
    for (const std::optional<Vec3>& colour : colours)
        for (int channel = 0; channel < 3; ++channel)
            image.rgb.push_back(static_cast<std::uint8_t>(std::lrint(colour.value_or(Vec3())[channel])));
    return image;
}

} // namespace

std::vector<Table> measureGloss(Workshop& workshop) {
    constexpr std::array alphas{0.0F, 0.015F, 0.03F, 0.06F, 0.12F};
    Table table{"gloss",
                "Mean levels between the glossy view and a ray-traced floor of each roughness",
                {{"scene"}, {"uRoughness", 3}}};
    for (const float alpha : alphas)
        table.columns.push_back({fmt::format("traced {}", alpha), 2});

    for (const std::string& name : workshop.scenesOr({"hall", "rolling"})) {
        Shot shot = workshop.shot(name, workshop.options.normals.front(), 640, 360);
        const int columns = shot.width / stride;
        if (columns == 0 || shot.height < stride)
            throw std::runtime_error("the picture is too small to measure gloss in");
        shot.frames = 24;
        const auto scene = std::make_shared<const LitScene>(Workshop::scene(shot));
        const Truth truth(workshop.context, scene, shot);
        Stage stage(workshop.context, formatOf(shot));
        const auto pictureOf = [&](const std::unique_ptr<Chain>& chain) {
            play(stage, scene, shot, *chain);
            return chain->picture();
        };

        Shot bare = shot;
        bare.chain.settings.clear();
        const Image plain = pictureOf(workshop.chain(bare));
        std::vector<Colours> references;
        for (const float alpha : alphas) {
            references.push_back(reference(truth, plain, alpha));
            workshop.keep(fmt::format("{}-gloss-{}-traced", labelOf(name), alpha), toImage(references.back(), columns));
        }

        for (const float alpha : alphas) {
            std::erase_if(shot.chain.settings, [](const Setting& setting) { return setting.name == "uRoughness"; });
            shot.chain.settings.push_back({"mirrorwind", "uRoughness", fmt::format("{:f}", alpha)});
            const Image glossy = pictureOf(workshop.chain(shot, Subject::GlossyView));
            workshop.keep(fmt::format("{}-gloss-{}", labelOf(name), alpha), glossy);

            // Only pixels that every reference knows, so that the columns can be compared.
            std::array<double, alphas.size()> sums{};
            double count = 0;
            for (int pixel = 0; pixel < std::ssize(references.front()); ++pixel) {
                if (!std::ranges::all_of(references, [&](const Colours& traced) { return traced[pixel].has_value(); }))
                    continue;
                const int row = pixel / columns;
                const Vec3 drawn = levelsAt(glossy, Vec2(pixel % columns, row) * stride);
                for (std::size_t traced = 0; traced < alphas.size(); ++traced)
                    sums[traced] += (drawn - references[traced][pixel].value_or(drawn)).length() / std::sqrt(3.0);
                ++count;
            }
            std::vector<Table::Cell>& row = table.rows.emplace_back(std::vector<Table::Cell>{labelOf(name), alpha});
            for (const double sum : sums)
                row.emplace_back(sum / count);
        }
    }
    return {table};
}

} // namespace harness
