"""The root state."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from chaturanga import Position
from chaturanga.app.board.routes import Alert
from chaturanga.app.board.state import State
from chaturanga.app.board.studies import Study
from chaturanga.app.play.scene import Play
from chaturanga.app.share.picture_dialog import Picture
from chaturanga.app.study.writing import Writing
from chaturanga.rules.phrases import Phrase


@dataclass(frozen=True, eq=False)
class App:
    state: State  # all that a feature sees
    parked: Play | None = None  # the match that was left for another scene
    study: Writing | Study | None = None  # the one that was last open: with its undo, unless only stored
    picture: tuple[Position, Picture] | None = None  # the arrows last drawn in “Picture”, and over what
    alerts: Mapping[str, Phrase] = field(default_factory=dict)  # by topic; they stay until dismissed
    offline: bool = False  # whether all is kept that the app needs without a server

    @property
    def match_in_hand(self) -> Play | None:
        scene = self.state.scene
        return replace(scene, rotated_to=self.state.bottom) if isinstance(scene, Play) else self.parked

    def with_state(self, state: State) -> "App":
        if state is self.state:
            return self
        scene, dialog = state.scene, state.dialog
        study = scene if isinstance(scene, Writing) and scene.stored else self.study
        picture = (scene.step.position, dialog) if isinstance(dialog, Picture) else self.picture
        return App(state, self.match_in_hand, study, picture, self.alerts, self.offline)

    def with_alert(self, alert: Alert) -> "App":
        others = {topic: phrase for topic, phrase in self.alerts.items() if topic != alert.topic}
        return replace(self, alerts={**others, alert.topic: alert.phrase} if alert.phrase else others)
