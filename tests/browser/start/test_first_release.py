"""A reader who has the first release installed, built from the repository's history, meets this one."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from chaturanga.site.export import read_export
from tests.browser.hosting import built, hosted, stop
from tests.browser.start.test_offline import TWO_PEOPLE, await_offline, running_release
from tests.support import ROOT

FIRST_RELEASE = "2e76808"


@pytest.fixture
def first_release(tmp_path):
    archive = subprocess.run(["git", "archive", FIRST_RELEASE], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip("this copy has no git history")
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=tmp_path, check=True)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    subprocess.run([sys.executable, "-m", "chaturanga", "export", "dist"], cwd=tmp_path, check=True)
    return read_export(tmp_path / "dist")


def test_its_tab_updates_and_keeps_its_games_and_settings(visit, first_release):
    with hosted(first_release) as server:
        player = visit(server.address).open(**TWO_PEOPLE)
        player.move("e2e3", "e7e6")
        earlier = player.fen
        player.open(rules="al-biruni", players="human,human,human,human").play_turns("al-biruni", 4)
        # A throw that allows no move is passed over by itself, which would change the position later.
        player.await_turn()
        player.prefer("Dark")
        await_offline(player)
        fen, old = player.fen, running_release(player)
        server.files = built()
        expect(player.reload().alerts).to_contain_text("A new version is ready")
        with player.page.expect_navigation():
            player.press("Update")
        assert running_release(player.ready()) != old
        assert player.fen == fen
        expect(player.scope.locator("html")).to_have_attribute("data-theme", "dark")
        await_offline(player)
        stop(server)
        player.reload().press("Menu", "Your games")
        player.dialog.get_by_role("button", name="Shatranj").first.click()
        player.expect_fen(earlier)
