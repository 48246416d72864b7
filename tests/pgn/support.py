from chaturanga import pgn

SHATRANJ = '[Variant "shatranj"]\n\n'
ANNOTATED = SHATRANJ + (
    "{Intro} 1. e3! {slow} e6 $13 ({or} 1... d6 2. d3 (2. c3 ; a } brace\n) 2... c6)"
    " (1... c6?!) {then} 2. Nf3 +- *"
)


def one(data, **settings):
    (record,) = pgn.loads(data, **settings)
    return record


def moves(data):
    return " ".join(action.uci() for action in one(data).game.history)
