"""Random clicks and keys, doubled and held, in games and studies.

A long run: MONKEY_STEPS=5000 MONKEY_SEED=1.
"""

import json
import os
from collections import Counter
from random import Random

from playwright.sync_api import expect

from chaturanga import RULESETS

STEPS, SEED = int(os.environ.get("MONKEY_STEPS", "200")), int(os.environ.get("MONKEY_SEED", "0"))
KEYS = [
    "Tab",
    "Enter",
    " ",
    "Escape",
    "ArrowUp",
    "ArrowDown",
    "ArrowLeft",
    "ArrowRight",
    "t",
    "p",
    "e",
    "3",
    "End",
]
# The middle of a random visible control, scrolled into view. Links and files would leave the page.
AIM = """([selector, pick]) => {
    const scope = document.querySelector("dialog[open]") ?? document;
    const all = [...scope.querySelectorAll(selector)].filter(each => each.checkVisibility());
    const chosen = all[Math.floor(pick * all.length)];
    chosen?.scrollIntoView({ block: "nearest" });
    const box = chosen?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
GUARD = """addEventListener("click", event => {
    if (event.target.closest?.("a, [type=file], .file")) event.preventDefault();
    if (event.target.dataset?.event === "saves.Delete") sessionStorage.deleted += event.target.dataset.value;
}, true)"""
CONTROLS = "button:not([data-region=moves] *), .choice, input[name=move], .graph"
PLAYING = ".picker button, .dice.due, .target, .offered:not(.grid:has(.target) *)"


class Monkey:
    def __init__(self, player):
        self.player, self.page, self.rng = player, player.page, Random(SEED)
        self.games, self.rulesets = set(), Counter()

    def click(self, selector, times=1):
        if point := self.page.evaluate(AIM, [selector, self.rng.random()]):
            self.page.mouse.click(*point, click_count=times)
        return point

    def play(self):
        self.click(PLAYING) or self.click(CONTROLS)

    def poke(self):
        self.click(self.rng.choice([CONTROLS, CONTROLS, "[data-square]", "[data-region=moves] button"]))

    def key(self):
        self.page.keyboard.press(self.rng.choice(KEYS))

    def double_tap(self):
        self.click(self.rng.choice([CONTROLS, PLAYING]), times=2)

    def hold_key(self):
        key = self.rng.choice(KEYS)
        for _ in range(6):
            self.page.keyboard.down(key)
        self.page.keyboard.up(key)

    def write_study(self):
        """A new one, or the game in hand with a move tried from its start. The other deeds then go on in it."""
        self.come_back()
        if self.rng.random() < 0.5:
            self.page.locator('[data-value="menu"]').click()
            self.page.locator('[data-event="board.NewStudy"]').click()
        else:
            self.click('[data-event="board.Go"][data-value="first"]')
            self.click('[data-value="study-this"]')

    def undo(self):
        self.click('[data-event="board.Undo"], [data-event="board.Redo"]')

    def back(self):
        if self.page.evaluate("navigation.canGoBack"):
            self.page.go_back()
            self.page.wait_for_timeout(500)

    def come_back(self):
        for event in ("board.CloseDialog", "board.BackToMatch"):
            if self.page.locator(f'[data-event="{event}"]').count():
                self.page.locator(f'[data-event="{event}"]').first.click()
        expect(self.page.locator("main > .table")).to_have_attribute("data-scene", "play")

    def new_game(self):
        self.come_back()
        self.page.locator('[data-value="new-game"]').click()
        name = min(RULESETS, key=lambda each: self.rulesets[each] + self.rng.random())
        self.rulesets[name] += 1
        self.page.locator(".fold").click()
        self.page.locator(f"[name=ruleset][value={name}]").check()
        self.click(".choice:not(:has([name=ruleset], [name=company]))")
        for seat in self.player.dialog.locator("select").all():
            seat.select_option(self.rng.choice(["human", "human", "human", "random", "1", "2", "3"]))
        self.player.dialog.locator("[type=submit]").click()

    def saved(self):
        return {
            key: json.loads(text)
            for key, text in self.page.evaluate("({...localStorage})").items()
            if ":game:" in key or ":study:" in key
        }

    def reload(self):
        """With the computer paused by the menu, a reload must give the same moves, and perhaps more."""
        self.come_back()
        self.page.locator('[data-value="menu"]').click()
        moves = self.page.locator("[data-region=moves] button")
        before = moves.all_text_contents()
        self.player.reload()
        assert moves.all_text_contents()[: len(before)] == before

    def check(self):
        """No game or study is lost, and the person may act, or the game is over or moves on."""
        saved, deleted = self.saved(), self.page.evaluate("sessionStorage.deleted ?? ''")
        assert not [key for key in self.games - saved.keys() if key.rpartition(":")[2] not in deleted]
        self.games = set(saved)
        self.come_back()
        self.page.wait_for_function(
            """fen => document.querySelector("[data-fen]").dataset.fen !== fen
                || document.querySelector(".dice.due, .offered, .status.over, [data-region=tray] .primary")""",
            arg=self.player.fen,
        )


def test_a_monkey_finds_no_error_stuck_turn_or_lost_game(player):
    player.page.add_init_script(GUARD)
    monkey = Monkey(player.open(seed=SEED))
    deeds = {
        monkey.play: 500,
        monkey.poke: 270,
        monkey.key: 150,
        monkey.double_tap: 60,
        monkey.hold_key: 30,
        monkey.write_study: 8,
        monkey.undo: 40,
        monkey.new_game: 15,
        monkey.check: 20,
        monkey.back: 10,
        monkey.reload: 5,
    }
    scenes = Counter()
    done = monkey.rng.choices(list(deeds), list(deeds.values()), k=STEPS)
    closing = [monkey.write_study, monkey.double_tap, monkey.check, monkey.reload]
    for deed in [monkey.new_game, *done, *closing]:
        deed()
        scenes[player.scope.locator("main > .table").get_attribute("data-scene")] += 1
    print(Counter(deed.__name__ for deed in done), monkey.rulesets, scenes)
