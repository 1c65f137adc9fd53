"""The harness draws the same whatever instructions the processor offers llvmpipe."""

from pathlib import Path

from pictures import agreement
from programs import BIN, HARNESS, SOURCE, Renderer
from testbed.sandbox import on_the_engines_mesa

PROBES = SOURCE / "tests/engine/play"


def test_the_engines_mesa_draws_as_it_does_without_avx(tmp_path: Path) -> None:
    """Left to use AVX-512, this Mesa gets about 100 pixels wrong, as in the rows of texelFetchOffset."""
    harness = Renderer([HARNESS, "render"], tmp_path, "harness")
    inside = on_the_engines_mesa([tmp_path], [BIN, PROBES])
    options = ("--scene", "hall", "--data", PROBES, "--chain", "every_route", "--size", "480x270", "--frames", 1)
    without_avx = harness(*options, through=[*inside, "--setenv", "GALLIUM_OVERRIDE_CPU_CAPS", "sse4.1"])
    assert agreement(harness(*options, through=inside), without_avx) >= 0.9999
