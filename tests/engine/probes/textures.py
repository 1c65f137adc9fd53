"""Textures: file formats, dimensions, orientation and sampling."""

import io
import random
import struct
from typing import Any

import numpy as np
from PIL import Image

from .probe import Probe

SHOWN = "uv.x < 0.8 ? omw_Texture2D(T, LOOKUP).rgb : omw_Texture2D(T, LOOKUP).aaa"
NEAREST = "mag_filter = nearest;"
OUTSIDE = "uv * 2.0 - 0.5"


def picture(width: int = 8, height: int = 6) -> Image.Image:
    """Unlike itself when flipped or with channels swapped."""
    y, x = np.mgrid[:height, :width]
    channels = (x * 255 // width, y * 255 // height, (x + 2 * y) % 3 * 100, 255 - (x + y) * 200 // (width + height))
    return Image.fromarray(np.dstack(channels).astype(np.uint8))


def encoded(image: Image.Image, file_format: str = "PNG", **options: Any) -> bytes:
    stream = io.BytesIO()
    image.save(stream, file_format, **options)
    return stream.getvalue()


def dds(size: int, four_cc: bytes, byte_count: int, levels: int = 1, depth: int = 0) -> bytes:
    """Any bytes are valid texels. Without a four_cc they are BGRA."""
    flags = 0x1007 | 0x20000 * (levels > 1) | 0x800000 * (depth > 0)
    masks = (0, 0, 0, 0, 0) if four_cc else (32, 0xFF0000, 0xFF00, 0xFF, 0xFF000000)
    header = struct.pack("<7I44x", 124, flags, size, size, 0, depth, levels)
    header += struct.pack("<2I4s5I", 32, 4 if four_cc else 0x41, four_cc, *masks)
    header += struct.pack("<2I12x", 0x1000, 0x200000 * (depth > 0))
    return b"DDS " + header + random.Random(size).randbytes(byte_count)


def with_origin(tga: bytes, right: bool, top: bool) -> bytes:
    return tga[:17] + bytes([tga[17] & 0x0F | 0x10 * right | 0x20 * top]) + tga[18:]


def texture(
    file: str, data: bytes, keys: str = NEAREST, colour: str = SHOWN, lookup: str = "uv", dims: int = 2
) -> Probe:
    block = f'sampler_{dims}d T {{ source = "textures/{file}"; {keys} }}'
    return Probe(file.partition(".")[0], colour.replace("LOOKUP", lookup), block, files={f"textures/{file}": data})


RGBA, RGB = picture(), picture().convert("RGB")
FORMATS = [
    *(texture(f"png_{mode.lower()}.png", encoded(RGBA.convert(mode))) for mode in ("RGBA", "RGB", "LA", "L", "1")),
    texture("png_palette.png", encoded(RGB.quantize(16))),
    texture("png_palette_with_alpha.png", encoded(RGBA.quantize(16))),
    texture("png_colour_key.png", encoded(RGB, transparency=RGB.getpixel((7, 0)))),
    texture("png_16_bit.png", encoded(Image.fromarray(np.asarray(RGBA)[..., 0].astype(np.int32) * 250 + 999))),
    texture("png_odd_row_length.png", encoded(picture(5, 3).convert("RGB"))),
    texture("tga_rgba.tga", encoded(RGBA, "TGA")),
    texture("tga_top_first.tga", encoded(RGB, "TGA", orientation=1)),
    texture("tga_run_length.tga", encoded(RGBA, "TGA", compression="tga_rle")),
    texture("tga_right_first.tga", with_origin(encoded(RGB, "TGA"), right=True, top=False)),
    texture("tga_top_right_first.tga", with_origin(encoded(RGBA, "TGA"), right=True, top=True)),
    texture("tga_right_run_length.tga", with_origin(encoded(RGB, "TGA", compression="tga_rle"), right=True, top=False)),
    texture("tga_right_palette.tga", with_origin(encoded(RGB.quantize(16), "TGA"), right=True, top=False)),
    texture("tga_palette.tga", encoded(RGB.quantize(16), "TGA")),
    texture("tga_grey.tga", encoded(RGB.convert("L"), "TGA")),
    texture("jpeg.jpg", encoded(picture(16, 12).convert("RGB"), "JPEG", quality=95)),
    texture("jpeg_grey.jpeg", encoded(picture(16, 12).convert("L"), "JPEG", quality=95)),
    texture("bmp.bmp", encoded(RGB, "BMP")),
    texture("dds_rgba.dds", encoded(RGBA, "DDS")),
    texture("dds_rgb.dds", encoded(RGB, "DDS")),
    texture("dds_dxt1.dds", dds(4, b"DXT1", 8)),
    texture("dds_dxt3.dds", dds(4, b"DXT3", 16)),
    texture("dds_dxt5.dds", dds(4, b"DXT5", 16)),
    texture("dds_bc4.dds", dds(12, b"ATI1", 72)),
    texture("dds_bc4u.dds", dds(8, b"BC4U", 32)),
    texture("dds_bc5_of_nine_blocks.dds", dds(12, b"ATI2", 144)),
    texture("dds_part_of_a_block.dds", dds(6, b"DXT1", 32)),
    texture("dds_bc5.dds", dds(4, b"ATI2", 16)),
    texture("dds_own_mipmaps.dds", dds(4, b"", 84, levels=3), colour="textureLod(T, uv, floor(uv.x * 3.0))"),
    texture("truncated.png", encoded(RGB)[:60]),
    texture("unknown_extension.txt", encoded(RGB)),
    Probe("missing", "omw_Texture2D(T, uv).rg, textureSize(T, 0).x / 10.0", 'sampler_2d T { source = "a.png"; }'),
    Probe(
        "name_ignores_case_and_slashes",
        "omw_Texture2D(T, uv)",
        'sampler_2d T { source = "TEXTURES\\some/FILE.png"; }',
        files={"Textures/Some/File.PNG": encoded(RGB)},
    ),
]

PNG, LARGE, VOLUME = encoded(RGBA), encoded(picture(64, 64)), dds(4, b"", 256, depth=4)
LEVELS = "textureLod(T, uv, floor(uv.x * 8.0) * 0.75 + 0.1)"
IN_VOLUME = "omw_Texture3D(T, vec3(uv, uv.x * 2.0 - 0.5))"
SAMPLING = [
    texture("default_filter.png", PNG, ""),
    texture("default_wrap.png", PNG, "", lookup=OUTSIDE),
    texture("wrap_repeat_mirror.png", PNG, "wrap_s = repeat; wrap_t = mirror;", lookup=OUTSIDE),
    texture("wrap_border.png", PNG, "wrap_s = clamp_to_border; wrap_t = clamp_to_edge;", lookup=OUTSIDE),
    texture("default_mipmaps.png", LARGE, "", LEVELS),
    texture("min_linear.png", LARGE, "min_filter = linear;", LEVELS),
    texture("min_nearest_mipmap_nearest.png", LARGE, "min_filter = nearest_mipmap_nearest;", LEVELS),
    texture("internal_format_red.png", PNG, "internal_format = red;"),
    texture("internal_format_rgb.png", PNG, "internal_format = rgb;"),
    texture("internal_format_float.png", PNG, "internal_format = rgba16f; source_type = float;"),
    texture("source_format_alone.png", PNG, "source_format = bgra;"),
    texture("compression_auto.png", PNG, "compression = auto; internal_format = rg;"),
    texture("compression_dxt1.png", LARGE, "compression = s3tc_dxt1;"),
    texture("compression_dxt5.png", LARGE, "compression = s3tc_dxt5;"),
    texture("compression_rgtc2.png", LARGE, "compression = rgtc2;"),
    texture("line.png", encoded(picture(8, 1)), "", "omw_Texture1D(T, uv.x * 2.0 - 0.5)", dims=1),
    texture("line_repeats.png", encoded(picture(8, 1)), "wrap_s = repeat;", "omw_Texture1D(T, uv.x * 2.0)", dims=1),
    texture("line_of_odd_length.png", encoded(picture(5, 1)), "", "omw_Texture1D(T, uv.x)", dims=1),
    texture("line_from_a_picture.png", encoded(picture(8, 4)), "", "omw_Texture1D(T, uv.x)", dims=1),
    texture("volume.dds", VOLUME, "min_filter = linear;", IN_VOLUME, dims=3),
    texture("volume_repeats.dds", VOLUME, f"{NEAREST} wrap_r = repeat;", IN_VOLUME, dims=3),
    texture("volume_from_a_picture.png", PNG, "min_filter = linear;", IN_VOLUME, dims=3),
]
