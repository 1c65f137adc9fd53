#include "installer/play/water_shader.hpp"

namespace installer {

std::vector<omwfx::TextEdit> rememberReflection(const omwfx::GlslTokens& file) {
    const auto has = [&](std::string_view code) { return file.find(code).size() == 1; };
    constexpr std::string_view lookup = "vec3 reflection = sampleReflectionMap(screenCoords + screenCoordsOffset).rgb;";
    // Three mentions leave no room for a change to the colour between the lookup and the two ways of mixing it.
    const bool isStock = has(lookup) && has("void main(") && file.find("reflection").size() == 3 &&
                         has("= mix(refraction, reflection, fresnel);") &&
                         has("= mix(waterColor, reflection, (1.0 + fresnel) * 0.5);") &&
                         has("screenCoordsOffset = normal.xy * REFL_BUMP;") &&
                         (has("REFL_BUMP = 0.10;") || has("REFL_BUMP = 0.1;"));
    if (!isStock)
        return {};
    const std::size_t main = file.find("void main(").front();
    const std::size_t end = file.find(lookup).front() + omwfx::GlslTokens(lookup).size() - 1;
    if (end < main)
        return {};
    return {{file[main].offset, 0, "vec3 mirrorwindReflected = vec3(0.0);\n"},
            {file[end].end(), 0, "\n#define MIRRORWIND_REFLECTS\nmirrorwindReflected = reflection;"}};
}

} // namespace installer
