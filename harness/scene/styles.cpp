#include "harness/scene/styles.hpp"

#include "embedded/codec.hpp"
#include "embedded/scene.hpp"
#include "harness/scene/pattern.hpp"
#include "harness/scene/patterns.hpp"
#include "omwfx/error.hpp"

#include <fmt/core.h>
#include <osg/BlendFunc>
#include <osg/Capability>
#include <osg/ColorMaski>
#include <osg/Depth>
#include <osg/State>

#include <GL/glext.h>

namespace harness {
namespace {

constexpr unsigned normalsBuffer = 1;

osg::ref_ptr<osg::Program> link(osg::State& state, const std::string& vertex, const std::string& fragment) {
    osg::ref_ptr<osg::Program> program = new osg::Program;
    program->addShader(new osg::Shader(osg::Shader::VERTEX, vertex));
    program->addShader(new osg::Shader(osg::Shader::FRAGMENT, fragment));
    program->addBindAttribLocation("vertexNormal", NormalSlot);
    program->addBindAttribLocation("vertexUv", UvSlot);
    program->addBindAttribLocation("vertexTangent", TangentSlot);
    program->addBindAttribLocation("vertexColour", ColourSlot);
    program->addBindAttribLocation("vertexLightSlope", LightSlopeSlot);
    program->addBindAttribLocation("vertexMaterial", MaterialSlot);
    program->compileGLObjects(state);
    if (!program->getPCP(state)->isLinked()) {
        std::string shaderLog;
        std::string programLog;
        program->getShader(1)->getPCS(state)->getInfoLog(shaderLog);
        program->getPCP(state)->getInfoLog(programLog);
        throw omwfx::TechniqueError("the scene's shader does not compile with this normal codec:\n" + shaderLog +
                                    programLog);
    }
    return program;
}

/// Colours are premultiplied, so that blending and adding need only one variant of the driver's code. Alpha
/// comes out as the engine's does, which weighs it by itself like any other channel.
void blend(osg::StateSet& style) {
    style.setAttribute(new osg::BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA));
    style.setAttribute(new osg::Enablei(GL_BLEND, 0));
}

void leaveNormals(osg::StateSet& style) {
    style.setAttribute(new osg::ColorMaski(normalsBuffer, false, false, false, false));
}

void cull(osg::StateSet& style, const Paint& paint) {
    style.setMode(GL_CULL_FACE, paint.twoSided ? osg::StateAttribute::OFF : osg::StateAttribute::ON);
}

} // namespace

Styles::Styles(osg::State& state, const SceneFormat& format)
    : mState(state), mReverseZ(format.variant.reverseZ), mMaterials(format.materials), mPlain(patterns::plain()) {
    if (format.variant.radialFog)
        mPrelude += "#define RADIAL_FOG\n";
    if (format.variant.exponentialFog)
        mPrelude += "#define EXPONENTIAL_FOG\n";
    if (format.materials)
        mPrelude += embedded::codec::text("src/material_code.glsl");
    if (format.normals == NormalFormat::Oct24)
        mPrelude += fmt::format("#define PACKED_NORMALS\n#line 0\n{}\n",
                                format.codec.empty() ? embedded::codec::text("src/normal_codec.glsl") : format.codec);
    mPrelude += embedded::scene::text("glsl/common.frag");
}

osg::ref_ptr<osg::StateSet> Styles::start(const std::string& file, const std::string& defines, const Pattern* pattern,
                                          bool writesDepth) {
    osg::ref_ptr<osg::Program>& program = mPrograms[file + defines];
    if (!program)
        program = link(mState, fmt::format("#version 130\n{}{}", defines, embedded::scene::text("glsl/scene.vert")),
                       fmt::format("#version 130\n{}{}{}", defines, mPrelude, embedded::scene::text("glsl/" + file)));

    osg::ref_ptr<osg::StateSet> style = new osg::StateSet;
    style->setAttribute(program);
    style->setAttributeAndModes(new osg::Depth(mReverseZ ? osg::Depth::GEQUAL : osg::Depth::LEQUAL, 0, 1, writesDepth));
    style->setTextureAttribute(0, (pattern ? pattern : mPlain.get())->colour);
    if (pattern && pattern->slopes)
        style->setTextureAttribute(1, pattern->slopes);
    return style;
}

osg::ref_ptr<osg::StateSet> Styles::defaults() {
    osg::ref_ptr<osg::StateSet> style = new osg::StateSet;
    style->setAttribute(new osg::Disablei(GL_BLEND, 0));
    style->setAttribute(new osg::ColorMaski(normalsBuffer, true, true, true, true));
    return style;
}

const Pattern& Styles::waves() {
    if (!mWaves)
        mWaves = patterns::waves();
    return *mWaves;
}

osg::ref_ptr<osg::StateSet> Styles::surface(const Paint& paint) {
    const bool solid = paint.finish == Finish::Opaque || paint.finish == Finish::Cutout;
    std::string defines = solid ? "" : "#define BLENDED\n";
    if (solid && mMaterials)
        defines += "#define MATERIALS\n";
    if (paint.finish == Finish::Cutout)
        defines += "#define ALPHA_TEST\n";
    if (paint.pattern && paint.pattern->slopes)
        defines += "#define NORMAL_MAP\n";

    osg::ref_ptr<osg::StateSet> style = start("surface.frag", defines, paint.pattern.get(), solid);
    style->addUniform(new osg::Uniform("alphaLimit", paint.alphaLimit));
    style->addUniform(new osg::Uniform("covering", paint.finish == Finish::Flame ? 0.0F : 1.0F));
    cull(*style, paint);
    if (!solid) {
        blend(*style);
        leaveNormals(*style);
    }
    return style;
}

osg::ref_ptr<osg::StateSet> Styles::lateDepth(const Paint& paint) {
    osg::ref_ptr<osg::StateSet> style = start("depth.frag", "", paint.pattern.get(), true);
    cull(*style, paint);
    return style;
}

osg::ref_ptr<osg::StateSet> Styles::sky() {
    osg::ref_ptr<osg::StateSet> style = start("sky.frag", "", &waves(), false);
    // At the depth of an empty pixel, so that only those are painted.
    const double furthest = mReverseZ ? 0 : 1;
    style->setAttribute(new osg::Depth(osg::Depth::EQUAL, furthest, furthest, false));
    style->setMode(GL_CLIP_DISTANCE0, osg::StateAttribute::OFF);
    leaveNormals(*style);
    return style;
}

osg::ref_ptr<osg::StateSet> Styles::water(WaterStyle waterStyle, osg::Texture* mirror) {
    const bool refraction = waterStyle == WaterStyle::Refraction;
    const char* defines = refraction ? "#define REFRACTION\n" : mirror ? "" : "#define PLAIN_WATER\n";
    osg::ref_ptr<osg::StateSet> style = start("water.frag", defines, &waves(), refraction);
    // The engine's water goes on past the far plane.
    style->setMode(GL_DEPTH_CLAMP, osg::StateAttribute::ON);
    if (mirror)
        style->setTextureAttribute(2, mirror);
    blend(*style);
    return style;
}

} // namespace harness
