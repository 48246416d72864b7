"""The address at which an author's readers reach the app."""

import re
from dataclasses import replace

from chaturanga import MalformedError
from chaturanga.app.board.effects import StorePreferences
from chaturanga.app.board.state import Result, State
from chaturanga.app.share.picture_dialog import text_field
from chaturanga.i18n import _
from chaturanga.rules.phrases import excerpt
from chaturanga.svg.markup import Markup, join, tag


def checked_site(text: str) -> str:
    """The address of the site's folder, whether it is given with its page or without its last stroke."""
    site = (
        re.sub(r"(?:index\.html|embed\.(?:js|html))?(?:[?#].*)?$", "", text.strip(), count=1).rstrip("/") + "/"
    )
    if not re.fullmatch(r"https?://[\w\[\]:.-]+/\S*|\.{0,2}/(?!/)\S*", site, re.IGNORECASE) or not text.strip():
        raise MalformedError("bad-site", text=excerpt(text))
    return site


def remembered_site(state: State) -> str:
    return state.preferences.site or state.home


def remembering(state: State, site: str) -> Result:
    if not site.strip() or site == remembered_site(state):
        return state, []
    return replace(state, preferences=state.preferences._replace(site=site)), [StorePreferences({"site": site})]


def site_field(site: str) -> Markup:
    warning = ""
    if re.match(r"\s*https?://(127\.|localhost\b|\[::1\])", site):
        warning = _("That address works only on this computer.")
    elif site.strip().lower().startswith("http:"):
        warning = _("Pages on https will refuse to load from an address that begins with http.")
    field = text_field(
        "site", _("Where your readers can reach this site"), site, "https://example.org/chaturanga/"
    )
    return join(field, warning and tag("p", warning, class_="aside note"))
