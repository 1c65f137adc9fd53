#include "harness/chain/pipeline.hpp"

#include "harness/gl/stopwatch.hpp"

#include <osg/GLObjects>
#include <osg/State>

#include <algorithm>

namespace harness {
namespace {

bool blendsByAlpha(const omwfx::Pass& pass) {
    const auto isAlpha = [](GLenum factor) {
        return factor == GL_SRC_ALPHA || factor == GL_ONE_MINUS_SRC_ALPHA || factor == GL_SRC_ALPHA_SATURATE;
    };
    return pass.blend && (isAlpha(pass.blend->source) || isAlpha(pass.blend->destination));
}

/// All of the viewport, from the framebuffer that drawing is directed to.
TargetContents readDrawn() {
    GLint framebuffer = 0;
    std::array<GLint, 4> viewport{};
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    glGetIntegerv(GL_VIEWPORT, viewport.data());
    TargetContents contents{viewport[2], viewport[3], std::vector<float>(std::size_t{4} * viewport[2] * viewport[3])};
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glReadPixels(0, 0, contents.width, contents.height, GL_RGBA, GL_FLOAT, contents.rgba.data());
    return contents;
}

/// llvmpipe compiles a pass that simply overwrites its target twice, for whole tiles and for the rest, which a few
/// small frames never repay. A logical operation stops that, and the default one only copies.
void drawCompilingOnce(const GlScope& scope) {
    glEnable(GL_COLOR_LOGIC_OP);
    scope.drawFullScreen();
    glDisable(GL_COLOR_LOGIC_OP);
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
    witnesses.clear();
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
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, variant.engine < omwfx::Engine::V052 ? GL_LINEAR : GL_NEAREST);
    bind(unit::Normals, frame.normals, 0);
    bind(unit::Distortion, frame.distortion, noDistortion->texture());
    uniforms.update(frame, anyHas(&omwfx::Technique::passLights));
    disablingFlags = uniforms.disablingFlags();
    for (const auto& effect : loaded.effects)
        effect->advanceTo(frame.number);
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

void Chain::Parts::drawPass(const GlScope& scope, const Step& step, Witness* witness) {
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
    if (witness)
        witness->watchDrawing(scope, step.effect->makeBroadcast(*programs, pass), gathering);
    else if (watching && !pass.blend && !context.isGpu())
        drawCompilingOnce(scope);
    else
        scope.drawFullScreen();
    glDisable(GL_BLEND);

    if (target && !mipmapsFirst)
        target->updateMipmaps();
    if (!target && !step.toScreen)
        canvas->endPass(step.endsTechnique);
}

Witness* Chain::Parts::witnessFor(const GlScope& scope, const Step& step) {
    const Target* target = step.effect->target(step.pass->target.value);
    if (!(observer || (watching && watchEightBitPasses && !badValue)) ||
        (target && (target->colourChannels() == 0 || target->holdsFloats())))
        return nullptr;
    // Many techniques leave alpha unset, which does no harm unless it is kept or blended with.
    const bool alphaCounts = (target && target->hasAlpha()) || blendsByAlpha(*step.pass);
    const int channels = alphaCounts ? 4 : target ? target->colourChannels() : 3;
    const int width = target ? target->width() : canvas->screen().width();
    const int height = target ? target->height() : canvas->screen().height();
    Witness& witness = witnesses.try_emplace({width, height, channels}, scope, width, height, channels).first->second;
    if (observer)
        witness.forget();
    step.effect->makeBroadcast(*programs, *step.pass);
    return &witness;
}

void Chain::Parts::lookForBadValue(const Step& step, const Witness* witness, int frameNumber) {
    const auto search = [&](const auto& floats) {
        if (const auto pixel = floats.firstBadPixel())
            badValue = {step.effect->name(), step.pass->name.value, step.pass->target.value,
                        frameNumber,         (*pixel)[0],           (*pixel)[1],
                        floats.width(),      floats.height(),       witness == nullptr};
    };
    if (const Target* target = step.effect->target(step.pass->target.value); target && target->holdsFloats())
        search(*target);
    else if (witness && watchEightBitPasses && !gathering)
        search(*witness);
}

void Chain::Parts::showToObserver(const Step& step, const Witness* witness) const {
    const Target* target = step.effect->target(step.pass->target.value);
    if (step.effect == loaded.effects.front().get() || (target && target->colourChannels() == 0))
        return;
    PassOutput output{step.effect->name(),
                      step.pass->name.value,
                      step.pass->target.value,
                      target          ? target->channels()
                      : step.toScreen ? 3
                                      : 4,
                      witness ? witness->channels() : 0,
                      readDrawn};
    if (witness)
        output.unrounded = [witness] { return witness->read(); };
    observer(output);
}

void Chain::Parts::draw(const Frame& frame, std::vector<PassTime>* times) {
    const GlScope scope(context);
    if (!canvas || canvas->screen().width() != frame.width || canvas->screen().height() != frame.height)
        resize(scope, frame.width, frame.height);
    bindFrame(scope, frame);

    const std::vector<Step> steps = plan(frame);
    canvas->startFrame(scope.bind(unit::LastShader, *frame.colour),
                       steps.front().effect != loaded.effects.front().get());
    Stopwatch stopwatch(times && context.isGpu());
    for (const Step& step : steps) {
        Witness* witness = witnessFor(scope, step);
        uniforms.applyTo(step.effect->use(scope, *programs, *step.pass, step.withNormals));
        if (times)
            stopwatch.time([&] { drawPass(scope, step, witness); });
        else
            drawPass(scope, step, witness);
        if (observer)
            showToObserver(step, witness);
        if (watching && !badValue)
            lookForBadValue(step, witness, frame.number);
    }
    for (auto step = steps.begin(); const Stopwatch::Lap& lap : stopwatch.laps()) {
        times->push_back({step->effect->name(), step->pass->name.value, lap.milliseconds, lap.cpuMilliseconds});
        ++step;
    }
    // The engine carries on past GL errors, such as drawing into a depth format. Only running out of memory is ours.
    if (glGetError() == GL_OUT_OF_MEMORY)
        throw std::runtime_error("the OpenGL driver ran out of memory");
}

} // namespace harness
