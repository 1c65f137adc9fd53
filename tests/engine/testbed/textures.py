"""The game's textures."""

import io
import math
from collections.abc import Callable

from PIL import Image

Pixel = tuple[int, int, int, int]


def encode(image: Image.Image, file_format: str) -> bytes:
    stream = io.BytesIO()
    image.save(stream, file_format)
    return stream.getvalue()


def paint(size: int, colour_at: Callable[[int, int], Pixel]) -> bytes:
    pixels = bytes(c for y in range(size) for x in range(size) for c in colour_at(x, y))
    return encode(Image.frombytes("RGBA", (size, size), pixels), "PNG")


def checker(even: Pixel, odd: Pixel) -> bytes:
    return paint(64, lambda x, y: odd if (x // 32 + y // 32) % 2 else even)


def solid_dds(colour: Pixel) -> bytes:
    """For the textures whose .dds names are fixed in the engine."""
    return encode(Image.new("RGBA", (4, 4), colour), "DDS")


def textures() -> dict[str, bytes]:
    def grate(x: int, y: int) -> Pixel:
        return (240, 150, 30, 0 if math.hypot(x - 31.5, y - 31.5) < 24 else 255)

    def puff(x: int, y: int) -> Pixel:
        return (255, 255, 255, round(255 * max(0, 1 - math.hypot(x - 31.5, y - 31.5) / 32)))

    invisible = ("tx_sun_05", "tx_sun_flash_grey_05", "tx_sky_clear")
    return {
        "checker.png": checker((235, 235, 235, 255), (30, 30, 40, 255)),
        "grate.png": paint(64, grate),
        "puff.png": paint(64, puff),
        "haze.png": checker((255, 128, 128, 255), (128, 255, 128, 255)),
        "tx_raindrop_01.dds": solid_dds((220, 225, 235, 120)),
        "sand.png": checker((205, 185, 130, 255), (190, 170, 115, 255)),
        "grass.png": checker((70, 135, 55, 255), (55, 115, 45, 255)),
        "rock.png": checker((125, 115, 115, 255), (100, 92, 92, 255)),
        "_land_default.dds": solid_dds((110, 100, 80, 255)),
        **{f"water/water{i:02}.dds": solid_dds((40, 80, 110, 255)) for i in range(32)},
        **{f"{name}.dds": solid_dds((0, 0, 0, 0)) for name in invisible},
    }
