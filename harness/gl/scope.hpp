#pragma once

#include "harness/gl/context.hpp"
#include "harness/gl/name.hpp"

namespace osg {
class Texture;
} // namespace osg

namespace harness {

/// OSG remembers what it last told the driver. Plain GL calls belong in one of these scopes, which starts with no
/// tests, blending or masks and with texture unit 0, and puts everything back as OSG left it.
class GlScope {
public:
    explicit GlScope(const GlContext& context);
    ~GlScope();

    /// Runs the current program over the viewport: one triangle, the engine's, as attribute 0 and gl_Vertex.
    void drawFullScreen() const;
    /// Binds the texture to a unit, uploading it first if need be. Returns its name, or 0 if it could not be made.
    GLuint bind(int unit, const osg::Texture& texture) const;
    static void bind(int unit, GLuint texture2D);

private:
    const GlContext& mContext;
    GLint mProgram = 0;
    GLint mDrawFramebuffer = 0;
    GLint mReadFramebuffer = 0;
    GLint mVertexArray = 0;
    GlName<glDeleteVertexArrays> mTriangle{glGenVertexArrays};
    GlName<glDeleteBuffers> mCorners{glGenBuffers};
};

} // namespace harness
