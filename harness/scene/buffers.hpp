#pragma once

#include "harness/scene/view.hpp"

#include <osg/FrameBufferObject>
#include <osg/Texture2D>

namespace harness {

/// The engine's colour, normals and depth textures, and the framebuffers that fill them.
class SceneBuffers {
public:
    explicit SceneBuffers(const SceneFormat& format);

    /// Colour and normals both start as the fog colour.
    void beginWorld(osg::State& state, const Triple& fogColour) const;
    /// The same colour and normals over an empty depth buffer, so that hands never sink into a wall.
    void beginHands(osg::State& state) const;
    /// Resolves antialiasing, and then directs drawing to the depth texture alone.
    void beginLateDepth(osg::State& state) const;

    const osg::ref_ptr<osg::Texture2D> colour;
    const osg::ref_ptr<osg::Texture2D> normals;
    const osg::ref_ptr<osg::Texture2D> depth;

private:
    void bind(osg::State& state, const osg::FrameBufferObject& framebuffer) const;

    bool mReverseZ;
    bool mMultisampled;
    osg::ref_ptr<osg::FrameBufferObject> mTextures = new osg::FrameBufferObject;
    osg::ref_ptr<osg::FrameBufferObject> mWorld = new osg::FrameBufferObject;
    osg::ref_ptr<osg::FrameBufferObject> mHands = new osg::FrameBufferObject;
    osg::ref_ptr<osg::FrameBufferObject> mDepthOnly = new osg::FrameBufferObject;
};

} // namespace harness
