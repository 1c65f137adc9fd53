#include "harness/chain/witness.hpp"

#include "harness/gl/surface.hpp"

#include <algorithm>

namespace harness {

Witness::Witness(const GlScope& scope, int width, int height, int channels)
    : mFloats(scope,
              {.keys = {.minFilter = GL_NEAREST,
                        .internalFormat = std::array{GL_R32F, GL_RG32F, GL_RGB32F, GL_RGBA32F}.at(channels - 1)}},
              width, height) {}

void Witness::forget() const {
    constexpr float mark = PassOutput::unwritten;
    mFloats.drawInto();
    glClearBufferfv(GL_COLOR, 0, std::array{mark, mark, mark, mark}.data());
}

void Witness::watchDrawing(const GlScope& scope, bool broadcasts, bool adding) {
    const auto drawBuffers = [](std::array<GLenum, 2> buffers) { glDrawBuffers(2, buffers.data()); };
    GLint flipped = GL_FALSE;
    glGetFramebufferParameteriv(GL_DRAW_FRAMEBUFFER, GL_FRAMEBUFFER_FLIP_Y_MESA, &flipped);
    mTopRowFirst = flipped != GL_FALSE;
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, GL_TEXTURE_2D, mFloats.texture(), 0);
    // Where it cannot broadcast, this goes first, in case the pass reads its own target.
    glPushAttrib(GL_COLOR_BUFFER_BIT);
    drawBuffers(broadcasts ? std::array<GLenum, 2>{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1}
                           : std::array<GLenum, 2>{GL_COLOR_ATTACHMENT1, GL_NONE});
    const GLuint buffer = broadcasts ? 1 : 0;
    if (adding) {
        glEnablei(GL_BLEND, buffer);
        glBlendEquationi(buffer, GL_FUNC_ADD);
        glBlendFunci(buffer, GL_ONE, GL_ONE);
    } else {
        glDisablei(GL_BLEND, buffer);
    }
    scope.drawFullScreen();
    glPopAttrib();
    drawBuffers({GL_COLOR_ATTACHMENT0, GL_NONE});
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, GL_TEXTURE_2D, 0, 0);
    if (!broadcasts)
        scope.drawFullScreen();
}

TargetContents Witness::read() const {
    GlScope::bind(0, mFloats.texture());
    TargetContents contents{width(), height(), readBoundTexture()};
    const auto row = [&](int y) { return contents.rgba.begin() + std::ptrdiff_t{4} * width() * y; };
    for (int y = 0; mTopRowFirst && y < height() / 2; ++y)
        std::swap_ranges(row(y), row(y + 1), row(height() - 1 - y));
    return contents;
}

} // namespace harness
