"""Remakes the pictures that are kept in the repository: the README's screenshot and the app's icons."""

from urllib.parse import urlencode

from chaturanga.site.offline import ICON_SIZES, icon
from tools.built_site import CHECKOUT, built, fresh_page, served


def icons() -> None:
    with fresh_page() as page:
        for size in ICON_SIZES:
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<style>body {{ margin: 0 }} svg {{ display: block }}</style>{icon()}")
            page.screenshot(path=CHECKOUT / f"chaturanga/site/icons/icon-{size}.png")


def screenshot() -> None:
    with served(built()) as address, fresh_page(1180, 720) as page:
        page.goto(address + "?" + urlencode({"seed": "ashtapada"}))
        for turn in range(19):
            page.wait_for_selector(".dice.due, .offered", timeout=60_000)
            if page.locator(".dice.due").count():
                page.locator(".dice.due").click()
                continue
            pieces = page.locator(".offered")
            pieces.nth(turn * 3 % pieces.count()).click()
            page.locator(".target").first.click()
        while not page.locator(".offered").count():
            page.locator(".dice.due, .offered").first.click(timeout=60_000)
        if not page.locator(".held").count():
            page.locator(".offered").first.click()
        page.wait_for_timeout(800)
        page.screenshot(path=CHECKOUT / "docs/screenshot.png")


if __name__ == "__main__":
    icons()
    screenshot()
