import shutil
import subprocess
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pytest
from conftest import HARNESS
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

ODD_NAME = "Vivec's &amp; {{name}} é #1"
PATCH = "a patch [1]"
REFERENCE_BLUE, RESULT_BLUE = 100, 200


def find(page: Any, selector: str) -> Any:
    return page.find_element("css selector", selector)


def press(page: Any, *keys: str) -> None:
    ActionChains(page).send_keys(*keys).perform()


def listed(page: Any) -> list[str]:
    script = "return [...document.querySelectorAll('nav a')].filter(link => link.offsetParent).map(link => link.title)"
    return list(page.execute_script(script))


def wait_for(page: Any, name: str) -> None:
    WebDriverWait(page, 20, 0.05).until(lambda _: find(page, "#viewer").get_attribute("data-case") == name)
    assert find(page, "article:not([hidden]) h2").text == name


def stage_row(page: Any) -> list[tuple[int, ...]]:
    """The colours across the stage, a little above its middle."""
    script = """const stage = document.getElementById('stage');
        const copy = new OffscreenCanvas(stage.width, 1).getContext('2d');
        copy.drawImage(stage, 0, -Math.round(0.4 * stage.height));
        return [...copy.getImageData(0, 0, stage.width, 1).data];"""
    data = page.execute_script(script)
    return [tuple(data[start : start + 3]) for start in range(0, len(data), 4) if data[start + 3] == 255]


def share_of_reference(page: Any) -> float:
    row = stage_row(page)
    return sum(blue == REFERENCE_BLUE for _, _, blue in row) / len(row)


def test_failures_come_first_and_the_first_is_shown(page: Any) -> None:
    wait_for(page, "case-050")
    assert find(page, "h1").text == "3 failed, 197 passed"
    assert listed(page)[:4] == ["case-050", "case-150", ODD_NAME, "case-001"]
    assert len(listed(page)) == 200
    assert find(page, "article:not([hidden]) .over .name").text == "colour shift"


def test_the_slider_follows_the_keys_and_the_mouse(page: Any) -> None:
    wait_for(page, "case-050")
    press(page, "2")
    assert share_of_reference(page) == pytest.approx(0.5, abs=0.02)
    press(page, *[Keys.ARROW_RIGHT] * 4)
    assert share_of_reference(page) == pytest.approx(0.7, abs=0.02)
    quarter = len(stage_row(page)) // 4
    ActionChains(page).drag_and_drop_by_offset(find(page, "#stage"), -quarter, 0).perform()
    assert share_of_reference(page) == pytest.approx(0.25, abs=0.02)


def test_each_view_shows_its_picture(page: Any) -> None:
    wait_for(page, "case-050")
    for key, blue in (("3", REFERENCE_BLUE), ("4", RESULT_BLUE)):
        press(page, key)
        assert {colour[2] for colour in stage_row(page)} == {blue}
    find(page, "[data-view=heat]").click()
    assert len(set(stage_row(page))) == 1, "the difference is the same everywhere"
    assert find(page, "#legend").is_displayed()


def test_zoom_reaches_single_pixels_and_reads_their_levels(page: Any) -> None:
    wait_for(page, "case-050")
    press(page, "4", "++++++")
    row = stage_row(page)
    assert row.count(row[len(row) // 2]) == 128
    ActionChains(page).move_to_element_with_offset(find(page, "#stage"), 64, 64).perform()
    assert find(page, "#readout").text.split() == "48,27 reference 96 78 100 result 96 78 200".split()
    ActionChains(page).drag_and_drop_by_offset(find(page, "#stage"), -256, 0).perform()
    assert stage_row(page)[10][0] == row[10][0] + 4
    press(page, "0")
    assert len(set(stage_row(page))) == 96


def test_the_filter_and_the_keys_move_through_the_cases(page: Any) -> None:
    press(page, "j")
    wait_for(page, "case-150")
    press(page, "/", "CASE-19", Keys.ENTER)
    assert listed(page) == [f"case-19{digit}" for digit in range(10)]
    press(page, Keys.ARROW_DOWN, "jk")
    wait_for(page, "case-191")
    press(page, "f")
    assert find(page, "#none").is_displayed()
    press(page, "/", Keys.BACKSPACE)
    assert listed(page) == ["case-050", "case-150", ODD_NAME]


def test_escape_ends_the_filter(page: Any) -> None:
    press(page, "/", "case-19", Keys.ESCAPE)
    assert find(page, "#filter").get_attribute("value") == ""
    assert len(listed(page)) == 200
    press(page, "j")
    wait_for(page, "case-191")


def test_the_address_names_the_case_that_is_shown_through_any_filter(page: Any) -> None:
    find(page, "nav a[title=case-150]").click()
    press(page, "/", "case-007")
    wait_for(page, "case-007")
    assert page.current_url.endswith("#case-007")
    press(page, Keys.ESCAPE)
    find(page, "nav a[title=case-150]").click()
    wait_for(page, "case-150")
    press(page, "f")
    page.back()
    wait_for(page, "case-007")
    assert "case-007" in listed(page)


def test_the_focus_goes_with_the_keys(page: Any) -> None:
    find(page, "nav a[title=case-001]").click()
    press(page, "jjk", Keys.ENTER)
    assert page.switch_to.active_element.get_attribute("title") == "case-002"
    wait_for(page, "case-002")


def test_a_failures_commands_reproduce_and_accept_it(findings_page: Any, findings: Path, tmp_path: Path) -> None:
    page, project = findings_page, shutil.copytree(findings, tmp_path / "copy")

    def obey(command: str) -> tuple[int, str]:
        line = find(page, f"article:not([hidden]) .{command}").text
        assert "--engine 0.50" in line
        ran = subprocess.run(f"PATH='{HARNESS.parent}'; {line}", shell=True, cwd=project, capture_output=True)
        return ran.returncode, ran.stdout.decode().split("\n\n")[1].split(" (")[0]

    wait_for(page, PATCH)
    assert "suite.toml --shard 1/1 --data 'my mod' --engine 0.50" in find(page, "header").text
    assert obey("reproduce") == (1, "0 passed, 1 failed")
    assert obey("accept") == (0, "1 reference written, 0 kept")
    assert obey("reproduce") == (0, "1 passed, 0 failed")

    find(page, "article:not([hidden]) .copy").click()
    find(page, "#filter").send_keys(Keys.CONTROL, "v")
    assert find(page, "#filter").get_attribute("value").startswith("omwfx-harness test suite.toml --filter")


def test_a_failure_against_float_normals_shows_them_and_says_why_update_refuses(findings_page: Any) -> None:
    page = findings_page
    press(page, "j")
    wait_for(page, "floats")
    assert "bands against float normals" in find(page, "article:not([hidden]) .refusal").text
    assert not page.find_elements("css selector", "article:not([hidden]) .accept")
    assert "levels, over the limit 1.5" in find(page, "article:not([hidden]) .over").text
    rows = {}
    for key in "24356":
        press(page, key)
        rows[key] = stage_row(page)
    assert rows["3"] == rows["4"] != rows["6"]
    middle = len(rows["2"]) // 2
    assert rows["2"][: middle - 20] == rows["6"][: middle - 20] != rows["4"][: middle - 20]
    assert any(len(set(colour)) > 1 for colour in rows["5"]), "the heat map is not all grey"


def test_a_patch_is_ringed_and_the_figures_are_explained(findings_page: Any) -> None:
    page = findings_page
    wait_for(page, PATCH)
    press(page, "3")
    centre_of = """const stage = document.getElementById('stage');
        const copy = new OffscreenCanvas(stage.width, stage.height).getContext('2d');
        copy.drawImage(stage, 0, 0);
        const data = new Uint32Array(copy.getImageData(0, 0, stage.width, stage.height).data.buffer);
        const found = [...data.keys()].filter(at => data[at] === arguments[0]);
        return [at => at % stage.width, at => at / stage.width].map(
            axis => found.reduce((sum, at) => sum + axis(at), 0) / found.length);"""
    magenta, yellow = 0xFFFF00FF, 0xFF00FFFF
    assert page.execute_script(centre_of, magenta) == pytest.approx(page.execute_script(centre_of, yellow), abs=2)
    assert find(page, "article:not([hidden]) .over").text.split()[:4] == ["largest", "patch", "16", "pixels,"]
    find(page, "article:not([hidden]) .explain").click()
    assert "stray pixels that touch" in find(page, "article:not([hidden]) dl").text


def test_a_reference_with_a_gamma_is_shown_with_the_levels_that_were_compared(findings_page: Any) -> None:
    find(findings_page, "nav a[title=gamma]").click()
    wait_for(findings_page, "gamma")
    press(findings_page, "3")
    assert {colour[2] for colour in stage_row(findings_page)} == {RESULT_BLUE}


def test_on_a_phone_the_page_fits_and_a_touch_moves_nothing(phone: Any) -> None:
    def touch(kind: str, *points: dict[str, float]) -> None:
        phone.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    wait_for(phone, PATCH)
    assert find(phone, "header").rect["height"] < 844 / 6
    assert phone.execute_script("return document.documentElement.scrollWidth") == 390
    assert phone.execute_script("const hint = document.getElementById('readout'); "
                                "return hint.scrollHeight <= hint.clientHeight && hint.scrollWidth <= hint.clientWidth")
    press(phone, "4++")
    box = "const stage = document.getElementById('stage'); stage.scrollIntoView(); return stage.getBoundingClientRect()"
    before = phone.execute_script(box), stage_row(phone)
    touch("touchStart", {"x": 100, "y": before[0]["top"] + 100})
    touch("touchEnd")
    WebDriverWait(phone, 20, 0.05).until(lambda _: "result" in find(phone, "#readout").text)
    assert (phone.execute_script(box), stage_row(phone)) == before


def test_names_and_errors_stay_text_and_a_case_can_be_linked_to(page: Any) -> None:
    find(page, "nav li:nth-child(3) a").click()
    page.refresh()
    wait_for(page, ODD_NAME)
    assert '</pre><img src=x onerror="alert(1)">' in find(page, "article:not([hidden]) pre").text
    assert not page.find_elements("css selector", "img")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_theme_follows_the_system_until_it_is_switched(page: Any, scheme: str) -> None:
    def is_dark() -> bool:
        return int(find(page, "body").value_of_css_property("background-color")[5:].split(",")[0]) < 128

    preference = {"name": "prefers-color-scheme", "value": scheme}
    page.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [preference]})
    page.refresh()
    assert is_dark() == (scheme == "dark")
    press(page, "t")
    assert is_dark() == (scheme == "light")


def test_junit_has_every_case_and_each_failure(report: Path) -> None:
    suite = ElementTree.parse(report / "junit.xml").getroot()[0]
    assert (suite.get("tests"), suite.get("failures"), len(suite.findall("testcase"))) == ("200", "3", 200)
    failures = {case.get("name"): case[0].get("message", "") for case in suite.findall("testcase[failure]")}
    assert failures.keys() == {"case-050", "case-150", ODD_NAME}
    assert "suite.toml --filter case-050" in suite.findtext("testcase/failure", "")
    assert failures["case-050"].startswith("changed") and "broken.omwfx:1:" in failures[ODD_NAME]
