#include "harness/gl/surface.hpp"

#include <stdexcept>

namespace harness {

GLint boundTextureProperty(GLenum name) {
    GLint value = 0;
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, name, &value);
    return value;
}

bool isDepthFormat(GLenum format) {
    return (format >= GL_DEPTH_COMPONENT16 && format <= GL_DEPTH_COMPONENT32) || format == GL_DEPTH_COMPONENT32F;
}

Surface::Surface(int width, int height, GLenum internalFormat) : mWidth(width), mHeight(height) {
    glBindTexture(GL_TEXTURE_2D, mTexture);
    glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(internalFormat), width, height, 0,
                 isDepthFormat(internalFormat) ? GL_DEPTH_COMPONENT : GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glBindFramebuffer(GL_FRAMEBUFFER, mFramebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, mTexture, 0);
}

void Surface::drawInto() const {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, mFramebuffer);
    glViewport(0, 0, mWidth, mHeight);
}

void Surface::write(std::span<const float> rgba) {
    if (rgba.size() != std::size_t{4} * mWidth * mHeight)
        throw std::invalid_argument("the pixels are not of the surface's size");
    glBindTexture(GL_TEXTURE_2D, mTexture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, mWidth, mHeight, GL_RGBA, GL_FLOAT, rgba.data());
}

std::vector<float> Surface::readFloats() const {
    glBindTexture(GL_TEXTURE_2D, mTexture);
    return readBoundTexture();
}

Image Surface::readImage() const {
    // Asking for the stored layout is a plain copy. The driver's own conversion to RGB is several times slower.
    std::vector<std::uint8_t> rgba(std::size_t{4} * mWidth * mHeight);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, mFramebuffer);
    glReadPixels(0, 0, mWidth, mHeight, GL_RGBA, GL_UNSIGNED_BYTE, rgba.data());

    Image image{mWidth, mHeight, std::vector<std::uint8_t>(std::size_t{3} * mWidth * mHeight)};
    std::uint8_t* to = image.rgb.data();
    for (int y = mHeight - 1; y >= 0; --y) {
        const std::uint8_t* from = rgba.data() + std::size_t{4} * mWidth * y;
        for (int x = 0; x < mWidth; ++x, from += 4, to += 3) {
            to[0] = from[0];
            to[1] = from[1];
            to[2] = from[2];
        }
    }
    return image;
}

std::vector<float> readBoundTexture() {
    const bool depth = boundTextureProperty(GL_TEXTURE_DEPTH_SIZE) > 0;
    const std::size_t channels = depth ? 1 : 4;
    std::vector<float> texels(channels * boundTextureProperty(GL_TEXTURE_WIDTH) *
                              boundTextureProperty(GL_TEXTURE_HEIGHT));
    glGetTexImage(GL_TEXTURE_2D, 0, depth ? GL_DEPTH_COMPONENT : GL_RGBA, GL_FLOAT, texels.data());
    return texels;
}

} // namespace harness
