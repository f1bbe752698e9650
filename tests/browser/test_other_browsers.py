"""Playing, resuming, offline play and joining a table, in Firefox and in WebKit.

Playwright cannot drive Debian's builds of them, so these use Selenium.
"""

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

from tests.browser import friends, player
from tests.browser.brokers import Broker
from tests.browser.harness import built_site, serving
from tests.browser.player import CONTINUE, HAND, LEGAL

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


def find(driver, selector):
    return WebDriverWait(driver, 90).until(lambda _: driver.find_element(By.CSS_SELECTOR, selector))


def held(driver):
    """Read the hand in one step, since cards may leave it between two."""
    script = "return [...document.querySelectorAll(arguments[0])].map((card) => card.dataset.card)"
    return driver.execute_script(script, HAND)


def move(driver):
    phase = until(driver, "passing", "playing")
    legal = driver.find_elements(By.CSS_SELECTOR, LEGAL)
    if phase == "playing":
        legal[0].send_keys(Keys.ENTER)  # quick clicks in one place would count as a double click
    else:
        for card in legal[-9::3]:
            card.click()
        find(driver, CONTINUE).click()


def play_out(driver, moves):
    for _ in range(moves):
        move(driver)
    until(driver, "hand-over")
    plates = driver.find_elements(By.CSS_SELECTOR, "[data-seat]")
    assert sum(int(plate.get_dom_attribute("data-total")) for plate in plates) in (26, 78)


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_table_a_hand_resumed_offline_and_the_single_file(launch, page, tmp_path):
    with Broker(tmp_path) as broker, launch() as driver:
        site = built_site(broker.url)
        with serving(site) as server:
            link = friends.open_table(page, f"{server.address}?pace=instant", "Ana")
            driver.get(link.replace("#", "?pace=instant#"))
            until(driver, "lobby")
            find(driver, CONTINUE).click()
            page.locator("[data-chair='1'][data-presence=here]").wait_for()
            page.locator(CONTINUE).click()
            move(driver)
            friends.play_until([page], lambda phases: phases != ["passing"])
            WebDriverWait(driver, 90).until(lambda _: len(held(driver)) == 13)
            assert not set(held(driver)) & set(player.cards(page))
            page.close()

            # By its number, the server is a far one that compresses nothing.
            address = f"{server.address}?pace=instant&level=master".replace(
                "localhost", "127.0.0.1"
            )
            driver.get(address)
            until(driver, "welcome")
            find(driver, "link[href^='blob:']")
            find(driver, CONTINUE).click()
            for _ in range(3):
                move(driver)
            until(driver, "playing")
            cards = held(driver)
            find(driver, "body[data-offline=ready]")
        driver.get(f"{address}&server=stopped")
        until(driver, "playing")
        assert held(driver) == cards
        play_out(driver, 11)

        (tmp_path / "hearts.html").write_bytes(site["hearts.html"])
        driver.get(f"{(tmp_path / 'hearts.html').as_uri()}?pace=instant&level=master")
        until(driver, "welcome")
        find(driver, CONTINUE).click()
        play_out(driver, 14)
