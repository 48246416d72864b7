"""Time and bytes to the first move and to Python, beside a stock PyScript page on the same runtime."""

import gzip
import sys
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page

from chaturanga.site.runtime import Files
from chaturanga.site.serve import Handler
from tools.built_site import CHECKOUT, built, fresh_page, served

RUNS = 5
HELLO = b"""<!doctype html><script type="module" src="runtime-pyscript/core.js"></script><body>
<script type="py" config='{"interpreter": "runtime-pyodide/pyodide.mjs"}'>
from pyscript import document
document.body.setAttribute("data-ready", "")
</script>"""
# The recording adds its progress bar once it is listening.
WATCH = """new MutationObserver(() => {
    if (document.querySelector(".arriving")) window.playableAt ??= performance.now();
    if (document.querySelector("[data-ready]")) window.readyAt ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true })"""
ASKED_FOR = """() => performance.getEntriesByType("resource")
    .filter((each) => each.startTime < playableAt).map((each) => new URL(each.name).pathname.slice(1))"""
MODEST_LINK = {"offline": False, "latency": 40, "downloadThroughput": 1.25e6, "uploadThroughput": 1.25e6}


class Start(NamedTuple):
    """Seconds from navigation, and the gzipped bytes that were asked for by then."""

    first_move: float
    cold: float
    warm: float
    first_move_bytes: int
    cold_bytes: int


def stock() -> Files:
    """Under folder names that the server lets browsers cache, as it does ours."""
    folders = {"runtime-pyscript": "@pyscript/core/dist", "runtime-pyodide": "pyodide"}
    return {"index.html": HELLO} | {
        f"{folder}/{path.name}": path.read_bytes()
        for folder, package in folders.items()
        for path in (CHECKOUT / "node_modules" / package).iterdir()
        if path.is_file()
    }


def visit(page: Page, address: str) -> tuple[float, float]:
    """Seconds until the board takes input, and until Python runs."""
    page.goto(address)
    page.wait_for_selector("[data-ready]", state="attached", timeout=240_000)
    playable, ready = page.evaluate("[window.playableAt ??= readyAt, readyAt]")
    return playable / 1000, ready / 1000


def measure(files: Files) -> Start:
    fetched: list[str] = []

    class Counting(Handler):
        def headers_for(self, name: str) -> dict[str, str]:
            fetched.append(name)
            return super().headers_for(name)

    def size(names: list[str]) -> int:
        return sum(len(gzip.compress(files[name], 6)) for name in names if name in files)

    with served(files, Counting) as address, fresh_page() as page:
        page.add_init_script(WATCH)
        first_move, cold = visit(page, address)
        before_ready, before_move = list(fetched), ["index.html", *page.evaluate(ASKED_FOR)]
        page.wait_for_timeout(5000)
        page.goto("about:blank")
        return Start(first_move, cold, visit(page, address)[1], size(before_move), size(before_ready))


def measure_slowed(gzipped: Files) -> tuple[float, float]:
    class Compressing(Handler):
        def headers_for(self, name: str) -> dict[str, str]:
            return super().headers_for(name) | {"Content-Encoding": "gzip"}

    with served(gzipped, Compressing) as address, fresh_page(390, 664) as page:
        page.add_init_script(WATCH)
        session = page.context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", MODEST_LINK)
        session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        return visit(page, address)


def compare(label: str, ours: float, theirs: float, target: float) -> None:
    print(f"{label}: {ours:.2f} s against {theirs:.2f} s, ratio {ours / theirs:.3f} (at most {target})")


def main(count: int) -> None:
    runs = [(measure(built()), measure(stock())) for _ in range(count)]
    ours, theirs = (Start(*map(median, zip(*side, strict=True))) for side in zip(*runs, strict=True))
    compare("cold, to Python", ours.cold, theirs.cold, 0.6)
    compare("warm, to Python", ours.warm, theirs.warm, 0.45)
    print(
        f"gzipped, to Python: {ours.cold_bytes / 1e6:.2f} MB against {theirs.cold_bytes / 1e6:.2f} (at most 6)"
    )
    print(f"chaturanga.html: {len(built()['chaturanga.html']) / 1e6:.2f} MB (at most 9)")
    compare("cold, to the first move", ours.first_move, theirs.cold, 0.15)
    print(f"gzipped, to the first move: {ours.first_move_bytes / 1e3:.1f} KB (at most 80)")
    gzipped = {name: gzip.compress(data, 6) for name, data in built().items()}
    first_move, python = map(median, zip(*(measure_slowed(gzipped) for _ in range(count)), strict=True))
    compare("slowed, to the first move, beside Python", first_move, python, 0.1)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else RUNS)
