"""A technique that is replayed on a capture of the real engine draws what the engine drew."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from pictures import agreement
from programs import PACK, Renderer, write_techniques
from test_play import new_player
from testbed.files import write_files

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


def step_for(through: list[object]) -> int:
    """From one of the screen's pixels that a capture keeps to the next."""
    return 3 if through else 2


@pytest.mark.parametrize(
    "scene",
    [ROOM, LAKE, (*ROOM, "--set", "Camera:reverse z=false", "--set", "Video:antialiasing=4")],
    ids=["room", "lake", "ordinary_depth"],
)
def test_a_replay_matches_the_pixels_that_were_kept(
    engine: Renderer, harness: Renderer, tmp_path: Path, through: list[object], scene: tuple[str, ...]
) -> None:
    effect = ("--data", write_techniques(tmp_path / "mod", relight=RELIGHT), "--chain", "relight")
    step = step_for(through)
    game = engine(*scene, *effect, through=through)[step - 1::step, :640 // step * step:step]
    engine(*scene, *CAPTURE, through=through)
    share = agreement(harness("--scene", engine.out, *effect), game)
    print(f"{share:.2%} of the pixels are within two levels")
    assert share >= 0.99
    assert agreement(harness("--scene", engine.out), game) < 0.01


def test_reflections_are_those_of_a_game_whose_screen_has_the_scenes_size(
    engine: Renderer, harness: Renderer, tmp_path: Path, through: list[object]
) -> None:
    step = step_for(through)
    # Without mipmaps, and moved by a part of a pixel, the smaller screen has the very pixels that a capture keeps.
    room = (*ROOM, "--set", "General:texture mipmap=none")
    offset = f"require('openmw.util').vector2({0.5 - 0.5 / step}, {0.5 - 0.5 / step})"
    script = f"require('openmw.camera').setProjectionOffset({offset})"
    aside = write_files(tmp_path / "aside", {"aside.omwscripts": "PLAYER: aside.lua\n", "aside.lua": script})
    config = write_files(tmp_path / "config", {"openmw.cfg": "content=aside.omwscripts\n"})
    small = ("--size", "320x180", "--data", aside, "--config", config, "--set", "Post Processing:enabled=true")
    effect = ("--data", PACK, "--chain", "mirrorwind")

    game = engine(*room, *small, *effect, through=through)
    engine(*room, "--size", f"{320 * step}x{180 * step}", *CAPTURE, through=through)
    share = agreement(harness("--scene", engine.out, *effect), game)
    print(f"{share:.2%} of the pixels are within two levels")
    assert share >= 0.99
    assert agreement(harness("--scene", engine.out), game) < 0.95


@pytest.mark.parametrize("through", ["play"], indirect=True)
def test_the_water_shaders_message_comes_through(
    engine: Renderer, harness: Renderer, tmp_path: Path, through: list[object]
) -> None:
    text = "shared {\n#define MIRRORWIND_PACKED 0\n" + (PACK / "src/water_message.glsl").read_text() + """}
        fragment main {
            void main()
            {
                vec2 marked = 2.0 * floor(0.5 * gl_FragCoord.xy) + 1.5;
                vec3 stored = omw_Texture2D(omw_SamplerNormals, marked * omw.rcpResolution).rgb;
                omw_FragColor = vec4(mirrorwindReadMessage(stored) == MIRRORWIND_MESSAGE_MARK);
            }
        }
        technique { passes = main; pass_normals = true; }
    """
    effect = ("--data", write_techniques(tmp_path / "mod", marks=text), "--chain", "marks")
    engine(*LAKE, *CAPTURE, through=through)
    assert harness("--scene", engine.out, *effect)[-30:-2, :-1].all(), "the bottom of the view is all water"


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
