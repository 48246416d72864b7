"""The sample article, with three recordings and one live board."""

from pathlib import Path
from string import Template

from chaturanga.i18n import speaking
from chaturanga.publish.boards import board_for
from chaturanga.publish.chapters import chapter_named
from chaturanga.publish.document import shared_art
from chaturanga.publish.work import finish
from chaturanga.svg.markup import Markup, join

_BOARDS = {
    "diagram": {
        "rules": "chaturanga",
        "fen": "8/8/8/8/3B4/8/8/8",
        "arrows": "d4d5 d4c5 d4e5 d4c3 d4e3",
        "marks": "b2 b6 f2 f6",
        "caption": "Arrows: the stepping elephant that al-Biruni reports. Rings: the leap of shatranj.",
    },
    "play": {
        "rules": "al-biruni",
        "players": "human,2,2,2",
        "caption": "Al-Biruni’s game, against three computers.",
    },
    "game": {
        "rules": "shatranj",
        "pgn": '[White "As-Suli"][Black "Al-Lajlaj"][Variant "shatranj"] {The first fifteen moves.}'
        " 1. c3 {Pawns have no double step.} c6 2. c4 c5 3. Nc3 Nc6 4. b3 b6 5. Rb1 Rb8 6. a3 a6 7. d3 d6"
        " {So far Black has mirrored every move.} 8. b4 {The first contact.} cxb4 9. axb4 b5 10. cxb5 axb5"
        " 11. e3 e6 12. d4 d5 13. Bd3 {The elephant leaps out.} Bd6 14. Nxb5 Kd7 15. f3 Nxb4"
        " {Each side has taken three pawns.}",
        "caption": "From al-Lajlaj’s treatise, 10th century; often given as his game against as-Suli.",
    },
    "puzzle": {
        "rules": "shatranj",
        "fen": "6K1/3r3r/5kn1/5p2/5P2/6N1/8/4R1R1 w",
        "pgn": "1. Nh5+ Rxh5 2. Rxg6+ Kxg6 3. Re6#",
        "caption": "Abu Na’im’s mate.",
    },
}


def article() -> Markup:
    with speaking("en"):
        boards = {
            mode: finish(board_for(chapter_named({"mode": mode, **names}), "./", defining=False))
            for mode, names in _BOARDS.items()
        }
    template = Template(Path(__file__).with_name("article.html").read_text("utf-8"))
    text = Markup(template.substitute({mode: board.markup for mode, board in boards.items()}))
    return join(shared_art(), text, dict.fromkeys(board.script for board in boards.values()))
