#include "harness/scene/buffers.hpp"

#include "harness/system/memory.hpp"

#include <fmt/core.h>

#include <GL/glext.h>

namespace harness {
namespace {

osg::ref_ptr<osg::Texture2D> makeTexture(const SceneFormat& format, GLint internalFormat, GLenum layout, GLenum type) {
    osg::ref_ptr<osg::Texture2D> texture = new osg::Texture2D;
    texture->setTextureSize(format.width, format.height);
    texture->setInternalFormat(internalFormat);
    texture->setSourceFormat(layout);
    texture->setSourceType(type);
    texture->setFilter(osg::Texture::MIN_FILTER, osg::Texture::LINEAR);
    texture->setWrap(osg::Texture::WRAP_S, osg::Texture::CLAMP_TO_EDGE);
    texture->setWrap(osg::Texture::WRAP_T, osg::Texture::CLAMP_TO_EDGE);
    texture->setResizeNonPowerOfTwoHint(false);
    return texture;
}

GLint internalFormatOf(NormalFormat normals) {
    return normals == NormalFormat::Rgb16f ? GL_RGB16F : normals == NormalFormat::Rgb32f ? GL_RGB32F : GL_RGB8;
}

} // namespace

SceneBuffers::SceneBuffers(const SceneFormat& format)
    : colour(makeTexture(format, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE)),
      normals(makeTexture(format, internalFormatOf(format.normals), GL_RGB, GL_UNSIGNED_BYTE)),
      depth(format.variant.reverseZ
                ? makeTexture(format, GL_DEPTH32F_STENCIL8, GL_DEPTH_STENCIL, GL_FLOAT_32_UNSIGNED_INT_24_8_REV)
                : makeTexture(format, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8)),
      mReverseZ(format.variant.reverseZ), mMultisampled(format.samples > 1) {
    const auto renderBuffer = [&](const osg::Texture2D& like) {
        return osg::FrameBufferAttachment(new osg::RenderBuffer(format.width, format.height, like.getInternalFormat(),
                                                                mMultisampled ? format.samples : 0));
    };
    constexpr auto depthSlot = osg::Camera::PACKED_DEPTH_STENCIL_BUFFER;
    for (const auto& [slot, texture] : {std::pair{osg::Camera::COLOR_BUFFER0, colour},
                                        std::pair{osg::Camera::COLOR_BUFFER1, normals}, std::pair{depthSlot, depth}}) {
        const osg::FrameBufferAttachment resolved(texture);
        const osg::FrameBufferAttachment drawn = mMultisampled ? renderBuffer(*texture) : resolved;
        mTextures->setAttachment(slot, resolved);
        mWorld->setAttachment(slot, drawn);
        mHands->setAttachment(slot, slot == depthSlot ? renderBuffer(*depth) : drawn);
    }
    mDepthOnly->setAttachment(depthSlot, osg::FrameBufferAttachment(depth));
}

void SceneBuffers::bind(osg::State& state, const osg::FrameBufferObject& framebuffer) const {
    // With no state applied, no mask is left on to hold back a clear.
    state.apply();
    // OSG takes this NVIDIA function to work because it has an address, but GLVND gives every name one.
    state.get<osg::GLExtensions>()->glRenderbufferStorageMultisampleCoverageNV = nullptr;
    framebuffer.apply(state);
    if (glGetError() == GL_OUT_OF_MEMORY)
        throw OutOfMemory();
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw std::runtime_error(fmt::format("the OpenGL driver cannot draw a scene at {}x{} with this antialiasing "
                                             "and format of normals",
                                             colour->getTextureWidth(), colour->getTextureHeight()));
    glViewport(0, 0, colour->getTextureWidth(), colour->getTextureHeight());
    glClearDepth(mReverseZ ? 0 : 1);
}

void SceneBuffers::beginWorld(osg::State& state, const Triple& fogColour) const {
    bind(state, *mWorld);
    glClearColor(fogColour[0], fogColour[1], fogColour[2], 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

void SceneBuffers::beginHands(osg::State& state) const {
    bind(state, *mHands);
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

void SceneBuffers::beginLateDepth(osg::State& state) const {
    if (mMultisampled) {
        bind(state, *mTextures);
        mWorld->apply(state, osg::FrameBufferObject::READ_FRAMEBUFFER);
        const int width = colour->getTextureWidth();
        const int height = colour->getTextureHeight();
        // A blit averages the samples of colour and of normals, whatever they encode, and takes one sample of depth.
        for (const GLenum attachment : {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1}) {
            glReadBuffer(attachment);
            glDrawBuffer(attachment);
            glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        }
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    }
    bind(state, *mDepthOnly);
}

} // namespace harness
