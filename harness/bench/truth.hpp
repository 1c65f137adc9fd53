#pragma once

#include "harness/bench/ray_tracer.hpp"
#include "harness/gl/context.hpp"
#include "harness/render/shot.hpp"
#include "harness/scene/lit_scene.hpp"

namespace harness {

/// What becomes of a reflected ray.
struct Reflection {
    enum Kind {
        Unknown, ///< Glass or a hand is in the way, so the pixel has no one surface.
        None,    ///< The pixel is sky, or the ray escapes.
        Hidden,  ///< It hits a point that the screen does not show.
        Findable,
    };

    Kind kind = Unknown;
    Vec2 pixel; ///< Where the point is, or would be, on the screen.
    RayHit hit;
    float pathLength = 0; ///< From the eye, by the mirror, to the point.
};

/// The last frame of a shot, ray traced. Pixels are counted from the top left, with their centres at whole numbers.
class Truth {
public:
    Truth(GlContext& context, const std::shared_ptr<const LitScene>& scene, const Shot& shot);

    [[nodiscard]] int width() const { return mWidth; }
    [[nodiscard]] int height() const { return mHeight; }
    /// With the normal that the scene shades it with, normal map and all. Empty for sky, glass and hands.
    [[nodiscard]] const std::optional<RayHit>& surface(int x, int y) const { return mSurfaces[y * mWidth + x]; }
    [[nodiscard]] bool isSky(const Vec2& pixel) const;
    /// Level, not water, and so a place where a glossy reflection is expected.
    [[nodiscard]] bool isFloor(int x, int y) const;

    [[nodiscard]] Reflection reflect(const RayHit& surface, const Vec3& normal) const;
    /// Every pixel as a perfect mirror.
    [[nodiscard]] std::vector<Reflection> mirror() const;
    /// For each of mirror(), whether it is of a hidden point that an earlier frame of the shot showed.
    [[nodiscard]] std::vector<char> seenEarlier(const std::vector<Reflection>& reflections, const Shot& shot) const;

private:
    [[nodiscard]] std::size_t indexOf(const Vec2& pixel) const;
    /// Hands and glass hide nothing here.
    [[nodiscard]] bool isInSight(const RayHit& point, const Vec3& eye, const osg::Matrixd& toPixels) const;

    std::shared_ptr<const LitScene> mScene;
    RayTracer mTracer;
    int mWidth;
    int mHeight;
    Vec3 mEye;
    osg::Matrixd mProjection;
    osg::Matrixd mToPixels;
    std::vector<std::optional<RayHit>> mSurfaces;
    std::vector<char> mCovered; ///< By glass or a hand.
};

/// From the world to (x, y, depth) times w, where w is the distance along the view axis.
osg::Matrixd worldToPixels(const osg::Matrixd& view, const osg::Matrixd& projection, int width, int height);

/// Calls `work` once for each row, on all cores.
void forEachRow(int rows, const std::function<void(int row)>& work);

} // namespace harness
