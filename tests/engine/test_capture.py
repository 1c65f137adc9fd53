"""A technique that is replayed on a capture of the real engine draws what the engine drew."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from pictures import agreement
from programs import PACK, Renderer, write_techniques
from test_play import new_player

# Turns a small error in any input into a large one in the picture.
RELIGHT = """
fragment main {
    omw_In vec2 omw_TexCoord;
    void main()
    {
        vec4 scene = omw_GetLastShader(omw_TexCoord);
        vec3 world = omw_GetWorldPosFromUV(omw_TexCoord);
        vec3 phase = 9.0 * (scene.rgb + scene.a + omw_GetNormalsWorldSpace(omw_TexCoord));
        if (omw_GetLinearDepth(omw_TexCoord) < 3000.0)
            phase += world / 40.0;
        for (int light = 0; light < omw_GetPointLightCount(); ++light)
            phase += omw_GetPointLightDiffuse(light) + omw_GetPointLightAttenuation(light) +
                     omw_GetPointLightWorldPos(light) / omw_GetPointLightRadius(light);
        phase += omw.sunPos.xyz + omw.fogColor.rgb + omw.gameHour + float(omw.weatherID + omw.frameNumber);
        omw_FragColor = vec4(0.5 + 0.5 * sin(phase + omw_EstimateFogCoverageFromUV(omw_TexCoord)), 1.0);
    }
}
technique { passes = main; pass_normals = true; pass_lights = true; }
"""
# Reads the pixels next to its own.
EDGES = """
fragment main {
    omw_In vec2 omw_TexCoord;
    void main()
    {
        vec2 next = omw_TexCoord + omw.rcpResolution;
        vec3 change = omw_GetNormals(next) - omw_GetNormals(omw_TexCoord);
        change += omw_GetLastShader(next).rgb - omw_GetLastShader(omw_TexCoord).rgb;
        omw_FragColor = vec4(0.5 + 8.0 * change, 1.0);
    }
}
technique { passes = main; pass_normals = true; }
"""
ROOM = ("--scene", "interior", "--with", "lamps,hands")
LAKE = ("--scene", "exterior", "--weather", "rain", "--hour", "17", "--set", "Water:shader=true")
CAPTURE = ("--data", PACK, "--chain", "mirrorwind_capture")


@pytest.fixture(params=["stock", "play"])
def through(request: pytest.FixtureRequest, tmp_path: Path, home: Path) -> list[object]:
    """What starts the game."""
    if request.param == "stock":
        return []
    player = new_player(tmp_path)
    (player.config / "openmw.cfg").write_text(f'data="{PACK}"\ndata="{tmp_path / "mod"}"\n')
    return player.play


@pytest.mark.parametrize(
    "scene",
    [ROOM, LAKE, (*ROOM, "--set", "Camera:reverse z=false", "--set", "Video:antialiasing=4")],
    ids=["room", "lake", "ordinary_depth"],
)
def test_a_replay_matches_the_pixels_that_were_kept(
    engine: Renderer, harness: Renderer, tmp_path: Path, through: list[object], scene: tuple[str, ...]
) -> None:
    effect = ("--data", write_techniques(tmp_path / "mod", relight=RELIGHT), "--chain", "relight")
    game = engine(*scene, *effect, through=through)[1::2, ::2]
    engine(*scene, *CAPTURE, through=through)
    share = agreement(harness("--scene", engine.out, *effect), game)
    print(f"{share:.2%} of the pixels are within two levels")
    assert share >= 0.99
    assert agreement(harness("--scene", engine.out), game) < 0.01


def test_a_replay_knows_whether_the_alpha_holds_materials(
    engine: Renderer, harness: Renderer, tmp_path: Path, through: list[object]
) -> None:
    text = """
        shared {
            #define MIRRORWIND_MATERIALS 0
        }
        fragment main { void main() { omw_FragColor = vec4(MIRRORWIND_MATERIALS); } }
        technique { passes = main; }
    """
    effect = ("--data", write_techniques(tmp_path / "mod", told=text), "--chain", "told")
    engine(*ROOM, *CAPTURE, through=through)
    assert (harness("--scene", engine.out, *effect) == (255 if through else 0)).all()


def test_a_close_up_also_matches_where_neighbours_count(
    engine: Renderer, harness: Renderer, tmp_path: Path, through: list[object]
) -> None:
    effect = ("--data", write_techniques(tmp_path / "mod", edges=EDGES), "--chain", "edges")
    game = engine(*LAKE, *effect, through=through)[90:270, 160:480]
    engine(*LAKE, *CAPTURE, "--uniform", "mirrorwind_capture:uCloseUp=true", through=through)
    share = agreement(harness("--scene", engine.out, *effect), game)
    print(f"{share:.2%} of the pixels are within two levels")
    assert share >= 0.99


def test_what_players_do_to_a_screenshot_is_named(engine: Renderer, harness: Renderer, tmp_path: Path) -> None:
    levels = engine(*ROOM, *CAPTURE).astype(np.uint8)
    whole = Image.fromarray(levels)
    whole.save(tmp_path / "shared.jpg", quality=75)
    levels[176:184, 316:324] = 255
    for cause, picture in {
        "something is drawn over": Image.fromarray(levels),
        "JPEG compression": Image.open(tmp_path / "shared.jpg"),
        "taken at 640x360, and has been resized to 500x281": whole.resize((500, 281)),
        "colours have been changed": whole.point(lambda level: round(255 * (level / 255) ** 0.8)),
        "cropped": whole.crop((0, 40, 560, 360)),
    }.items():
        picture.save(tmp_path / "damaged.png")
        result = harness.attempt("--scene", tmp_path / "damaged.png")
        assert (result.returncode, cause in result.stdout) == (2, True), result.stdout

    whole.convert("RGBA").save(tmp_path / "Saved again.PNG", optimize=True)
    assert (harness("--scene", tmp_path / "Saved again.PNG") == harness("--scene", engine.out)).all()
