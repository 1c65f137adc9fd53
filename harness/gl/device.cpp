#include "harness/gl/device.hpp"

#include "harness/system/memory.hpp"

#include <EGL/eglext.h>

#include <cstdlib>
#include <stdexcept>
#include <vector>

namespace harness {
namespace {

template <typename Function>
Function eglFunction(const char* name) {
    return reinterpret_cast<Function>(eglGetProcAddress(name));
}

std::vector<EGLDeviceEXT> allDevices() {
    // Mesa still speaks when the user asks it to, through this variable.
    setenv("EGL_LOG_LEVEL", "fatal", 0);
    // llvmpipe compiles for the processor at hand, and its AVX-512 code can be wrong. This keeps AVX2 and FMA, and so
    // gives every recent x86 processor the same instructions.
    setenv("GALLIUM_OVERRIDE_CPU_CAPS", "avx", 0);

    const auto query = eglFunction<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT");
    EGLint count = 0;
    if (!query || !query(0, nullptr, &count) || count == 0)
        noDriver("EGL knows no device");
    std::vector<EGLDeviceEXT> devices(count);
    query(count, devices.data(), &count);
    devices.resize(count);
    return devices;
}

bool isSoftwareDevice(EGLDeviceEXT device) {
    const char* extensions =
        eglFunction<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT")(device, EGL_EXTENSIONS);
    return extensions && std::string_view(extensions).find("EGL_MESA_device_software") != std::string_view::npos;
}

} // namespace

std::size_t deviceCount() {
    return allDevices().size();
}

EGLDisplay openChosenDevice() {
    const char* given = std::getenv(deviceVariable);
    const std::string choice = given && *given ? given : "software";
    const std::vector<EGLDeviceEXT> devices = allDevices();
    for (std::size_t number = 0; number < devices.size(); ++number) {
        if (choice != std::to_string(number) && choice != (isSoftwareDevice(devices[number]) ? "software" : "gpu"))
            continue;
        // Mesa also lists the cards that it has no driver for, such as NVIDIA's.
        EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[number], nullptr);
        if (display != EGL_NO_DISPLAY && eglInitialize(display, nullptr, nullptr))
            return display;
    }
    if (choice == "software")
        noDriver("EGL has no software device");
    throwIfShortOfMemory();
    throw std::runtime_error("no device '" + choice + "' can be used; '--device list' shows those that can");
}

void noDriver(const std::string& cause) {
    throwIfShortOfMemory();
    throw std::runtime_error("no OpenGL driver: " + cause +
                             ". Install Mesa, which needs no GPU (Debian and Ubuntu: apt install libegl-mesa0 "
                             "libgl1-mesa-dri; Fedora: dnf install mesa-libEGL mesa-dri-drivers)");
}

} // namespace harness
