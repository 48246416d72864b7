"""The root state."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from chaturanga.app.board.routes import Alert
from chaturanga.app.board.state import State
from chaturanga.app.play.scene import Play
from chaturanga.rules.phrases import Phrase


@dataclass(frozen=True, eq=False)
class App:
    state: State  # all that a feature sees
    parked: Play | None = None  # the match that was left for another scene
    alerts: Mapping[str, Phrase] = field(default_factory=dict)  # by topic; they stay until dismissed
    offline: bool = False  # whether all is kept that the app needs without a server

    @property
    def match_in_hand(self) -> Play | None:
        return self.state.scene if isinstance(self.state.scene, Play) else self.parked

    def with_state(self, state: State) -> "App":
        return self if state is self.state else replace(self, state=state, parked=self.match_in_hand)

    def with_alert(self, alert: Alert) -> "App":
        others = {topic: phrase for topic, phrase in self.alerts.items() if topic != alert.topic}
        return replace(self, alerts={**others, alert.topic: alert.phrase} if alert.phrase else others)
