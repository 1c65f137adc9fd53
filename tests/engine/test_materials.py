"""The materials that `play` sends, as a technique reads them in the real engine."""

import io
import struct
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from PIL import Image

from pictures import Picture, difference
from programs import PACK, Renderer, engine_renderer, run, write_techniques
from test_play import Player, new_player
from testbed.files import write_files
from testbed.meshes import upright
from testbed.props import Prop, arranged_to_osgt
from testbed.textures import Pixel

KINDS = "unknown cloth plant skin earth wood stone polished ceramic glass metal".split()
WIDTH, HEIGHT, DISTANCE, PITCH, COLUMNS = 320, 180, 400, 100, 8
PIXELS_A_UNIT = HEIGHT / 2 / np.tan(np.radians(30)) / DISTANCE
GREY = (150, 140, 130, 255)

PROBE = """shared {
#define MIRRORWIND_MATERIALS 0
%s
%s
}
fragment main {
    void main()
    {
        float plainAlpha;
        int material = mirrorwindReadMaterial(gl_FragCoord.xy, plainAlpha);
        omw_FragColor = vec4(float(material * MIRRORWIND_MATERIALS) * 20.0 / 255.0, plainAlpha, 0.0, 1.0);
    }
}
technique { passes = main; }
""" % tuple((PACK / f"src/material_{part}.glsl").read_text() for part in ("code", "reading"))
OVERWRITES_ALPHA = """fragment main {
    omw_In vec2 omw_TexCoord;
    void main() { omw_FragColor = vec4(omw_GetLastShader(omw_TexCoord).rgb, 0.5); }
}
technique { passes = main; }
"""


@dataclass
class Panel:
    texture: str
    kind: str
    under_pbr: str = ""  # if that differs
    specular: Pixel | None = None
    colour: Pixel = GREY
    has_hole: bool = False
    smoke: bool = False
    prop: dict[str, Any] = field(default_factory=dict)


PANELS = [
    Panel("tx_rug_01.dds", "cloth"),
    Panel("tx_leaves_01.dds", "plant"),
    Panel("tx_b_n_nord_m_h01.dds", "skin"),
    Panel("tx_dirt_01.dds", "earth"),
    Panel("tx_wood_01.tga", "wood"),
    Panel("tx_stone_01.bmp", "stone"),
    Panel("tx_marble_01.png", "polished"),
    Panel("Mod/TX_Redware_01.DDS", "ceramic"),
    Panel("tx_glass_01.dds", "glass"),
    Panel("archived_copper.dds", "metal"),
    Panel("nameless.dds", "unknown"),
    Panel("tx_rug_of_mine.dds", "wood", prop={"environment": "bright.dds"}),
    Panel("tx_rug_02.dds", "metal", specular=(255, 100, 40, 200)),
    Panel("tx_metal_02.dds", "cloth", "ceramic", specular=(0, 0, 0, 255)),
    Panel("tx_metal_03.dds", "stone", specular=(40, 160, 40, 16)),
    Panel("tx_wood_02.dds", "polished", prop={"environment": "bright.dds"}),
    Panel("tx_metal_04.dds", "metal", prop={"environment": "bright.dds"}),
    Panel("tx_rug_03.dds", "cloth", prop={"environment": "bright.dds", "environment_colour": (0.4, 0.2, 0.9, 1)}),
    Panel("tx_metal_05.png", "metal", has_hole=True, prop={"alpha_test": True}),
    Panel("tx_leaves_02.png", "plant", colour=(0, 0, 0, 255), has_hole=True, prop={"blended": True}),
    Panel("tx_metal_06.png", "unknown", colour=(0, 0, 0, 255), has_hole=True, prop={"blended": True}),
    Panel("tx_metal_09.dds", "metal", colour=(0, 0, 0, 255), prop={"blended": True}),
    Panel("tx_glass_02.dds", "glass", colour=(0, 0, 0, 253), prop={"blended": True}),
    Panel("tx_metal_07.dds", "unknown", colour=(150, 140, 130, 247)),
    Panel("tx_metal_08.dds", "metal", smoke=True),
    Panel("tx_rug_04.dds", "cloth", smoke=True),
    Panel("tx_marble_02.dds", "polished", smoke=True),
    Panel("nameless_too.dds", "unknown", smoke=True),
]


def centre(index: int) -> tuple[float, float]:
    return (index % COLUMNS - 3.5) * PITCH, (1.5 - index // COLUMNS) * PITCH


def inside(picture: Picture, index: int) -> Picture:
    """A panel without its rim, and so without the hole in its corner."""
    x, z = centre(index)
    column, row = round(WIDTH / 2 + x * PIXELS_A_UNIT), round(HEIGHT / 2 - z * PIXELS_A_UNIT)
    return picture[row - 10: row + 10, column - 10: column + 10]


def image(name: str, colour: Pixel, has_hole: bool = False) -> bytes:
    picture = Image.new("RGBA", (32, 32), colour)
    if has_hole:
        picture.paste((*colour[:3], 0), (0, 0, 5, 32))
    stream, file_format = io.BytesIO(), name[-3:].upper()
    (picture.convert("RGB") if file_format == "BMP" else picture).save(stream, file_format)
    return stream.getvalue()


def archive_of(name: bytes, contents: bytes) -> bytes:
    return struct.pack("<6I", 0x100, 13 + len(name), 1, len(contents), 0, 0) + name + bytes(9) + contents


def write_mod(directory: Path) -> Path:
    white = (1, 1, 1, 1)
    props = [Prop("wall", upright(1000, 600), white, [(0, 5, -300, 0)])]
    files = {"textures/bright.dds": image("dds", (60, 60, 60, 255))}
    for index, panel in enumerate(PANELS):
        x, z = centre(index)
        prop = Prop("panel", upright(90, 90), white, [(x, 0, z - 45, 0)], panel.texture)
        props.append(replace(prop, **panel.prop))
        if panel.smoke:
            props.append(Prop("smoke", upright(70, 70), (1, 1, 1, 0.2), [(x, -2, z - 35, 0)], "puff.png"))
        files[f"textures/{panel.texture}"] = image(panel.texture, panel.colour, panel.has_hole)
        if panel.specular:
            files[f"textures/{panel.texture.replace('.', '_spec.')}"] = image(panel.texture, panel.specular)
    files["mod.bsa"] = archive_of(b"Textures\\Archived_Copper.dds", files.pop("textures/archived_copper.dds"))
    write_techniques(directory, probe=PROBE, overwrites=OVERWRITES_ALPHA)
    return write_files(directory, {**files, "panels.osgt": arranged_to_osgt(props).encode()})


@dataclass
class Game:
    player: Player
    engine: Renderer
    mod: Path

    def shot(self, *options: object, plays: bool = True) -> Picture:
        scene = ("--scene", self.mod / "panels.osgt", "--camera", f"0,-{DISTANCE},0,0,0", "--with", "lamps")
        where = ("--config", self.player.config, "--share", self.mod, "--resources", self.player.resources)
        frame = ("--size", f"{WIDTH}x{HEIGHT}", "--frames", 4, "--set", "Post Processing:chain=")
        return self.engine(*scene, *where, *frame, *options, through=self.player.play if plays else ())

    def materials(self, chain: str = "probe", *options: object) -> Picture:
        return self.shot("--set", f"Post Processing:chain={chain}", *options)[..., 0] // 20

    def install(self, uses_own_maps: bool = True) -> None:
        settings = f"[Shaders]\nauto use object specular maps = {str(uses_own_maps).lower()}\n"
        (self.player.config / "settings.cfg").write_text(settings)
        assert run(*self.player.tool("install")).returncode == 0


@pytest.fixture
def game(tmp_path: Path, home: Path) -> Game:
    game = Game(new_player(tmp_path), engine_renderer(tmp_path), write_mod(tmp_path / "mod"))
    (game.player.config / "openmw.cfg").write_text(f"data={game.mod}\nfallback-archive=mod.bsa\n")
    (game.player.config / "mirrorwind-materials.txt").write_text("tx_rug_of_mine = wood\n")
    game.install()
    return game


def check_panels(materials: Picture, under_pbr: bool = False) -> None:
    wrong = {}
    for index, panel in enumerate(PANELS):
        found, kind = inside(materials, index), KINDS.index(under_pbr and panel.under_pbr or panel.kind)
        # Where a puff's own alpha is too uneven, the pixel is unknown.
        if (found == kind).mean() < (0.9 if panel.smoke else 1) or not np.isin(found, (0, kind)).all():
            wrong[panel.texture] = {KINDS[n]: count for n, count in zip(*np.unique(found, return_counts=True))}
    assert not wrong


def test_each_source_gives_its_material(game: Game) -> None:
    check_panels(game.materials())


def test_materials_survive_antialiasing_and_an_earlier_technique(game: Game) -> None:
    materials = game.materials("overwrites,probe", "--set", "Video:antialiasing=4")
    check_panels(materials)
    # The rug's mixed edge is no glossier than the rug.
    x, z = centre(0)
    bottom, right = HEIGHT / 2 - (z - 50) * PIXELS_A_UNIT, WIDTH / 2 + (x + 50) * PIXELS_A_UNIT
    assert materials[: round(bottom), : round(right)].max() == KINDS.index("cloth")


def test_the_pack_makes_metal_and_glaze_shine_and_leaves_cloth_alone(game: Game) -> None:
    # The panels face the eye, so what they can show is a lamp's glint and the room's light.
    change = difference(game.shot("--set", "Post Processing:chain=mirrorwind"), game.shot())
    largest = {panel.kind: inside(change, index).max() for index, panel in enumerate(PANELS[:11])}
    assert [kind for kind, levels in largest.items() if levels > 1] == ["polished", "ceramic", "glass", "metal"]


def test_a_version_with_float_normals_gets_materials_and_no_packing(game: Game) -> None:
    (game.player.resources / "version").write_text("0.52.0\n\n\n")
    check_panels(game.materials())
    assert not any("mirrorwindEncodeNormal" in path.read_text() for path in game.player.config.rglob("*.frag"))


def test_a_pbr_shader_pack_reads_its_own_maps_and_never_a_marker(game: Game) -> None:
    shader = game.player.resources / "shaders/compatibility/objects.frag"
    tint = "#if @specularMap\ngl_FragData[0].rgb *= specMapToPBR(texture2D(specularMap, specularMapUV));\n#endif\n"
    text = shader.read_text().replace("applyShadowDebugOverlay();", "\n" + tint)
    shader.write_text(text.replace("void main(", "float specMapToPBR(vec4 texel) { return texel.r; }\nvoid main("))
    check_panels(game.materials(), under_pbr=True)
    assert difference(game.shot(), game.shot(plays=False)).max() <= 2


@pytest.mark.parametrize("per_pixel", ["false", "true"])
def test_play_alone_changes_nothing(game: Game, per_pixel: str) -> None:
    options = ("--set", f"Shaders:force per pixel lighting={per_pixel}", "--set", "Shadows:enable shadows=true")
    assert difference(game.shot(*options), game.shot(*options, plays=False)).max() <= 2


def test_maps_that_the_player_left_off_stay_off(game: Game) -> None:
    assert run(*game.player.tool("uninstall")).returncode == 0
    (game.player.config / "settings.cfg").write_text("")
    before = game.shot(plays=False)
    game.install(uses_own_maps=False)
    assert difference(before, game.shot(plays=False)).max() == 0
    assert (inside(game.materials(), 13) == KINDS.index("metal")).all()


def test_land_sky_water_and_smoke_never_read_as_gloss(game: Game) -> None:
    options = ("--scene", "exterior", "--with", "smoke", "--time-step", 0.1, "--frames", 20, "--weather", "rain")
    where = ("--config", game.player.config, "--share", game.mod, "--chain", "probe", "--size", "480x270")
    picture = game.engine(*options, *where, through=game.player.play)
    assert ((picture[..., 1] < 255) & (picture[..., 1] >= 245)).mean() > 0.005  # alpha in the materials' range
    materials = picture[..., 0] // 20
    print(f"{(materials > 0).mean():.3%} of the pixels have a false material, and the glossiest is {materials.max()}")
    assert materials.max() < KINDS.index("wood")
    assert (materials > 0).mean() < 0.002
