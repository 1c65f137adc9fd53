"""The command line of shot."""

import argparse
from pathlib import Path

from .content import WEATHERS
from .values import at_frame, directory, extras, path, pose, scene, setting, size, still_camera, uniform, vector


def add_engine_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the player's installation").add_argument
    add("--data", type=directory, nargs="+", action="extend", default=[], metavar="DIR", help="holds shaders/*.omwfx")
    add("--data-local", type=directory, metavar="DIR", help="a data directory that wins over all others")
    add("--fallback-archive", action="append", default=[], metavar="NAME", help="an archive in a data directory")
    add("--config", type=directory, metavar="DIR", help="a player's configuration; other options win over it")
    add("--share", type=directory, action="append", default=[], metavar="DIR", help="show DIR to the engine, as is")
    add("--chain", default="", help="technique names, separated by commas")
    add("--size", type=size, default=(640, 360), metavar="WxH", help="default: 640x360")
    add("--resources", type=directory, metavar="DIR", help="a patched copy of the engine's resources directory")
    add("--set", type=setting, action="append", default=[], metavar="SECTION:KEY=VALUE", help="a settings.cfg entry")
    saved = parser.add_mutually_exclusive_group().add_argument
    saved("--shaders-yaml", type=argparse.FileType("rb"), metavar="FILE", help="the settings that the game saved")
    saved("--uniform", type=uniform, action="append", default=[], metavar="TECHNIQUE:NAME=VALUE", help="from F2")


def add_world_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the world").add_argument
    add("--scene", type=scene, required=True, metavar="interior|exterior|MODEL_FILE")
    add("--with", dest="extras", type=extras, default=[], metavar="A,B", help="of: hands, mover, smoke, lamps, haze")
    add("--hour", type=float, default=11.0, help="default: 11")
    add("--weather", choices=WEATHERS, metavar="NAME", help=", ".join(WEATHERS))
    add("--next-weather", choices=WEATHERS, metavar="NAME", help="the weather that is setting in")
    add("--weather-transition", type=float, default=0.5, metavar="0..1", help="how far, at the last frame")
    add("--time-step", type=float, default=0.0, metavar="SECONDS", help="simulation time a frame (default: paused)")


def add_motion_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("the camera, and what happens on the way to the last frame").add_argument
    add("--frames", type=int, default=8, help="which frame to save (default: 8)")
    add("--camera", dest="path", type=still_camera, metavar="X,Y,Z,YAW,PITCH", help="at the last frame; in degrees")
    add("--path", type=path, metavar="POSE;POSE;...", help="in its place: poses spread evenly over the frames")
    add("--third-person", type=float, default=0.0, metavar="DISTANCE", help="follow a figure whose head is at the pose")
    add("--turn", type=float, default=0.0, metavar="DEGREES", help="yaw a frame")
    add("--move", type=vector, default=(0, 0, 0), metavar="X,Y,Z", help="world units a frame")
    add("--teleport", type=at_frame(pose), metavar="FRAME:POSE", help="before FRAME, the camera is at POSE")
    add("--resize", type=at_frame(size), action="append", default=[], metavar="FRAME:WxH", help="within --size")
    add("--toggle", type=at_frame(str), action="append", default=[], metavar="FRAME:TECHNIQUE", help="from Lua")


def parse_arguments(description: str) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    add = parser.add_argument
    add("--out", type=Path, required=True, help="the PNG to write; the log gets the same name with .log")
    add("--save-from", type=int, metavar="FRAME", help="also save each frame from this one on, as OUT-007.png")
    add("--keep-going", action="store_true", help="save the frame even if techniques fail")
    add("--time", action="store_true", help="print the median milliseconds per frame; use with --frames 30 or more")
    add("--trace", action="store_true", help="also record the GL calls with apitrace, as .trace")
    add("--timeout", type=float, default=120.0, metavar="SECONDS", help="default: 120")
    add_world_options(parser)
    add_motion_options(parser)
    add_engine_options(parser)
    args = parser.parse_args()
    if args.out.suffix.lower() not in ("", ".png"):
        parser.error("--out is always a PNG; end its name with .png")
    if min(args.frames, args.save_from or 4) < 4:
        parser.error("--frames and --save-from must be at least 4: the first frames are still being set up")
    if len(args.path or ()) > args.frames:
        parser.error(f"--path: {len(args.path)} poses need as many frames, and --frames draws only {args.frames}")
    if args.third_person and "hands" in args.extras:
        parser.error("--third-person shows no hands")
    if not args.time_step and (args.next_weather or "smoke" in args.extras):
        parser.error("--next-weather and smoke need a --time-step: nothing changes in a paused world")
    if any(width > args.size[0] or height > args.size[1] for _, (width, height) in args.resize):
        parser.error("--resize cannot exceed --size, which is the size of the screen")
    return args
