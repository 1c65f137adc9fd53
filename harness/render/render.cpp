#include "harness/render/render.hpp"

#include "harness/chain/chain.hpp"
#include "harness/scene/stage.hpp"

#include <algorithm>
#include <future>

namespace harness {

struct Renderer::Parts {
    std::optional<GlContext> context;
    std::optional<Stage> stage;
    /// Each built-in scene as it was last lit. A model file is read again each time, since it may have changed.
    std::map<std::string, std::pair<Conditions, std::shared_ptr<const LitScene>>> scenes;

    GlContext& gl() {
        if (!context)
            context.emplace();
        context->makeCurrent();
        return *context;
    }

    std::shared_ptr<const LitScene> sceneOf(const Shot& shot) {
        if (const auto kept = scenes.find(shot.scene); kept != scenes.end() && kept->second.first == shot.conditions)
            return kept->second.second;
        auto scene = std::make_shared<const LitScene>(loadScene(shot.scene, shot.conditions));
        if (std::ranges::count(sceneNames(), shot.scene) > 0)
            scenes[shot.scene] = {shot.conditions, scene};
        return scene;
    }
};

Renderer::Renderer() : mParts(std::make_unique<Parts>()) {}

Renderer::~Renderer() = default;

Rendered Renderer::render(const Shot& shot, const PassObserver& observer) {
    checkShot(shot);
    GlContext& context = mParts->gl();
    // Building the scene needs no GL, so it goes on while the techniques compile, if there is room for a thread.
    auto building = std::async(std::launch::async | std::launch::deferred, [&] { return mParts->sceneOf(shot); });
    Chain chain(context, shot.chain, shot.normals == NormalFormat::Oct24);
    chain.watchForBadValues();
    const std::shared_ptr<const LitScene> scene = building.get();

    if (const SceneFormat format = formatOf(shot); !mParts->stage || mParts->stage->format() != format)
        mParts->stage.emplace(context, format);
    Image film{shot.width, shot.height * shot.film};
    for (int frame = 0; frame < shot.frames; ++frame) {
        if (frame == shot.frames - 1)
            chain.observe(observer);
        chain.draw(mParts->stage->draw(scene, momentOf(shot, scene->scene().camera, frame)));
        if (frame >= shot.frames - shot.film) {
            const Image picture = chain.picture();
            film.rgb.insert(film.rgb.end(), picture.rgb.begin(), picture.rgb.end());
        }
    }
    return {std::move(film), chain.badValue(), chain.warnings(), chain.omissions(), chain.omwBlock()};
}

std::string Renderer::driver() const {
    return mParts->gl().driver();
}

} // namespace harness
