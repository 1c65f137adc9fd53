#include "harness/chain/chain.hpp"

#include "harness/chain/pipeline.hpp"
#include "omwfx/keywords.hpp"
#include "omwfx/text.hpp"

#include <fmt/core.h>
#include <osg/GLObjects>
#include <osg/State>

#include <algorithm>

namespace harness {
namespace {

const Target& findTarget(const std::vector<std::shared_ptr<Effect>>& effects, const std::string& technique,
                         const std::string& target) {
    for (const auto& effect : effects)
        if (omwfx::equalIgnoringCase(effect->name(), technique) && effect->target(target))
            return *effect->target(target);
    throw std::runtime_error("no frame has been drawn with a target " + target + " in " + technique);
}

} // namespace

Chain::Chain(GlContext& context, const ChainSetup& setup, bool packedNormals)
    : mParts(std::make_unique<Parts>(context, setup, packedNormals)) {}

Chain::~Chain() {
    // OSG only sets textures aside, for a viewer to delete between frames.
    const unsigned contextId = mParts->context.state().getContextID();
    mParts.reset();
    osg::flushAllDeletedGLObjects(contextId);
}

void Chain::shareProgramsThrough(std::shared_ptr<ProgramCache> cache) {
    mParts->programs = std::move(cache);
}

void Chain::draw(const Frame& frame) {
    mParts->draw(frame, nullptr);
}

std::vector<PassTime> Chain::drawTimed(const Frame& frame) {
    std::vector<PassTime> times;
    mParts->draw(frame, &times);
    return times;
}

void Chain::watchForBadValues(Watch how) {
    mParts->watching = true;
    mParts->gathering = how == Watch::Gather;
}

bool Chain::hasGatheredBadValue() const {
    const GlScope scope(mParts->context);
    return std::ranges::any_of(mParts->witnesses,
                               [](const auto& entry) { return entry.second.firstBadPixel().has_value(); });
}

const std::optional<BadValue>& Chain::badValue() const {
    return mParts->badValue;
}

void Chain::observe(PassObserver observer) {
    mParts->observer = std::move(observer);
}

const OmwValues& Chain::omwBlock() const {
    return mParts->uniforms.fields();
}

std::vector<Omission> Chain::omissions() const {
    std::vector<Omission> omissions = mParts->loaded.omissions;
    for (const auto& effect : mParts->loaded.effects)
        for (const auto& [name, flag] : omwfx::keywords::flags)
            if ((effect->technique().flags & mParts->disablingFlags & flag) != 0)
                omissions.push_back({Omission::Kind::Technique, effect->name(),
                                     fmt::format("{}: warning: '{}' is turned off in this scene by its flag {}",
                                                 effect->technique().source.path, effect->name(), name)});
    return omissions;
}

std::vector<std::string> Chain::warnings() const {
    std::vector<std::string> warnings = mParts->loaded.warnings;
    for (Omission& omission : omissions())
        warnings.push_back(std::move(omission.warning));
    return warnings;
}

Image Chain::picture() const {
    const GlScope scope(mParts->context);
    return mParts->canvas.value().screen().readImage();
}

TargetContents Chain::readTarget(const std::string& technique, const std::string& target) const {
    const Target& found = findTarget(mParts->loaded.effects, technique, target);
    const GlScope scope(mParts->context);
    GlScope::bind(0, found.texture());
    return {found.width(), found.height(), readBoundTexture()};
}

void Chain::writeTarget(const std::string& technique, const std::string& target, const TargetContents& contents) {
    const Target& found = findTarget(mParts->loaded.effects, technique, target);
    if (contents.width != found.width() || contents.rgba.size() != std::size_t{4} * found.width() * found.height())
        throw std::invalid_argument("the contents are not of the size of " + target);
    const GlScope scope(mParts->context);
    found.write(contents.rgba);
}

std::size_t Chain::targetBytes() const {
    return static_cast<std::size_t>(mParts->targetBytes);
}

} // namespace harness
