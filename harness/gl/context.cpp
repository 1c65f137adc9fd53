#include "harness/gl/context.hpp"

#include "harness/gl/device.hpp"

#include <osg/Notify>
#include <osgViewer/GraphicsWindow>

#include <array>
#include <cstdlib>

namespace harness {
namespace {

/// Opened once and never closed: all of a process's contexts share it.
EGLDisplay openDisplay() {
    // OSG still speaks when the user asks it to, through this variable.
    if (!std::getenv("OSG_NOTIFY_LEVEL"))
        osg::setNotifyHandler(nullptr);
    return openChosenDevice();
}

std::string glText(GLenum name) {
    return reinterpret_cast<const char*>(glGetString(name));
}

} // namespace

struct GlContext::Handles {
    EGLDisplay display = EGL_NO_DISPLAY;
    EGLSurface surface = EGL_NO_SURFACE;
    EGLContext context = EGL_NO_CONTEXT;
    EGLSurface previousSurface = eglGetCurrentSurface(EGL_DRAW);
    EGLContext previousContext = eglGetCurrentContext();
    osg::ref_ptr<osg::GraphicsContext> window;
};

GlContext::GlContext() : mHandles(std::make_unique<Handles>()) {
    static const auto display = openDisplay();
    mHandles->display = display;

    const std::array wanted{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
    EGLConfig config = nullptr;
    EGLint found = 0;
    if (!eglBindAPI(EGL_OPENGL_API) || !eglChooseConfig(display, wanted.data(), &config, 1, &found) || found == 0)
        noDriver("EGL offers no desktop OpenGL");

    // With no attributes this is the newest compatibility context, which is what the engine asks for.
    mHandles->context = eglCreateContext(display, config, EGL_NO_CONTEXT, nullptr);
    const std::array onePixel{EGL_WIDTH, 1, EGL_HEIGHT, 1, EGL_NONE};
    mHandles->surface = eglCreatePbufferSurface(display, config, onePixel.data());
    if (mHandles->context == EGL_NO_CONTEXT || mHandles->surface == EGL_NO_SURFACE)
        noDriver("EGL could not make a context");
    makeCurrent();
    if (glText(GL_VERSION) < "3.3")
        noDriver(driver() + " is older than OpenGL 3.3");

    mHandles->window = new osgViewer::GraphicsWindowEmbedded(0, 0, 1, 1);
    mHandles->window->makeCurrent();
}

GlContext::~GlContext() {
    EGLDisplay display = mHandles->display;
    eglMakeCurrent(display, mHandles->surface, mHandles->surface, mHandles->context);
    mHandles->window->close();
    if (!eglMakeCurrent(display, mHandles->previousSurface, mHandles->previousSurface, mHandles->previousContext))
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroySurface(display, mHandles->surface);
    eglDestroyContext(display, mHandles->context);
}

void GlContext::makeCurrent() const {
    if (eglGetCurrentContext() != mHandles->context &&
        !eglMakeCurrent(mHandles->display, mHandles->surface, mHandles->surface, mHandles->context))
        noDriver("EGL could not make its context current");
}

osg::State& GlContext::state() const {
    return *mHandles->window->getState();
}

std::string GlContext::driver() const {
    return glText(GL_RENDERER) + ", " + glText(GL_VERSION);
}

bool GlContext::isGpu() const {
    // Not by the device: under WSL, Mesa's software device leads to the GPU.
    const std::string renderer = glText(GL_RENDERER);
    return renderer.find("llvmpipe") == std::string::npos && renderer.find("softpipe") == std::string::npos;
}

} // namespace harness
