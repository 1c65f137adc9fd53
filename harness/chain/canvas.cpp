#include "harness/chain/canvas.hpp"

#include "harness/chain/effect.hpp"

namespace harness {

void clear(const Surface& surface, float grey) {
    surface.drawInto();
    glClearBufferfv(GL_COLOR, 0, std::array{grey, grey, grey, 1.0F}.data());
}

Canvas::Canvas(int width, int height, bool blends) : mScreen(width, height, GL_RGB8), mBlends(blends) {
    clear(mScreen, 0);
    // Mesa stores a window top row first. Nothing looks turned over, but coordinates round differently and other rows
    // pair up for derivatives. Drivers without GL_MESA_framebuffer_flip_y ignore this.
    glFramebufferParameteri(GL_DRAW_FRAMEBUFFER, GL_FRAMEBUFFER_FLIP_Y_MESA, GL_TRUE);
}

void Canvas::startFrame(GLuint scene, bool asIfCopied) {
    mSet = mBlends ? 1 - mSet : 0;
    mLastShader = mLastPass = scene;
    mFree = {1, 2};
    if (asIfCopied)
        takeTurn(true);
}

void Canvas::bindInputs() const {
    GlScope::bind(unit::LastShader, mLastShader);
    GlScope::bind(unit::LastPass, mLastPass);
}

void Canvas::drawIntoBuffer() {
    std::optional<Surface>& buffer = nextBuffer();
    if (!buffer) {
        glActiveTexture(GL_TEXTURE0);
        clear(buffer.emplace(mScreen.width(), mScreen.height(), GL_RGBA8), 0.5);
    }
    buffer->drawInto();
}

void Canvas::endPass(bool endsTechnique) {
    mLastPass = nextBuffer()->texture();
    if (endsTechnique)
        mLastShader = mLastPass;
    takeTurn(endsTechnique);
}

void Canvas::takeTurn(bool endsTechnique) {
    if (endsTechnique)
        mFree = {mFree[0] == 0 ? 1 : 0, mFree[0] == 2 ? 1 : 2};
    else
        std::swap(mFree[0], mFree[1]);
}

} // namespace harness
