"""The player's tool, judged by the pictures of the real engine."""

import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import numpy.typing as npt
import pytest

from pictures import Picture, agreement, difference
from programs import MIRRORWIND, PACK, Renderer, engine_renderer, harness_renderer, run, write_techniques
from testbed.root import engine_resources

PROBES = Path(__file__).parent / "play"
# The water shader is what writes the water's own normals.
LAKE = ("--scene", "exterior", "--set", "Water:shader=true", "--size", "480x270")
ROOM = ("--scene", "interior", "--size", "480x270")
WRITE = re.compile(r"gl_FragData\[1\]\.\w+ = (.*);")
WRITERS = ("objects", "terrain", "water")
Normals = npt.NDArray[np.float64]


@dataclass
class Player:
    """A configuration directory, and a copy of the engine's resources to do with as a player might."""

    config: Path
    resources: Path

    def tool(self, command: str) -> list[object]:
        return [MIRRORWIND, command, "--config", self.config, "--resources", self.resources]

    @property
    def play(self) -> list[object]:
        return [*self.tool("play"), "--"]

    def respell_writes(self, replacement: Callable[[str, str], str]) -> None:
        """`replacement` takes a core shader's name and the value that it writes, and gives the new statement."""
        for name in WRITERS:
            shader = Path(f"shaders/compatibility/{name}.frag")
            text = (engine_resources() / shader).read_text()
            text, count = WRITE.subn(lambda match: replacement(name, f"({match[1]})"), text)
            assert count == 1
            (self.resources / shader).write_text(text)


def new_player(directory: Path) -> Player:
    player = Player(directory / 'my "config" & Ünïcode', directory / "resources")
    player.config.mkdir()
    (player.config / "openmw.cfg").write_text("# Mine\nencoding=win1252\n")
    shutil.copytree(engine_resources(), player.resources, ignore_dangling_symlinks=True)
    return player


@pytest.fixture
def player(tmp_path: Path, home: Path) -> Player:
    return new_player(tmp_path)


def from_bytes(upper: Picture, lower: Picture) -> Normals:
    return (upper * 256 + lower) / 65535.0 * 2 - 1


def degrees_between(first: Normals, second: Normals) -> Normals:
    angles: Normals = np.arctan2(np.linalg.norm(np.cross(first, second), axis=-1), (first * second).sum(axis=-1))
    return np.degrees(angles)


def read_normals(engine: Renderer, *options: object, through: list[object]) -> Normals:
    """What a technique gets from omw_GetNormals."""
    probe = (*options, "--data", PROBES, "--chain", "normal_bytes", "--uniform")
    return from_bytes(*(engine(*probe, f"normal_bytes:uByte={byte}", through=through) for byte in (0, 1)))


@dataclass
class Truth:
    scene: tuple[str, ...]
    normals: Normals
    writers: dict[str, npt.NDArray[np.bool_]]  # which pixels each core shader wrote

    @property
    def written(self) -> npt.NDArray[np.bool_]:
        return np.any(list(self.writers.values()), axis=0)


@pytest.fixture(scope="module", params=[ROOM, LAKE], ids=["room", "lake"])
def truth(request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory) -> Truth:
    """The core shaders' own normals at 16 bits, which they are made to write a byte at a time, without the codec."""
    directory = tmp_path_factory.mktemp("truth")
    player, engine = new_player(directory), engine_renderer(directory)

    def stored(value: Callable[[str, str], str]) -> Picture:
        player.respell_writes(lambda name, normal: f"gl_FragData[1].xyz = {value(name, normal)};")
        return engine(*request.param, "--data", PROBES, "--chain", "stored_bytes", "--resources", player.resources)

    upper = stored(lambda _, normal: f"floor(floor({normal} * 65535.0 + 0.5) / 256.0) / 255.0")
    lower = stored(lambda _, normal: f"mod(floor({normal} * 65535.0 + 0.5), 256.0) / 255.0")
    names = stored(lambda name, _: f"vec3({WRITERS.index(name)}.0 / 255.0, 1.0, 0.0)")
    writers = {name: (names == (index, 255, 0)).all(axis=-1) for index, name in enumerate(WRITERS)}
    return Truth(request.param, from_bytes(upper, lower), writers)


def test_normals_are_within_a_twentieth_of_a_degree(engine: Renderer, player: Player, truth: Truth) -> None:
    errors = degrees_between(read_normals(engine, *truth.scene, through=player.play), truth.normals)
    for name in ["objects", "terrain"] if truth.scene == LAKE else ["objects"]:
        found = errors[truth.writers[name]]
        print(f"{name}: {found.size} pixels, mean {found.mean():.4f}, max {found.max():.4f} degrees")
        assert found.size > 1000
        assert found.max() <= 0.05


@pytest.mark.parametrize("truth", [LAKE], ids=["lake"], indirect=True)
def test_water_that_carries_its_reflection_has_normals_as_good_as_stock(
    engine: Renderer, player: Player, truth: Truth
) -> None:
    stock, packed = (
        degrees_between(read_normals(engine, *LAKE, through=through), truth.normals)[truth.writers["water"]]
        for through in ([], player.play)
    )
    print(f"mean and max: stock {stock.mean():.3f}, {stock.max():.3f}; 12:12 {packed.mean():.3f}, {packed.max():.3f}")
    assert packed.size > 1000
    assert packed.mean() <= stock.mean()
    assert packed.max() <= stock.max()


@pytest.mark.parametrize("refraction", ["false", "true"])
def test_water_sends_the_colour_that_it_reflected(
    engine: Renderer, player: Player, tmp_path: Path, refraction: str
) -> None:
    # With this line, play leaves the technique's reads as they are.
    text = (PROBES / "shaders/stored_bytes.omwfx").read_text()
    mod = write_techniques(tmp_path / "mod", raw="shared {\n#define MIRRORWIND_PACKED 0\n}\n" + text)
    lake = (*LAKE, "--set", f"Water:refraction={refraction}")
    assert difference(engine(*lake), engine(*lake, through=player.play)).max() == 0
    options = (*lake, "--data", mod, "--chain", "raw")
    low_bits = engine(*options, through=player.play)[::-1, :, 2]
    numbers = (low_bits >> 4 & 7) * 8 + (low_bits & 7)

    def stored(water: str) -> Picture:
        player.respell_writes(lambda name, _: f"gl_FragData[1].xyz = {water if name == 'water' else 'vec3(0.0)'};")
        return engine(*options, "--resources", player.resources)[::-1]

    is_water = (stored("vec3(1.0, 0.0, 1.0)") == (255, 0, 255)).all(axis=-1)
    parts = np.dstack([stored("reflection") / 255 * 63, np.full(is_water.shape, 43)])
    rows, columns = np.indices(is_water.shape)
    expected = parts[rows, columns, rows % 2 * 2 + columns % 2]
    assert is_water.sum() > 1000 and np.ptp(parts[is_water][:, :3]) > 20
    assert np.abs(numbers - expected)[is_water].max() <= 0.5 + 0.5 * 63 / 255


def test_antialiasing_spoils_only_the_edges_that_it_spoils_with_stock_normals(
    engine: Renderer, player: Player, truth: Truth
) -> None:
    def errors(through: list[object]) -> Normals:
        probe = ("--set", "Video:antialiasing=4", "--data", PROBES, "--chain", "normal_bytes")
        normals = engine(*truth.scene, *probe, through=through) / 255.0 * 2 - 1
        return degrees_between(normals, truth.normals)[truth.written]

    stock, packed = errors([]), errors(player.play)
    print(f"over 10 degrees wrong: {(stock > 10).sum()} pixels with stock normals, {(packed > 10).sum()} with 12:12")
    assert (stock > 10).any()  # or antialiasing is not on
    # An edge pixel is a mix of two surfaces either way. Equal steps on the octahedron are not equal angles, so a mix
    # that is near 10 degrees off may fall on either side of that line, and the counts differ a little both ways.
    assert not ((packed > 10) & (stock < 5)).any()
    assert (packed > 10).sum() <= 1.02 * (stock > 10).sum()


@pytest.mark.parametrize("world_space", ["false", "true"])
def test_the_debug_technique_keeps_its_picture(engine: Renderer, player: Player, world_space: str) -> None:
    options = (*LAKE, "--chain", "debug", "--uniform", "debug:uDisplayDepth=false")
    options += ("--uniform", f"debug:uNormalsInWorldSpace={world_space}")
    assert difference(engine(*options), engine(*options, through=player.play)).max() <= 2


@pytest.mark.parametrize("scene", [ROOM, LAKE], ids=["room", "lake"])
def test_every_way_of_reading_keeps_its_picture(engine: Renderer, player: Player, scene: tuple[str, ...]) -> None:
    options = (*scene, "--data", PROBES, "--chain", "every_route")
    changed = difference(engine(*options), engine(*options, through=player.play)) > 2
    ways = [(changed.shape[0] - 1 - row) % 16 for row in np.nonzero(changed)[0]]
    assert not ways


HARD_TO_REWRITE = ["named_like_functions", "hidden_by_macros"]


@pytest.mark.parametrize("technique", HARD_TO_REWRITE)
def test_names_and_macros_that_hide_things_keep_their_picture(engine: Renderer, player: Player, technique: str) -> None:
    options = (*LAKE, "--data", PROBES, "--chain", technique)
    assert "--data-local" in run(*player.play, "echo", "--data", PROBES).stdout
    assert difference(engine(*options), engine(*options, through=player.play)).max() <= 2


@pytest.mark.parametrize("technique", HARD_TO_REWRITE)
def test_they_keep_it_in_the_harness_too(tmp_path: Path, technique: str) -> None:
    harness = harness_renderer(tmp_path)
    options = ("--scene", "hall", "--size", "320x180", "--data", PROBES, "--chain", technique, "--normals")
    assert difference(harness(*options, "rgb8"), harness(*options, "oct24")).max() <= 2


def test_a_technique_that_cannot_be_rewritten_gets_plain_normals(
    engine: Renderer, player: Player, tmp_path: Path
) -> None:
    text = (PROBES / "shaders/hidden_by_macros.omwfx").read_text()
    mod = write_techniques(tmp_path / "mod", odd=text.replace("SAMPLER(Normals), between, iv", "NORMALS_AT(uv), iv"))
    options = (*ROOM, "--data", mod, "--chain", "odd")
    assert "odd.omwfx would lose its picture" in run(*player.play, "true", "--data", mod).stdout
    assert difference(engine(*options), engine(*options, through=player.play)).max() == 0


def test_a_history_of_the_first_frame_keeps_its_picture(engine: Renderer, player: Player) -> None:
    options = (*ROOM, "--data", PROBES, "--chain", "first_frame")
    plain = engine(*options)
    assert plain.min() > 0, "the technique should have seen a frame without a resolution"
    assert difference(plain, engine(*options, through=player.play)).max() <= 2


def test_a_technique_installed_since_the_last_game_keeps_its_picture(
    engine: Renderer, player: Player, tmp_path: Path
) -> None:
    assert run(*player.play, "true").returncode == 0
    mod = write_techniques(tmp_path / "mod", NewMod=(PROBES / "shaders/stored_bytes.omwfx").read_text())
    (player.config / "openmw.cfg").write_text(f"data={mod}\n")
    (player.config / "settings.cfg").write_text("[Post Processing]\nenabled = true\nchain = NewMod\n")
    options = (*ROOM, "--config", player.config, "--share", mod)
    assert difference(engine(*options), engine(*options, through=player.play)).max() <= 2


def test_a_core_shader_pack_that_writes_in_its_own_way_is_packed(engine: Renderer, player: Player) -> None:
    player.respell_writes(
        lambda _, normal: f"""gl_FragData[ 1 ] = vec4(0.0);
        #define NORMALS_OUT gl_FragData[1]
        NORMALS_OUT.rgb = {normal};
        if (gl_FragCoord.x < 200.0) return;
        NORMALS_OUT.x = 1.0 - NORMALS_OUT.x;"""
    )
    options = (*LAKE, "--data", PROBES, "--chain", "stored_bytes")
    plain = engine(*options, "--resources", player.resources)
    assert difference(plain, engine(*options, through=player.play)).max() <= 2
    assert "mirrorwindEncodeNormal" in "".join(path.read_text() for path in player.config.rglob("water.frag"))


@pytest.mark.parametrize("version, is_packed", [("0.50.0", True), ("0.52.0", False)])
def test_both_starts_are_right_after_the_resources_are_replaced(
    engine: Renderer, player: Player, version: str, is_packed: bool
) -> None:
    assert run(*player.tool("install")).returncode == 0
    assert run(*player.play, "true").returncode == 0
    # The other version's normals are mirrored, so a picture from stale shaders cannot pass for one from these.
    (player.resources / "version").write_text(f"{version}\n\n\n")
    player.respell_writes(lambda _, normal: f"gl_FragData[1].xyz = {normal} * vec3(-1, 1, 1) + vec3(1, 0, 0);")
    (player.config / "settings.cfg").write_text("[Post Processing]\nenabled = true\nchain = stored_bytes\n")
    options = (*ROOM, "--config", player.config, "--data", PROBES)

    stock = engine(*options)
    is_surface = np.abs(np.linalg.norm(stock / 127.5 - 1, axis=-1) - 1) < 0.02
    expected = np.where(is_surface[..., None], stock * (-1, 1, 1) + (255, 0, 0), stock)
    options += ("--resources", player.resources)
    assert difference(engine(*options), expected).max() <= 2
    assert difference(engine(*options, through=player.play), expected).max() <= 2
    assert any("mirrorwindEncodeNormal" in path.read_text() for path in player.config.rglob("*.frag")) == is_packed


def test_the_engine_starts_from_the_installed_configuration_and_draws_reflections(
    engine: Renderer, player: Player
) -> None:
    options = (*ROOM, "--config", player.config)
    before = engine(*options)
    assert run(*player.tool("install")).returncode == 0
    installed = engine(*options)
    assert (difference(before, installed) >= 10).mean() > 0.02
    assert agreement(installed, engine(*ROOM, "--data", PACK, "--chain", "mirrorwind")) == 1
    assert agreement(installed, engine(*options, through=player.play), levels=8) > 0.97
    assert run(*player.tool("status")).returncode == 0

    assert run(*player.tool("uninstall")).returncode == 0
    assert difference(before, engine(*options)).max() == 0


@pytest.mark.parametrize(
    "fault, words",
    [(("passes = main", "passes main"), "Failed parsing technique"), (("omw_FragColor", "omw_Colour"), "omw_Colour")],
)
def test_status_tells_of_a_technique_that_failed_in_the_last_game(
    engine: Renderer, player: Player, tmp_path: Path, fault: tuple[str, str], words: str
) -> None:
    mod = write_techniques(tmp_path / "mod", broken=(PROBES / "shaders/stored_bytes.omwfx").read_text().replace(*fault))
    (player.config / "settings.cfg").write_text("[Post Processing]\nenabled = true\nchain = broken\n")
    assert engine.attempt(*ROOM, "--config", player.config, "--data", mod).returncode == 1
    status = run(*player.tool("status"))
    assert status.returncode == 1
    assert words in status.stdout
