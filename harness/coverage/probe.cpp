#include "harness/coverage/probe.hpp"

#include "harness/compare/compare.hpp"
#include "harness/suite/judge.hpp"
#include "omwfx/error.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace harness {
namespace {

bool isSkyKey(const Keys::value_type& key) {
    return key.first == "hour" || key.first == "next-weather" || key.first.starts_with("weather");
}

/// A camera is aimed at something that must be in the picture, such as the sun.
Keys withoutSky(Keys keys) {
    if (!keys.contains("camera"))
        std::erase_if(keys, isSkyKey);
    return keys;
}

/// Those of an outdoor scene that is at `hour` unless the shot says otherwise.
void addSkyFields(const Shot& shot, float hour, ChainSetup& chain) {
    const Frame frame{.environment = applyConditions({.interior = false, .hour = hour}, shot.conditions)};
    const OmwValues values = omwValues(frame, chain.variant.engine);
    for (const char* field :
         {"fogColor", "ambientColor", "skyColor", "sunColor", "sunPos", "sunVec", "fogNear", "fogFar", "gameHour",
          "sunVis", "windSpeed", "weatherTransition", "weatherID", "nextWeatherID"})
        chain.omwFields.try_emplace(field, values.at(field));
}

Shot sceneAlone(Shot shot) {
    shot.chain.techniques.clear();
    shot.chain.settings.clear();
    shot.frames = shot.film;
    return shot;
}

/// Whether its passes write far more than a sketch's pixels, as they do to targets of a fixed size.
bool dwarfsASketch(const omwfx::Technique& technique) {
    constexpr double mostSketches = 64;
    const auto [width, height] = Probe::sketchSize;
    double pixels = 0;
    for (const omwfx::RenderTarget* target : technique.usedTargets())
        for (const auto& [name, pass] : technique.passes)
            if (const auto [across, down] = target->size(width, height); pass.target.value == target->name.value)
                pixels += 1.0 * across * down;
    return pixels > mostSketches * width * height;
}

} // namespace

bool noticeable(const Image& reference, const Image& actual) {
    return !compare(reference, actual).passes();
}

Probe::Probe(Renderer& renderer, Shot base, const omwfx::Technique& technique, double seconds)
    : mRenderer(renderer), mBase(std::move(base)), mTechnique(technique), mSeconds(seconds) {
    const bool mayWatch = mBase.chain.watchEightBitPasses.value_or(true);
    mFloatsOnly = mayWatch && dwarfsASketch(technique);
    mBase.chain.watchEightBitPasses = mayWatch && !mFloatsOnly;
    mSketchFrames = hasHistory() || names({"frameNumber", "osg_FrameNumber"}) ? 2 : 1;
}

Look Probe::look(const Shot& shot) try {
    const double start = secondsSpent();
    Rendered rendered = mRenderer.render(shot);
    mLongestLook = std::max(mLongestLook, secondsSpent() - start);
    Look result{std::move(rendered.picture), std::move(rendered.omwBlock), rendered.omissions.empty()};
    if (rendered.badValue)
        result.fault = describe(*rendered.badValue);
    if (const auto texture = std::ranges::find(rendered.omissions, Omission::Kind::Texture, &Omission::kind);
        texture != rendered.omissions.end())
        return {.fault = texture->warning, .isBroken = true};
    return result;
} catch (const omwfx::TechniqueError& error) {
    return {.fault = error.what(), .isBroken = true};
}

Shot Probe::sketchOf(const Keys& keys) {
    Shot small = mBase;
    small.width = sketchSize[0];
    small.height = sketchSize[1];
    small.frames = mSketchFrames;
    small.film = 1;
    small.chain.variant.liveSettings = mLive;
    const Keys unlit = withoutSky(keys);
    Shot shot = withKeys(small, unlit);
    if (unlit != keys) {
        const auto hour = static_cast<float>(sketch({{"scene", keys.at("scene")}}).omw.at("gameHour").front());
        addSkyFields(withKeys(small, keys), hour, shot.chain);
    }
    return shot;
}

const Look& Probe::sketch(const Keys& keys) {
    if (!mSketches.contains(keys))
        mSketches.emplace(keys, look(sketchOf(keys)));
    return mSketches.at(keys);
}

bool Probe::shows(const Keys& keys) {
    const Look& seen = sketch(keys);
    if (!seen.isSound())
        return false;
    Keys scene = withoutSky(keys);
    std::erase_if(scene, [](const auto& key) { return key.first.find('.') != std::string::npos; });
    if (!mScenes.contains(scene))
        mScenes.emplace(scene, mRenderer.render(sceneAlone(sketchOf(scene))).picture);
    return noticeable(seen.picture, mScenes.at(scene));
}

bool Probe::differs(const Keys& keys, const Keys& other) {
    return sketch(keys).isSound() && noticeable(sketch(keys).picture, sketch(other).picture);
}

Look Probe::draw(const Keys& keys) {
    return look(withKeys(mBase, keys));
}

Image Probe::drawSceneAlone(const Keys& keys) {
    return mRenderer.render(sceneAlone(withKeys(mBase, keys))).picture;
}

bool Probe::names(const std::vector<std::string>& words) const {
    return std::ranges::any_of(mTechnique.passOrder, [&](const omwfx::Text& pass) {
        return std::ranges::any_of(words, [&](const std::string& word) {
            return mTechnique.findWord(mTechnique.passes.at(pass.value), word).has_value();
        });
    });
}

bool Probe::hasHistory() const {
    std::set<std::string> written{""};
    for (const omwfx::Text& name : mTechnique.passOrder) {
        const omwfx::Pass& pass = mTechnique.passes.at(name.value);
        const auto isOld = [&](const omwfx::Text& target) { return !written.contains(target.value); };
        if (std::ranges::any_of(pass.inputs, isOld) || (pass.blend && isOld(pass.target)))
            return true;
        written.insert(pass.target.value);
    }
    return mTechnique.hdr;
}

double Probe::secondsSpent() const {
    const std::chrono::duration<double> onTheClock = std::chrono::steady_clock::now() - mStart;
    const double onProcessors = static_cast<double>(std::clock() - mProcessorStart) / CLOCKS_PER_SEC;
    return std::min(onTheClock.count(), onProcessors);
}

bool Probe::isWithin(double share) const {
    return secondsSpent() < std::lerp(mLongestLook, mSeconds, share);
}

bool Probe::canCompileWithin(double share) const {
    // The driver may have had the first compilation on disk. llvmpipe takes about this long over a large technique.
    constexpr double secondsPerByte = 40e-6;
    const double compiling = std::max(mLongestLook, secondsPerByte * mTechnique.source.text.size());
    return secondsSpent() + compiling < share * mSeconds;
}

void Probe::watchEveryPass() {
    mFloatsOnly = false;
    mBase.chain.watchEightBitPasses = true;
    mSketches.clear();
}

void Probe::forgoLiveSettings() {
    mLive = false;
    mSketches.clear();
}

} // namespace harness
