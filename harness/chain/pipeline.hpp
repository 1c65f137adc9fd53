#pragma once

#include "harness/chain/canvas.hpp"
#include "harness/chain/chain.hpp"
#include "harness/chain/eye_adaptation.hpp"
#include "harness/chain/load.hpp"
#include "harness/chain/witness.hpp"

namespace harness {

/// What a Chain holds, and the drawing of one frame.
struct Chain::Parts {
    Parts(GlContext& glContext, const ChainSetup& setup, bool packedNormals);

    /// Adds each pass to `times`, unless that is null.
    void draw(const Frame& frame, std::vector<PassTime>* times);

    GlContext& context;
    omwfx::Variant variant;
    std::shared_ptr<ProgramCache> programs = std::make_shared<ProgramCache>();
    LoadedChain loaded;
    FrameUniforms uniforms;
    omwfx::Enumerant disablingFlags = 0; ///< In the last frame.
    std::optional<Canvas> canvas;
    std::optional<Surface> noDistortion;
    std::optional<EyeAdaptation> eyeAdaptation;
    double targetBytes = 0;
    bool watching = false;
    bool gathering = false;
    std::map<std::array<int, 3>, Witness> witnesses; ///< By width, height and channels.
    bool watchEightBitPasses;
    std::optional<BadValue> badValue;
    PassObserver observer;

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
    /// Null if the pass writes floats or nothing, or if nobody asks what it gave.
    Witness* witnessFor(const GlScope& scope, const Step& step);
    void drawPass(const GlScope& scope, const Step& step, Witness* witness);
    void lookForBadValue(const Step& step, const Witness* witness, int frameNumber);
    /// Drawing must still be directed to where the pass drew.
    void showToObserver(const Step& step, const Witness* witness) const;
};

} // namespace harness
