"""Code for one board in someone else's page. Each form is one HTML block, which Markdown leaves alone."""

from urllib.parse import urlencode

from chaturanga.app.share.site import checked_site
from chaturanga.i18n import _
from chaturanga.publish.chapters import Chapter
from chaturanga.publish.plain import picture
from chaturanga.svg.markup import Markup, tag

# What embed.js keeps under the board, in pixels.
PANEL_HEIGHTS = {"diagram": 0, "play": 280, "game": 340, "puzzle": 250}
_WIDTH = 420
_CAPTION_HEIGHT = 60


def element(chapter: Chapter, site: str, *, defining: bool = True) -> tuple[Markup, Markup]:
    """With a picture that stands in until it is live; and its script."""
    state = chapter.state
    board = tag(
        "chaturanga-board", picture(state, defining=defining), **{**chapter.names, "lang": state.language}
    )
    return tag("div", board), tag("script", type="module", src=checked_site(site) + "embed.js")


def frame(chapter: Chapter, site: str) -> Markup:
    names = chapter.names
    height = _WIDTH + PANEL_HEIGHTS[names.get("mode", "puzzle")] + _CAPTION_HEIGHT * ("caption" in names)
    return tag(
        "iframe",
        src=f"{checked_site(site)}embed.html#{urlencode(names)}",
        title=names.get("caption", _("Chaturanga")),
        width=_WIDTH,
        height=height,
        style="max-width:100%;border:0",
    )
