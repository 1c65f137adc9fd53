"""What happens at each frame, as scripts for the game. Frames count from 1."""

import argparse
import math

from .content import REGION, WEATHERS
from .extras import FIGURE_EYE_HEIGHT, MOVER_SPEED, extra_places
from .meshes import Vec
from .scenes import find_scene

LONGEST_STEP = 0.2  # seconds: the engine simulates no more than this in a frame, however long the frame took


def pose_on_path(path: list[Vec], frame: int, frames: int) -> Vec:
    index, remainder = divmod((frame - 1) * (len(path) - 1), frames - 1)
    if not remainder:
        return path[index]
    return tuple(start + (end - start) * remainder / (frames - 1) for start, end in zip(path[index], path[index + 1]))


def pose_at(args: argparse.Namespace, frame: int) -> Vec:
    """Where the player's eyes are, and which way they look."""
    last = pose_on_path(args.path or [find_scene(args.scene).camera], frame, args.frames)
    if args.teleport and frame < args.teleport[0]:
        last = args.teleport[1]
    return tuple(value - step * (args.frames - frame) for value, step in zip(last, (*args.move, args.turn, 0)))


def camera_at(args: argparse.Namespace, frame: int) -> Vec:
    *eyes, yaw, pitch = pose_at(args, frame)
    turned, lowered = math.radians(yaw), math.radians(pitch)
    ahead = (math.sin(turned) * math.cos(lowered), math.cos(turned) * math.cos(lowered), -math.sin(lowered))
    return (*(eye - args.third_person * step for eye, step in zip(eyes, ahead)), yaw, pitch)


def saved_frames(args: argparse.Namespace) -> range:
    return range(args.save_from or args.frames, args.frames + 1)


def held_frames(args: argparse.Namespace) -> set[int]:
    """After these the engine waits for shot to save the screen, resize the window or put the clock forward."""
    if args.time_step:
        return set(range(1, args.frames + 1))
    return {*saved_frames(args), *(frame - 1 for frame, _ in args.resize)}


def lua_table(args: argparse.Namespace) -> str:
    def table(items: list[str]) -> str:
        return "{" + ", ".join(items) + "}"

    def toggled(when: int) -> str:
        return table([f"[[{name}]]" for frame, name in args.toggle if frame == when])

    fields = {
        "poses": table([table([str(v) for v in camera_at(args, frame + 1)]) for frame in range(args.frames)]),
        "holds": table([f"[{frame}] = true" for frame in held_frames(args)]),
        "toggles": table([f"[{frame}] = {toggled(frame)}" for frame, _ in args.toggle]),
        "timeScale": str(args.time_step / LONGEST_STEP),
        "firstPerson": str("hands" in args.extras).lower(),
    }
    return "return " + table([f"{name} = {value}" for name, value in fields.items()])


def placed(name: str, position: Vec, yaw: float) -> list[str]:
    moves = [f"{name}->SetPos {axis} {value:.4f}" for axis, value in zip("xyz", position)]
    return [*moves, f"{name}->SetAngle z {yaw:.4f}"]


def main_script(args: argparse.Namespace) -> str:
    """Morrowind's own script language moves things within the frame, where Lua would move them in the next."""
    lines = ["begin main", "long frame", "set frame to frame + 1"]
    for frame in range(1, args.frames + 1):
        lines.append(f"if ( frame == {frame} )")
        if frame == 1:
            lines += ["ToggleCollision", "ToggleGodMode"]
        if frame == 1 and args.scene == "exterior":  # a teleport brings the region's weather at once
            lines.append(f"CenterOnCell {find_scene(args.scene).cell}")
        if frame == 2 and args.next_weather:
            lines.append(f"ChangeWeather {REGION} {WEATHERS.index(args.next_weather)}")
        x, y, z, yaw, _ = pose_at(args, frame)
        if "hands" in args.extras:
            lines += placed("player", (x, y, z), yaw)
        if args.third_person:
            lines += placed("figure", (x, y, z - FIGURE_EYE_HEIGHT), yaw)
        if "mover" in args.extras:
            last_x = extra_places(["mover"], find_scene(args.scene).stage)["mover"][0]
            lines.append(f"mover->SetPos x {last_x - MOVER_SPEED * (args.frames - frame)}")
        lines.append("endif")
    return "\n".join([*lines, "end", ""])
