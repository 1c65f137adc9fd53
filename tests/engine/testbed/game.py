"""Writes the game's data directory. It uses no Morrowind data."""

from pathlib import Path

from .content import content_file
from .meshes import sky
from .props import OSGT_HEADER, Prop, to_osgt
from .scenes import WHITE, lake_props, room_props
from .textures import textures

HERE = Path(__file__).parent
GAME_FILE = "testbed.omwgame"
SCRIPTS_FILE = "testbed.omwscripts"

# The engine insists on skeletons and sky meshes. These settings swap its defaults for ours.
SKELETONS = (
    "xbaseanim baseanim xbaseanim1st baseanimkna baseanimkna1st xbaseanimfemale baseanimfemale "
    "baseanimfemale1st wolfskin wolfskin1st xargonianswimkna"
).split()
UNUSED_MODELS = (
    "skyclouds skynight01 skynight02 weatherashcloud weatherblightcloud weathersnow weatherblizzard"
).split()
MODEL_SETTINGS = {
    **{key: "meshes/empty.osgt" for key in SKELETONS + UNUSED_MODELS},
    "skyatmosphere": "meshes/sky.osgt",
}
# The fade from black at the start of a game runs on the wall clock, so it is given nothing to draw.
INVISIBLE_FADER = """<?xml version="1.0" encoding="UTF-8"?>
<MyGUI type="Layout"><Widget name="_Main" type="Widget" skin="" layer="FadeToBlack" position="0 0 1 1"/></MyGUI>
"""


def write_game(directory: Path) -> None:
    room, lake = room_props(), lake_props()
    files: dict[str, bytes | str] = {
        GAME_FILE: content_file(room, lake),
        SCRIPTS_FILE: "GLOBAL: scripts/testbed/world.lua\nPLAYER: scripts/testbed/camera.lua\n",
        "builtin.omwscripts": "# Hides the engine's own list: no stock camera, controls or game mechanics.\n",
        "mygui/openmw_screen_fader.layout": INVISIBLE_FADER,
        "meshes/empty.osgt": OSGT_HEADER + "osg::Group {\nUniqueID 1\n}\n",
        **{f"scripts/testbed/{path.name}": path.read_text() for path in (HERE / "lua").glob("*.lua")},
        **{f"meshes/{p.name}.osgt": to_osgt(p) for p in (*room, *lake, Prop("sky", sky(), WHITE, []))},
        **{f"textures/{name}": data for name, data in textures().items()},
    }
    for name, content in files.items():
        path = directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
