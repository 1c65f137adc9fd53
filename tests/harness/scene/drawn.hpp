#pragma once

#include "harness/gl/scope.hpp"
#include "harness/gl/surface.hpp"
#include "harness/scene/shapes.hpp"
#include "harness/scene/stage.hpp"

#include <gmock/gmock.h>

namespace harness {

/// A scene's buffers, read back. Pixels are counted from the bottom left, and the usual one is the middle one.
class Drawn {
public:
    static constexpr int side = 33;
    static constexpr int middle = side / 2;

    explicit Drawn(Scene scene, SceneFormat format = {.normals = NormalFormat::Rgb32f}, double time = 0) {
        format.width = format.height = side;
        GlContext context;
        Stage stage(context, format);
        const Pose camera = scene.camera;
        const Frame frame =
            stage.draw(std::make_shared<const LitScene>(std::move(scene)), {.camera = camera, .time = time});
        environment = frame.environment;
        const GlScope scope(context);
        for (const auto& [texture, values] :
             {std::pair{frame.colour, &colours}, std::pair{frame.normals, &normals}, std::pair{frame.depth, &depths}}) {
            scope.bind(0, *texture);
            *values = readBoundTexture();
        }
        EXPECT_EQ(glGetError(), GL_NO_ERROR);
    }

    [[nodiscard]] Vec3 colour(int x = middle, int y = middle) const { return texel(colours, x, y); }
    [[nodiscard]] Vec3 stored(int x = middle, int y = middle) const { return texel(normals, x, y); }
    [[nodiscard]] Vec3 normal(int x = middle, int y = middle) const { return stored(x, y) * 2 - Vec3(1, 1, 1); }
    [[nodiscard]] float depth(int x = middle, int y = middle) const { return depths[y * side + x]; }
    /// Along the view axis, from reverse Z with near 1 and far 7168.
    [[nodiscard]] float distance(int x = middle, int y = middle) const { return 7168 / (1 + depth(x, y) * 7167); }

    Environment environment;
    std::vector<float> colours;
    std::vector<float> normals;
    std::vector<float> depths;

private:
    static Vec3 texel(const std::vector<float>& rgba, int x, int y) {
        const float* values = &rgba[4 * (y * side + x)];
        return {values[0], values[1], values[2]};
    }
};

MATCHER_P2(IsNear, expected, tolerance, "") {
    *result_listener << "which is " << arg.x() << ", " << arg.y() << ", " << arg.z();
    return (arg - expected).length() <= tolerance;
}

inline Paint shining(const Vec3& colour, Finish finish = Finish::Opaque, float alpha = 1) {
    return {.colour = {}, .glow = colour, .finish = finish, .alpha = alpha};
}

/// A red wall that fills the view, 500 units from a camera at the origin.
inline Scene redWall() {
    Scene scene;
    scene.add(panel(2000, 2000, 500), shining({1, 0, 0}), at(0, 500, -1000));
    return scene;
}

} // namespace harness
