"""Render targets: formats, sizes, sampling, mipmaps and history."""

from .probe import Probe, fragment

CHANNELS = "sampled(uv).rgb * (uv.y < 0.5 ? 1.0 : sampled(uv).a)"
# Below zero, above one, and in steps so small that each width of float and 8 bits show different stairs.
WIDE_RAMP = "uv.x * 3.0 - 1.0, 0.5 + uv.x / 128.0, uv.y, 0.3 + uv.x"
AMPLIFIED = "(sampled(uv).r + 1.0) / 3.0, (sampled(uv).g - 0.5) * 128.0, uv.y < 0.5 ? sampled(uv).b : sampled(uv).a"
CHECKER = "mod(floor(gl_FragCoord.x) + floor(gl_FragCoord.y), 2.0), uv, 1.0"
SMALL = "width = 8; height = 6;"
TILE = "width = 80; height = 60;"


def target(name: str, keys: str, written: str = CHECKER, colour: str = CHANNELS, lookup: str = "uv") -> Probe:
    sampler = f"#define sampled(uv) omw_Texture2D(RT, {lookup})"
    blocks = f"shared {{\n{sampler}\n}}\nrender_target RT {{ {keys} }}"
    if not written:
        return Probe(name, colour, blocks, header="rt1=RT")
    return Probe(name, colour, blocks + fragment("fill", written, "target=RT"), ["fill"], "rt1=RT")


def formats() -> list[Probe]:
    probes = [target("default_format", TILE, WIDE_RAMP, AMPLIFIED)]
    for channels in ("red", "rg", "rgb", "rgba"):
        short = "r" if channels == "red" else channels
        for internal, kind in ((channels, "unsigned_byte"), (f"{short}16f", "half_float"), (f"{short}32f", "float")):
            keys = f"{TILE} internal_format = {internal}; source_format = {channels}; source_type = {kind};"
            probes.append(target(f"format_{internal}", keys, WIDE_RAMP, AMPLIFIED))
    return probes + [
        target("internal_format_alone", f"{TILE} internal_format = rgba16f;", WIDE_RAMP, AMPLIFIED),
        target("source_type_alone", f"{TILE} source_type = float;", WIDE_RAMP, AMPLIFIED),
        target("source_format_alone", f"{TILE} source_format = rgba;", WIDE_RAMP, AMPLIFIED),
        target("source_bgra", f"{TILE} internal_format = rgba; source_format = bgra;", WIDE_RAMP, AMPLIFIED),
        target("source_short", f"{TILE} internal_format = rg; source_type = unsigned_short;", WIDE_RAMP, AMPLIFIED),
    ]


def sized(name: str, keys: str) -> Probe:
    return target(name, keys, colour="fract(vec2(textureSize(RT, 0)) / 16.0), float(textureSize(RT, 0).x) / 1280.0")


SIZES = [
    sized("size_of_the_screen", ""),
    sized("size_by_ratio_rounds_down", "width_ratio = 0.333; height_ratio = 0.777;"),
    sized("size_above_the_screen", "width_ratio = 1.5; height = 7;"),
    sized("ratio_wins_over_pixels", "width = 5; width_ratio = 0.21; height = 9; height_ratio = 0.1;"),
    sized("height_ratio_of_zero_is_ignored", "height = 9; height_ratio = 0;"),
    target("resolution_stays_the_screens", SMALL, "omw.resolution / 1000.0, gl_FragCoord.x / 8.0, 1.0"),
]
SAMPLING = [
    target("default_filter", SMALL),
    target("mag_nearest", f"{SMALL} mag_filter = nearest;"),
    target("min_nearest", "width = 208; height = 156; min_filter = nearest;", lookup="uv + 0.0003"),
    target("min_linear", "width = 208; height = 156; min_filter = linear;"),
    target("min_default_without_mipmaps", "width = 208; height = 156;"),
    target("default_wrap", SMALL, lookup="uv * 2.0 - 0.5"),
    *(
        target(f"wrap_{mode}", f"{SMALL} wrap_s = {mode}; wrap_t = {other};", lookup="uv * 2.0 - 0.5")
        for mode, other in (("repeat", "mirror"), ("mirror", "clamp_to_border"), ("clamp_to_border", "repeat"))
    ),
]
# Versions of Mesa differ on the very edge of a texel, and in how they round 8-bit levels.
POWER_OF_TWO = "width = 64; height = 64; mipmaps = true; internal_format = rgba16f;"
LEVELS = "textureLod(RT, uv + 0.001, floor(uv.x * 8.0) * 0.75 + 0.1).rgb"
RINGS = "sin(uv * 40.0) * 0.5 + 0.5, uv.x * uv.y, 1.0"
MIPMAPS = [
    *(
        target(f"mipmaps_{mode}", f"{POWER_OF_TWO} min_filter = {mode};", RINGS, LEVELS)
        for mode in "linear nearest_mipmap_nearest nearest_mipmap_linear linear_mipmap_nearest".split()
    ),
    target("mipmaps_of_odd_size", "width = 75; height = 45; mipmaps = true;", RINGS, LEVELS),
    target("mipmaps_by_default", POWER_OF_TWO, RINGS, LEVELS),
    target("mipmaps_are_of_this_frame", f"{SMALL} mipmaps = true;", "float(omw.frameNumber) / 16.0", LEVELS),
    target("no_mipmaps", "width = 64; height = 64; min_filter = linear_mipmap_linear;", RINGS, LEVELS),
]

PAIR = f"render_target Now {{ {SMALL} }} render_target Before {{ {SMALL} clear_color = vec4(0.1, 0.2, 0.3, 1); }}"
GROW = fragment("grow", "omw_Texture2D(Before, uv) + 0.05", "target=Now, rt1=Before")
KEEP = fragment("keep", "omw_Texture2D(Now, uv)", "target=Before, rt1=Now")
CLEAR = f"{SMALL} internal_format = rgba; clear_color = vec4(0.9, 0.6, 0.3, 0.5);"
HISTORY = [
    target("default_clear_colour", f"{SMALL} internal_format = rgba;", "", "sampled(uv).rga"),
    target("clear_colour", CLEAR, ""),
    target("clear_colour_in_mipmaps", f"{CLEAR} mipmaps = true;", "", LEVELS),
    Probe("history_of_every_frame", "omw_Texture2D(Now, uv)", PAIR + GROW + KEEP, ["grow", "keep"], "rt1=Now"),
    Probe("read_before_written", "omw_Texture2D(Before, uv)", PAIR + GROW + KEEP, ["keep", "grow"], "rt1=Before"),
    Probe("undeclared_target", "omw_Texture2D(Nothing, uv).rga", header="rt1=Nothing"),
]

FORMATS = formats()
PROBES = SIZES + SAMPLING + MIPMAPS + HISTORY
