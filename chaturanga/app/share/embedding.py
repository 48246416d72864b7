"""Turns what is on the board into code for someone else's page."""

from urllib.parse import urlencode

from chaturanga import Move, Position, pgn
from chaturanga.app.board.scene import Scene
from chaturanga.svg.markup import Markup, tag

# What embed.js keeps under the board, in pixels.
PANEL_HEIGHTS = {"diagram": 0, "play": 280, "game": 340, "puzzle": 250}
_WIDTH = 420
_CAPTION_HEIGHT = 60


def modes(scene: Scene) -> tuple[str, ...]:
    if scene.lesson_id:
        return ("lesson", "diagram")
    offered = scene.embed_modes if scene.playable() else ("diagram",)
    unsolved = "game" in offered and not any(isinstance(each, Move) for each in scene.as_puzzle().game.history)
    return tuple(mode for mode in offered if not (unsolved and mode == "puzzle"))


def content(scene: Scene, mode: str) -> tuple[dict[str, str], Position]:
    """The names that say what to show, and the position that shows first."""
    position = scene.step.position
    rules = {"rules": str(position.rules)}
    if mode == "lesson":
        return scene.link_fields(), position
    if mode == "game":
        record = scene.as_record()
        return {"mode": mode, "pgn": pgn.dumps(record)}, record.game.start
    if mode == "puzzle":
        record = scene.as_puzzle()
        start, moves = record.game.start, pgn.dumps(record).partition("\n\n")[2].strip()
        # Line ends matter only after a semicolon, whose comment they close.
        moves = moves if ";" in moves else " ".join(moves.split())
        solution = {"pgn": moves} if record.game.history else {}
        return {"mode": mode, **rules, "fen": start.fen(), **solution}, start
    return {"mode": mode, **rules, "fen": position.fen()}, position


def code(names: dict[str, str], picture: str, form: str, site: str, title: str) -> str:
    site = site.strip().rstrip("/") + "/"
    if form == "svg":
        fitted = Markup(picture.replace("<svg", '<svg style="width:100%;height:auto"', 1))
        caption = "caption" in names and tag("figcaption", names["caption"])
        return tag("figure", fitted, caption, style=f"max-width:{_WIDTH}px;margin:1em auto;text-align:center")
    if form == "iframe":
        height = _WIDTH + PANEL_HEIGHTS[names.get("mode", "puzzle")] + _CAPTION_HEIGHT * ("caption" in names)
        address = f"{site}embed.html#{urlencode(names)}"
        style = "max-width:100%;border:0"
        return tag(
            "iframe",
            src=address,
            title=names.get("caption", title),
            width=_WIDTH,
            height=height,
            style=style,
            loading="lazy",
        )
    script = tag("script", type="module", src=site + "embed.js")
    return f"{script}\n{tag('chaturanga-board', Markup(picture), **names)}"
