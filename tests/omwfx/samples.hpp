#pragma once

#include <string>

namespace omwfx {

/// A block of four lines that paints `colour`, the arguments of a vec4, which may use `uv`.
inline std::string fragment(const std::string& nameAndHeader, const std::string& colour) {
    return "fragment " + nameAndHeader + " {\nomw_In vec2 omw_TexCoord;\nvoid main() { vec2 uv = omw_TexCoord; " +
           "omw_FragColor = vec4(" + colour + "); }\n}\n";
}

/// A technique of one such pass.
inline std::string painting(const std::string& colour, const std::string& keys = "", const std::string& header = "") {
    return fragment("paint(" + header + ")", colour) + "technique { passes = paint; " + keys + " }\n";
}

/// Uses every block and every key of the language.
inline constexpr std::string_view everyKey = R"(uniform_bool uOn { default = true; static = false; }
uniform_int uMode {
    default = -2; min = -3; max = 7; step = 1;
    display_name = "#{Pack:Mode}"; header = "Looks"; description = "Two
lines";
    widget_type = choice("Low" = -2, "High" = 7,);
}
uniform_float uGain { default = .1234567; }
uniform_vec2 uPoints { size = 3; }
uniform_vec3 uTint { default = vec3(1, 0.5, -2.); }
uniform_vec4 uPlane { default = vec4(1, 2, 3, 4); }
sampler_1d Ramp { source = "textures/ramp.png"; wrap_s = repeat; wrap_t = mirror; }
sampler_2d Noise {
    source = "Textures\Noise.DDS"; min_filter = nearest; mag_filter = linear; compression = s3tc_dxt1;
    source_type = float; source_format = bgra; internal_format = rg16f;
}
sampler_3d Volume { source = "textures/volume.dds"; wrap_r = clamp_to_border; }
render_target History {
    width = 4; height = 2; width_ratio = 0.5; height_ratio = 1; mipmaps = true; clear_color = vec4(0, 0, 1, 0);
    internal_format = rgba32f; min_filter = linear_mipmap_nearest;
}
shared { /* } */ float twice(float x) { return 2.0 * x; } // {
}
vertex keep(target=History) { void main() { omw_Position = vec4(0.0); } }
fragment keep(blend=(add, one, src_alpha)) { void main() { omw_FragColor = vec4(twice(uGain)); } }
fragment show(rt1=History, rt2=B, rt3=C) { void main() { omw_FragColor = uPlane; } }
compute unused {}
technique {
    passes = keep, show, keep; version = "1"; description = "All"; author = "Nobody";
    glsl_version = 150; glsl_profile = "compatibility"; glsl_extensions = GL_EXT_gpu_shader4, GL_ARB_texture_gather;
    flags = Hidden, disable_underwater; hdr = true; pass_normals = true; pass_lights = true; dynamic = true;
}
)";

} // namespace omwfx
