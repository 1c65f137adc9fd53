#include "harness/chain/pipeline.hpp"

#include <osg/GLObjects>
#include <osg/State>

#include <algorithm>
#include <chrono>
#include <ctime>

namespace harness {
namespace {

/// Waits for the driver at both ends, so that only the work in between is counted.
template <typename Work>
void measure(PassTime& time, Work work) {
    glFinish();
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t cpuStart = std::clock();
    work();
    glFinish();
    time.milliseconds = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    time.cpuMilliseconds = 1000.0 * static_cast<double>(std::clock() - cpuStart) / CLOCKS_PER_SEC;
}

bool blendsByAlpha(const omwfx::Pass& pass) {
    const auto isAlpha = [](GLenum factor) {
        return factor == GL_SRC_ALPHA || factor == GL_ONE_MINUS_SRC_ALPHA || factor == GL_SRC_ALPHA_SATURATE;
    };
    return pass.blend && (isAlpha(pass.blend->source) || isAlpha(pass.blend->destination));
}

} // namespace

Chain::Parts::Parts(GlContext& glContext, const ChainSetup& setup, bool packedNormals)
    : context(glContext), variant(setup.variant), loaded(loadChain(setup, packedNormals)), uniforms(setup),
      watchEightBitPasses(setup.watchEightBitPasses.value_or(false)) {}

bool Chain::Parts::anyHas(bool omwfx::Technique::*key) const {
    return std::any_of(loaded.effects.begin(), loaded.effects.end(),
                       [key](const auto& effect) { return effect->technique().*key; });
}

bool Chain::Parts::blendsOnCanvas() const {
    for (const auto& effect : loaded.effects)
        for (const auto& [name, pass] : effect->technique().passes)
            if (pass.blend && pass.target.value.empty())
                return true;
    return false;
}

void Chain::Parts::resize(const GlScope& scope, int width, int height) {
    canvas.reset();
    mRehearsalTargets.clear();
    targetBytes = 0;
    for (auto effect = loaded.effects.begin(); effect != loaded.effects.end(); ++effect)
        if (std::find(loaded.effects.begin(), effect, *effect) == effect)
            (*effect)->resize(scope, width, height, targetBytes);
    osg::flushAllDeletedGLObjects(context.state().getContextID());
    clear(noDistortion.emplace(std::max(width / 4, 1), std::max(height / 4, 1), GL_RGB8), 0);
    canvas.emplace(width, height, blendsOnCanvas());
}

void Chain::Parts::bindFrame(const GlScope& scope, const Frame& frame) {
    if (anyHas(&omwfx::Technique::hdr)) {
        if (!eyeAdaptation)
            eyeAdaptation.emplace();
        GlScope::bind(unit::EyeAdaptation, eyeAdaptation->update(scope, frame));
    }
    const auto bind = [&](int unit, const osg::Texture* texture, GLuint otherwise) {
        GlScope::bind(unit, texture ? scope.bind(unit, *texture) : otherwise);
    };
    bind(unit::Depth, frame.depth, 0);
    bind(unit::Normals, frame.normals, 0);
    bind(unit::Distortion, frame.distortion, noDistortion->texture());
    uniforms.update(frame, anyHas(&omwfx::Technique::passLights));
    disablingFlags = uniforms.disablingFlags();
}

std::vector<Chain::Parts::Step> Chain::Parts::plan(const Frame& frame) const {
    std::vector<Step> steps;
    std::size_t lastTechnique = 0;
    bool withNormals = false;
    for (const auto& effect : loaded.effects) {
        // Normals reach a technique that asks for them and all after it, even where flags turn that one off.
        const omwfx::Technique& technique = effect->technique();
        withNormals = withNormals || (technique.passNormals && variant.normals);
        if (technique.flags & disablingFlags)
            continue;
        lastTechnique = steps.size();
        for (const omwfx::Text& name : technique.passOrder)
            steps.push_back(
                {effect.get(), &technique.passes.at(name.value), withNormals, &name == &technique.passOrder.back()});
    }
    for (std::size_t i = steps.size(); i-- > lastTechnique;)
        if ((steps[i].toScreen = steps[i].pass->target.value.empty()))
            break;
    // Where nothing distorts, the first step only copies the scene.
    if (steps.size() > 1 && !frame.distortion && !blendsOnCanvas())
        steps.erase(steps.begin());
    return steps;
}

void Chain::Parts::drawPass(const GlScope& scope, const Step& step) {
    const omwfx::Pass& pass = *step.pass;
    const Target* target = step.effect->target(pass.target.value);
    const bool mipmapsFirst = variant.engine == omwfx::Engine::V049;
    if (target && mipmapsFirst)
        target->updateMipmaps();
    if (target)
        target->drawInto();
    else if (step.toScreen)
        canvas->screen().drawInto();
    else
        canvas->drawIntoBuffer();
    canvas->bindInputs();

    if (pass.blend) {
        glEnable(GL_BLEND);
        glBlendEquation(pass.blend->equation);
        glBlendFunc(pass.blend->source, pass.blend->destination);
    }
    scope.drawFullScreen();
    glDisable(GL_BLEND);

    if (target && !mipmapsFirst)
        target->updateMipmaps();
    if (!target && !step.toScreen)
        canvas->endPass(step.endsTechnique);
}

void Chain::Parts::lookForBadValue(const Step& step, const Target& written, int frameNumber) {
    if (const auto pixel = written.firstBadPixel())
        badValue = {step.effect->name(), step.pass->name.value, step.pass->target.value, frameNumber,
                    (*pixel)[0],         (*pixel)[1],           written.width(),         written.height()};
}

void Chain::Parts::rehearse(const GlScope& scope, const Step& step, const Frame& frame) {
    const Target* target = step.effect->target(step.pass->target.value);
    if (target && (target->colourChannels() == 0 || target->holdsFloats()))
        return;
    // Many techniques leave alpha unset, which does no harm unless it is kept or blended with.
    const bool alphaCounts = (target && target->hasAlpha()) || blendsByAlpha(*step.pass);
    const int channels = alphaCounts ? 4 : target ? target->colourChannels() : 3;
    const int width = target ? target->width() : frame.width;
    const int height = target ? target->height() : frame.height;
    const omwfx::RenderTarget block{
        .keys = {.minFilter = GL_NEAREST,
                 .internalFormat = std::array{GL_R32F, GL_RG32F, GL_RGB32F, GL_RGBA32F}.at(channels - 1)}};
    const Target& floats =
        mRehearsalTargets.try_emplace({width, height, channels}, scope, block, width, height).first->second;
    floats.drawInto();
    canvas->bindInputs();
    scope.drawFullScreen();
    lookForBadValue(step, floats, frame.number);
    if (badValue)
        badValue->isStored = false;
}

void Chain::Parts::draw(const Frame& frame, std::vector<PassTime>* times) {
    const GlScope scope(context);
    if (!canvas || canvas->screen().width() != frame.width || canvas->screen().height() != frame.height)
        resize(scope, frame.width, frame.height);
    bindFrame(scope, frame);

    const std::vector<Step> steps = plan(frame);
    canvas->startFrame(scope.bind(unit::LastShader, *frame.colour),
                       steps.front().effect != loaded.effects.front().get());
    for (const Step& step : steps) {
        uniforms.applyTo(step.effect->use(scope, *step.pass, step.withNormals));
        if (watching && watchEightBitPasses && !badValue)
            rehearse(scope, step, frame);
        if (times)
            measure(times->emplace_back(PassTime{step.effect->name(), step.pass->name.value}),
                    [&] { drawPass(scope, step); });
        else
            drawPass(scope, step);
        const Target* written = step.effect->target(step.pass->target.value);
        if (watching && !badValue && written && written->holdsFloats())
            lookForBadValue(step, *written, frame.number);
    }
    // The engine carries on past GL errors, such as drawing into a depth format. Only running out of memory is ours.
    if (glGetError() == GL_OUT_OF_MEMORY)
        throw std::runtime_error("the OpenGL driver ran out of memory");
}

} // namespace harness
