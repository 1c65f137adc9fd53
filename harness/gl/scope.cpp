#include "harness/gl/scope.hpp"

#include <osg/State>
#include <osg/Texture>

#include <array>

namespace harness {

GlScope::GlScope(const GlContext& context) : mContext(context) {
    glGetIntegerv(GL_CURRENT_PROGRAM, &mProgram);
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &mDrawFramebuffer);
    glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &mReadFramebuffer);
    glGetIntegerv(GL_VERTEX_ARRAY_BINDING, &mVertexArray);
    glPushAttrib(GL_ALL_ATTRIB_BITS);
    glPushClientAttrib(GL_CLIENT_PIXEL_STORE_BIT);

    for (const GLenum mode : {GL_DEPTH_TEST, GL_STENCIL_TEST, GL_SCISSOR_TEST, GL_ALPHA_TEST, GL_BLEND, GL_CULL_FACE})
        glDisable(mode);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glActiveTexture(GL_TEXTURE0);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);

    GLint arrayBuffer = 0;
    glGetIntegerv(GL_ARRAY_BUFFER_BINDING, &arrayBuffer);
    const std::array<float, 6> corners{-1, -1, -1, 3, 3, -1};
    glBindVertexArray(mTriangle);
    glBindBuffer(GL_ARRAY_BUFFER, mCorners);
    glBufferData(GL_ARRAY_BUFFER, sizeof corners, corners.data(), GL_STATIC_DRAW);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
    glEnableVertexAttribArray(0);
    glBindBuffer(GL_ARRAY_BUFFER, arrayBuffer);
}

GlScope::~GlScope() {
    glBindVertexArray(mVertexArray);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, mDrawFramebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, mReadFramebuffer);
    // A program that was deleted while current went away when another took its place.
    glUseProgram(glIsProgram(mProgram) ? mProgram : 0);
    glPopClientAttrib();
    glPopAttrib();
}

void GlScope::drawFullScreen() const {
    glBindVertexArray(mTriangle);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

GLuint GlScope::bind(int unit, const osg::Texture& texture) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    texture.apply(mContext.state());
    const osg::Texture::TextureObject* object = texture.getTextureObject(mContext.state().getContextID());
    return object ? object->id() : 0;
}

void GlScope::bind(int unit, GLuint texture2D) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture2D);
}

} // namespace harness
