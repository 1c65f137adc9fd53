"""The references hold on the engine's Mesa too, which is years newer than the one that drew them."""

import re
from pathlib import Path

from programs import BIN, HARNESS, SOURCE, run
from testbed.root import engine_root
from testbed.sandbox import on_the_engines_mesa


def test_the_reference_suite_passes(tmp_path: Path) -> None:
    read_only = [SOURCE / "postprocessing", SOURCE / "reference-images", SOURCE / "tests", BIN]
    command = on_the_engines_mesa([tmp_path], read_only)
    result = run(*command, "--chdir", SOURCE, HARNESS, "test", "--report", tmp_path)
    assert result.returncode == 0, result.stdout

    installed = (engine_root() / "var/lib/dpkg/status").read_text()
    version = re.search(r"^Package: libegl-mesa0$.*?^Version: ([\d.]+)", installed, re.MULTILINE | re.DOTALL)
    assert version and f"Mesa {version[1]}" in result.stdout
