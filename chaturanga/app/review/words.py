"""What a review says of the turn on show."""

from chaturanga import Color
from chaturanga.ai.analysis.reasons import described
from chaturanga.ai.analysis.report import cost, lesson, percent
from chaturanga.app.review.chances import share
from chaturanga.app.review.scene import Review
from chaturanga.game.position import board_at
from chaturanga.rules.phrases import N_, Phrase, both

_NOTABLE_THROW = 0.05


def standing(scene: Review, army: Color) -> Phrase | None:
    """That army's chances, once they are known."""
    if scene.index >= len(scene.report.judged):
        return None
    chances = percent(share(scene.rules, scene.report.judged[scene.index].thrown, army))
    if (mistake := scene.mistake) and scene.rules.colors[mistake.turn.seat] in scene.side(army):
        chances = percent(mistake.ideal)  # as the words beside it have it, from a longer look
    if scene.is_own(army):
        return Phrase("Your chances: {chances}%", chances=chances)
    return Phrase("{armies}: {chances}%", armies=both(*scene.side(army)), chances=chances)


def place(scene: Review) -> Phrase:
    if scene.at_end:
        return Phrase("The whole game")
    return Phrase("Round {round}", round=scene.line.steps[scene.turn.end].round)


def commentary(scene: Review, army: Color) -> list[Phrase]:
    """The first is the headline. `army` is the one that the reader follows."""
    if scene.at_end:
        return _overview(scene, army)
    board, mover = board_at(scene.step.position), scene.step.position.turn
    if mistake := scene.mistake:
        return [cost(scene.rules, mistake), *lesson(board, scene.played, mistake)]
    played = scene.played and Phrase("{army}: {moves}.", army=mover, moves=described(board, scene.played))
    return list(filter(None, (played or None, _throw(scene, mover))))


def _throw(scene: Review, mover: Color) -> Phrase | None:
    if scene.index >= len(scene.report.judged):
        return None
    before, after = (share(scene.rules, each, mover) for each in scene.report.judged[scene.index][:2])
    if abs(after - before) < _NOTABLE_THROW:
        return None
    template = (
        N_("A lucky throw: {army}’s chances rose from {before}% to {after}%.")
        if after > before
        else N_("An unlucky throw: {army}’s chances fell from {before}% to {after}%.")
    )
    return Phrase(template, army=mover, before=percent(before), after=percent(after))


def _overview(scene: Review, army: Color) -> list[Phrase]:
    report = scene.report
    if not report.complete:
        template = (
            N_("Going through the game: {done} of {count} turns.")
            if scene.running
            else N_("Stopped after {done} of {count} turns.")
        )
        return [Phrase(template, done=len(report.judged), count=len(report.turns) - 1)]
    said = report.summary(army if scene.is_own(army) else None)
    if len(scene.rules.armies) > 2:
        said.append(Phrase("With four players this is only a rough guess."))
    if scene.mistakes_of(army):
        return [*said, Phrase("Tap a dot to see a mistake.")]
    return [*said, Phrase("No mistake was found for {armies}.", armies=both(*scene.side(army)))]
