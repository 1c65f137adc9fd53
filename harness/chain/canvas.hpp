#pragma once

#include "harness/gl/scope.hpp"
#include "harness/gl/surface.hpp"

#include <array>
#include <optional>

namespace harness {

/// Where passes without a target of their own draw: three 8-bit buffers used in turn, and at last the screen.
///
/// The order of turns is the engine's, and like the engine it has one set of buffers for even frames and another for
/// odd ones. That decides what a blending pass finds under it.
class Canvas {
public:
    /// Without `blends` nothing can tell the two sets apart, so only one is made.
    Canvas(int width, int height, bool blends);

    /// `scene` is the picture so far. With `asIfCopied`, it stands in for the first technique's copy of it.
    void startFrame(GLuint scene, bool asIfCopied);
    /// Binds the last technique's and the last pass's pictures to their units.
    void bindInputs() const;
    /// Directs drawing to the next buffer. Call endPass once it is drawn.
    void drawIntoBuffer();
    void endPass(bool endsTechnique);

    [[nodiscard]] const Surface& screen() const { return mScreen; }

private:
    void takeTurn(bool endsTechnique);
    std::optional<Surface>& nextBuffer() { return mBuffers.at(mSet).at(mFree[0]); }

    Surface mScreen;
    bool mBlends;
    std::array<std::array<std::optional<Surface>, 3>, 2> mBuffers;
    int mSet = 0;
    std::array<int, 2> mFree{};
    GLuint mLastShader = 0;
    GLuint mLastPass = 0;
};

/// Fills the surface, and leaves drawing directed to it.
void clear(const Surface& surface, float grey);

} // namespace harness
