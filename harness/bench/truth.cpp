#include "harness/bench/truth.hpp"

#include "harness/gl/scope.hpp"
#include "harness/gl/surface.hpp"
#include "harness/scene/pattern.hpp"
#include "harness/scene/stage.hpp"
#include "harness/world/camera.hpp"

#include <algorithm>
#include <atomic>
#include <thread>

namespace harness {

osg::Matrixd worldToPixels(const osg::Matrixd& view, const osg::Matrixd& projection, int width, int height) {
    return view * projection * osg::Matrixd::scale(width / 2.0, -height / 2.0, 1) *
           osg::Matrixd::translate((width - 1) / 2.0, (height - 1) / 2.0, 0);
}

void forEachRow(int rows, const std::function<void(int row)>& work) {
    std::atomic<int> next = 0;
    std::vector<std::jthread> threads(std::max(std::thread::hardware_concurrency(), 1U));
    for (std::jthread& thread : threads)
        thread = std::jthread([&] {
            for (int row = next++; row < rows; row = next++)
                work(row);
        });
    for (std::jthread& thread : threads)
        thread.join();
}

Truth::Truth(GlContext& context, const std::shared_ptr<const LitScene>& scene, const Shot& shot)
    : mScene(scene), mTracer(scene->scene(), shot.time), mWidth(shot.width), mHeight(shot.height),
      mSurfaces(static_cast<std::size_t>(mWidth) * mHeight), mCovered(mSurfaces.size()) {
    // The rasteriser is asked only what rays cannot say: how a normal map is filtered, and where glass and hands are.
    Stage stage(context, {mWidth, mHeight, 0, NormalFormat::Rgb32f});
    const Frame frame = stage.draw(scene, momentOf(shot, scene->scene().camera, shot.frames - 1));
    const GlScope scope(context);
    scope.bind(0, *frame.normals);
    const std::vector<float> normals = readBoundTexture();
    scope.bind(0, *frame.depth);
    const std::vector<float> depths = readBoundTexture();

    mEye = osg::Matrixd::inverse(frame.view).getTrans();
    mProjection = frame.projection;
    mToPixels = worldToPixels(frame.view, frame.projection, mWidth, mHeight);
    const osg::Matrixd toWorld = osg::Matrixd::inverse(mToPixels);
    forEachRow(mHeight, [&](int y) {
        for (int x = 0; x < mWidth; ++x) {
            const std::size_t stored = static_cast<std::size_t>(mHeight - 1 - y) * mWidth + x;
            Vec3 direction = Vec3(osg::Vec3d(x, y, 0) * toWorld) - mEye;
            const float toFarPlane = direction.normalize();
            std::optional<RayHit> hit = mTracer.trace(mEye, direction, toFarPlane);

            const float drawn = (Vec3(osg::Vec3d(x, y, depths[stored]) * toWorld) - mEye).length();
            if (drawn < 0.99F * (hit ? hit->distance : toFarPlane)) {
                mCovered[y * mWidth + x] = 1;
                continue;
            }
            if (hit && hit->paint && hit->paint->pattern && hit->paint->pattern->slopes) {
                const Vec3 colour(normals[4 * stored], normals[4 * stored + 1], normals[4 * stored + 2]);
                hit->normal = unit(osg::Matrixd::transform3x3(frame.view, colour * 2 - Vec3(1, 1, 1)));
            }
            mSurfaces[y * mWidth + x] = hit;
        }
    });
}

std::size_t Truth::indexOf(const Vec2& pixel) const {
    return std::clamp<long>(std::lround(pixel.y()), 0, mHeight - 1) * mWidth +
           std::clamp<long>(std::lround(pixel.x()), 0, mWidth - 1);
}

bool Truth::isSky(const Vec2& pixel) const {
    return !mSurfaces[indexOf(pixel)] && mCovered[indexOf(pixel)] == 0;
}

bool Truth::isFloor(int x, int y) const {
    const std::optional<RayHit>& hit = surface(x, y);
    return hit && hit->paint && hit->faceNormal.z() > 0.98F;
}

Reflection Truth::reflect(const RayHit& surface, const Vec3& normal) const {
    // Just enough to clear the rounding of floats. It moves a reflection by a five hundredth of a pixel.
    const auto lifted = [](const RayHit& hit) {
        return hit.position + hit.faceNormal * (2e-6F * (hit.position.length() + 1000));
    };
    const Vec3 incoming = unit(surface.position - mEye);
    const std::optional<RayHit> hit = mTracer.trace(lifted(surface), incoming - normal * (2 * (incoming * normal)));
    if (!hit)
        return {Reflection::None};

    const osg::Vec4d clip = osg::Vec4d(hit->position, 1) * mToPixels;
    const Environment& environment = mScene->scene().environment;
    if (clip.w() > environment.farPlane)
        return {Reflection::None};
    const Vec2 pixel = clip.w() < environment.nearPlane ? Vec2(-1e6, -1e6) : Vec2(clip.x(), clip.y()) / clip.w();
    const bool visible = isInSight(*hit, mEye, mToPixels) && mCovered[indexOf(pixel)] == 0;
    return {visible ? Reflection::Findable : Reflection::Hidden, pixel, *hit, surface.distance + hit->distance};
}

bool Truth::isInSight(const RayHit& point, const Vec3& eye, const osg::Matrixd& toPixels) const {
    const osg::Vec4d clip = osg::Vec4d(point.position, 1) * toPixels;
    Vec3 towards = point.position - eye;
    const float distance = towards.normalize();
    const bool onScreen = clip.w() >= mScene->scene().environment.nearPlane &&
                          std::abs(2 * clip.x() / clip.w() + 1 - mWidth) <= mWidth &&
                          std::abs(2 * clip.y() / clip.w() + 1 - mHeight) <= mHeight;
    const bool facesEye = towards * point.faceNormal < 0 || !point.paint || point.paint->twoSided;
    return onScreen && facesEye && !mTracer.trace(eye, towards, 0.999F * distance);
}

std::vector<char> Truth::seenEarlier(const std::vector<Reflection>& reflections, const Shot& shot) const {
    std::vector<char> seen(reflections.size());
    for (int number = 0; number < shot.frames - 1; ++number) {
        const osg::Matrixd view = viewMatrix(momentOf(shot, mScene->scene().camera, number).camera);
        const Vec3 eye = osg::Matrixd::inverse(view).getTrans();
        const osg::Matrixd toPixels = worldToPixels(view, mProjection, mWidth, mHeight);
        forEachRow(mHeight, [&](int y) {
            for (int index = y * mWidth; index < (y + 1) * mWidth; ++index)
                if (seen[index] == 0 && reflections[index].kind == Reflection::Hidden)
                    seen[index] = static_cast<char>(isInSight(reflections[index].hit, eye, toPixels));
        });
    }
    return seen;
}

std::vector<Reflection> Truth::mirror() const {
    std::vector<Reflection> reflections(mSurfaces.size());
    forEachRow(mHeight, [&](int y) {
        for (int index = y * mWidth; index < (y + 1) * mWidth; ++index) {
            if (const std::optional<RayHit>& hit = mSurfaces[index])
                reflections[index] = reflect(*hit, hit->normal);
            else if (mCovered[index] == 0)
                reflections[index] = {Reflection::None};
        }
    });
    return reflections;
}

} // namespace harness
