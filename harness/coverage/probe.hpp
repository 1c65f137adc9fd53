#pragma once

#include "harness/coverage/keys.hpp"
#include "harness/render/render.hpp"
#include "omwfx/technique.hpp"

#include <chrono>
#include <ctime>

namespace harness {

/// What a technique made of one shot.
struct Look {
    Image picture;
    OmwValues omw;
    bool runs = false;     ///< It drew, and the engine did not pass over it.
    std::string fault;     ///< Why a case would fail whatever its reference. Empty if it would not.
    bool isBroken = false; ///< The fault is an error or a missing texture, and not a bad value.

    [[nodiscard]] bool isSound() const { return runs && fault.empty(); }
};

/// Whether `test` would fail `actual` against `reference`.
bool noticeable(const Image& reference, const Image& actual);

/// Asks what one technique draws under given keys, against the clock.
class Probe {
public:
    /// `base` has the technique as its chain. The renderer and the technique must outlive this.
    Probe(Renderer& renderer, Shot base, const omwfx::Technique& technique, double seconds);

    /// A quick likeness of the case: small, of few frames, and with live settings, so that nothing compiles twice.
    /// Weather and hour reach the omw block, but the scene is lit again for them only if the keys aim the camera.
    const Look& sketch(const Keys& keys);
    /// Whether the sketch is sound, and a suite would notice if the technique were gone.
    bool shows(const Keys& keys);
    /// Whether the first is sound, and a suite would notice if it became the second.
    bool differs(const Keys& keys, const Keys& other);

    /// The case itself.
    Look draw(const Keys& keys);
    Image drawSceneAlone(const Keys& keys);

    [[nodiscard]] const omwfx::Technique& technique() const { return mTechnique; }
    [[nodiscard]] const Shot& base() const { return mBase; }
    /// Whether its GLSL has any of the words.
    [[nodiscard]] bool names(const std::vector<std::string>& words) const;
    /// Whether a frame can depend on those before it.
    [[nodiscard]] bool hasHistory() const;
    /// Whether less than that share is spent of the seconds that compiling left.
    [[nodiscard]] bool isWithin(double share) const;
    /// Whether it would still be so after compiling the technique once more.
    [[nodiscard]] bool canCompileWithin(double share) const;

    /// NaN in large 8-bit targets takes longer to find than a sketch to draw, so at first only floats may be searched.
    [[nodiscard]] bool watchesFloatsOnly() const { return mFloatsOnly; }
    /// This costs a compilation.
    void watchEveryPass();

    /// For a technique that compiles only with its settings as constants.
    void forgoLiveSettings();
    [[nodiscard]] bool hasLiveSettings() const { return mLive; }

    static constexpr std::array sketchSize{160, 90};

private:
    Look look(const Shot& shot);
    Shot sketchOf(const Keys& keys);
    /// Time spent waiting for a processor does not count, so that a busy machine finds the same cases.
    [[nodiscard]] double secondsSpent() const;

    Renderer& mRenderer;
    Shot mBase;
    const omwfx::Technique& mTechnique;
    double mSeconds;
    double mLongestLook = 0; ///< In seconds. It is one that compiled the technique.
    bool mLive = true;
    bool mFloatsOnly = false;
    int mSketchFrames = 1;
    std::map<Keys, Look> mSketches;
    std::map<Keys, Image> mScenes;
    std::chrono::steady_clock::time_point mStart = std::chrono::steady_clock::now();
    std::clock_t mProcessorStart = std::clock();
};

} // namespace harness
