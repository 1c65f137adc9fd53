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
    /// On the device that the environment names (see device.hpp). Throws std::runtime_error if it cannot be used.
    GlContext();
    ~GlContext();

    /// Only needed where a thread has several contexts: a new one is current until it is destroyed.
    void makeCurrent() const;

    [[nodiscard]] osg::State& state() const;
    /// GL_RENDERER and GL_VERSION.
    [[nodiscard]] std::string driver() const;
    [[nodiscard]] bool isGpu() const;

private:
    struct Handles;
    std::unique_ptr<Handles> mHandles;
};

} // namespace harness
