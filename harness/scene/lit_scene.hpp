#pragma once

#include "harness/scene/batches.hpp"

namespace harness {

/// What there is to draw at one moment.
struct DrawList {
    std::vector<Batch> solid;
    std::vector<Batch> blended; ///< Glass and particles, furthest first.
    std::vector<Batch> hands;
};

/// A scene with everything that stands still lit and ready to draw. Making one needs no GL.
class LitScene {
public:
    explicit LitScene(Scene scene);
    LitScene(const LitScene&) = delete;
    LitScene& operator=(const LitScene&) = delete;

    [[nodiscard]] const Scene& scene() const { return mScene; }
    /// False if it looks the same at all times.
    [[nodiscard]] bool isAnimated() const;
    [[nodiscard]] DrawList at(const Placement& cameraToWorld, double seconds) const;

private:
    Scene mScene;
    Lighting mLighting{mScene};
    std::vector<Batch> mStill;
    std::vector<const Prop*> mMoving;
    std::vector<const Prop*> mHands;
    std::shared_ptr<const Pattern> mPuff;
};

} // namespace harness
