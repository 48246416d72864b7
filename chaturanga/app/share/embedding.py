"""What can be made of the scene on the board, as names of the page contract."""

from chaturanga import Move, pgn
from chaturanga.app.board.scene import Scene
from chaturanga.app.board.state import State
from chaturanga.rules.vocabulary import SQUARE_NAMES


def modes(scene: Scene) -> tuple[str, ...]:
    if scene.lesson_id:
        return ("lesson", "diagram")
    offered = scene.embed_modes if scene.playable() else ("diagram",)
    unsolved = "game" in offered and not any(isinstance(each, Move) for each in scene.as_puzzle().game.history)
    return tuple(mode for mode in offered if not (unsolved and mode == "puzzle"))


def names_of(state: State, mode: str) -> dict[str, str]:
    scene, position = state.scene, state.scene.step.position
    facing, rules = {"orientation": state.bottom.value}, {"mode": mode, "rules": str(position.rules)}
    if mode == "lesson":
        # A lesson turns the board to each task by itself.
        return scene.link_fields() | ({} if state.bottom is scene.bottom else facing)
    if mode == "game":
        return {"mode": mode, "pgn": pgn.dumps(scene.as_record()), **facing}
    if mode == "puzzle":
        return {"mode": mode, "pgn": pgn.dumps(scene.as_puzzle())} | (
            facing if scene.kind == "exercise" else {}
        )
    if mode == "play":
        return {**rules, "fen": position.fen(), **facing}
    drawn = [shape[1:] for shape in scene.shapes] + [*scene.arrows, *state.arrows]
    arrows = (Move(origin, target).uci() for origin, target in drawn if origin != target)
    rings = (*scene.marks, *state.marks, *(origin for origin, target in drawn if origin == target))
    ink = {"arrows": " ".join(arrows), "marks": " ".join(SQUARE_NAMES[square] for square in rings)}
    return {**rules, "fen": position.fen(), **facing, **ink, "caption": scene.caption}
