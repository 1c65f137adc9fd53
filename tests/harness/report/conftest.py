"""A real report of 200 cases, open in Chromium."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest
from PIL import Image, PngImagePlugin
from selenium import webdriver  # type: ignore[import]

SOURCE = Path(__file__).resolve().parents[3]
HARNESS = Path(os.environ.get("MIRRORWIND_BIN_DIR", SOURCE / "build/bin")).resolve() / "omwfx-harness"

# Red rises by 2 from one column to the next, and green by 3 from the bottom row up.
RAMP = """fragment main { void main() {
    omw_FragColor = vec4(floor(gl_FragCoord.xy) * vec2(2.0, 3.0), 200.0, 255.0) / 255.0;
} }
technique { passes = main; }"""
COUNT = """render_target Depths { width = 4; height = 2; internal_format = r32f; }
fragment store(target = Depths) { void main() { omw_FragColor = vec4(100.0 * gl_FragCoord.x); } }
fragment main { void main() { omw_FragColor = vec4(float(omw.frameNumber) / 25.5, 0.0, float(BLUE), 1.0); } }
technique { passes = store, main; }"""
BROKEN = 'fragment main { void main() { nonsense; /* </pre><img src=x onerror="alert(1)"> \x01 \xff */ } }\n'


@pytest.fixture(scope="session")
def report(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The references of case-050 and case-150 have a blue of 100, and the last case does not compile."""
    project = tmp_path_factory.mktemp("project")
    (project / "shaders").mkdir()
    (project / "shaders/ramp.omwfx").write_text(RAMP)
    (project / "shaders/broken.omwfx").write_text(BROKEN + "technique { passes = main; }", encoding="latin-1")
    suite = project / "suite.toml"
    cases = "".join(f"[[case]]\nname = 'case-{number:03}'\n" for number in range(1, 200))
    suite.write_text("data = '.'\nscene = 'contrast'\nchain = 'ramp'\nsize = '96x54'\nframes = 1\n" + cases)
    subprocess.run([HARNESS, "update", suite], check=True, capture_output=True)

    for name in ("case-050.png", "case-150.png"):
        red, green, blue = Image.open(project / name).split()
        Image.merge("RGB", (red, green, blue.point(lambda _: 100))).save(project / name)
    suite.write_text(suite.read_text() + "[[case]]\nname = \"Vivec's &amp; {{name}} é #1\"\nchain = 'broken'\n")
    assert subprocess.run([HARNESS, "test", suite, "--report", project / "out"], capture_output=True).returncode == 1
    return project / "out"


@pytest.fixture(scope="session")
def findings(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A project whose report, out/index.html, has a case for each kind of finding, from a run with options."""
    project = tmp_path_factory.mktemp("findings")
    (project / "my mod/shaders").mkdir(parents=True)
    (project / "my mod/shaders/ramp.omwfx").write_text(RAMP)
    shutil.copy(SOURCE / "postprocessing/shaders/mirrorwind_zebra.omwfx", project / "my mod/shaders")
    suite = project / "suite.toml"
    text = "scene = 'contrast'\nchain = 'ramp'\nsize = '96x54'\nframes = 1\n"
    text += "".join(f"[[case]]\nname = '{name}'\n" for name in ("a patch [1]", "gamma", "floats"))
    suite.write_text(text + "scene = 'sphere'\nchain = 'mirrorwind_zebra'\nsize = '320x180'\n")
    options = ["suite.toml", "--shard", "1/1", "--data", "my mod", "--engine", "0.50"]
    subprocess.run([HARNESS, "update", *options], cwd=project, check=True, capture_output=True)

    suite.write_text(suite.read_text() + "banding = true\n")
    patched = Image.open(project / "a patch [1].png")
    patched.paste((255, 255, 0), (20, 30, 24, 34))
    patched.save(project / "a patch [1].png")
    gamma = PngImagePlugin.PngInfo()
    gamma.add(b"gAMA", (100000).to_bytes(4, "big"))
    Image.open(project / "gamma.png").save(project / "gamma.png", pnginfo=gamma)
    assert subprocess.run([HARNESS, "test", *options, "--report", "out"], cwd=project, capture_output=True).returncode
    return project


@pytest.fixture(scope="session")
def film(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """A report of frames 2 to 4, whose red is ten times their number. Frame 3 has gained blue."""
    project = tmp_path_factory.mktemp("film")
    (project / "shaders").mkdir()
    (project / "suite.toml").write_text(
        "data = '.'\nscene = 'contrast'\nchain = 'count'\nsize = '96x54'\nframes = 5\nfilm = 3\n"
        "mask = [4, 4, 20, 10]\n[[case]]\nname = 'count'\n"
    )
    for blue, command in (("0.0", ["update"]), ("omw.frameNumber == 3", ["test", "--report", "out"])):
        (project / "shaders/count.omwfx").write_text(COUNT.replace("BLUE", blue))
        subprocess.run([HARNESS, *command, "suite.toml"], cwd=project, capture_output=True)
    return project / "out/index.html"


@pytest.fixture(scope="session")
def browser() -> Iterator[Any]:
    chromium, driver = shutil.which("chromium"), shutil.which("chromedriver")
    assert chromium and driver, "install chromium and chromium-driver"
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update"
    for flag in flags.split() + ["window-size=1400,900"] + ["no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(service=webdriver.chrome.service.Service(driver), options=options) as chrome:
        yield chrome


@pytest.fixture
def page(browser: Any, report: Path, tmp_path: Path) -> Iterator[Any]:
    """Opened from a copy that has no other file beside it."""
    browser.get(Path(shutil.copy(report / "index.html", tmp_path)).as_uri())
    yield browser
    assert browser.get_log("browser") == []


@pytest.fixture
def findings_page(browser: Any, findings: Path) -> Iterator[Any]:
    browser.get("about:blank")
    browser.get((findings / "out/index.html").as_uri())
    yield browser
    assert browser.get_log("browser") == []


@pytest.fixture
def phone(findings_page: Any) -> Iterator[Any]:
    screen = {"width": 390, "height": 844, "deviceScaleFactor": 1, "mobile": True}
    findings_page.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
    findings_page.refresh()
    yield findings_page
    findings_page.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
