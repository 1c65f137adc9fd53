#include "harness/chain/eye_adaptation.hpp"

#include "embedded/chain_glsl.hpp"

#include <bit>
#include <cmath>

namespace harness {
namespace {

constexpr double exposureSpeed = 0.9; ///< A second: the default of the engine's "auto exposure speed".

int reducedSide(int side) {
    return std::max(64, static_cast<int>(std::bit_ceil(static_cast<unsigned>(side))) / 2);
}

} // namespace

EyeAdaptation::EyeAdaptation() : mProgram(embedded::chain_glsl::text("log_luminance.frag")) {}

GLuint EyeAdaptation::update(const GlScope& scope, const Frame& frame) {
    const int width = reducedSide(frame.width);
    const int height = reducedSide(frame.height);
    if (!mStops || mStops->width() != width || mStops->height() != height)
        mStops.emplace(width, height, GL_R16F);
    mStops->drawInto();
    scope.bind(0, *frame.colour);
    mProgram.use();
    scope.drawFullScreen();

    GlScope::bind(0, mStops->texture());
    glGenerateMipmap(GL_TEXTURE_2D);
    float stored = 0;
    const auto smallestLevel = static_cast<GLint>(std::bit_width(static_cast<unsigned>(std::max(width, height)))) - 1;
    glGetTexImage(GL_TEXTURE_2D, smallestLevel, GL_RED, GL_FLOAT, &stored);

    // The engine starts from the stored logarithm, not from the luminance that it stands for.
    const float previous = std::exchange(mStarted, true) ? mAdapted.readFloats()[0] : stored;
    const double luminance = std::exp2(13.0 * stored - 9);
    // The engine adapts by the clock even while the world is paused, so there a player's eye has settled.
    const double kept = frame.deltaTime > 0 ? std::exp(-exposureSpeed * frame.deltaTime) : 0;
    const double adapted = luminance + (previous - luminance) * kept;
    mAdapted.write(std::array<float, 4>{static_cast<float>(adapted)});
    return mAdapted.texture();
}

} // namespace harness
