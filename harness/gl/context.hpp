#pragma once

#include <memory>
#include <string>

namespace osg {
class State;
} // namespace osg

namespace harness {

/// A current OpenGL context that needs no display, as OSG sees it. Everything is drawn into framebuffer objects.
class GlContext {
public:
    /// Throws std::runtime_error, saying what to install, if there is no driver.
    GlContext();
    ~GlContext();

    /// Only needed where a thread has several contexts: a new one is current until it is destroyed.
    void makeCurrent() const;

    [[nodiscard]] osg::State& state() const;
    /// GL_RENDERER and GL_VERSION.
    [[nodiscard]] std::string driver() const;

private:
    struct Handles;
    std::unique_ptr<Handles> mHandles;
};

} // namespace harness
