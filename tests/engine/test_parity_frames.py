"""Behaviour that takes the whole frame, and so cannot share a run with other probes."""

from pathlib import Path

import pytest

from pictures import agreement
from probes.probe import fragment
from probes.textures import encoded, picture
from programs import SOURCE, Renderer, write_techniques
from testbed.files import write_files


def technique(*passes: str, blocks: str = "", keys: str = "") -> str:
    names = [text.split()[1].partition("(")[0] for text in passes]
    return f"{blocks}{''.join(passes)} technique {{ passes = {', '.join(names)}; {keys} }}"


TARGET = "render_target RT { }"
TECHNIQUES = {
    "paint": technique(fragment("a", "uv, 0.3, 0.5")),
    "swap": technique(fragment("a", "omw_GetLastShader(uv).gbra")),
    "target_last": technique(fragment("a", "uv.yx, 0.9, 1"), fragment("b", "0.1", "target=RT"), blocks=TARGET),
    "last_pass": technique(fragment("a", "omw_GetLastShader(uv).r, omw_GetLastPass(uv).gb, 1")),
    "blend": technique(fragment("a", "0.1"), fragment("b", "0.4"), fragment("c", "uv, 0, 0", "blend=(add, one, one)")),
    "normals": technique(fragment("a", "omw_GetNormals(uv) * 0.5 + 0.5, 1"), keys="pass_normals = true;"),
    "depth": technique(fragment("a", "omw_GetLinearDepth(uv) / vec3(600, 1200, 8000), 1")),
}
CHAINS = ["paint,target_last", "paint,target_last,last_pass", "paint,blend,swap", "paint,swap,swap", "normals", "depth"]


@pytest.mark.parametrize("chain", CHAINS)
def test_chain_draws_the_same(
    engine: Renderer, harness: Renderer, room: tuple[object, ...], tmp_path: Path, chain: str
) -> None:
    options = (*room, "--data", write_techniques(tmp_path, **TECHNIQUES), "--chain", chain, "--size", "641x359")
    assert agreement(engine(*options), harness(*options)) >= 0.999


def test_later_data_directories_win_whatever_the_case(
    engine: Renderer, harness: Renderer, room: tuple[object, ...], tmp_path: Path
) -> None:
    textured = technique(fragment("a", "omw_Texture2D(T, uv)"), blocks='sampler_2d T { source = "textures/t.png"; }')
    low = {"shaders/mod.omwfx": TECHNIQUES["paint"], "textures/t.png": encoded(picture().convert("L"))}
    options = [*room, "--chain", "mOD"]
    for index, files in enumerate([low, {"Shaders/MOD.omwfx": textured}, {"TEXTURES/T.png": encoded(picture())}]):
        options += ["--data", write_files(tmp_path / f"data{index}", files)]
    in_engine = engine(*options)
    assert tuple(in_engine[-1, -1]) == picture().getpixel((7, 0))[:3]
    assert agreement(in_engine, harness(*options)) >= 0.999


def test_a_collada_model_has_its_texture(engine: Renderer, harness: Renderer, tmp_path: Path) -> None:
    # Debian's build of the COLLADA plugin passes the engine's data directories by, so the path is absolute.
    model = (SOURCE / "tests/harness/scene/wall.dae").read_text().replace("textures/", f"{tmp_path}/")
    write_files(tmp_path, {"wall.dae": model, "wall.png": encoded(picture(8, 8).convert("RGB"))})
    options = ("--scene", tmp_path / "wall.dae", "--camera", "0,0,0,0,0", "--size", "320x180")
    in_engine = engine(*options, "--share", tmp_path)
    assert in_engine[90, 220, 0] > in_engine[90, 100, 0] + 100
    assert agreement(in_engine, harness(*options)) >= 0.99
