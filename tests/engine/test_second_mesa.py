"""The references hold on the engine's Mesa too, which is years newer than the one that drew them."""

import re
import sysconfig
from pathlib import Path

from programs import BIN, HARNESS, SOURCE, run
from testbed.root import engine_root
from testbed.sandbox import inside_root


def test_the_reference_suite_passes(tmp_path: Path) -> None:
    # The root's libraries come first. The host's supply the few that only the harness needs.
    libraries = f"/usr/lib/{sysconfig.get_config_var('MULTIARCH')}"
    command = inside_root([tmp_path]) + ["--ro-bind", libraries, "/mnt/host"]
    command += ["--setenv", "LD_LIBRARY_PATH", f"{libraries}:/mnt/host"]
    for directory in (SOURCE / "postprocessing", SOURCE / "reference-images", SOURCE / "tests", BIN):
        command += ["--ro-bind", str(directory), str(directory)]
    result = run(*command, "--chdir", SOURCE, HARNESS, "test", "--report", tmp_path)
    assert result.returncode == 0, result.stdout

    installed = (engine_root() / "var/lib/dpkg/status").read_text()
    version = re.search(r"^Package: libegl-mesa0$.*?^Version: ([\d.]+)", installed, re.MULTILINE | re.DOTALL)
    assert version and f"Mesa {version[1]}" in result.stdout
