"""A probe draws into its own tile of the screen and passes the rest on, so one run of a chain shows dozens."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pictures import Picture
from testbed.files import write_files

COLUMNS, ROWS = 8, 6  # at 640x360, tiles of 80x60 pixels
BLANK_TILE = COLUMNS * ROWS - 1
GRID = f"vec2({COLUMNS}.0, {ROWS}.0)"


@dataclass(frozen=True)
class Probe:
    name: str
    colour: str  # a GLSL expression that converts to vec3; uv runs from 0 to 1 over the tile
    blocks: str = ""  # settings, targets, textures and earlier passes
    passes: Sequence[str] = ()  # those before the one that shows the tile
    header: str = ""  # of the pass that shows the tile
    keys: str = ""  # of the technique block
    settings: Mapping[str, str] = field(default_factory=dict)  # as in shaders.yaml
    files: Mapping[str, bytes] = field(default_factory=dict)
    draws: bool = True  # false where the engine is expected to skip the technique


def fragment(name: str, colour: str, header: str = "") -> str:
    """A pass that fills its target with an expression of uv that converts to vec4."""
    return f"""
fragment {name}({header}) {{
    omw_In vec2 omw_TexCoord;
    void main() {{
        vec2 uv = omw_TexCoord;
        omw_FragColor = vec4({colour});
    }}
}}
"""


def technique(probe: Probe, tile: int) -> str:
    return f"""{probe.blocks}
fragment show({probe.header}) {{
    omw_In vec2 omw_TexCoord;
    void main() {{
        vec2 uv = omw_TexCoord * {GRID} - vec2({tile % COLUMNS}.0, {ROWS - 1 - tile // COLUMNS}.0);
        vec4 colour = vec4(vec3({probe.colour}), 1.0);
        omw_FragColor = floor(uv) == vec2(0.0) ? colour : omw_GetLastShader(omw_TexCoord);
    }}
}}
technique {{ passes = {", ".join([*probe.passes, "show"])}; {probe.keys} }}
"""


def write_chain(directory: Path, probes: Sequence[Probe]) -> list[object]:
    """Writes a data directory, and returns the options that run the probes over a backdrop that repeats each tile."""
    assert len(probes) <= BLANK_TILE and len({probe.name for probe in probes}) == len(probes)
    backdrop = fragment("paint", f"fract(uv * {GRID}) * 0.6 + 0.2, 0.3, 1.0") + "technique { passes = paint; }"
    files: dict[str, bytes | str] = {"shaders/backdrop.omwfx": backdrop}
    saved = "config:\n"
    for tile, probe in enumerate(probes):
        files[f"shaders/{probe.name}.omwfx"] = technique(probe, tile)
        files.update(probe.files)
        if probe.settings:
            saved += f"  {probe.name}:\n" + "".join(f"    {name}: {value}\n" for name, value in probe.settings.items())
    write_files(directory, {**files, "shaders.yaml": saved})
    chain = ",".join(["backdrop", *(probe.name for probe in probes)])
    return ["--data", directory, "--chain", chain, "--shaders-yaml", directory / "shaders.yaml"]


def tile_of(picture: Picture, tile: int) -> Picture:
    height, width = picture.shape[0] // ROWS, picture.shape[1] // COLUMNS
    row, column = divmod(tile, COLUMNS)
    return picture[row * height : (row + 1) * height, column * width : (column + 1) * width]
