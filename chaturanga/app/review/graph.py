"""One side's chances over a game. An unseen slider lies over the drawing, for fingers, keys and listeners."""

from chaturanga import Color
from chaturanga.app.board.widgets.controls import form
from chaturanga.app.review import words
from chaturanga.app.review.chances import share
from chaturanga.app.review.messages import Seek
from chaturanga.app.review.scene import Review
from chaturanga.i18n import _, say
from chaturanga.svg.markup import Markup, tag


def graph(scene: Review, army: Color) -> Markup:
    last = len(scene.report.turns) - 1
    here = filter(None, (words.place(scene), words.standing(scene, army)))
    slider = tag(
        "input",
        type="range",
        name="turn",
        min=0,
        max=last,
        value=scene.index,
        aria_label=_("The chances, turn by turn"),
        aria_valuetext=". ".join(map(say, here)),
    )
    drawing = tag(
        "svg",
        _drawing(scene, army),
        viewBox=f"0 0 {last or 1} 100",
        preserveAspectRatio="none",
        aria_hidden="true",
    )
    scale = tag("span", tag("small", _("Win")), tag("small", _("Loss")), aria_hidden="true")
    return form(drawing, scale, slider, typing=Seek, class_="graph")


def _drawing(scene: Review, army: Color) -> list[Markup]:
    report = scene.report
    # A turn is drawn where its choice is made, and its throw in the half step before.
    heights = [
        (max(0, index - early), round(100 * (1 - share(scene.rules, chances, army))))
        for index, each in enumerate(report.judged)
        for early, chances in ((0.5, each.before), (0, each.thrown))
    ]
    curve = "L".join(f"{x:g} {y}" for x, y in heights)
    even = 100 - 100 // len(report.accounts)
    drawn = [tag("path", d=f"M0 100L{curve}V100", class_="area"), tag("path", d=f"M{curve}")] if curve else []
    drawn += [
        tag("path", d=f"M0 {even}H{len(report.turns) - 1}", class_="even"),
        tag("path", d=f"M{scene.index} 0V100", class_="here"),
    ]
    for mistake in scene.mistakes_of(army):
        x, y = heights[2 * report.turns.index(mistake.turn) + 1]
        # A line of no length with round ends stays a circle however the drawing is stretched.
        drawn += [
            tag("path", d=f"M{x} {y}h0", class_=f"{part} glyph-{mistake.glyph}") for part in ("rim", "dot")
        ]
    return drawn
