#include "harness/scene/stage.hpp"

#include "harness/scene/buffers.hpp"
#include "harness/scene/shapes.hpp"
#include "harness/scene/styles.hpp"
#include "harness/world/camera.hpp"

#include <osg/ClipControl>
#include <osg/FrontFace>
#include <osg/GLObjects>

#include <GL/glext.h>

namespace harness {
namespace {

constexpr double handsFieldOfView = 50;
constexpr int mirrorSize = 512; // The engine's default for "rtt size".

bool isUnderWater(const Environment& environment, const Vec3& eye) {
    return environment.waterHeight && eye.z() < *environment.waterHeight;
}

/// Rings that widen away from the camera, because depth is not exact across long thin triangles.
osg::ref_ptr<osg::Geometry> waterAround(const Vec3& eye, float height) {
    std::vector<Vec2> profile;
    for (int ring = 12; ring >= 0; --ring)
        profile.emplace_back(128 << ring, 0);
    profile.emplace_back(0, 0);
    return toGeometry(placed(lathe(profile, 12), at(eye.x(), eye.y(), height)));
}

osg::ref_ptr<osg::StateSet> sharedState(const Frame& frame, bool reverseZ) {
    const Environment& environment = frame.environment;
    const Vec3 eye = osg::Matrixd::inverse(frame.view).getTrans();
    const bool murky =
        environment.waterHeight && environment.waterStyle == WaterStyle::Refraction && !isUnderWater(environment, eye);

    osg::ref_ptr<osg::StateSet> state = Styles::defaults();
    const auto set = [&](const char* name, const auto& value) { state->addUniform(new osg::Uniform(name, value)); };
    set("view", osg::Matrixf(frame.view));
    set("projection", osg::Matrixf(frame.projection));
    set("clipPlane", Vec4(0, 0, 0, 1));
    set("resolution", Vec2(frame.width, frame.height));
    set("eye", eye);
    set("seconds", static_cast<float>(frame.time));
    set("fogColour", toVec3(environment.fogColour));
    set("fogRange", Vec2(environment.fogNear, environment.fogFar));
    set("ambientColour", toVec3(environment.ambientColour));
    set("skyColour", toVec3(environment.skyColour));
    set("sunColour", toVec3(environment.sunColour));
    set("towardsSun", unit(toVec3(environment.towardsSun)));
    set("cloudCover", cloudCover(environment));
    set("rain", rainIntensity(environment));
    set("murk", Vec2(environment.waterHeight.value_or(0), murky ? 0.008F : 0));
    set("colourMap", 0);
    set("slopeMap", 1);
    set("mirrorMap", 2);
    if (reverseZ)
        state->setAttribute(new osg::ClipControl(osg::ClipControl::LOWER_LEFT, osg::ClipControl::ZERO_TO_ONE));
    return state;
}

/// Holds a state set on OSG's stack for a scope.
class Applied {
public:
    Applied(osg::State& state, const osg::ref_ptr<osg::StateSet>& stateSet) : mState(state), mStateSet(stateSet) {
        mState.pushStateSet(mStateSet);
    }
    ~Applied() {
        mState.apply();
        mState.popStateSet();
        mState.apply();
    }

private:
    osg::State& mState;
    osg::ref_ptr<osg::StateSet> mStateSet;
};

} // namespace

struct Stage::Parts {
    GlContext& context;
    SceneFormat format;
    osg::State& state = context.state();
    SceneBuffers buffers{format};
    Styles styles{state, format};
    std::optional<SceneBuffers> mirror;
    /// OSG knows what it last applied by its address, so a frame's styles live until the frame is over.
    std::vector<osg::ref_ptr<osg::StateSet>> usedStyles;

    std::shared_ptr<const LitScene> drawnScene;
    Moment drawnMoment;

    void draw(const osg::Geometry& geometry, const osg::ref_ptr<osg::StateSet>& style) {
        usedStyles.push_back(style);
        state.apply(style);
        osg::RenderInfo info(&state, nullptr);
        geometry.draw(info);
        // OSG would take a later array at the same address for this one. Its "all" leaves out generic attributes.
        state.disableAllVertexArrays();
        state.getCurrentVertexArrayState()->disableVertexAttribArrayAboveAndIncluding(state, NormalSlot);
    }

    void draw(const std::vector<Batch>& batches) {
        for (const Batch& batch : batches)
            draw(*batch.geometry, styles.surface(batch.paint));
    }

    void drawSky(const Environment& environment, const Vec3& eye) {
        if (!environment.interior && !isUnderWater(environment, eye))
            draw(*toGeometry(placed(ball(0.9F * environment.farPlane, 8), Placement::translate(eye))), styles.sky());
    }

    /// The water shader's own reflection: all that is on the camera's side of the surface, upside down.
    osg::Texture* drawMirror(Frame frame, const DrawList& list, const Vec3& eye, float height) {
        if (!mirror) {
            SceneFormat small = format;
            small.width = std::min(format.width, mirrorSize);
            small.height = std::min(format.height, mirrorSize);
            small.samples = 0;
            mirror.emplace(small);
        }
        frame.view.preMult(osg::Matrixd::scale(1, 1, -1) * osg::Matrixd::translate(0, 0, 2 * height));
        frame.environment.waterStyle = WaterStyle::Plain;
        const osg::ref_ptr<osg::StateSet> mirrored = sharedState(frame, format.variant.reverseZ);
        mirrored->getUniform("clipPlane")->set(Vec4(0, 0, 1, -height) * (eye.z() < height ? -1.0F : 1.0F));
        mirrored->setMode(GL_CLIP_DISTANCE0, osg::StateAttribute::ON);
        mirrored->setAttribute(new osg::FrontFace(osg::FrontFace::CLOCKWISE));
        usedStyles.push_back(mirrored);

        const Applied applied(state, mirrored);
        mirror->beginWorld(state, frame.environment.fogColour);
        draw(list.solid);
        drawSky(frame.environment, eye);
        return mirror->colour;
    }

    void drawHands(Frame frame, const std::vector<Batch>& hands, bool depthOnly) {
        const Environment& environment = frame.environment;
        frame.projection = projectionMatrix(handsFieldOfView, static_cast<double>(frame.width) / frame.height,
                                            environment.nearPlane, environment.farPlane, format.variant.reverseZ);
        const Applied applied(state, usedStyles.emplace_back(sharedState(frame, format.variant.reverseZ)));
        for (const Batch& batch : hands)
            draw(*batch.geometry, depthOnly ? styles.lateDepth({}) : styles.surface(batch.paint));
    }

    void drawScene(const LitScene& scene, const Frame& frame) {
        const Environment& environment = frame.environment;
        const Placement cameraToWorld = osg::Matrixd::inverse(frame.view);
        const Vec3 eye = cameraToWorld.getTrans();
        const DrawList list = scene.at(cameraToWorld, frame.time);

        osg::Texture* reflection = nullptr;
        if (environment.waterHeight && environment.waterStyle != WaterStyle::Plain)
            reflection = drawMirror(frame, list, eye, *environment.waterHeight);

        const Applied applied(state, usedStyles.emplace_back(sharedState(frame, format.variant.reverseZ)));
        buffers.beginWorld(state, environment.fogColour);
        draw(list.solid);
        drawSky(environment, eye);
        if (environment.waterHeight) {
            const osg::ref_ptr<osg::StateSet> water = styles.water(environment.waterStyle, reflection);
            water->addUniform(new osg::Uniform("waves", scene.scene().waves));
            draw(*waterAround(eye, *environment.waterHeight), water);
        }
        draw(list.blended);
        if (!list.hands.empty()) {
            buffers.beginHands(state);
            drawHands(frame, list.hands, false);
        }

        buffers.beginLateDepth(state);
        for (const Batch& batch : list.blended)
            if (batch.paint.finish == Finish::Blended && batch.paint.alpha >= 0.5F)
                draw(*batch.geometry, styles.lateDepth(batch.paint));
        drawHands(frame, list.hands, true);
    }
};

Stage::Stage(GlContext& context, const SceneFormat& format) : mParts(new Parts{context, format}) {}

Stage::~Stage() = default;

const SceneFormat& Stage::format() const {
    return mParts->format;
}

Frame Stage::draw(const std::shared_ptr<const LitScene>& scene, const Moment& moment) {
    const SceneFormat& format = mParts->format;
    Frame frame{.width = format.width,
                .height = format.height,
                .colour = mParts->buffers.colour,
                .depth = mParts->buffers.depth,
                .normals = mParts->buffers.normals,
                .view = viewMatrix(moment.camera),
                .previousView = viewMatrix(moment.previousCamera),
                .environment = scene->scene().environment,
                .number = moment.number,
                .time = moment.time,
                .deltaTime = moment.deltaTime};
    Environment& environment = frame.environment;
    if (isUnderWater(environment, osg::Matrixd::inverse(frame.view).getTrans()))
        environment = seenFromUnderWater(environment);
    frame.projection = projectionMatrix(environment.fieldOfView, static_cast<double>(format.width) / format.height,
                                        environment.nearPlane, environment.farPlane, format.variant.reverseZ);

    const Moment& drawn = mParts->drawnMoment;
    if (scene == mParts->drawnScene && moment.camera == drawn.camera &&
        (moment.time == drawn.time || !scene->isAnimated()))
        return frame;

    mParts->drawnScene.reset();
    mParts->context.makeCurrent();
    osg::flushAllDeletedGLObjects(mParts->state.getContextID());
    mParts->drawScene(*scene, frame);
    mParts->usedStyles.clear();
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    mParts->drawnScene = scene;
    mParts->drawnMoment = moment;
    return frame;
}

} // namespace harness
