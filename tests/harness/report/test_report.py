from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

ODD_NAME = "Vivec's &amp; {{name}} é #1"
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
    assert find(page, "article:not([hidden]) .over dt").text == "colour shift"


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
    assert failures["case-050"].startswith("changed") and "broken.omwfx:1:" in failures[ODD_NAME]
