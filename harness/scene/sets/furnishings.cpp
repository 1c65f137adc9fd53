#include "harness/scene/sets/furnishings.hpp"

namespace harness {

Paint glowing(const Vec3& colour, const patterns::Shared& pattern, const Vec2& tile) {
    return {.colour = {}, .pattern = pattern, .tile = tile, .glow = colour};
}

Paint tinted(Paint paint, const Vec3& colour) {
    paint.colour = colour;
    return paint;
}

Paint madeOf(Material material, Paint paint) {
    paint.material = material;
    return paint;
}

void addFire(Scene& scene, const Vec3& position, float size) {
    scene.emitters.push_back({Emitter::Kind::Flame, position, size, {0.95F, 0.26F, 0.04F}});
    scene.emitters.push_back({Emitter::Kind::Halo, position + Vec3(0, -size, size), 6 * size, fireLight * 0.35F});
}

void addLantern(Scene& scene, const Vec3& position, float size, const Vec3& colour) {
    Mesh shade = lathe({{0, -1}, {0.45F, -1}, {0.8F, -0.5F}, {0.88F, 0}, {0.8F, 0.5F}, {0.45F, 1}}, 10);
    shade = placed(shade, Placement::scale(size, size, size));
    scene.add(shade, madeOf(Material::Cloth, glowing(colour + Vec3(0.25F, 0.25F, 0.2F))),
              Placement::translate(position));
    scene.add(withoutShadow(lathe({{0, 0.9F * size}, {0.7F * size, 0.9F * size}, {0, 1.5F * size}}, 8)), iron,
              Placement::translate(position));
    scene.emitters.push_back({Emitter::Kind::Halo, position - Vec3(0, size, 0), 4.5F * size, colour * 0.5F});
}

void addCandle(Scene& scene, const Vec3& base) {
    scene.add(rod(base, base + Vec3(0, 0, 13), 1.8F), {.colour = {0.5F, 0.5F, 0.4F}, .glow = {0.6F, 0.48F, 0.3F}});
    scene.add(stretched(ball(2, 6), {1, 1, 2}), glowing({1, 0.95F, 0.7F}), Placement::translate(base + Vec3(0, 0, 17)));
    scene.emitters.push_back({Emitter::Kind::Halo, base + Vec3(0, -3, 17), 17, fireLight * 0.6F});
}

void addColumn(Scene& scene, const Paint& stone, float x, float y, float radius, float height) {
    std::vector<Vec2> profile{{1.3F * radius, 18}, {1.34F * radius, 25}, {1.2F * radius, 32}, {1.04F * radius, 36}};
    for (int row = 0; row <= 6; ++row)
        profile.emplace_back(radius * (1 - 0.004F * row * row), 42 + (height - 100) * row / 6);
    profile.insert(profile.end(), {{radius, height - 52}, {0.9F * radius, height - 46}, {1.35F * radius, height - 16}});
    Mesh shaft = lathe(profile, 16);
    shaft.solid = Solid{{0, 0, height / 2}, {radius, radius, height / 2}, 0.9F * radius};
    scene.add(shaft, stone, at(x, y));
    scene.add(box(2.8F * radius, 2.8F * radius, 18), stone, at(x, y));
    scene.add(withoutShadow(box(2.9F * radius, 2.9F * radius, 16)), stone, at(x, y, height - 16));
}

void addBarrel(Scene& scene, const Paint& wood, const Placement& place) {
    scene.add(lathe({{0, 0}, {22, 0}, {22, 0}, {27, 18}, {28.5F, 35}, {27, 52}, {22, 70}, {22, 70}, {0, 68}}, 10), wood,
              place);
    for (const float height : {16.0F, 54.0F})
        scene.add(ring(26, 1.8F, 10), iron, at(0, 0, height) * place);
}

Mesh urn(float height, int sides) {
    std::vector<Vec2> profile{{0.15F, 0},    {0.18F, 0.08F}, {0.29F, 0.3F},  {0.34F, 0.5F}, {0.31F, 0.66F},
                              {0.2F, 0.79F}, {0.13F, 0.86F}, {0.14F, 0.94F}, {0.2F, 1},     {0, 0.95F}};
    for (Vec2& point : profile)
        point *= height;
    return lathe(profile, sides);
}

void addFigure(Scene& scene, const Vec3& robe, const Placement& place, const Motion& path) {
    const Paint cloth = madeOf(Material::Cloth, {robe});
    const Paint skin = madeOf(Material::Skin, {{0.50F, 0.53F, 0.60F}});
    const Paint leather = madeOf(Material::Cloth, {{0.30F, 0.20F, 0.13F}});
    // A part swings about the x axis through its joint, once a stride.
    const auto add = [&](const Mesh& mesh, const Paint& paint, const Vec3& joint, float swing = 0) {
        if (!path)
            return scene.add(mesh, paint, Placement::translate(joint) * place);
        scene.add(mesh, paint, {}, [=](double seconds) {
            const auto stride = static_cast<float>(std::cos(5.5 * seconds));
            return tipped(swing * stride) * Placement::translate(joint) * place * path(seconds);
        });
    };
    const Mesh body = lathe({{0, 26}, {21, 26}, {21, 26}, {17, 55}, {13, 76}, {17, 96}, {16, 103}, {5, 109}}, 8);
    add(stretched(body, {1, 0.75F, 1}), cloth, {});
    add(stretched(ring(13.5F, 2.2F, 8), {1, 0.75F, 1}), brass, {0, 0, 76});
    add(stretched(ball(8, 8), {0.9F, 1, 1.15F}), skin, {0, 1, 116});
    add(lathe({{0, 2}, {20, 0}, {20, 0}, {7, 7}, {0, 13}}, 8), madeOf(Material::Plant, {{0.72F, 0.60F, 0.34F}}),
        {0, 1, 120});
    for (const float side : {-1.0F, 1.0F}) {
        add(lathe({{0, -38}, {6, -38}, {4.8F, -18}, {5.5F, -3}, {0, 3}}, 6), cloth, {side * 19, 0, 100}, side * 20);
        add(placed(ball(3.6F, 6), at(0, 0, -41)), skin, {side * 19, 0, 100}, side * 20);
        Mesh leg = lathe({{4, -56}, {5.2F, -38}, {6, -10}}, 6);
        append(leg, placed(stretched(ball(5, 6), {1, 2, 0.9F}), at(0, 4, -56)));
        add(leg, leather, {side * 7, 0, 60}, side * -17);
    }
}

Scene litPlainly(Scene scene) {
    scene.plainLight = true;
    for (Prop& prop : scene.props)
        prop.mesh.solid.reset();
    std::erase_if(scene.emitters, [](const Emitter& emitter) { return emitter.kind == Emitter::Kind::Halo; });
    return scene;
}

} // namespace harness
