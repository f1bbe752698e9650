"""A hand in Firefox and in WebKit, which Playwright cannot drive in Debian's builds."""

import contextlib
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import WebDriverWait

from tests.browser.harness import built_site, serving
from tests.browser.player import CONTINUE, LEGAL, MY_MOVE

pytestmark = pytest.mark.full
NOWHERE = 9  # a closed local port, as the proxy for everything but this machine


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.fail(
        f"{names[0]} is missing"
    )


@contextlib.contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("network.proxy.type", 1)
    for scheme in ("http", "ssl"):
        options.set_preference(f"network.proxy.{scheme}", "127.0.0.1")
        options.set_preference(f"network.proxy.{scheme}_port", NOWHERE)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextlib.contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    in_debian = Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")
    options.binary_location = program("MiniBrowser", *map(str, in_debian))
    options.add_argument("--automation")
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1280x900x24",
        "-nolisten",
        "tcp",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


def until(driver, *phases):
    def reached(_):
        failure = driver.find_element(By.ID, "failure")
        assert failure.get_property("hidden"), failure.get_property("textContent")
        phase = driver.find_element(By.TAG_NAME, "body").get_dom_attribute("data-phase")
        return phase in phases and phase

    return WebDriverWait(driver, 90, poll_frequency=0.05).until(reached)


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_hand_on_the_site_and_in_the_single_file(launch, tmp_path):
    (tmp_path / "hearts.html").write_bytes(built_site()["hearts.html"])
    with serving(built_site()) as server, launch() as driver:
        for address in (server.address, (tmp_path / "hearts.html").as_uri()):
            driver.get(f"{address}?pace=instant&level=master")
            until(driver, "welcome")
            driver.find_element(By.CSS_SELECTOR, CONTINUE).click()
            played = 0
            for _ in range(14):
                phase = until(driver, *MY_MOVE)
                legal = driver.find_elements(By.CSS_SELECTOR, LEGAL)
                # Enter, since quick clicks in one place would count as a double click.
                if phase == "playing":
                    legal[0].send_keys(Keys.ENTER) if played else legal[0].click()
                    played += 1
                else:
                    for card in legal[-9::3]:
                        card.click()
                    driver.find_element(By.CSS_SELECTOR, CONTINUE).click()
            until(driver, "hand-over")
            plates = driver.find_elements(By.CSS_SELECTOR, "[data-seat]")
            assert played == 13
            assert sum(int(plate.get_dom_attribute("data-total")) for plate in plates) in (26, 78)
