#pragma once

#include "harness/gl/scope.hpp"
#include "omwfx/technique.hpp"

#include <osg/Texture>

#include <span>

namespace harness {

/// A technique's render target at one size of the screen. Make and use it inside a GlScope.
class Target {
public:
    /// Cleared to the block's colour. One with no pixels cannot be drawn into, and reads as black.
    Target(const GlScope& scope, const omwfx::RenderTarget& block, int width, int height);

    /// What a GPU sets aside for it: three channels take the room of four.
    static double bytes(const omwfx::RenderTarget& block, int width, int height);

    [[nodiscard]] int width() const { return mWidth; }
    [[nodiscard]] int height() const { return mHeight; }
    [[nodiscard]] GLuint texture() const { return mTexture; }
    [[nodiscard]] bool holdsFloats() const { return mHoldsFloats; }
    [[nodiscard]] bool hasAlpha() const { return mHasAlpha; }
    /// Of red, green and blue.
    [[nodiscard]] int colourChannels() const { return mColourChannels; }
    [[nodiscard]] int channels() const { return mColourChannels + (mHasAlpha ? 1 : 0); }

    void drawInto() const;
    /// These use texture unit 0.
    void updateMipmaps() const;
    void write(std::span<const float> rgba) const;
    /// The first pixel, in reading order from the top left, that holds a NaN or an infinity. For floats only.
    [[nodiscard]] std::optional<std::array<int, 2>> firstBadPixel(bool topRowFirst = false) const;

private:
    int mWidth;
    int mHeight;
    bool mMipmaps;
    bool mHoldsFloats = false;
    bool mHasAlpha = false;
    int mColourChannels = 0;
    osg::ref_ptr<osg::Texture> mOwner;
    GLuint mTexture = 0;
    GlName<glDeleteFramebuffers> mFramebuffer{glGenFramebuffers};
};

} // namespace harness
