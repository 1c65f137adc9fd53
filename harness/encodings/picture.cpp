#include "harness/encodings/encodings.hpp"
#include "harness/gl/scope.hpp"
#include "harness/gl/surface.hpp"
#include "harness/scene/stage.hpp"

#include <osgText/Font>

namespace harness {
namespace {

constexpr int tileWidth = 420;
constexpr int tileHeight = 280;
constexpr int captionHeight = 24;
constexpr int gap = 6;
constexpr int columns = 4;
constexpr float fieldOfView = 40;

/// Smooth bands of colour, so that any edge in their reflection comes from the normals.
Vec3 surroundings(const Vec3& ray) {
    const float wave = 0.5F + 0.5F * std::sin(42 * ray.y() + 1.5F * std::sin(7 * ray.x()));
    const Vec3 bright = mix(Vec3(255, 190, 90), Vec3(110, 235, 225), smoothstep(-0.1F, 0.5F, ray.y()));
    return mix(Vec3(24, 20, 70), bright, wave);
}

void put(Image& image, int x, int y, const Vec3& levels) {
    for (int channel = 0; channel < 3; ++channel)
        image.rgb[3 * (y * image.width + x) + channel] = static_cast<std::uint8_t>(std::lrint(levels[channel]));
}

void write(Image& image, int left, int top, const std::string& text) {
    for (const char letter : text) {
        // OSG's built-in font is a bitmap, which needs no file.
        const osgText::Glyph& glyph = *osgText::Font::getDefaultFont()->getGlyph({}, letter);
        for (int y = 0; y < glyph.t(); ++y)
            for (int x = 0; x < glyph.s(); ++x)
                if (*glyph.data(x, glyph.t() - 1 - y) > 127)
                    put(image, left + x, top + y, {255, 255, 255});
        left += glyph.s() + 1;
    }
}

} // namespace

Image comparisonPicture(GlContext& context, const std::vector<Encoding>& encodings) {
    const auto scene = std::make_shared<const LitScene>(loadScene("sphere", {.fieldOfView = fieldOfView}));
    Stage stage(context, {tileWidth, tileHeight, 0, NormalFormat::Rgb32f});
    Pose camera = scene->scene().camera;
    // Nearly level, so that the floor's normals lie on both sides of z = 0.
    camera.pitch = 2;
    const Frame frame = stage.draw(scene, {camera});
    std::vector<Vec3> normals;
    {
        const GlScope scope(context);
        scope.bind(0, *frame.normals);
        const std::vector<float> rgba = readBoundTexture();
        for (std::size_t texel = 0; texel < rgba.size(); texel += 4)
            normals.push_back(unit(Vec3(rgba[texel], rgba[texel + 1], rgba[texel + 2]) - Vec3(0.5F, 0.5F, 0.5F)));
    }

    const int count = static_cast<int>(encodings.size());
    Image image{columns * (tileWidth + gap) + gap,
                (count + columns - 1) / columns * (tileHeight + captionHeight) + gap};
    image.rgb.assign(std::size_t{3} * image.width * image.height, 16);
    const auto focal = static_cast<float>(frame.projection(1, 1) * tileHeight / 2);
    for (int tile = 0; tile < count; ++tile) {
        const int left = gap + tile % columns * (tileWidth + gap);
        const int top = tile / columns * (tileHeight + captionHeight);
        write(image, left, top + 9, encodings[tile].name);
        const std::vector<Vec3> decoded = roundTrip(context, encodings[tile], normals).decoded;
        for (int y = 0; y < tileHeight; ++y) {
            for (int x = 0; x < tileWidth; ++x) {
                const Vec3 view = unit({x - (tileWidth - 1) / 2.0F, y - (tileHeight - 1) / 2.0F, -focal});
                const Vec3& normal = decoded[y * tileWidth + x];
                put(image, left + x, top + captionHeight + tileHeight - 1 - y,
                    surroundings(view - normal * (2 * (view * normal))));
            }
        }
    }
    return image;
}

} // namespace harness
