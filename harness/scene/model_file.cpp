#include "harness/scene/model_file.hpp"

#include "harness/scene/pattern.hpp"
#include "harness/system/memory.hpp"
#include "omwfx/data_directories.hpp"
#include "omwfx/text.hpp"

#include <fmt/core.h>
#include <osg/AlphaFunc>
#include <osg/Geometry>
#include <osg/Material>
#include <osg/TriangleIndexFunctor>
#include <osgDB/Registry>
#include <osgUtil/SmoothingVisitor>

#include <algorithm>
#include <map>
#include <mutex>

namespace harness {
namespace {

struct TriangleList {
    std::vector<unsigned> indices;
    void operator()(unsigned a, unsigned b, unsigned c) { indices.insert(indices.end(), {a, b, c}); }
};

/// A vertex's value from an array of floats, doubles or bytes. Components that the array lacks keep their default.
Vec4 element(const osg::Array* array, unsigned vertex, Vec4 value) {
    const unsigned index = array && array->getBinding() == osg::Array::BIND_OVERALL ? 0 : vertex;
    if (!array || index >= array->getNumElements())
        return value;
    const void* data = array->getDataPointer(index);
    for (int part = 0; part < std::min(array->getDataSize(), 4); ++part) {
        if (array->getDataType() == GL_FLOAT)
            value[part] = static_cast<const float*>(data)[part];
        else if (array->getDataType() == GL_DOUBLE)
            value[part] = static_cast<float>(static_cast<const double*>(data)[part]);
        else if (array->getDataType() == GL_UNSIGNED_BYTE)
            value[part] = static_cast<const unsigned char*>(data)[part] / 255.0F;
    }
    return value;
}

Vec3 xyz(const Vec4& value) {
    return {value.x(), value.y(), value.z()};
}

class PropCollector : public osg::NodeVisitor {
public:
    explicit PropCollector(Scene& scene) : osg::NodeVisitor(TRAVERSE_ACTIVE_CHILDREN), mScene(scene) {}

    void apply(osg::Geometry& geometry) override {
        if (!geometry.getVertexArray())
            return;
        if (!geometry.getNormalArray())
            osgUtil::SmoothingVisitor::smooth(geometry, osg::PI / 3);

        const osg::ref_ptr<osg::StateSet> state = new osg::StateSet;
        for (const osg::Node* node : getNodePath())
            if (node->getStateSet())
                state->merge(*node->getStateSet());
        const auto* material = dynamic_cast<const osg::Material*>(state->getAttribute(osg::StateAttribute::MATERIAL));
        const bool coloured = geometry.getColorArray() && (!material || material->getColorMode() != osg::Material::OFF);

        osg::TriangleIndexFunctor<TriangleList> triangles;
        geometry.accept(triangles);
        Mesh mesh{.indices = std::move(triangles.indices)};
        for (unsigned vertex = 0; vertex < geometry.getVertexArray()->getNumElements(); ++vertex) {
            const Vec4 uv = element(geometry.getTexCoordArray(0), vertex, {});
            mesh.vertices.push_back(
                {.position = xyz(element(geometry.getVertexArray(), vertex, {})),
                 .normal = xyz(element(geometry.getNormalArray(), vertex, {0, 0, 1, 0})),
                 .uv = {uv.x(), uv.y()},
                 .colour = element(coloured ? geometry.getColorArray() : nullptr, vertex, {1, 1, 1, 1})});
        }
        if (std::ranges::any_of(mesh.indices, [&](unsigned index) { return index >= mesh.vertices.size(); }))
            throw std::runtime_error("a triangle names a vertex that does not exist");
        if (!mesh.indices.empty())
            mScene.add(std::move(mesh), paintOf(*state, coloured ? nullptr : material),
                       osg::computeLocalToWorld(getNodePath()));
    }

private:
    Paint paintOf(osg::StateSet& state, const osg::Material* material) {
        Paint paint;
        if (material) {
            paint.colour = xyz(material->getDiffuse(osg::Material::FRONT));
            paint.alpha = material->getDiffuse(osg::Material::FRONT).a();
            paint.ambient = xyz(material->getAmbient(osg::Material::FRONT));
            paint.glow = xyz(material->getEmission(osg::Material::FRONT));
        }
        auto* texture = dynamic_cast<osg::Texture2D*>(state.getTextureAttribute(0, osg::StateAttribute::TEXTURE));
        if (texture && texture->getImage() && texture->getImage()->valid()) {
            texture->setUnRefImageDataAfterApply(false);
            texture->setResizeNonPowerOfTwoHint(false);
            paint.pattern = mPatterns.try_emplace(texture, std::make_shared<Pattern>(Pattern{texture})).first->second;
        }
        if (const auto* test = dynamic_cast<const osg::AlphaFunc*>(state.getAttribute(osg::StateAttribute::ALPHAFUNC));
            test && test->getFunction() != osg::AlphaFunc::ALWAYS) {
            paint.finish = Finish::Cutout;
            paint.alphaLimit = test->getReferenceValue();
        }
        if ((state.getMode(GL_BLEND) & osg::StateAttribute::ON) != 0)
            paint.finish = Finish::Blended;
        // The engine culls back faces unless a model says otherwise.
        paint.twoSided = (state.getMode(GL_CULL_FACE) & (osg::StateAttribute::ON | osg::StateAttribute::INHERIT)) == 0;
        return paint;
    }

    Scene& mScene;
    std::map<const osg::Texture2D*, std::shared_ptr<const Pattern>> mPatterns;
};

/// The engine names a model's textures from the top of its data directory, in any letter case.
class TextureFinder : public osgDB::ReadFileCallback {
public:
    explicit TextureFinder(const std::filesystem::path& model) : mFolder(model.parent_path()) {
        for (std::filesystem::path above = mFolder; above.has_relative_path(); above = above.parent_path())
            if (omwfx::equalIgnoringCase(above.filename().string(), "meshes"))
                mPlaces.insert(mPlaces.begin(), above.parent_path());
        mPlaces.insert(mPlaces.end(), {mFolder.parent_path(), mFolder});
    }

    osgDB::ReaderWriter::ReadResult readImage(const std::string& name, const osgDB::Options* options) override {
        osgDB::ReaderWriter::ReadResult result = find(name, options);
        // A plugin may try one image in several folders.
        mFound[std::filesystem::path(name).filename().string()] |= result.validImage();
        return result;
    }

    [[nodiscard]] const std::map<std::string, bool>& found() const { return mFound; }

private:
    osgDB::ReaderWriter::ReadResult find(const std::string& name, const osgDB::Options* options) {
        osgDB::ReaderWriter::ReadResult result = ReadFileCallback::readImage(name, options);
        if (result.validImage())
            return result;
        // Some plugins have put the model's own folder before the name.
        const std::filesystem::path written = (mFolder / name).lexically_relative(mFolder);
        const std::optional file = omwfx::DataDirectories(mPlaces).find(written.string());
        return file ? ReadFileCallback::readImage(file->string(), options) : result;
    }

    std::filesystem::path mFolder;
    std::vector<std::filesystem::path> mPlaces;
    std::map<std::string, bool> mFound; ///< By file name.
};

osg::ref_ptr<osg::Node> readNode(const std::filesystem::path& file, TextureFinder& textures) {
    // Without this, as in the engine, the COLLADA plugin puts the colour texture on unit 1.
    const osg::ref_ptr<osgDB::Options> options = new osgDB::Options("daeUseSequencedTextureUnits");
    options->getDatabasePathList() = {file.parent_path().string(), file.parent_path().parent_path().string()};

    // That plugin reads images without the options, so the callback has to be the whole registry's.
    static std::mutex registryInUse;
    const std::lock_guard lock(registryInUse);
    osgDB::Registry& registry = *osgDB::Registry::instance();
    registry.setReadFileCallback(&textures);
    osgDB::ReaderWriter::ReadResult result = registry.readNode(file.string(), options, false);
    registry.setReadFileCallback(nullptr);
    if (!result.validNode()) {
        throwIfShortOfMemory();
        throw std::runtime_error("OpenSceneGraph cannot read it as a model: " +
                                 (result.success() ? "it is empty" : result.statusMessage()));
    }
    return result.getNode();
}

/// Puts the camera where it has the whole model in view. Returns the distance to the model's far side.
float lookAtAll(const osg::BoundingSphere& bound, Scene& scene) {
    const Vec3 away = Vec3(0, -2, 0.73F) * std::max(bound.radius(), 1.0F);
    const osg::Vec3d eye = bound.center() + away;
    scene.camera = {{eye.x(), eye.y(), eye.z()}, 0, 20};
    return away.length() + bound.radius();
}

} // namespace

Scene readModelFile(const std::filesystem::path& file, const Conditions& conditions) {
    Scene scene{.plainLight = true};
    scene.environment.ambientColour = {160 / 255.0F, 160 / 255.0F, 160 / 255.0F};
    scene.environment.sunColour = {150 / 255.0F, 145 / 255.0F, 135 / 255.0F};
    scene.environment.fogColour = {20 / 255.0F, 24 / 255.0F, 36 / 255.0F};
    // Where the engine puts every interior's sun.
    scene.environment.towardsSun = {-1, osg::PI_4f, osg::PI_4f};

    try {
        const std::filesystem::path absolute = std::filesystem::absolute(file).lexically_normal();
        const osg::ref_ptr textures = new TextureFinder(absolute);
        const osg::ref_ptr<osg::Node> model = readNode(absolute, *textures);
        for (const auto& [name, isFound] : textures->found())
            if (!isFound)
                scene.warnings.push_back(fmt::format(
                    "{}: warning: its texture '{}' is missing or unreadable, and is left out", file.string(), name));
        PropCollector collector(scene);
        model->accept(collector);
        const osg::BoundingSphere& bound = model->getBound();
        if (scene.props.empty() || !std::isfinite(bound.radius()))
            throw std::runtime_error("it holds no triangles that can be drawn");
        const float further = lookAtAll(bound, scene) / scene.environment.fogNear;
        if (further > 1 && !conditions.hasOwnCamera)
            scene.environment = applyConditions(scene.environment, {.farPlane = further * scene.environment.farPlane});
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(file.string() + ": " + error.what());
    }
    return scene;
}

} // namespace harness
