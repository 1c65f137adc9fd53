#pragma once

#define EGL_NO_X11
#include <EGL/egl.h>

#include <string>

namespace harness {

/// The variable of the environment that names the device to draw on: "software", which is the default, "gpu" for the
/// first GPU that works, or a device's number.
constexpr const char* deviceVariable = "OMWFX_HARNESS_DEVICE";

/// GPUs and software drivers, which are numbered from 0.
std::size_t deviceCount();

/// The initialised display of the device that the environment names. Throws std::runtime_error.
EGLDisplay openChosenDevice();

/// Throws std::runtime_error, with the cause and what to install.
[[noreturn]] void noDriver(const std::string& cause);

} // namespace harness
