"""Each blend equation and factor, onto a target that an earlier pass has filled."""

from .probe import Probe, fragment

EQUATIONS = "add subtract reverse_subtract rgba_min rgba_max".split()
FACTORS = (
    "zero one src_color one_minus_src_color dst_color one_minus_dst_color src_alpha one_minus_src_alpha dst_alpha "
    "one_minus_dst_alpha src_alpha_saturate constant_color one_minus_constant_color constant_alpha "
    "one_minus_constant_alpha"
).split()
SHOWN = "uv.y < 0.8 ? omw_Texture2D(RT, uv).rgb : omw_Texture2D(RT, uv).aaa"


def blend(name: str, mode: str, keys: str = "internal_format = rgba;", passes: str = "under over") -> Probe:
    blocks = f"render_target RT {{ width = 80; height = 60; {keys} }}"
    blocks += fragment("under", "0.6 * uv.y, 0.2, 0.5, 0.2 + 0.5 * uv.x", "target=RT")
    blocks += fragment("over", "0.1, 0.7 * uv.x, 0.05, 0.6 * uv.y", f"target=RT, blend=({mode})")
    return Probe(name, SHOWN, blocks, passes.split(), "rt1=RT")


PROBES = [
    *(blend(f"equation_{name}", f"{name}, one, one") for name in EQUATIONS),
    *(blend(f"source_{name}", f"add, {name}, one") for name in FACTORS),
    *(blend(f"destination_{name}", f"add, one, {name}") for name in FACTORS),
    blend("target_without_alpha", "add, dst_alpha, one_minus_dst_alpha", keys=""),
    blend("accumulates_over_frames", "add, one, one", "internal_format = rgba16f;", "over"),
    blend("ends_with_its_pass", "reverse_subtract, one, one", passes="over under"),
]
