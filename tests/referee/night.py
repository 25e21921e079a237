"""A live match with a clock that the test moves."""

from roundsmith.referee.live.match import LiveMatch
from tests.referee.matches import examined


class Night:
    def __init__(self, root, match, exact=False):
        self.log, self.now, self.exact, self.live = root / "a.log", 1000.0, exact, None
        self.restart(match)

    def restart(self, match=None):
        """As after a kill: the lock is freed, and nothing more is written. `match` is a text or a referee."""
        if isinstance(match, str):
            found = examined(match)
            self.referee = found.game.referee(found.match, found.findings)
        elif match:
            self.referee = match
        if self.live:
            self.live._log.close()
        self.live = LiveMatch(
            self.referee, self.log, program="a test", clock=lambda: self.now, exact=self.exact
        )

    def say(self, line, hold=True):
        return self.live.say(*line.split(": ", 1), hold=hold)

    def wait(self, seconds, started=True, hold=True):
        if started:
            self.live.release()
        self.now += seconds
        self.live.tick(hold=hold)

    @property
    def winner(self):
        return self.live.session.report()["winner"]

    @property
    def clocks(self):
        return [(clock["player"], clock["seconds"]) for clock in self.live.state()["clocks"]]
