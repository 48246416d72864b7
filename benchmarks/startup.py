"""Time to a playable board, beside a stock PyScript page on the same runtime; and the bytes that it takes."""

import gzip
from statistics import median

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
WATCH = """new MutationObserver(() => {
    if (document.querySelector("[data-ready]")) window.readyAt ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true })"""


def stock() -> Files:
    """Under folder names that the server lets browsers cache, as it does ours."""
    folders = {"runtime-pyscript": "@pyscript/core/dist", "runtime-pyodide": "pyodide"}
    return {"index.html": HELLO} | {
        f"{folder}/{path.name}": path.read_bytes()
        for folder, package in folders.items()
        for path in (CHECKOUT / "node_modules" / package).iterdir()
        if path.is_file()
    }


def visit(page: Page, address: str) -> float:
    page.goto(address)
    page.wait_for_selector("[data-ready]", state="attached", timeout=120_000)
    return float(page.evaluate("readyAt"))


def measure(files: Files) -> tuple[float, float, int]:
    """Milliseconds cold and warm, and gzipped bytes fetched before the cold page was ready."""
    fetched: list[str] = []

    class Counting(Handler):
        def headers_for(self, name: str) -> dict[str, str]:
            fetched.append(name)
            return super().headers_for(name)

    with served(files, Counting) as address, fresh_page() as page:
        page.add_init_script(WATCH)
        cold = visit(page, address)
        before_ready = list(fetched)
        page.wait_for_timeout(5000)
        page.goto("about:blank")
        return cold, visit(page, address), sum(len(gzip.compress(files[name], 6)) for name in before_ready)


def main() -> None:
    runs = [(measure(built()), measure(stock())) for _ in range(RUNS)]
    for index, (label, unit, target) in enumerate([("cold", 1e3, 0.6), ("warm", 1e3, 0.45)]):
        ours, theirs = (median(run[side][index] for run in runs) / unit for side in (0, 1))
        print(f"{label}: {ours:.2f} s against {theirs:.2f} s, ratio {ours / theirs:.2f} (at most {target})")
    print(f"gzipped: {runs[0][0][2] / 1e6:.2f} MB against {runs[0][1][2] / 1e6:.2f} MB (target: at most 5.6)")
    print(f"chaturanga.html: {len(built()['chaturanga.html']) / 1e6:.2f} MB (target: at most 8)")


if __name__ == "__main__":
    main()
