#include "harness/bench/ray_tracer.hpp"

#include "harness/scene/noise.hpp"
#include "harness/scene/pattern.hpp"

#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <algorithm>

namespace harness {

struct TracedBody {
    Mesh mesh;
    const Paint* paint;
};

namespace {

/// Filtered linearly, as the rasteriser does where a texture is magnified.
float alphaAt(const Paint& paint, const Vertex& point) {
    if (!paint.pattern)
        return paint.alpha * point.colour.a();
    const osg::Image& image = *paint.pattern->colour->getImage();
    const float x = fraction(point.uv.x() / paint.tile.x()) * image.s() + image.s() - 0.5F;
    const float y = fraction(point.uv.y() / paint.tile.y()) * image.t() + image.t() - 0.5F;
    const auto alongRow = [&](int row) {
        const auto texel = [&](int column) { return image.getColor(column % image.s(), row % image.t()).a(); };
        return mix(texel(wholePart(x)), texel(wholePart(x) + 1), fraction(x));
    };
    return paint.alpha * point.colour.a() * mix(alongRow(wholePart(y)), alongRow(wholePart(y) + 1), fraction(y));
}

void rejectUnseen(const RTCFilterFunctionNArguments* arguments) {
    const auto& body = *static_cast<const TracedBody*>(arguments->geometryUserPtr);
    const RTCRay ray = rtcGetRayFromRayN(arguments->ray, arguments->N, 0);
    const RTCHit hit = rtcGetHitFromHitN(arguments->hit, arguments->N, 0);
    const bool behind = ray.dir_x * hit.Ng_x + ray.dir_y * hit.Ng_y + ray.dir_z * hit.Ng_z > 0;
    if ((behind && !body.paint->twoSided) ||
        (body.paint->finish == Finish::Cutout &&
         alphaAt(*body.paint, interpolate(body.mesh, hit.primID, hit.u, hit.v)) <= body.paint->alphaLimit))
        arguments->valid[0] = 0;
}

} // namespace

struct RayTracer::Parts {
    std::unique_ptr<RTCDeviceTy, decltype(&rtcReleaseDevice)> device{rtcNewDevice(nullptr), rtcReleaseDevice};
    std::unique_ptr<RTCSceneTy, decltype(&rtcReleaseScene)> scene{rtcNewScene(device.get()), rtcReleaseScene};
    std::vector<TracedBody> bodies;
    std::optional<float> waterHeight;
};

RayTracer::RayTracer(const Scene& scene, double seconds) : mParts(std::make_unique<Parts>()) {
    if (!mParts->device)
        throw std::runtime_error("Embree cannot run on this processor");
    mParts->waterHeight = scene.environment.waterHeight;
    for (const Prop& prop : scene.props)
        if (prop.paint.finish <= Finish::Cutout)
            mParts->bodies.push_back({posed(prop, seconds), &prop.paint});

    for (TracedBody& body : mParts->bodies) {
        RTCGeometry geometry = rtcNewGeometry(mParts->device.get(), RTC_GEOMETRY_TYPE_TRIANGLE);
        rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, body.mesh.vertices.data(), 0,
                                   sizeof(Vertex), body.mesh.vertices.size());
        std::ranges::copy(body.mesh.indices, static_cast<unsigned*>(rtcSetNewGeometryBuffer(
                                                 geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                                 3 * sizeof(unsigned), body.mesh.indices.size() / 3)));
        rtcSetGeometryUserData(geometry, &body);
        rtcSetGeometryIntersectFilterFunction(geometry, rejectUnseen);
        rtcCommitGeometry(geometry);
        rtcAttachGeometry(mParts->scene.get(), geometry);
        rtcReleaseGeometry(geometry);
    }
    rtcSetSceneFlags(mParts->scene.get(), RTC_SCENE_FLAG_ROBUST);
    rtcCommitScene(mParts->scene.get());
}

RayTracer::~RayTracer() = default;

std::optional<RayHit> RayTracer::trace(const Vec3& origin, const Vec3& direction, float reach) const {
    std::optional<RayHit> water;
    if (mParts->waterHeight) {
        const float distance = (*mParts->waterHeight - origin.z()) / direction.z();
        if (distance > 0 && distance < reach) {
            water = {origin + direction * distance, osg::Z_AXIS, {0, 0, direction.z() < 0 ? 1.0F : -1.0F}, distance};
            reach = distance;
        }
    }

    RTCRayHit query{
        {origin.x(), origin.y(), origin.z(), 0, direction.x(), direction.y(), direction.z(), 0, reach, ~0U}};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
#if RTC_VERSION_MAJOR >= 4
    rtcIntersect1(mParts->scene.get(), &query);
#else
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(mParts->scene.get(), &context, &query);
#endif
    const RTCHit& hit = query.hit;
    if (hit.geomID == RTC_INVALID_GEOMETRY_ID)
        return water;

    const TracedBody& body = mParts->bodies[hit.geomID];
    const Vertex point = interpolate(body.mesh, hit.primID, hit.u, hit.v);
    const Vec3 face = unit({hit.Ng_x, hit.Ng_y, hit.Ng_z});
    return RayHit{point.position, unit(point.normal), face * direction < 0 ? face : -face, query.ray.tfar, body.paint};
}

} // namespace harness
