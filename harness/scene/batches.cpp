#include "harness/scene/batches.hpp"

#include "harness/scene/styles.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <tuple>

namespace harness {
namespace {

template <typename Array, typename Value>
osg::ref_ptr<Array> column(const Mesh& mesh, Value Vertex::*member) {
    osg::ref_ptr<Array> array = new Array(osg::Array::BIND_PER_VERTEX, mesh.vertices.size());
    std::ranges::transform(mesh.vertices, array->begin(), member);
    return array;
}

std::vector<Mesh> litMeshes(const std::vector<const Prop*>& props, const Lighting& lighting, double seconds,
                            const std::optional<Placement>& toWorld) {
    std::vector<Mesh> meshes(props.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < props.size(); index = next++) {
            Mesh mesh = posed(*props[index], seconds);
            meshes[index] = lighting.lit(toWorld ? placed(std::move(mesh), *toWorld) : std::move(mesh), *props[index]);
        }
    };
    // The few props that move are not worth a thread.
    auto helper = std::async(props.size() > 30 ? std::launch::async : std::launch::deferred, work);
    work();
    helper.get();
    return meshes;
}

} // namespace

osg::ref_ptr<osg::Geometry> toGeometry(const Mesh& mesh) {
    osg::ref_ptr<osg::Geometry> geometry = new osg::Geometry;
    // A software driver reads the arrays where they lie.
    geometry->setUseDisplayList(false);
    geometry->setUseVertexBufferObjects(false);
    geometry->setVertexArray(column<osg::Vec3Array>(mesh, &Vertex::position));
    geometry->setVertexAttribArray(NormalSlot, column<osg::Vec3Array>(mesh, &Vertex::normal));
    geometry->setVertexAttribArray(UvSlot, column<osg::Vec2Array>(mesh, &Vertex::uv));
    geometry->setVertexAttribArray(TangentSlot, column<osg::Vec3Array>(mesh, &Vertex::tangent));
    geometry->setVertexAttribArray(ColourSlot, column<osg::Vec4Array>(mesh, &Vertex::colour));
    geometry->setVertexAttribArray(LightSlopeSlot, column<osg::Vec3Array>(mesh, &Vertex::lightSlope));
    geometry->setVertexAttribArray(MaterialSlot, column<osg::FloatArray>(mesh, &Vertex::material));
    geometry->addPrimitiveSet(new osg::DrawElementsUInt(GL_TRIANGLES, mesh.indices.begin(), mesh.indices.end()));
    return geometry;
}

std::vector<Batch> makeBatches(const std::vector<const Prop*>& props, const Lighting& lighting, double seconds,
                               const std::optional<Placement>& toWorld) {
    const std::vector<Mesh> meshes = litMeshes(props, lighting, seconds, toWorld);
    std::map<std::tuple<const Pattern*, Finish, float, bool, std::size_t>, std::size_t> places;
    std::vector<Mesh> joined;
    std::vector<Batch> batches;
    for (std::size_t index = 0; index < props.size(); ++index) {
        const Paint& paint = props[index]->paint;
        const auto [place, isNew] = places.try_emplace({paint.pattern.get(), paint.finish, paint.alphaLimit,
                                                        paint.twoSided, paint.finish == Finish::Blended ? index : 0},
                                                       batches.size());
        if (isNew) {
            joined.emplace_back();
            batches.push_back({nullptr, paint});
        }
        append(joined[place->second], meshes[index]);
    }
    for (std::size_t index = 0; index < batches.size(); ++index)
        batches[index].geometry = toGeometry(joined[index]);
    return batches;
}

} // namespace harness
