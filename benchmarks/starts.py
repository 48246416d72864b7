"""Starts the app many times, two hosted pages and then the single file, and counts what goes wrong."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator

from playwright.sync_api import Error, Page

from tools.built_site import CHECKOUT, built, fresh_page, served

# A browser lives for this many starts, so that both new profiles and used ones are tried.
STARTS_PER_BROWSER = 12


def start(page: Page, address: str) -> str:
    """Gives one of: started, crashed, failed."""
    crashes: list[Page] = []
    page.on("crash", lambda crashed: crashes.append(crashed))
    try:
        page.goto(address, timeout=120_000)
        page.wait_for_selector("[data-ready], button.starting:not([hidden])", state="attached", timeout=120_000)
        if not page.locator("[data-ready]").count():
            print(f"{address}: {page.inner_text('.notice')}", flush=True)
            return "failed"
        # The worker and the service worker start after the board, and belong to a start too.
        page.wait_for_timeout(2500)
        page.evaluate("0")
    except Error as error:
        print(f"{address}: {error.message.splitlines()[0]}", flush=True)
        return "crashed" if crashes or page.is_closed() else "failed"
    return "started"


def in_one_browser(site: str, count: int) -> Iterator[str]:
    """Ends early at a crash, after which the page is of no use."""
    sequence = [site, f"{site}?rules=shatranj&players=2,human", (CHECKOUT / "dist/chaturanga.html").as_uri()]
    with fresh_page() as page:
        for number in range(count):
            yield (outcome := start(page, sequence[number % len(sequence)]))
            if outcome == "crashed":
                return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=200, help="of starts; default: 200")
    count = parser.parse_args().count
    outcomes: Counter[str] = Counter()
    with served(built()) as site:
        while (left := count - outcomes.total()) > 0:
            outcomes.update(in_one_browser(site, min(left, STARTS_PER_BROWSER)))
            print(
                f"{outcomes.total()} starts: {outcomes['crashed']} crashed, {outcomes['failed']} failed",
                flush=True,
            )
    sys.exit(outcomes["started"] < count)


if __name__ == "__main__":
    main()
