#include "harness/scene/patterns.hpp"

#include "harness/scene/noise.hpp"
#include "harness/scene/pattern.hpp"

#include <algorithm>

namespace harness::patterns {
namespace {

Vec3 grey(float level) {
    return {level, level, level};
}

/// The distance to the nearest whole number.
float fromSeam(float value) {
    return 0.5F - std::abs(fraction(value) - 0.5F);
}

float band(float value, float middle, float halfWidth, float softness = 0.008F) {
    return smoothstep(halfWidth + softness, halfWidth - softness, std::abs(value - middle));
}

/// A colour from evenly spaced stops.
template <std::size_t count>
Vec3 ramp(const std::array<Vec3, count>& stops, float share) {
    const float place = std::clamp(share, 0.0F, 0.9999F) * (count - 1);
    return mix(stops[wholePart(place)], stops[wholePart(place) + 1], fraction(place));
}

} // namespace

Shared plain() {
    return makePattern(2, [](float, float) { return Texel{grey(1)}; });
}

Shared speckle() {
    return makePattern(128, [](float u, float v) { return Texel{grey(0.6F + 0.6F * mottle(u, v, 8, 4))}; });
}

Shared marbleTiles() {
    return makePattern(256, [](float u, float v) {
        const int tile = wholePart(2 * u) + 2 * wholePart(2 * v);
        const float cloud = mottle(u + 0.3F * tile, v + 0.45F * tile, 4, 4);
        const float vein = smoothstep(0.1F, 0, fromSeam(2 * u + 3 * v + 3 * cloud));
        const Vec3 stone = tile % 3 == 0 ? Vec3(0.11F, 0.16F, 0.18F) : Vec3(0.19F, 0.22F, 0.25F);
        const Vec2 seam(fromSeam(2 * u), fromSeam(2 * v));
        Vec3 colour = stone * (0.7F + 0.6F * cloud) + grey(0.045F * vein);
        colour = mix(colour, grey(0.05F), band(std::min(seam.x(), seam.y()), 0, 0.01F));
        return Texel{mix(colour, Vec3(0.50F, 0.39F, 0.20F), band(seam.x() + seam.y(), 0, 0.09F))};
    });
}

Shared chequer() {
    return makePattern(128, [](float u, float v) {
        const float light = mix(band(u, 0.5F, 0.25F), 1 - band(u, 0.5F, 0.25F), band(v, 0.5F, 0.25F));
        return Texel{grey((0.62F + 0.38F * light) * (0.85F + 0.2F * mottle(u, v, 8, 2)))};
    });
}

Shared stripes() {
    return makePattern(32, [](float u, float) {
        return Texel{mix(Vec3(0.92F, 0.84F, 0.68F), Vec3(0.68F, 0.16F, 0.12F), band(u, 0.5F, 0.25F, 0.03F))};
    });
}

Shared rug() {
    return makePattern(128, [](float u, float v) {
        const float edge = std::min(fromSeam(u), fromSeam(v));
        const float diamond = std::abs(u - 0.5F) + std::abs(v - 0.5F);
        const Vec3 gold(0.85F, 0.64F, 0.30F);
        const Vec3 blue(0.11F, 0.20F, 0.32F);
        Vec3 colour = mix(Vec3(0.58F, 0.12F, 0.11F), blue, std::max(band(diamond, 0.16F, 0.07F), band(edge, 0, 0.13F)));
        const float studs = band(fromSeam(8 * u) + fromSeam(8 * v), 1, 0.25F, 0.06F) * band(edge, 0, 0.12F);
        colour =
            mix(colour, gold,
                std::max({band(edge, 0.13F, 0.01F), band(diamond, 0.28F, 0.012F), band(diamond, 0, 0.05F), studs}));
        return Texel{colour * (0.85F + 0.25F * mottle(u, v, 16, 2))};
    });
}

Shared banner() {
    return makePattern(64, [](float u, float v) {
        const float diamond = std::abs(u - 0.5F) + 2.2F * std::abs(v - 0.5F);
        const float gold = std::max({band(fromSeam(u), 0.08F, 0.025F, 0.02F), band(diamond, 0.26F, 0.035F, 0.03F),
                                     band(diamond, 0, 0.1F, 0.03F)});
        const float hem = smoothstep(-0.02F, 0.02F, v - 0.02F - 0.3F * std::abs(u - 0.5F));
        return Texel{mix(Vec3(0.66F, 0.09F, 0.10F), Vec3(1, 0.78F, 0.36F), gold), hem};
    });
}

Shared stainedGlass() {
    return makePattern(128, [](float u, float v) {
        const float radius = 2 * Vec2(u - 0.5F, v - 0.5F).length();
        const float spoke = fromSeam(std::atan2(v - 0.5F, u - 0.5F) / fullTurn * 12);
        const float petal = radius + 0.5F * spoke * spoke * radius;
        const Vec3 glass = ramp(std::array{Vec3(1, 0.98F, 0.8F), Vec3(1, 0.75F, 0.3F), Vec3(0.95F, 0.4F, 0.3F),
                                           Vec3(0.3F, 0.8F, 0.85F), Vec3(0.2F, 0.4F, 0.95F)},
                                petal);
        const float lead = std::max({band(petal, 0.24F, 0.015F, 0.02F), band(petal, 0.62F, 0.015F, 0.02F),
                                     band(petal, 0.95F, 0.02F, 0.02F),
                                     radius > 0.2F ? band(spoke * radius, 0.5F * radius, 0.03F, 0.03F) : 0});
        return Texel{mix(glass, grey(0.08F), lead), smoothstep(1.01F, 0.97F, radius)};
    });
}

Shared panes() {
    return makePattern(32, [](float u, float v) {
        return Texel{grey(1 - 0.75F * band(std::min(fromSeam(u), fromSeam(v)), 0, 0.06F, 0.04F))};
    });
}

Shared aurora() {
    return makePattern(256, [](float u, float v) {
        const float height = v + 0.06F * v * std::sin(fullTurn * 2 * u + 1) + 0.03F * v * std::sin(fullTurn * 5 * u);
        const std::array stops{Vec3(1.0F, 0.93F, 0.66F),  Vec3(1.0F, 0.60F, 0.22F),  Vec3(0.86F, 0.20F, 0.30F),
                               Vec3(0.34F, 0.10F, 0.44F), Vec3(0.08F, 0.16F, 0.46F), Vec3(0.10F, 0.62F, 0.70F),
                               Vec3(0.62F, 0.95F, 0.82F), Vec3(0.10F, 0.50F, 0.66F), Vec3(0.07F, 0.13F, 0.36F),
                               Vec3(0.04F, 0.06F, 0.20F), Vec3(0.03F, 0.04F, 0.13F)};
        return Texel{(ramp(stops, height - 0.03F) + ramp(stops, height) + ramp(stops, height + 0.03F)) / 3};
    });
}

Shared grit() {
    return makePattern(128, [](float u, float v) {
        return Texel{grey(0.2F + 0.5F * mottle(u, v, 4, 2) + 0.7F * mottle(u, v, 32, 2))};
    });
}

Shared boards() {
    return makePattern(128, [](float u, float v) {
        const int board = wholePart(4 * v);
        const float grain = mottle(u + chance(board), 8 * v, 4, 3);
        const float face = smoothstep(0, 0.09F, std::min(fromSeam(4 * v), 12 * fromSeam(u + chance(board, 1))));
        const float shade = 0.05F + 0.25F * chance(board, 2) + 0.8F * grain + 0.35F * mottle(u, v, 32, 1);
        return Texel{grey(shade * (0.25F + 0.75F * face))};
    });
}

Shared flagstones() {
    return makePattern(256, [](float u, float v) {
        const float across = 4 * u + 0.12F * mottle(u, v, 8, 1);
        const int row = wholePart(across) & 3;
        const float along = 2 * v + chance(row);
        const float fromJoint = std::min(fromSeam(across), 2 * fromSeam(along));
        const float shade = 0.1F + 0.25F * chance(row, wholePart(along) & 1) + 0.9F * mottle(u, v, 32, 2);
        const Vec3 stone = grey(shade * smoothstep(-0.02F, 0.16F, fromJoint));
        return Texel{mix(Vec3(0.95F, 1.15F, 1.2F), stone, smoothstep(0.02F, 0.06F, fromJoint))};
    });
}

Shared brocade() {
    return makePattern(128, [](float u, float v) {
        const float thread = smoothstep(0.22F, 0.08F, fromSeam(5 * mottle(u, v, 8, 2)));
        return Texel{mix(Vec3(0.62F, 0.09F, 0.08F), Vec3(0.9F, 0.24F, 0.15F), thread)};
    });
}

Shared plaster() {
    return makePattern(128, [](float u, float v) {
        const float rough = mottle(u, v, 4, 4);
        return Texel{grey(0.72F + 0.36F * rough), 1, 0.022F * rough};
    });
}

Shared masonry() {
    return makePattern(128, [](float u, float v) {
        const int course = wholePart(4 * v);
        const float along = 2 * u + 0.5F * course;
        const float face = smoothstep(0, 0.09F, std::min(2 * fromSeam(along), fromSeam(4 * v)));
        const float rough = mottle(u, v, 8, 3);
        const float shade = 0.72F + 0.16F * chance(wholePart(along) & 1, course) + 0.24F * rough;
        return Texel{grey(shade * (0.62F + 0.38F * face)), 1, 0.008F * face + 0.006F * rough};
    });
}

Shared cobbles() {
    return makePattern(128, [](float u, float v) {
        // Each stone is the cell of the nearest of some scattered points (Worley, SIGGRAPH 1996).
        const Vec2 point(4 * u, 4 * v);
        float nearest = 9;
        float second = 9;
        float tone = 0;
        for (int neighbour = 0; neighbour < 9; ++neighbour) {
            const int x = wholePart(point.x()) + neighbour % 3 - 1;
            const int y = wholePart(point.y()) + neighbour / 3 - 1;
            const int stone = (x & 3) + 4 * (y & 3);
            const Vec2 middle(x + 0.15F + 0.7F * chance(stone, 1), y + 0.15F + 0.7F * chance(stone, 2));
            const float distance = (middle - point).length();
            second = std::min(second, std::max(distance, nearest));
            tone = distance < nearest ? chance(stone, 3) : tone;
            nearest = std::min(nearest, distance);
        }
        const float face = smoothstep(0, 0.16F, second - nearest);
        const float rough = mottle(u, v, 8, 2);
        const Vec3 stone = mix(Vec3(0.70F, 0.72F, 0.74F), Vec3(0.95F, 0.88F, 0.78F), tone) * (0.8F + 0.3F * rough);
        return Texel{mix(grey(0.42F), stone, face), 1, 0.004F * face + 0.002F * rough};
    });
}

Shared planks() {
    return makePattern(128, [](float u, float v) {
        const int board = wholePart(4 * u);
        const float grain = mottle(8 * u, v + chance(board), 4, 2);
        const float face = smoothstep(0, 0.06F, std::min(fromSeam(4 * u), 4 * fromSeam(v + chance(board, 1))));
        const float shade = (0.62F + 0.22F * chance(board, 2) + 0.3F * grain) * (0.5F + 0.5F * face);
        return Texel{grey(shade), 1, 0.0012F * face + 0.0002F * grain};
    });
}

Shared waves() {
    return makePattern(128, [](float u, float v) {
        const float swell = mottle(u, v, 4, 4);
        return Texel{grey(swell), 1, 0.006F * swell};
    });
}

Shared lattice() {
    return makePattern(32, [](float u, float v) {
        return Texel{grey(1), smoothstep(0.24F, 0.04F, std::min(fromSeam(u + v), fromSeam(u - v)))};
    });
}

Shared puff() {
    return makePattern(32, [](float u, float v) {
        const float inside = std::max(1 - 2.1F * Vec2(u - 0.5F, v - 0.5F).length(), 0.0F);
        return Texel{grey(1), inside * inside};
    });
}

Shared blades() {
    return makePattern(128, [](float u, float v) {
        constexpr int count = 20;
        Texel texel{grey(0.6F), 0};
        for (int blade = 0; blade < count; ++blade) {
            const float side = (blade + 0.5F) / count - 0.5F;
            const float grown = v / (0.55F + 0.43F * chance(blade));
            const float middle =
                0.5F + 0.55F * side + grown * grown * (0.25F * side + 0.18F * chance(blade, 1) - 0.09F);
            const float cover = grown < 1 ? band(u, middle, 0.014F * (1 - grown * grown)) : 0;
            if (cover > texel.alpha)
                texel = {grey(0.4F + 0.7F * chance(blade, 2)), cover};
        }
        return texel;
    });
}

Shared frond() {
    return makePattern(64, [](float u, float v) {
        const float out = std::abs(u - 0.5F);
        const float reach = 1.2F * std::sqrt(v) * (1 - v);
        const float leaflet = smoothstep(0.04F, 0.24F, fromSeam(14 * (v - 0.3F * out)));
        const float cover = std::max(leaflet, band(u, 0.5F, 0.03F)) * band(u, 0.5F, reach, 0.02F);
        return Texel{grey(0.55F + 0.5F * leaflet * (1 - out)), cover};
    });
}

Shared leaves() {
    return makePattern(64, [](float u, float v) {
        const float radius = 2 * Vec2(u - 0.5F, v - 0.5F).length();
        const float fromRib = fromSeam(std::atan2(v - 0.5F, u - 0.5F) / fullTurn * 7);
        return Texel{grey(0.6F + fromRib), smoothstep(0.98F, 0.9F, radius + 3.4F * fromRib * fromRib)};
    });
}

} // namespace harness::patterns
