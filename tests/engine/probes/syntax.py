"""Techniques at the edge of what the engine loads."""

from testbed.root import engine_version

PASS = "fragment a { void main() { omw_FragColor = vec4(0.5); } }\n"
LIST = "technique { passes = a; }\n"
GOOD = PASS + LIST
TARGET = "render_target RT { }\n"


def keys(text: str) -> str:
    return f"{PASS}technique {{ passes = a; {text} }}"


def header(text: str) -> str:
    return TARGET + GOOD.replace("fragment a", f"fragment a{text}")


def glsl(statement: str, before: str = "") -> str:
    return before + GOOD.replace("omw_FragColor =", f"{statement} omw_FragColor =")


def block(text: str) -> str:
    return f"{text}\n{GOOD}"


def number(text: str, kind: str = "float") -> str:
    return block(f"uniform_{kind} u {{ default = {text}; }}")


ACCEPTED = {
    "windows_line_ends": GOOD.replace("\n", "\r\n"),
    "old_mac_line_ends": GOOD.replace("\n", "\r"),
    "few_spaces": "fragment a{void main(){omw_FragColor=vec4(1);} }technique{passes=a;}",
    "technique_first": LIST + PASS,
    "empty_header": header("()"),
    "semicolon_in_header": header("(rt1=RT; rt2=Other)"),
    "header_on_a_target": block("render_target RT(target=RT) { }"),
    "undeclared_rt1": header("(rt1=Nothing)"),
    "blend": header("(blend=(add, one, zero))"),
    "empty_blocks": block("shared {} uniform_int u {} render_target RT {}"),
    "repeated_key": keys('author = "a"; author = "b";'),
    "flags_in_capitals": keys("flags = HIDDEN;"),
    "string_over_lines": keys('description = "a\n\\ } é";'),
    "number_with_exponent": number("1e-3"),
    "number_with_suffix": number("1f"),
    "number_without_zero": number("-.5"),
    "bool_with_limits": block("uniform_bool u { min = false; max = true; }"),
    "negative_array_size": block("uniform_float u { size = -2; }"),
    "choice_with_last_comma": block('uniform_int u { widget_type = choice("a" = 1,); }'),
    "braces_in_comments": glsl("/* } */ // }\n"),
    "accents_in_comments": glsl("// é\n"),
    "missing_texture": block('sampler_2d T { source = "none.png"; }'),
    "wrap_t_on_a_line": block('sampler_1d T { source = "none.png"; wrap_t = repeat; }'),
    "unlisted_broken_pass": block("fragment b { not GLSL }"),
    "unlisted_compute_block": block("compute b { void main() {} }"),
    "bit_operations": glsl("uint bits = 1u << 2;"),
    "legacy_texture_function": glsl("texture2D(omw_SamplerDepth, vec2(0.5));"),
    "live_setting_in_a_global": block("uniform_float u { static = false; } shared { float twice = 2.0 * u; }"),
}

REJECTED = {
    "empty": "",
    "byte_order_mark": "\ufeff" + GOOD,
    "line_comment": block("// comment"),
    "comment_among_keys": keys("/* comment */"),
    "no_technique": PASS,
    "two_techniques": GOOD + LIST,
    "no_passes": PASS + 'technique { author = "a"; }',
    "unknown_pass": PASS + "technique { passes = b; }",
    "pass_in_other_case": PASS + "technique { passes = A; }",
    "last_comma_in_passes": PASS + "technique { passes = a,; }",
    "no_semicolon": PASS + "technique { passes = a }",
    "semicolon_after_block": GOOD + ";",
    "no_space_before_closing_brace": GOOD.replace("} }", "}}"),
    "unclosed_glsl": LIST + "fragment a { void main() { }",
    "unclosed_technique": PASS + "technique { passes = a;",
    "unclosed_string": keys('author = "a;'),
    "keyword_in_capitals": GOOD.replace("fragment", "Fragment"),
    "keyword_as_name": block("uniform_float vertex { }"),
    "name_starting_with_underscore": block("uniform_float _u { }"),
    "unknown_block": block("uniform_mat4 u { }"),
    "unknown_key": keys("colour = true;"),
    "unknown_flag": keys("flags = disable_caves;"),
    "flags_joined_by_bars": keys("flags = hidden | disable_interiors;"),
    "number_for_bool": keys("hdr = 1;"),
    "unquoted_version": keys("version = 1.0;"),
    "unquoted_profile": keys("glsl_profile = core;"),
    "unknown_profile": keys('glsl_profile = "fast";'),
    "version_past_the_driver": keys("glsl_version = 990;"),
    "version_that_never_was": keys("glsl_version = 340;"),
    "two_shared_blocks": block("shared { } shared { }"),
    "two_fragment_blocks": PASS + GOOD,
    "two_settings": block("uniform_int u { } uniform_float u { }"),
    "two_targets": block(TARGET + TARGET),
    "undeclared_target": header("(target=Nothing)"),
    "fourth_target": header("(rt4=RT)"),
    "same_target_twice": header("(rt1=RT, rt2=RT)"),
    "last_comma_in_header": header("(rt1=RT,)"),
    "blend_of_two": header("(blend=(one, zero))"),
    "unknown_blend_factor": header("(blend=(add, one, two))"),
    "wrap_clamp": block("render_target RT { wrap_s = clamp; }"),
    "unknown_format": block("render_target RT { internal_format = rgba8; }"),
    "format_in_capitals": block("render_target RT { internal_format = RGBA; }"),
    "fractional_width": block("render_target RT { width = 1.0; }"),
    "clear_colour_of_three": block("render_target RT { clear_color = vec3(0, 0, 0); }"),
    "texture_without_source": block("sampler_2d T { }"),
    "filter_on_a_line": block('sampler_1d T { source = "none.png"; min_filter = linear; }'),
    "wrap_r_on_a_picture": block('sampler_2d T { source = "none.png"; wrap_r = repeat; }'),
    "fraction_for_int": number("1.0", "int"),
    "int_past_32_bits": number("2147483648", "int"),
    "float_past_32_bits": number("1e39"),
    "hexadecimal": number("0x10", "int"),
    "plus_sign": number("+1.0"),
    "decimal_comma": number("0,5"),
    "vector_of_one": number("vec3(1.0)", "vec3"),
    "array_of_bool": block("uniform_bool u { size = 2; }"),
    "choice_with_colon": block('uniform_int u { widget_type = choice("a": 1); }'),
    "empty_choice": block("uniform_int u { widget_type = choice(); }"),
    "compute_pass": "compute a { void main() {} }" + LIST,
    "glsl_error": glsl("nothing = 1;"),
    "glsl_error_in_shared": block("shared { float f() { return nothing; } }"),
    "no_main": "fragment a { }" + LIST,
    "own_version_line": glsl("\n#version 330\n"),
    "include": glsl('\n#include "other.glsl"\n'),
    "undeclared_texture_coordinate": glsl("vec2 uv = omw_TexCoord;"),
    "setting_assigned_to": glsl("u = 1.0;", "uniform_float u { }"),
    "live_setting_as_a_constant": glsl("float list[u];", "uniform_int u { default = 2; static = false; }"),
    "prelude_function_defined_again": block("shared { float omw_GetDepth(vec2 uv) { return 0.0; } }"),
    "target_not_named_in_header": glsl("omw_Texture2D(RT, vec2(0.5));", TARGET),
    "eye_adaptation_sampler_without_hdr": glsl("omw_Texture2D(omw_EyeAdaptation, vec2(0.5));"),
    "discard_in_shared": block("shared { void f() { discard; } }"),
}

if engine_version() == "0.49":  # it reads numbers with the C library
    REJECTED["number_with_suffix"] = ACCEPTED.pop("number_with_suffix")
    ACCEPTED["hexadecimal"] = REJECTED.pop("hexadecimal")
