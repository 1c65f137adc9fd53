#include "harness/scene/lit_scene.hpp"

#include "harness/scene/particles.hpp"
#include "harness/scene/patterns.hpp"

#include <algorithm>

namespace harness {

LitScene::LitScene(Scene scene) : mScene(std::move(scene)), mPuff(patterns::puff()) {
    std::vector<const Prop*> still;
    for (const Prop& prop : mScene.props)
        (prop.motion ? mMoving : still).push_back(&prop);
    for (const Prop& prop : mScene.hands)
        mHands.push_back(&prop);
    mStill = makeBatches(still, mLighting, 0);
}

bool LitScene::isAnimated() const {
    const Environment& environment = mScene.environment;
    return !mMoving.empty() || !mHands.empty() || !mScene.emitters.empty() || !environment.interior ||
           environment.waterHeight;
}

DrawList LitScene::at(const Placement& cameraToWorld, double seconds) const {
    DrawList list{.hands = makeBatches(mHands, mLighting, seconds, tipped(-90) * cameraToWorld)};
    for (const std::vector<Batch>& batches : {makeBatches(mMoving, mLighting, seconds), mStill})
        for (const Batch& batch : batches)
            (batch.paint.finish <= Finish::Cutout ? list.solid : list.blended).push_back(batch);

    const Vec3 eye = cameraToWorld.getTrans();
    std::ranges::stable_sort(list.blended, std::greater(), [&](const Batch& batch) {
        return (batch.geometry->getBoundingBox().center() - eye).length2();
    });
    const Particles particles = particlesAt(mScene, cameraToWorld, seconds);
    for (const auto& [mesh, finish] :
         {std::pair{&particles.blended, Finish::Particle}, std::pair{&particles.added, Finish::Flame}})
        if (!mesh->indices.empty())
            list.blended.push_back({toGeometry(*mesh), {.pattern = mPuff, .finish = finish, .twoSided = true}});
    return list;
}

} // namespace harness
