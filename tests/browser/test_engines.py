"""Chromium, Firefox and WebKit each play a dice game, going offline in the middle of it."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode

import pytest
from selenium import webdriver

from chaturanga import Game
from tests.browser.hosting import built, hosted, stop, under
from tests.browser.player import WAITING
from tests.support import ROOT, seed_for
from tools import browsers

GAME = urlencode({"fen": "3nk3/4p3/8/8/8/3NB3/3PP3/4K3 w", "seed": seed_for("13", "13", "34")})


def require(program, name):
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return program


class Remote:
    """The little that Playwright and Selenium must both do."""

    def __init__(self, go, reload, evaluate, click):
        self.go, self.reload, self.evaluate, self.click = go, reload, evaluate, click

    def has(self, selector):
        return self.evaluate(f"!!document.querySelector({selector!r})")

    def wait(self, selector):
        deadline = time.monotonic() + 90
        while not self.has(selector):
            assert time.monotonic() < deadline, f"no {selector}: {self.evaluate('document.body.innerText')}"
            time.sleep(0.05)

    def fen(self):
        self.wait("[data-ready]")
        return self.evaluate("document.querySelector('[data-fen]').dataset.fen")

    def act(self):
        self.wait(WAITING)
        if self.has(".dice.due"):
            self.click(".dice.due")
        elif self.has(".offered"):
            self.click(".offered")
            self.click(".target.occupied" if self.has(".target.occupied") else ".target")


@contextmanager
def driven_by_playwright(browser):
    context = browser.new_context()
    page = context.new_page()

    def reload():
        # The page's own reload: Playwright's bypasses the service worker in Firefox.
        with page.expect_event("load"):
            page.evaluate("setTimeout(() => location.reload())")

    yield Remote(page.goto, reload, page.evaluate, lambda css: page.locator(css).first.click())
    context.close()


@contextmanager
def firefox(playwright):
    browser = playwright.firefox.launch(
        channel="moz-firefox", executable_path=require(browsers.firefox(), "Firefox")
    )
    try:
        with driven_by_playwright(browser) as remote:
            yield remote
    finally:
        browser.close()


@contextmanager
def webkit(home):
    service = require(shutil.which("WebKitWebDriver"), "WebKit")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    command = [require(shutil.which("Xvfb"), "Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": ":" + screen.stdout.readline().strip(), "HOME": str(home)}
            with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(service, env=environment)) as driver:
                yield Remote(
                    driver.get,
                    driver.refresh,
                    lambda code: driver.execute_script(f"return {code}"),
                    lambda css: driver.find_element("css selector", css).click(),
                )
        finally:
            screen.terminate()


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def remote(request, playwright, browser, tmp_path):
    engines = {
        "chromium": driven_by_playwright(browser),
        "firefox": firefox(playwright),
        "webkit": webkit(tmp_path),
    }
    with engines[request.param] as driven:
        yield driven


def test_a_dice_game_goes_on_offline_and_from_the_single_file(remote):
    with hosted(under("games", built())) as server:
        remote.go(f"{server.address}games/?{GAME}")
        remote.act()
        remote.act()
        fen = remote.fen()
        remote.wait(".offline")
        stop(server)
    remote.evaluate("document.querySelector('[data-ready]').removeAttribute('data-ready')")
    remote.reload()
    assert remote.fen() == fen
    for step in ('[data-value="menu"]', '[data-value="settings"]', '[value="instant"]', "dialog .bare"):
        remote.wait(step)
        remote.click(step)
    while not remote.has(".status.over"):
        remote.act()
    assert Game("chaturanga", remote.fen()).outcome()

    remote.go(f"{(ROOT / 'dist/chaturanga.html').as_uri()}?{GAME}")
    for _ in range(3):
        remote.act()
    remote.wait(WAITING)
    assert remote.has(".of-black button + button")


@pytest.mark.parametrize("state", ["suspended", "interrupted"])
def test_sound_wakes_from_any_sleep(player, state):
    """Only iOS interrupts a context, so the state is played here."""
    player.page.add_init_script(f"""window.sound = {{ state: "{state}", tones: 0 }};
        window.AudioContext = class extends AudioContext {{
            get state() {{ return sound.state }}
            async resume() {{ sound.state = "running" }}
            createOscillator() {{ sound.tones++; return super.createOscillator() }}
        }}""")
    player.open(rules="shatranj", players="human,human").move("e2e3")
    assert player.page.evaluate("sound") == {"state": "running", "tones": 0}
    player.move("e7e6")
    assert player.page.evaluate("sound.tones") > 0
