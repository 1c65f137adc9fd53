#pragma once

#include "harness/gl/name.hpp"
#include "harness/image/image.hpp"

#include <span>

namespace harness {

/// A 2D texture, filtered linearly and clamped to its edge, and the framebuffer that draws into it. Make and use it
/// inside a GlScope.
class Surface {
public:
    /// A depth format makes a texture that can be written to and sampled, but not drawn into.
    Surface(int width, int height, GLenum internalFormat);

    [[nodiscard]] int width() const { return mWidth; }
    [[nodiscard]] int height() const { return mHeight; }
    [[nodiscard]] GLuint texture() const { return mTexture; }

    /// Directs drawing to the whole of it.
    void drawInto() const;
    /// Floats are RGBA, bottom row first.
    void write(std::span<const float> rgba);
    [[nodiscard]] std::vector<float> readFloats() const;
    [[nodiscard]] Image readImage() const;

private:
    int mWidth;
    int mHeight;
    GlName<glDeleteTextures> mTexture{glGenTextures};
    GlName<glDeleteFramebuffers> mFramebuffer{glGenFramebuffers};
};

bool isDepthFormat(GLenum format);

/// What glGetTexLevelParameteriv says of the first level of the 2D texture bound to the active unit.
GLint boundTextureProperty(GLenum name);

/// The first level of the 2D texture bound to the active unit, as RGBA floats with the bottom row first. Depth comes
/// back as one float a texel.
std::vector<float> readBoundTexture();

} // namespace harness
