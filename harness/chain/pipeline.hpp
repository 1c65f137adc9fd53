#pragma once

#include "harness/chain/canvas.hpp"
#include "harness/chain/chain.hpp"
#include "harness/chain/eye_adaptation.hpp"
#include "harness/chain/load.hpp"

namespace harness {

/// What a Chain holds, and the drawing of one frame.
struct Chain::Parts {
    Parts(GlContext& glContext, const ChainSetup& setup, bool packedNormals);

    /// Adds each pass to `times`, unless that is null.
    void draw(const Frame& frame, std::vector<PassTime>* times);

    GlContext& context;
    omwfx::Variant variant;
    LoadedChain loaded;
    FrameUniforms uniforms;
    omwfx::Enumerant disablingFlags = 0; ///< In the last frame.
    std::optional<Canvas> canvas;
    std::optional<Surface> noDistortion;
    std::optional<EyeAdaptation> eyeAdaptation;
    double targetBytes = 0;
    bool watching = false;
    bool watchEightBitPasses;
    std::optional<BadValue> badValue;

private:
    /// One pass's place in the frame.
    struct Step {
        Effect* effect;
        const omwfx::Pass* pass;
        bool withNormals;
        bool endsTechnique;
        bool toScreen = false;
    };

    [[nodiscard]] bool anyHas(bool omwfx::Technique::*key) const;
    [[nodiscard]] bool blendsOnCanvas() const;
    void resize(const GlScope& scope, int width, int height);
    void bindFrame(const GlScope& scope, const Frame& frame);
    [[nodiscard]] std::vector<Step> plan(const Frame& frame) const;
    void drawPass(const GlScope& scope, const Step& step);
    void lookForBadValue(const Step& step, const Target& written, int frameNumber);
    /// Draws a pass that writes no floats into a target that does hold them, and looks through that.
    void rehearse(const GlScope& scope, const Step& step, const Frame& frame);

    /// By width, height and channels. They need no clearing, as the search ends with the first bad value.
    std::map<std::array<int, 3>, Target> mRehearsalTargets;
};

} // namespace harness
