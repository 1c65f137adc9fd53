#pragma once

#include "omwfx/variant.hpp"

#include <array>
#include <string_view>

namespace omwfx {

/// A member of the `omw` structure, through which the engine describes the frame.
struct OmwField {
    std::string_view type;
    std::string_view name;
    Engine since = Engine::V049;

    [[nodiscard]] constexpr int components() const {
        return type == "mat4" ? 16 : type == "vec4" ? 4 : type == "vec2" ? 2 : 1;
    }
};

/// In the engine's order, which is by falling size: std140 needs no padding between them.
inline constexpr auto omwFields = std::to_array<OmwField>({
    {"mat4", "projectionMatrix"},
    {"mat4", "invProjectionMatrix"},
    {"mat4", "viewMatrix"},
    {"mat4", "prevViewMatrix"},
    {"mat4", "invViewMatrix"},
    {"vec4", "eyePos"},
    {"vec4", "eyeVec"},
    {"vec4", "fogColor"},
    {"vec4", "ambientColor"},
    {"vec4", "skyColor"},
    {"vec4", "sunColor"},
    {"vec4", "sunPos"},
    {"vec4", "sunVec", Engine::V051},
    {"vec2", "resolution"},
    {"vec2", "rcpResolution"},
    {"float", "fogNear"},
    {"float", "fogFar"},
    {"float", "near"},
    {"float", "far"},
    {"float", "fov"},
    {"float", "gameHour"},
    {"float", "sunVis"},
    {"float", "waterHeight"},
    {"bool", "isWaterEnabled"},
    {"float", "simulationTime"},
    {"float", "deltaSimulationTime"},
    {"int", "frameNumber"},
    {"float", "windSpeed"},
    {"float", "weatherTransition"},
    {"int", "weatherID"},
    {"int", "nextWeatherID"},
    {"bool", "isUnderwater"},
    {"bool", "isInterior"},
});

} // namespace omwfx
