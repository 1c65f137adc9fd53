"""The order of passes, vertex blocks, the technique block and what every pass's GLSL starts with."""

from .probe import Probe, fragment

FIRST = fragment("first", "uv.x, 0.25, 1.0 - uv.y, 0.4")
SECOND = fragment("second", "omw_GetLastPass(uv).gbra")
TARGETS = "".join(
    f"render_target {name} {{ width = 4; height = 4; }}" + fragment(f"fill{name}", value, f"target={name}")
    for name, value in zip("ABC", ("0.2", "0.5", "0.9"))
)
ALL_THREE = "omw_Texture2D(A, uv).r, omw_Texture2D(B, uv).r, omw_Texture2D(C, uv).r"
VERTEX = """
render_target RT { width = 80; height = 60; clear_color = vec4(0.2, 0.1, 0.6, 1); }
uniform_float uScale { default = 0.25; }
vertex shape {
#if OMW_USE_BINDINGS
    omw_In vec2 omw_Vertex;
#endif
    omw_Out vec2 corner;
    void main() {
        corner = omw_Vertex.xy;
        omw_Position = vec4(omw_Vertex.xy * uScale + 0.01, 0.0, 1.0);
    }
}
fragment shape(target=RT) {
    omw_In vec2 corner;
    void main() { omw_FragColor = vec4(corner * 0.25 + 0.25, omw.resolution.x / 1000.0, 1.0); }
}
"""
DISCARD = """
render_target RT { width = 8; height = 6; clear_color = vec4(0.2, 0.1, 0.6, 1); }
fragment holes(target=RT) { void main() { if (gl_FragCoord.x < 4.0) discard; omw_FragColor = vec4(1.0); } }
"""
SHARED = "shared { vec3 tint(float x) { /* } */ return vec3(x, u, 0.2); } // }\n}\nuniform_float u { default = 0.7; }"
EXTENSION = "shared {\n#ifdef GL_ARB_shading_language_packing\n#define BITS unpackUnorm4x8(0x204080C0u)\n#endif\n}"
FOG = "OMW_RADIAL_FOG, OMW_EXPONENTIAL_FOG, OMW_REVERSE_Z"
WORDS = 'version = "1.0"; author = "a"; description = "b\n}"; dynamic = false;'

PROBES = [
    Probe("last_pass_starts_as_the_last_technique", "omw_GetLastPass(omw_TexCoord).gbr"),
    Probe("last_pass", "omw_GetLastPass(uv)", FIRST, ["first"]),
    Probe("last_pass_keeps_alpha", "omw_GetLastPass(uv).a", FIRST, ["first"]),
    Probe("last_pass_of_three", "omw_GetLastPass(uv)", FIRST + SECOND, ["first", "second", "second"]),
    Probe("last_pass_skips_targets", "omw_GetLastPass(uv)", FIRST + TARGETS, ["first", "fillA"]),
    Probe("last_pass_clamps_to_its_edge", "omw_GetLastPass(uv * 2.0 - 0.5)", FIRST, ["first"]),
    Probe("last_technique_outlasts_passes", "omw_GetLastShader(omw_TexCoord).brg", FIRST + SECOND, ["first", "second"]),
    Probe("passes_are_clamped", "omw_GetLastPass(uv) / 3.0 + 0.3", fragment("p", "uv.x * 3.0 - 1.0"), ["p"]),
    Probe("passes_have_8_bits", "omw_GetLastPass(uv) * 32.0", fragment("p", "floor(uv.x * 8.0) / 300.0"), ["p"]),
    Probe("hdr_passes_too", "omw_GetLastPass(uv) / 3.0", fragment("p", "uv.x * 3.0"), ["p"], keys="hdr = true;"),
    Probe("three_targets", ALL_THREE, TARGETS, ["fillA", "fillB", "fillC"], "rt3=A, rt1=B, rt2=C"),
    Probe("third_target_alone", "omw_Texture2D(C, uv)", TARGETS, ["fillC"], "rt3=C"),
    Probe("unlisted_pass_is_not_compiled", "0.7", "fragment unused { not GLSL }"),
    Probe("vertex_block", "omw_Texture2D(RT, uv)", VERTEX, ["shape"], "rt1=RT"),
    Probe("discard", "omw_Texture2D(RT, uv)", DISCARD, ["holes"], "rt1=RT"),
    Probe("shared_block", "tint(uv.x)", SHARED),
    Probe("pixel_centres", "fract(gl_FragCoord.xy / 16.0), fract(omw_TexCoord.x * omw.resolution.x)"),
    Probe("descriptions", "0.7", keys=WORDS),
    Probe("macros", "float(OMW_API_VERSION) / 8.0, OMW_USE_BINDINGS, OMW_MULTIVIEW"),
    Probe("macros_of_the_players_settings", f"vec3({FOG}) * 0.5"),
    Probe("macros_without_keys", "OMW_HDR, OMW_NORMALS, 0.5"),
    Probe("macros_with_keys", "OMW_HDR, OMW_NORMALS, 0.5", keys="hdr = true; pass_normals = true;"),
    Probe("eye_adaptation_without_hdr", "omw_GetEyeAdaptation() * 0.9"),
    Probe("no_lights_without_lamps", "omw_GetPointLightCount(), 0.5, 0.5", keys="pass_lights = true;"),
    Probe("no_distortion", "omw_GetDistortion(uv).rga"),
    Probe("default_version", "float(__VERSION__) / 500.0"),
    Probe("version_below_the_default", "float(__VERSION__) / 500.0", keys="glsl_version = 120;"),
    Probe("version_above_the_default", "float(__VERSION__) / 500.0", keys="glsl_version = 430;"),
    Probe("profile", "float(GL_compatibility_profile) * 0.9", keys='glsl_profile = "compatibility";'),
    Probe("extension", "BITS", EXTENSION, keys="glsl_extensions = GL_ARB_shading_language_packing, GL_NO_such;"),
]


def flags(*skipped: str) -> list[Probe]:
    """`skipped` are the flags that turn a technique off where the camera is."""
    names = [f"disable_{place}" for place in ("interiors", "exteriors", "underwater", "abovewater", "sunglare")]
    cases = {name: name for name in names} | {"hidden": "hidden", "several": "HIDDEN, Disable_Exteriors"}
    return [
        Probe(f"flag_{name}", "0.9", keys=f"flags = {text};", draws=not any(flag in text.lower() for flag in skipped))
        for name, text in cases.items()
    ]
