"""What the prelude's functions make of the scene. Each tile samples the whole screen, at texel centres."""

from .probe import Probe

AT = "(floor(uv * vec2(80.0, 60.0)) * vec2(8.0, 6.0) + 0.5) * omw.rcpResolution"
NORMALS = "pass_normals = true;"
IN_FRONT = f"float(omw_GetLinearDepth({AT}) < 2000.0)"
LOGARITHM = "-log2(max({}, 1e-6)) / 20.0"

PROBES = [
    Probe("normals_before_any_technique_asks", "omw_GetNormals(omw_TexCoord).gbr * 0.5 + 0.5"),
    Probe("normals", f"omw_GetNormals({AT}) * 0.5 + 0.5", keys=NORMALS),
    Probe("normals_after_another_technique_asked", f"omw_GetNormals({AT}) * 0.5 + 0.5"),
    Probe("normals_are_filtered", f"omw_GetNormals({AT} + 0.5 * omw.rcpResolution) * 0.5 + 0.5", keys=NORMALS),
    Probe("normals_have_no_alpha", f"omw_Texture2D(omw_SamplerNormals, {AT}).a * 0.9", keys=NORMALS),
    Probe("normals_in_world_space", f"omw_GetNormalsWorldSpace({AT}) * 0.5 + 0.5", keys=NORMALS),
    Probe("depth", LOGARITHM.format(f"1.0 - omw_GetDepth({AT})")),
    Probe("stored_depth", LOGARITHM.format(f"omw_Texture2D(omw_SamplerDepth, {AT}).r")),
    Probe("channels_of_depth", f"omw_Texture2D(omw_SamplerDepth, {AT}).gba * vec3(200.0, 200.0, 0.9)"),
    Probe("depth_is_filtered", f"omw_GetLinearDepth({AT} + 0.5 * omw.rcpResolution) / 1200.0"),
    Probe("depth_clamps_to_its_edge", f"omw_GetLinearDepth({AT} + vec2(0.5, -0.5)) / 1200.0"),
    Probe("linear_depth", f"omw_GetLinearDepth({AT}) / vec3(600.0, 1200.0, 8000.0)"),
    Probe("world_position", f"omw_GetWorldPosFromUV({AT}) * {IN_FRONT} / vec3(1400.0, 1400.0, 600.0) + 0.5"),
    Probe("fog_coverage", f"omw_EstimateFogCoverageFromUV({AT})"),
    Probe("projection", "(omw_InvProjectionMatrix() * vec4(uv, 0.5, 1.0)).xy, omw_ProjectionMatrix()[0][0] / 2.0"),
]
