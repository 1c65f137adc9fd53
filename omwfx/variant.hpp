#pragma once

namespace omwfx {

enum class Engine { V049, V050, V051, V052 };

/// What differs between players' machines, and so changes the GLSL that the engine makes from one file.
struct Variant {
    Engine engine = Engine::V051;
    bool uniformBlock = true; ///< GLSL 330 with a uniform block; otherwise 120 with plain uniforms, as on macOS.
    bool reverseZ = true;
    bool normals = true;       ///< False where the driver cannot write them, as on Android.
    bool liveSettings = false; ///< Settings are uniforms, as while the F2 menu is open; otherwise constants.
    bool radialFog = false;
    bool exponentialFog = false;

    bool operator==(const Variant&) const = default;
};

} // namespace omwfx
