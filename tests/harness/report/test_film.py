"""The report plays a case's frames, and shows the targets of a failure."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest
from selenium.webdriver import ActionChains  # type: ignore[import]
from selenium.webdriver.support.wait import WebDriverWait  # type: ignore[import]


@pytest.fixture
def film_page(browser: Any, film: Path) -> Iterator[Any]:
    browser.get(film.as_uri())
    WebDriverWait(browser, 10).until(lambda _: browser.find_element("id", "viewer").get_attribute("data-case"))
    yield browser
    assert browser.get_log("browser") == []


def press(page: Any, keys: str) -> None:
    ActionChains(page).send_keys(keys).perform()


def shown(page: Any) -> list[Any]:
    """The frame's label, and the colour at the stage's centre."""
    return list(page.execute_script("""
        const stage = document.getElementById("stage");
        const probe = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
        probe.drawImage(stage, -(stage.width >> 1), -(stage.height >> 1));
        const colour = probe.getImageData(0, 0, 1, 1).data;
        return [document.getElementById("frame-number").textContent, ...colour.slice(0, 3)];"""))


def test_it_opens_at_the_failing_frame_and_steps_round(film_page: Any) -> None:
    press(film_page, "4")
    assert shown(film_page) == ["frame 3", 30, 0, 255]
    press(film_page, ".")
    assert shown(film_page) == ["frame 4", 40, 0, 0]
    press(film_page, ".")
    assert shown(film_page) == ["frame 2", 20, 0, 0]
    press(film_page, ",,3")
    assert shown(film_page) == ["frame 3", 30, 0, 0]


def test_it_plays(film_page: Any) -> None:
    press(film_page, "4p")
    for frame in (["frame 2", 20, 0, 0], ["frame 4", 40, 0, 0]):
        WebDriverWait(film_page, 20, 0.03).until(lambda page: shown(page) == frame)


def test_a_failure_shows_what_each_pass_wrote(film_page: Any) -> None:
    press(film_page, "7")
    captions = [each.text for each in film_page.find_elements("css selector", "#targets figcaption")]
    assert captions[0] == "count:store -> Depths\n4x2, R 50 to 350"
    assert captions[1].startswith("count:main -> the picture\n96x54")
    assert film_page.find_element("css selector", "#targets img").get_property("naturalWidth") == 4
    assert not film_page.find_element("id", "stage").is_displayed()
