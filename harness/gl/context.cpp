#include "harness/gl/context.hpp"

#include "harness/image/memory.hpp"

#include <osg/Notify>
#include <osgViewer/GraphicsWindow>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <cstdlib>
#include <stdexcept>

namespace harness {
namespace {

[[noreturn]] void noDriver(const std::string& cause) {
    throwIfShortOfMemory();
    throw std::runtime_error("no OpenGL driver: " + cause +
                             ". Install Mesa, which needs no GPU (Debian and Ubuntu: apt install libegl-mesa0 "
                             "libgl1-mesa-dri; Fedora: dnf install mesa-libEGL mesa-dri-drivers)");
}

/// Opened once and never closed: all of a process's contexts share it.
EGLDisplay openDisplay() {
    // Both libraries still speak when the user asks them to, through these variables.
    setenv("EGL_LOG_LEVEL", "fatal", 0);
    if (!std::getenv("OSG_NOTIFY_LEVEL"))
        osg::setNotifyHandler(nullptr);
    // llvmpipe compiles for the processor at hand, and its AVX-512 code can be wrong. This keeps AVX2 and FMA, and so
    // gives every recent x86 processor the same instructions.
    setenv("GALLIUM_OVERRIDE_CPU_CAPS", "avx", 0);

    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, nullptr, nullptr))
        noDriver("EGL has no surfaceless display");
    return display;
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

} // namespace harness
