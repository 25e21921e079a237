"""One journey through Write and Run in Firefox. Playwright cannot drive Debian's build, so Selenium does."""

import shutil

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.studio.pages import replayed
from tests.studio.samples import GPS, RIVER

PATIENCE = 60


@pytest.fixture
def firefox():
    browser, driver = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("geckodriver")
    if not (browser and driver):
        pytest.skip("This needs firefox-esr and geckodriver on PATH.")
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as window:
        window.set_window_size(1280, 900)
        yield window


def found(firefox, name):
    """The first element with this label or text, once there is one."""
    path = f'//*[@aria-label="{name}" or text()[contains(., "{name}")]]'
    wait = WebDriverWait(firefox, PATIENCE, 0.1, [StaleElementReferenceException])
    return wait.until(
        lambda _: next((one for one in firefox.find_elements("xpath", path) if one.is_displayed()), None)
    )


def save(firefox):
    firefox.find_element("id", "save").click()
    found(firefox, "Saved")


def test_writing_and_running(firefox, server, put):
    river, gps = put(RIVER, "-river.yaml"), put(GPS + GPS.partition("rounds:\n")[2] * 2)
    firefox.get(f"{server.address}#write/{river.name}")
    found(firefox, "7 crossings")
    found(firefox, "Name of C").send_keys(Keys.END, Keys.BACKSPACE * 4, "bear")
    found(firefox, "Weight of A").send_keys("300", Keys.BACKSPACE * 3)
    save(firefox)
    assert river.read_text("utf-8") == RIVER.replace("wolf", "bear")

    firefox.get(f"{server.address}#write/{gps.name}")
    ActionChains(firefox).double_click(found(firefox, "Delete round")).perform()
    found(firefox, "Round 1 of 2")
    found(firefox, "Paint yellow").click()
    firefox.find_element("id", "square-B1").click()
    WebDriverWait(firefox, PATIENCE, 0.1).until(
        lambda _: "R Y" in (server.ask("open", path=gps.name)["kept"] or {"text": ""})["text"]
    )
    firefox.refresh()
    found(firefox, "Your unsaved changes from last time are back.")
    save(firefox)
    assert gps.read_text() == GPS.replace("R G", "R Y") + GPS.partition("rounds:\n")[2]

    firefox.get(f"{server.address}#run/{gps.name}")
    found(firefox, "Open round 1").click()
    found(firefox, "B1, yellow")
    found(firefox, "Their words").send_keys("Ada: b1")
    firefox.find_element("xpath", '//button[text()="North"]').click()
    found(firefox, "Rule on it").click()
    found(firefox, "Ada 1, Bo 0")
    assert replayed(gps)["score"] == {"Ada": 1, "Bo": 0}
