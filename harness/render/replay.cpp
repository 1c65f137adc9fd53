#include "harness/render/replay.hpp"

#include "harness/capture/capture.hpp"

#include <fmt/core.h>
#include <osg/GLObjects>
#include <osg/State>

#include <GL/glext.h>

#include <algorithm>
#include <cstring>

namespace harness {
namespace {

void refuseChanges(const Shot& shot, const Capture& capture, const OptionNames& given) {
    const auto refuse = [&](const char* option, std::string_view cause) {
        if (given.contains(option))
            throw std::runtime_error(fmt::format("{}: '{}' cannot be set, since {}", shot.scene, option, cause));
    };
    if (shot.width != capture.width || shot.height != capture.height)
        refuse("size", fmt::format("this capture holds a scene of {}x{}", capture.width, capture.height));
    if (shot.normals != capture.normalFormat)
        refuse("normals", "a capture holds the normals that the game wrote");
    if (shot.chain.materials != capture.hasMaterials)
        refuse("materials", "a capture has them only if it was taken under 'mirrorwind play'");
    for (const char* option : {"camera", "path", "turn", "move", "fov", "far", "codec", "antialiasing", "reverse-z"})
        refuse(option, "a capture is already drawn");
    for (const char* option : {"interior", "weather", "next-weather", "weather-transition", "hour", "fog", "fog-colour",
                               "water", "water-height", "water-style"})
        refuse(option, "a capture is already drawn. 'omw' changes what techniques are told about it");
}

template <typename Value>
osg::ref_ptr<osg::Texture2D> textureOf(const Capture& capture, const std::vector<Value>& values, GLenum layout,
                                       GLint internalFormat) {
    const osg::ref_ptr image = new osg::Image;
    image->allocateImage(capture.width, capture.height, 1, layout,
                         std::is_same_v<Value, float> ? GL_FLOAT : GL_UNSIGNED_BYTE);
    if (!image->data())
        throw std::bad_alloc();
    std::memcpy(image->data(), values.data(), values.size() * sizeof(Value));
    osg::ref_ptr texture = new osg::Texture2D(image);
    texture->setInternalFormat(internalFormat);
    texture->setFilter(osg::Texture::MIN_FILTER, osg::Texture::LINEAR);
    texture->setWrap(osg::Texture::WRAP_S, osg::Texture::CLAMP_TO_EDGE);
    texture->setWrap(osg::Texture::WRAP_T, osg::Texture::CLAMP_TO_EDGE);
    texture->setResizeNonPowerOfTwoHint(false);
    return texture;
}

} // namespace

void useCapture(Shot& shot, const OptionNames& given, const OptionNames& inherited) {
    if (!isCapture(shot.scene))
        return;
    shot.capture = std::make_shared<const Capture>(readCapture(shot.scene));
    const Capture& capture = *shot.capture;
    refuseChanges(shot, capture, given);
    shot.width = capture.width;
    shot.height = capture.height;
    shot.normals = capture.normalFormat;
    shot.chain.materials = capture.hasMaterials;
    shot.path.clear();

    const auto unlessSet = [&](const char* option, auto& value, auto captured) {
        if (!given.contains(option) && !inherited.contains(option))
            value = captured;
    };
    omwfx::Variant& variant = shot.chain.variant;
    variant.reverseZ = capture.variant.reverseZ;
    variant.normals = variant.normals && capture.variant.normals;
    unlessSet("engine", variant.engine, capture.variant.engine);
    unlessSet("glsl", variant.uniformBlock, capture.variant.uniformBlock);
    unlessSet("radial-fog", variant.radialFog, capture.variant.radialFog);
    unlessSet("exponential-fog", variant.exponentialFog, capture.variant.exponentialFog);

    auto fields = capture.fields;
    unlessSet("time", shot.time, fields.at("simulationTime")[0]);
    unlessSet("time-step", shot.timeStep, fields.at("deltaSimulationTime")[0]);
    fields["deltaSimulationTime"] = {shot.timeStep};
    shot.chain.firstFrameNumber = fields.at("frameNumber")[0] - (shot.frames - 1);
    for (const char* changing : {"simulationTime", "frameNumber", "prevViewMatrix"})
        fields.erase(changing);
    shot.chain.omwFields.merge(fields);
}

Replay::Replay(GlContext& context, const Shot& shot) : mContext(context), mShot(shot) {
    const Capture& capture = *shot.capture;
    // Frame::deltaTime stays 0, so that the eye has adapted, as the player's had.
    mFirst = {
        .width = capture.width,
        .height = capture.height,
        .colour = textureOf(capture, capture.colour, GL_RGBA, GL_RGBA8),
        .depth = textureOf(capture, capture.depth, GL_DEPTH_COMPONENT, GL_DEPTH_COMPONENT32F),
        // Half floats would round what the capture has rounded already.
        .normals = textureOf(capture, capture.normals, GL_RGB,
                             capture.normalFormat == NormalFormat::Rgb16f ? GL_RGB32F : GL_RGB8),
        .view = osg::Matrixd(capture.fields.at("viewMatrix").data()),
        .previousView = osg::Matrixd(capture.fields.at("prevViewMatrix").data()),
        .environment = {.lights = capture.lights},
    };
}

Replay::~Replay() {
    // OSG only sets textures aside, for a viewer to delete between frames.
    mFirst = {};
    osg::flushAllDeletedGLObjects(mContext.state().getContextID());
}

Frame Replay::frame(int number) const {
    Frame frame = mFirst;
    frame.number = number;
    frame.time = momentOf(mShot, {}, number).time;
    if (number > 0)
        frame.previousView = frame.view;
    return frame;
}

} // namespace harness
