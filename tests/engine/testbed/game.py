"""Writes the game's data directory for one shot. It uses no Morrowind data."""

import argparse
import shutil
from pathlib import Path

from .content import content_file
from .extras import extra_props, first_person_skeleton
from .files import write_files
from .meshes import sky
from .props import Prop, to_osgt
from .root import engine_version
from .scenes import PROPS, WHITE
from .textures import textures
from .timeline import lua_table, main_script, pose_at

GAME_FILE = "testbed.omwgame"
SCRIPTS_FILE = "testbed.omwscripts"

# The engine insists on skeletons and sky meshes. These settings swap its defaults for ours.
SKELETONS = (
    "xbaseanim baseanim baseanimkna baseanimkna1st xbaseanimfemale baseanimfemale "
    "baseanimfemale1st wolfskin wolfskin1st xargonianswimkna"
).split()
UNUSED_MODELS = (
    "skyclouds skynight01 skynight02 weatherashcloud weatherblightcloud weathersnow weatherblizzard"
).split()
MODEL_SETTINGS = {
    **{key: "meshes/empty.osgt" for key in SKELETONS + UNUSED_MODELS},
    "xbaseanim1st": "meshes/first_person.osgt",
    "skyatmosphere": "meshes/sky.osgt",
}


def write_game(args: argparse.Namespace, directory: Path) -> None:
    shutil.copytree(Path(__file__).parent / "data", directory)
    props = PROPS[args.scene]() if args.scene in PROPS else []
    files: dict[str, bytes | str] = {
        GAME_FILE: content_file(args, props, main_script(args)),
        "scripts/testbed/shot.lua": lua_table(args),
        "release": "",
        "meshes/first_person.osgt": first_person_skeleton(pitch=pose_at(args, args.frames)[4]),
        **{f"meshes/{p.name}.osgt": to_osgt(p) for p in (*props, *extra_props(), Prop("sky", sky(), WHITE, []))},
        **{f"textures/{name}": data for name, data in textures().items()},
    }
    if engine_version() >= "0.52":  # the engine's own script now makes the attributes, which the player needs
        files["builtin.omwscripts"] = "LOAD: scripts/omw/esmfallbacks.lua\n"
    if args.scene not in PROPS:
        model = Path(args.scene)
        # OSG's COLLADA plugin reads on past the end of a stream until it meets a zero.
        files[f"meshes/model{model.suffix}"] = model.read_bytes() + (b"\0" if model.suffix.lower() == ".dae" else b"")
    write_files(directory, files)
