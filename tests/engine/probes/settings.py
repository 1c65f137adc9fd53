"""Settings of every type: as constants and as uniforms, by default and as a player has saved them."""

from testbed.root import engine_version

from .probe import Probe

# The default, a saved value, and the setting as a colour.
TYPES = {
    "bool": ("true", "false", "u ? vec3(0.9, 0.5, 0.1) : vec3(0.1, 0.5, 0.9)"),
    "int": ("3", "-5", "0.5 + float(u) / 16.0"),
    "float": ("0.25", "0.75", "u"),
    "vec2": ("vec2(0.1, 0.9)", "[0.7, 0.2]", "u, 0.5"),
    "vec3": ("vec3(0.1, 0.5, 0.9)", "[0.7, 0.2, 0.4]", "u"),
    "vec4": ("vec4(0.1, 0.5, 0.9, 0.6)", "[0.7, 0.2, 0.4, 0.9]", "uv.x < 0.5 ? u.rgb : u.aaa"),
}


def setting(name: str, kind: str, keys: str, colour: str = "", saved: str = "") -> Probe:
    block = f"uniform_{kind} u {{ {keys} }}"
    return Probe(name, colour or TYPES[kind][2], block, settings={"u": saved} if saved else {})


BY_TYPE = [
    setting(f"{kind}_{name}", kind, f"default = {default}; {keys}", saved=value)
    for kind, (default, saved, _) in TYPES.items()
    for name, keys, value in (("default", "", ""), ("saved", "", saved), ("live", "static = false;", saved))
]
SIX_DECIMALS = "u * 200000.0"  # 0.0000024 shows as 0.4 if it is rounded, and as 0.48 if it is not
SUFFIX = "" if engine_version() == "0.49" else "f"  # there it is an error
CHOICE = 'default = 1; widget_type = choice("One" = 1, "Four" = 4,);'
TEXTS = 'default = 0.4; min = 0; max = 1; step = 0.1; header = "A"; display_name = "B"; description = "C";'

PROBES = [
    *BY_TYPE,
    setting("constant_has_six_decimals", "float", "default = 0.0000024;", SIX_DECIMALS),
    setting("uniform_has_all_decimals", "float", "default = 0.0000024; static = false;", SIX_DECIMALS),
    setting("constant_sizes_an_array", "int", "default = 3;", "float(float[u](0.0, 0.0, 0.0).length()) / 4.0"),
    setting("no_default", "vec3", "", "u + 0.5"),
    setting("repeated_key", "float", "default = 0.1; default = 0.9;"),
    setting("default_past_the_maximum", "float", "default = 0.9; max = 0.2;"),
    setting("saved_past_the_maximum", "float", "default = 0.1; min = 0.0; max = 0.2;", saved="0.9"),
    setting("saved_whole_number_for_float", "float", "default = 0.1;", saved="1"),
    setting("saved_fraction_for_int", "int", "default = 3;", saved="6.5"),
    setting("saved_word_for_float", "float", "default = 0.3;", saved="much"),
    setting("saved_yes_for_bool", "bool", "default = false;", saved="yes"),
    setting("saved_number_for_bool", "bool", "default = false;", saved="1"),
    setting("saved_vector_too_short", "vec3", "default = vec3(0.1, 0.5, 0.9);", saved="[0.7, 0.2]"),
    setting("saved_vector_too_long", "vec2", "default = vec2(0.1, 0.9);", saved="[0.7, 0.2, 0.4]"),
    setting("number_forms", "vec4", f"default = vec4(5e-1, .25, 0.75{SUFFIX}, 1);"),
    setting("negative_numbers", "vec2", "default = vec2(-.25, -1);", "-u, 0.5"),
    setting("menu_texts", "float", TEXTS),
    setting("choice", "int", CHOICE, saved="4"),
    setting("saved_value_that_is_no_choice", "int", CHOICE, saved="7"),
    setting("array_ignores_its_default", "float", "size = 3; default = 0.4;", "u[0] + 0.5, u[1], u[2]"),
    setting("array_of_float", "float", "size = 3;", "u[0], u[1], u[2]", "[0.2, 0.9, 0.5]"),
    setting("array_of_int", "int", "size = 2;", "vec2(u[0], u[1]) / 8.0, 0.5", "[2, 7]"),
    setting("array_of_vec2", "vec2", "size = 2;", "u[0], u[1].y", "[[0.2, 0.9], [0.1, 0.6]]"),
    setting("array_of_vec3", "vec3", "size = 2;", "u[int(uv.x > 0.5)]", "[[0.2, 0.9, 0.4], [0.8, 0.1, 0.6]]"),
    setting("array_of_vec4", "vec4", "size = 2;", "u[0].a, u[1].ba", "[[0, 0, 0, 0.3], [0, 0, 0.9, 0.6]]"),
    setting("array_saved_too_short", "float", "size = 3;", "u[0] + 0.1, u[1], u[2]", "[0.8, 0.9]"),
    setting("array_of_one_is_no_array", "float", "size = 1; default = 0.7;"),
    Probe("saved_name_keeps_its_case", "u", "uniform_float u { default = 0.2; }", settings={"U": "0.9"}),
]
