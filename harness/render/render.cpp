#include "harness/render/render.hpp"

#include "harness/capture/capture.hpp"
#include "harness/chain/program_cache.hpp"
#include "harness/render/frames.hpp"
#include "harness/render/replay.hpp"

#include <algorithm>
#include <future>
#include <list>

namespace harness {
namespace {

Rendered drawFrames(const Shot& shot, Chain& chain, const PassObserver& observer, const FrameSource& frameOf) {
    const auto observingTheLast = [&](int number) {
        if (number == shot.frames - 1)
            chain.observe(observer);
        return frameOf(number);
    };
    Image film{shot.width, shot.height * shot.film};
    play(observingTheLast, shot.frames, chain, [&](int number, const Frame&) {
        if (number < shot.frames - shot.film)
            return;
        const Image picture = chain.picture();
        film.rgb.insert(film.rgb.end(), picture.rgb.begin(), picture.rgb.end());
    });
    return {std::move(film), chain.badValue(), chain.warnings(), chain.omissions(), chain.omwBlock()};
}

} // namespace

struct Renderer::Parts {
    std::optional<GlContext> context;
    std::list<Stage> stages; ///< The latest is last.
    std::shared_ptr<ProgramCache> programs = std::make_shared<ProgramCache>();

    RecentlyUsed<std::pair<std::string, Conditions>, std::shared_ptr<const LitScene>> scenes{6};

    GlContext& gl() {
        if (!context)
            context.emplace();
        context->makeCurrent();
        return *context;
    }

    /// A new stage compiles the scene's shaders again, so a few small ones are kept.
    Stage& stageFor(const SceneFormat& format) {
        constexpr std::size_t mostStages = 4;
        constexpr int mostPixelsKept = 640 * 360;
        if (const auto kept = std::ranges::find(stages, format, &Stage::format); kept != stages.end()) {
            stages.splice(stages.end(), stages, kept);
            return stages.back();
        }
        stages.remove_if([](const Stage& each) { return each.format().width * each.format().height > mostPixelsKept; });
        if (stages.size() == mostStages)
            stages.pop_front();
        return stages.emplace_back(gl(), format);
    }

    std::shared_ptr<const LitScene> sceneOf(const Shot& shot) {
        const auto load = [&] { return std::make_shared<const LitScene>(loadScene(shot.scene, shot.conditions)); };
        // A model file is read again each time, since it may have changed.
        const bool isBuiltIn = std::ranges::count(sceneNames(), shot.scene) > 0;
        return isBuiltIn ? scenes.findOr({shot.scene, shot.conditions}, load) : load();
    }
};

Renderer::Renderer() : mParts(std::make_unique<Parts>()) {}

Renderer::~Renderer() = default;

Rendered Renderer::render(const Shot& shot, const PassObserver& observer) {
    checkShot(shot);
    GlContext& context = mParts->gl();
    const auto loadChain = [&] {
        // A suite's --normals replaces the shot's, but cannot change what the game wrote.
        const NormalFormat normals = shot.capture ? shot.capture->normalFormat : shot.normals;
        auto chain = std::make_unique<Chain>(context, shot.chain, normals == NormalFormat::Oct24);
        chain->shareProgramsThrough(mParts->programs);
        return chain;
    };
    std::unique_ptr<Chain> chain;
    std::optional<Replay> replay;
    FrameSource frameOf;
    std::vector<std::string> sceneWarnings;
    if (shot.capture) {
        frameOf = std::bind_front(&Replay::frame, &replay.emplace(context, shot));
        chain = loadChain();
    } else {
        // Building the scene needs no GL, so it goes on while the techniques load, if there is room for a thread.
        auto building = std::async(std::launch::async | std::launch::deferred, [&] { return mParts->sceneOf(shot); });
        chain = loadChain();
        const std::shared_ptr<const LitScene> scene = building.get();
        sceneWarnings = scene->scene().warnings;
        frameOf = framesOf(mParts->stageFor(formatOf(shot)), scene, shot);
    }

    const auto draw = [&](Chain::Watch how) {
        chain->watchForBadValues(how);
        Rendered rendered = drawFrames(shot, *chain, observer, frameOf);
        rendered.warnings.insert(rendered.warnings.end(), sceneWarnings.begin(), sceneWarnings.end());
        return rendered;
    };
    // Few shots have a bad value, and only those are drawn again to find where.
    if (!observer) {
        Rendered rendered = draw(Chain::Watch::Gather);
        if (!chain->hasGatheredBadValue())
            return rendered;
        chain = loadChain();
    }
    return draw(Chain::Watch::EachPass);
}

std::string Renderer::driver() const {
    return mParts->gl().driver();
}

} // namespace harness
