"""How well materials are read from alpha. One technique stands in for the scene, so that the truth is known."""

from pathlib import Path

import numpy as np
import pytest

from pictures import Picture
from programs import PACK, Renderer, write_techniques

FIRST_SHINY, BAND = 7, 24
TECHNIQUE = """shared {
%s
%s
float hash(vec2 point) { return fract(sin(dot(point, vec2(12.9898, 78.233))) * 4375.85453); }
float cloud(vec2 point)
{
    vec2 cell = floor(point);
    vec2 rows = mix(vec2(hash(cell), hash(cell + vec2(0.0, 1.0))), vec2(hash(cell + vec2(1.0, 0.0)), hash(cell + 1.0)),
                    fract(point.x));
    return mix(rows.x, rows.y, fract(point.y));
}
float behindSmoke(float alpha, float smoke) { return floor(255.0 * mix(alpha, smoke, smoke) + 0.5) / 255.0; }
}
fragment main { void main() { vec2 pixel = gl_FragCoord.xy; float alpha; %%s } }
technique { passes = main; }
""" % tuple((PACK / f"src/material_{part}.glsl").read_text() for part in ("code", "reading"))
SEND = """int material = int(%s);
alpha = mirrorwindEncodeMaterial(material, pixel);
%s;
omw_FragColor = vec4(0.0, float(material) / 255.0, 0.0, alpha);"""
READ = """omw_FragColor = omw_GetLastShader(pixel * omw.rcpResolution);
omw_FragColor.r = float(mirrorwindReadMaterial(pixel, alpha)) / 255.0;"""
SMOKES = {
    "a puff": "alpha = behindSmoke(alpha, 0.2 * cloud(pixel / 30.0))",
    "three puffs": "for (float n = 0.0; n < 3.0; ++n) alpha = behindSmoke(alpha, 0.09 * cloud(pixel / 20.0 + 9.3 * n))",
}
INSIDE_BANDS = np.ix_(*[abs(np.arange(11 * BAND) % BAND - (BAND - 1) / 2) < BAND / 2 - 2] * 2)
ROUGH_ALPHAS = {
    "small puffs": "alpha = behindSmoke(alpha, 0.2 * cloud(pixel / 4.0))",
    "a texture": "alpha = 1.0 - 0.08 * cloud(pixel / 1.7)",
}


def found_and_sent(harness: Renderer, directory: Path, material: str, cover: str = "") -> tuple[Picture, Picture]:
    write_techniques(directory, send=TECHNIQUE % (SEND % (material, cover)), read=TECHNIQUE % READ)
    size = f"{11 * BAND}x{11 * BAND}"
    picture = harness("--scene", "sphere", "--size", size, "--frames", 1, "--data", directory, "--chain", "send,read")
    return picture[..., 0], picture[..., 1]


def test_only_a_pixel_at_an_edge_can_take_its_neighbours_material(harness: Renderer, tmp_path: Path) -> None:
    found, sent = found_and_sent(harness, tmp_path, "10.99 * hash(floor(mat2(0.8, 0.6, -0.6, 0.8) * pixel / 30.0))")
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(sent, 2, mode="edge"), (5, 5))
    is_inside = windows.min(axis=(2, 3)) == windows.max(axis=(2, 3))
    assert len(np.unique(sent)) == 11
    assert (found == sent)[is_inside].all()
    assert (found == sent)[~is_inside].mean() > 0.95


@pytest.mark.parametrize("smoke", SMOKES)
def test_thin_smoke_hides_few_pixels_and_makes_none_shine(harness: Renderer, tmp_path: Path, smoke: str) -> None:
    pictures = found_and_sent(harness, tmp_path, f"pixel.y / {BAND}.0", SMOKES[smoke])
    found, sent = (picture[INSIDE_BANDS] for picture in pictures)
    print(f"{(found == sent)[sent > 0].mean():.1%} right behind {smoke}")
    assert (found == sent)[sent > 0].mean() > 0.9
    assert (found[sent < FIRST_SHINY] >= FIRST_SHINY).mean() < 0.0005


def test_an_even_veil_neither_adds_nor_takes_away_much_shine(harness: Renderer, tmp_path: Path) -> None:
    # With no slope to dither it, rounding can merge two depths of a pattern over the whole veil.
    veil = f"alpha = behindSmoke(alpha, 0.02 * ceil(pixel.x / {BAND}.0))"
    found, sent = (picture[INSIDE_BANDS] for picture in found_and_sent(harness, tmp_path, f"pixel.y / {BAND}.0", veil))
    assert (found[sent < FIRST_SHINY] < FIRST_SHINY).all()
    assert (found[sent >= FIRST_SHINY] >= FIRST_SHINY).mean() > 0.9


@pytest.mark.parametrize("cover", ROUGH_ALPHAS)
def test_rough_alpha_is_no_material(harness: Renderer, tmp_path: Path, cover: str) -> None:
    found, _ = found_and_sent(harness, tmp_path, "0", ROUGH_ALPHAS[cover])
    assert (found > 0).mean() < 0.0005
