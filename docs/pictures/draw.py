#!/usr/bin/python3
"""Draws the pictures of the README and the docs again, with the harness that ./run has built."""

import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

HERE = Path(__file__).resolve().parent
SOURCE = HERE.parents[1]
GAP = 4
DEFAULTS = ("--size=1280x720", "--frames=4", "--normals=oct24")
RESTORING = "return MIRRORWIND_PACKED == 0 &&"  # in isRounded
STILL_LIFE_DETAIL = (400, 370, 880, 640)
WALK = "-50,-470,105,3,1;-50,-440,105,3,1;-45,-390,105,3,38;-40,-350,105,12,38;-50,-470,105,3,1"
WALK_FRAMES = 45


def render(scene: str, *options: str) -> Image.Image:
    with tempfile.NamedTemporaryFile(suffix=".png") as out:
        command = [str(SOURCE / "build/bin/omwfx-harness"), "render", "--data", str(SOURCE / "postprocessing")]
        command += ["--scene", scene, "--out", out.name]
        given = {option.partition("=")[0] for option in options}
        command += [option for option in DEFAULTS if option.partition("=")[0] not in given]
        command += ["--live-settings", "true"]  # so that the driver compiles the pack once
        subprocess.run([*command, *options], check=True)
        return Image.open(out.name).convert("RGB")


def effect(scene: str, *settings: str) -> Image.Image:
    return render(scene, "--chain=mirrorwind", *(f"--uniform=mirrorwind:{setting}" for setting in settings))


def still_life(is_packed: bool) -> Image.Image:
    with tempfile.TemporaryDirectory() as data:
        text = (SOURCE / "postprocessing/shaders/mirrorwind.omwfx").read_text()
        Path(data, "shaders").mkdir()
        Path(data, "shaders/unrestored.omwfx").write_text(text.replace(RESTORING, "return false &&"))
        options = ("--data", data, "--chain=unrestored", "--materials=true")
        return render("still_life", *options, f"--normals={'oct24' if is_packed else 'rgb8'}").crop(STILL_LIFE_DETAIL)


def walk(memory: int) -> list[Image.Image]:
    options = ["--chain=mirrorwind", f"--uniform=mirrorwind:uMemory={memory}"]
    options += [f"--path={WALK}", f"--frames={WALK_FRAMES}", f"--film={WALK_FRAMES}", "--time-step=0.08"]
    film = render("hall", *options, "--size=640x360")
    return [film.crop((0, top, 640, top + 360)) for top in range(0, film.height, 360)]


def sheet_of(width: int, *rows: Sequence[Image.Image]) -> Image.Image:
    height = width * rows[0][0].height // rows[0][0].width
    sheet = Image.new("RGB", ((width + GAP) * len(rows[0]) - GAP, (height + GAP) * len(rows) - GAP))
    for y, row in enumerate(rows):
        for x, tile in enumerate(row):
            sheet.paste(tile.resize((width, height), Image.Resampling.LANCZOS), (x * (width + GAP), y * (height + GAP)))
    return sheet


def save(name: str, width: int, *rows: Sequence[Image.Image]) -> None:
    sheet_of(width, *rows).save(HERE / name, quality=90, subsampling=0, optimize=True)


def main() -> None:
    scenes = ("hall", "lane", "lake")
    save("before-after.jpg", 520, [render(scene) for scene in scenes], [effect(scene) for scene in scenes])
    zebra = [render("sphere", "--chain=mirrorwind_zebra", f"--normals={normals}") for normals in ("rgb8", "oct24")]
    save("zebra.png", 480, [picture.crop((400, 450, 880, 720)) for picture in zebra])
    save("still-life.png", 480, [still_life(is_packed) for is_packed in (False, True)])
    first, *rest = (sheet_of(440, pair) for pair in zip(walk(0), walk(15)))
    first.save(HERE / "memory.webp", save_all=True, append_images=rest, duration=80, quality=70)
    for scene, setting, values in (
        ("hall", "uFloors", (0, 1, 3)),
        ("hall", "uRoughness", (0, 0.02, 0.15)),
        ("lane", "uPuddles", (0, 0.5, 1)),
        ("lake", "uWater", (0, 1, 3)),
        ("hall", "uView", (1, 2, 3, 4)),
    ):
        save(f"{setting}.jpg", 1200 // len(values), [effect(scene, f"{setting}={value}") for value in values])


if __name__ == "__main__":
    main()
