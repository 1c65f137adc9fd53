"""The Windows archive of the player's tool, cross-built with MinGW and run under Wine."""

import ntpath
import os
import pty
import re
import select
import shutil
import subprocess
import tty
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pytest

from building import SOURCE, build, call, only, tree, write_resources
from testbed.files import write_files

BASE_CONFIG = 'data-local="?userdata?data"\r\nconfig="?userconfig?"\r\nresources=./resources\r\n'


@dataclass
class Windows:
    environment: dict[str, str]
    drive: Path
    download: Path
    fake_engine: Path

    @property
    def user(self) -> Path:
        return only(self.drive, "users/*/Documents/My Games").parents[1]

    def name(self, path: Path) -> str:
        return "C:\\" + "\\".join(path.relative_to(self.drive).parts)

    def run(self, *command: object, status: int = 0) -> str:
        return call("wine", *command, cwd=self.drive, env=self.environment, status=status)

    def put_engine(self, directory: Path, base_config: str = BASE_CONFIG) -> Path:
        write_files(directory, {"openmw.cfg": base_config})
        write_resources(directory / "resources")
        shutil.copy(self.fake_engine, directory / "openmw.exe")
        return directory

    def engine_saw(self) -> list[str]:
        return (self.drive / "arguments").read_bytes().decode("utf-16-le").split("\n")[:-1]


@pytest.fixture(scope="module")
def wine(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Windows]:
    directory = SOURCE / "build-windows"
    build(SOURCE, directory, "--toolchain", SOURCE / "cmake/mingw-w64.cmake")
    shutil.rmtree(directory / "packages", ignore_errors=True)
    call("cpack", cwd=directory)

    scratch = tmp_path_factory.mktemp("wine")
    environment = os.environ | {
        "HOME": str(scratch / "no home"),  # or Wine links Documents to the real one
        "XDG_CONFIG_HOME": str(scratch / "no home"),
        "WINEPREFIX": str(scratch / "prefix"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=d",
        "LC_ALL": "C.UTF-8",
        "ARGUMENTS": "C:\\arguments",
    }
    drive = scratch / "prefix/drive_c"
    drive.mkdir(parents=True)
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(["wineserver", "--persistent"], env=environment, check=True, **quiet)
    subprocess.run(["wine", "wineboot", "--init"], env=environment, check=True, **quiet)
    zipfile.ZipFile(only(directory, "packages/mirrorwind-tool-*-windows-*.zip")).extractall(drive / "Downloads")
    call("x86_64-w64-mingw32-gcc", "-municode", Path(__file__).parent / "fake_engine.c", "-o", scratch / "engine.exe")
    for documents in drive.glob("users/*/Documents"):
        if documents.parent.name != "Public":
            (documents / "My Games").mkdir()
    yield Windows(environment, drive, drive / "Downloads/mirrorwind.exe", scratch / "engine.exe")
    call("wineserver", "--kill", env=environment)
    shutil.rmtree(scratch / "prefix")


@pytest.fixture
def config(wine: Windows) -> Iterator[Path]:
    """The usual configuration of an engine that its installer put in a folder of the player's choice."""
    engine = wine.put_engine(wine.drive / "My Games & More/OpenMW 0.51.0")
    wine.run("reg", "add", r"HKLM\Software\OpenMW.org\OpenMW 0.51.0", "/ve", "/d", wine.name(engine), "/f", "/reg:32")
    files = {"openmw.cfg": '# Mine\r\ndata="C:\\Mods\\Ünï && co"\r\n', "data/mine.omwaddon": ""}
    reader = "fragment a { void main() { omw_GetNormals(vec2(0)); } }"
    write_files(wine.drive / "Mods/Ünï & co", {"Shaders/Réader.omwfx": reader})
    yield write_files(wine.user / "Documents/My Games/OpenMW", files)
    shutil.rmtree(wine.user / "Documents/My Games/OpenMW")


def test_install_status_play_and_uninstall(wine: Windows, config: Path) -> None:
    before = tree(wine.user / "Documents"), tree(wine.user / "AppData/Roaming")
    assert "Installed" in wine.run(wine.download, "install")
    assert f'data="{wine.name(config)}\\mirrorwind-files\\data"\r\n'.encode() in (config / "openmw.cfg").read_bytes()
    assert (config / "settings.cfg").read_bytes() == (
        b"[Post Processing]\r\nenabled = true\r\nchain = mirrorwind\r\n[Shaders]\r\n"
        b"# Mirrorwind needs this for materials. Uninstalling it undoes the change.\r\n"
        b"auto use object specular maps = true\r\nspecular map pattern = _mirrorwind\r\n"
    )
    assert "Nothing was changed" in wine.run(wine.download, "install")
    status = wine.run(wine.download, "status")
    assert "All is well" in status and "Réader" in status

    wine.run(wine.download, "play", status=42)
    play = wine.name(config / "mirrorwind-files/play")
    options = ["--resources", play + "\\resources", "--data-local", play + "\\overlay"]
    assert wine.engine_saw()[1:] == [*options, "--data", wine.name(config / "data")]
    assert "mirrorwindPlay" in (config / "mirrorwind-files/play/overlay/shaders/Réader.omwfx").read_text()
    copied = (config / "mirrorwind-files/play/resources/a.png").stat()
    wine.run(wine.download, "play", status=42)
    assert (config / "mirrorwind-files/play/resources/a.png").stat().st_ctime_ns == copied.st_ctime_ns

    # The installed copy has to remove itself.
    assert "uninstalled" in wine.run(config / "mirrorwind-files/mirrorwind.exe", "uninstall")
    assert (tree(wine.user / "Documents"), tree(wine.user / "AppData/Roaming")) == before


def test_the_start_menu_entry_outlives_the_download(wine: Windows, config: Path) -> None:
    wine.run(shutil.copy(wine.download, wine.drive / "once.exe"), "install")
    (wine.drive / "once.exe").unlink()
    (wine.drive / "arguments").unlink(missing_ok=True)
    shortcut = only(wine.user, "**/Programs/OpenMW with Mirrorwind.lnk")
    wine.run("start", wine.name(shortcut))  # returns once all that it started have closed their output
    assert "--resources" in wine.engine_saw()
    wine.run(wine.download, "uninstall")
    assert not shortcut.exists()


def test_arguments_reach_the_command_as_they_were(wine: Windows, config: Path) -> None:
    words = ["a b", "", 'say "hi"', "ends with\\", 'back\\"slash', "A&B", "ü", "a/b", "*"]
    wine.run(wine.download, "play", "--", wine.fake_engine, *words, status=42)
    assert wine.engine_saw()[1 : len(words) + 2] == [*words, "--resources"]


def test_a_portable_engine_in_a_folder_with_other_letters_gets_ascii_arguments(wine: Windows) -> None:
    engine = wine.put_engine(wine.drive / "Игры/Zoë's", "resources=./resources\r\ndata-local=?local?data\r\n")
    (engine / "data").mkdir()
    tool = shutil.copy(wine.download, engine)
    before = tree(engine)
    wine.run(tool, "install")
    wine.run(tool, "play", status=42)
    options = ["--resources", "resources", "--data-local", "overlay", "--data", "..\\..\\data"]
    assert wine.engine_saw() == [wine.name(engine / "mirrorwind-files/play"), *options]
    wine.run(tool, "uninstall")
    assert tree(engine) == before


@pytest.mark.parametrize("version", ["0.51.0", "0.52.0"], ids=["packed", "unpatched"])
def test_a_profile_with_other_letters_is_named_in_ascii(wine: Windows, config: Path, version: str) -> None:
    engine = wine.put_engine(wine.drive / f"Engine {version}", 'config="?userconfig?"\r\nresources=./resources\r\n')
    (engine / "resources/version").write_text(version)
    profile = write_files(wine.drive / f"Профиль {version}", {"openmw.cfg": ""})
    wine.run(wine.download, "play", "--config", wine.name(profile), "--", wine.name(engine / "openmw.exe"), status=42)
    directory, *options = wine.engine_saw()
    assert "".join(options).isascii() and options[:3] == ["--replace", "config", "--config"]
    assert ntpath.normpath(ntpath.join(directory, options[3])) == wine.name(profile)
    assert ("--resources" in options) == (version == "0.51.0")


def test_uninstall_waits_for_a_running_game(wine: Windows, config: Path) -> None:
    wine.run(wine.download, "install")
    game = write_files(wine.drive, {"game.bat": f"{wine.name(wine.download)} uninstall 2>&1\r\n"}) / "game.bat"
    assert "OpenMW is running" in wine.run(wine.download, "play", "--", "cmd", "/c", wine.name(game), status=2)
    assert "uninstalled" in wine.run(wine.download, "uninstall")


def test_a_double_click_offers_to_install_and_leaves_the_window_open(wine: Windows, config: Path) -> None:
    # Under Wine, a program on a terminal has a console to itself, as after a double click.
    keyboard, terminal = pty.openpty()
    tty.setraw(terminal)  # or an Enter that comes before Wine does this arrives as a line feed
    process = subprocess.Popen(
        ["wine", wine.download], env=wine.environment, stdin=terminal, stdout=terminal, stderr=terminal
    )

    def wait_for(word: bytes) -> None:
        shown = b""
        while word not in re.sub(rb"\x1b\[[?\d;]*\w", b"", shown):
            assert select.select([keyboard], [], [], 60)[0], shown
            shown += os.read(keyboard, 4096)

    try:
        wait_for(b"[y]")
        assert not (config / "mirrorwind-files").exists()
        os.write(keyboard, b"\r")
        wait_for(b"window.")
        assert (config / "mirrorwind-files").exists() and process.poll() is None
        os.write(keyboard, b"\r")
        assert process.wait(60) == 0
    finally:
        process.kill()
    wine.run(wine.download, "uninstall")
