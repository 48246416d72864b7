"""A walk through every screen and dialog. It finds controls by event, so it works in any language."""

from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.app.review.test_review import LOST
from tests.support import seed_for

RECORD = """[Event "Baghdad"][White "As-Suli"][Black "Al-Lajlaj"][Variant "shatranj"]
1. e3 {A quiet start.} e6! (1... d6 2. d3 (2. c3 {Also seen.})) 2. Nf3 Ed6 1-0
"""


def send(player, event, value=None):
    scope = player.dialog if player.dialog.is_visible() else player.scope
    scope.locator(f'[data-event="{event}"]' + (f'[data-value="{value}"]' if value else "")).first.click()


def from_menu(player, event, value=None):
    if player.dialog.is_visible():
        send(player, "board.CloseDialog")
    send(player, "board.Show", "menu")
    send(player, event, value)
    expect(player.scope.locator("#dialog-menu")).to_have_count(0)


def tour(player, **names):
    """Yields the name of each screen while it shows."""
    player.open(rules="nonsense", **names)
    yield "alert"
    fen = "yRyP2bKbBbNbR/yNyP2bPbPbPbP/yByP6/yKyP6/6rPrK/gN5rPrB/1gPgPgP2rPrN/gR1gBgK2rPrR g"
    player.open(rules="al-biruni", fen=fen, seed=seed_for("13"), **names)
    yield "throw due"
    send(player, "board.ThrowDice")
    player.move("a3b5")
    player.square("d1").click()
    yield "mid-turn"
    send(player, "board.Go", "previous")
    yield "review"
    send(player, "board.Show", "new-game")
    yield "new game"
    send(player, "board.CloseDialog")
    send(player, "board.Show", "resign")
    yield "resign"
    send(player, "play.Resign")
    yield "the end"
    send(player, "board.Show", "menu")
    yield "menu"
    for dialog in ("settings", "about"):
        from_menu(player, "board.Show", dialog)
        yield dialog
    from_menu(player, "board.Show", "games")
    yield "your games"
    send(player, "saves.AskToDelete")
    yield "deleting"
    from_menu(player, "board.Show", "open")
    player.dialog.locator("textarea").fill("1. e4")
    player.dialog.locator("[type=submit]").click()
    expect(player.dialog.locator(".error")).to_be_visible()
    yield "opening"
    player.dialog.locator("textarea").fill(RECORD * 60)
    player.dialog.locator("[type=submit]").click()
    yield "list of games"
    send(player, "study.PickGame")
    send(player, "board.Go", "next")
    yield "record"
    send(player, "board.Show", "play-on")
    yield "play from here"
    from_menu(player, "board.Show", "share")
    yield "share"
    send(player, "board.Show", "picture")
    send(player, "share.DrawOn", "6")
    send(player, "share.DrawOn", "21")
    yield "picture"
    from_menu(player, "board.SetUp")
    send(player, "setup.PickBrush", "0")
    player.square("d8").click()
    yield "editor"
    from_menu(player, "board.Show", "embed")
    player.dialog.locator("chaturanga-board").scroll_into_view_if_needed()
    player.dialog.locator("[data-ready]").wait_for()
    player.dialog.locator("[name=code]").wait_for()
    yield "embed"
    player.dialog.locator("[name=form][value=element]").check()
    player.dialog.locator("[name=site]").wait_for()
    yield "embed from a site"
    for lesson in (
        "history",
        "compare",
        "rules-al-biruni",
        "freeing-the-elephant",
        "dilaram",
        "wheel",
        "rudrata",
    ):
        from_menu(player, "board.Visit", "learn")
        if lesson == "history":
            yield "learn"
        send(player, "board.Visit", lesson)
        yield lesson
    send(player, "board.BackToMatch")
    send(player, "play.ToggleRules")
    yield "rules beside the board"
    yield from writing(player)
    yield from reviewing(player, names)


def writing(player):
    from_menu(player, "board.NewStudy")
    yield "new study"
    send(player, "study.AddBlank")
    send(player, "study.PickFace", "1")
    yield "choosing a throw"
    send(player, "study.PickFace", "3")
    player.move("a2a3")
    yield "writing"
    send(player, "study.OpenPanel", "chapter")
    yield "chapter"
    send(player, "board.CloseDialog")
    send(player, "study.OpenPanel", "chapters")
    send(player, "study.ShowChapterTools")
    yield "chapters"


def reviewing(player, names):
    fen = "1yK2bK3/gP7/8/8/7rK/8/6rP1/gR7 g - - 0 1 dice=5 points=0,1,0,0 thrones=yr returned=r"
    player.page.goto(f"{player.address}?{urlencode(names)}#" + urlencode({"rules": "tithitattva", "fen": fen}))
    player.ready().move("a7b8")
    yield "picker"
    player.page.evaluate("names => { location.hash = names }", urlencode({"pgn": LOST, "mode": "game"}))
    send(player, "board.ToggleChances")
    expect(player.scope.locator(".best b")).to_be_visible()
    yield "chances"
    send(player, "board.ReviewThis")
    player.scope.locator('[data-event="review.TryAgain"]').wait_for()
    send(player, "review.NextMistake")
    yield "a mistake"
    send(player, "review.TryAgain")
    yield "trying again"
