"""A match at the table."""

import math
from functools import partial

from pygame import Rect, Surface

from game.engine import Input, Key
from game.tour import YOU, Career, Match
from game.tour.progress import CLEAN_RUN
from game.tour.rooms import HANDS
from game.ui import art, contest
from game.ui.button import BRIGHT, QUIET, Button
from game.ui.dialog import Dialog
from game.ui.screen import Host
from game.ui.table.board import Chairs
from game.ui.table.coach import Coach
from game.ui.table.controls import DEAL_KEYS, ROW
from game.ui.table.panels import Message
from game.ui.table.screen import TableScreen
from game.ui.tour import messages, scoreboard
from game.ui.tour.betting import MAIN, TYPING, betting_buttons, typed
from game.ui.tour.game import MatchGame
from game.ui.tour.result import ResultScreen
from sprites import stage
from sprites.palette import MAROON

_HINT = Rect(ROW.right + 8, ROW.y, 111, 15)
_SUSPENSE = 0.35
"""How fast time runs before each of the dealer's cards on a last hand."""


class MatchScreen(TableScreen):
    game: MatchGame

    def __init__(self, host: Host, career: Career, match: Match) -> None:
        self.career, self.match = career, match
        super().__init__(host, match.fixture.room, MatchGame(host.seat, career, match))
        self.coach = Coach(self, self.game.advice, self.game.note_help)
        self.parts = [self.coach]
        self._hand = match.played
        """The number of the hand on show, from 0."""
        self._paid = match.played
        """How many hands have been seen to their end."""
        self._betting = False
        """Whether the latest hand has been cleared away, and the next is not yet dealt."""
        self._typing = False
        self._hinted_bet: int | None = None
        if not match.table.in_round:
            self._open_betting()

    def chairs(self) -> Chairs:
        """The deal goes round from the player's left, so the last rival is on their right."""
        *others, last = (rival.name for rival in self.match.fixture.rivals)
        return (None, last, *others, None, None)[:4]

    def introduction(self, name: str) -> str:
        rival = next(each for each in self.match.fixture.rivals if each.name == name)
        return f"{name.capitalize()}: {' '.join(rival.tells)}"

    def paint_top_bar(self, canvas: Surface) -> None:
        fixture = self.match.fixture
        if self._last:
            canvas.fill(MAROON, (0, 0, art.WIDTH, stage.WALL_TOP - 1))
        about = f"The {fixture.kind}{', second lap' if fixture.lap > 1 else ''}"
        contest.draw_top_bar(canvas, self.seat, fixture.venue.title, about, self._hand + 1, HANDS)

    def paint_over(self, canvas: Surface) -> None:
        match, chips = self.match, self.match.history[self._paid]
        self.game.judgements()  # The run of clean play needs them, whatever the coach is to say.
        scoreboard.draw_standings(canvas, chips, self.board)
        scoreboard.draw_gap(canvas, chips, self.game.clean_run, CLEAN_RUN[match.fixture.lap])
        if match.over and self._paid == match.played:
            scoreboard.draw_call(canvas, messages.winners_call(match))
        elif self._betting and not self.board.cards:
            scoreboard.draw_button(canvas, self.board)
            if self._last:
                scoreboard.draw_call(canvas, "Last hand" if self._hand < HANDS else "One more hand")

    def tools(self) -> list[Button]:
        hint = Button("hint", "Hint", _HINT, self.hint, ("?", "/"), QUIET)
        if self.game.table.in_round:
            hint = hint._replace(help="A play made after a hint adds nothing to clean play.")
        elif not self._takes_a_bet:
            hint = hint._replace(refusal="There is nothing to decide just now.")
        over = "The match is over." if self.match.over else None
        give_up = Button(
            "give up", "Give up", _HINT.move(0, 18), self._ask, ("g",), QUIET, refusal=over
        )
        return [contest.way_out(self.host), hint, give_up]

    def buttons(self) -> list[Button]:
        if self._betting and self.moving:
            waiting = (b._replace(refusal="Wait for your turn.") for b in self._betting_buttons())
            return [*waiting, *self.tools()]
        return super().buttons()

    def buttons_between_rounds(self) -> list[Button]:
        if self._betting:
            return self._betting_buttons()
        if self._takes_a_bet:  # These lie where the plays were, so a click too many is ignored.
            return [button._replace(guarded=True) for button in self._betting_buttons()]
        if self.match.over:
            return [Button("result", "Result", MAIN, self._finish, DEAL_KEYS, BRIGHT, guarded=True)]
        return [
            Button(
                "next hand", "Next hand", MAIN, self._open_betting, DEAL_KEYS, BRIGHT, guarded=True
            )
        ]

    def message(self) -> Message:
        beat = self.show.timeline.current
        if beat and not beat.note and not self._betting:
            return self._coach(latest=True) or Message("")
        return super().message()

    def prompt(self) -> Message:
        guided = self.coach.mode == "guide" and not self._last
        if self._takes_a_bet and (self.coach.hinted or guided):
            return messages.bet_hint(self.game, self._stake)[1]
        if self._takes_a_bet:
            return messages.at_bet(self.game)
        if not self.game.table.in_round:
            return self._coach() or messages.after_hand(self.match)
        if self._last and not self.coach.hinted and (needs := self.game.needs()):
            return Message(needs, "TO WIN")
        return (
            None if self.coach.hinted else self._coach(latest=True, earlier=True)
        ) or super().prompt()

    def on_landed(self) -> None:
        self._paid = self.match.played
        if self.match.over:  # The winner is called where the hand's own result was.
            self.show.script.board = self.board._replace(banner=None)

    def deal(self, bet: int) -> None:
        self._hand, self._betting = self.match.played, False
        self.move(partial(self.game.deal, bet))

    def hint(self) -> None:
        if self._takes_a_bet:
            self._clear_for_betting()
        self._hinted_bet = None
        self.coach.hint()

    def handle(self, event: Input) -> None:
        """A bet can be typed ahead: as soon as a hand is paid, or while the rivals' chips slide."""
        if (
            isinstance(event, Key)
            and event.name in TYPING
            and (self._betting or self._between_hands)
        ):
            self._clear_for_betting()
        super().handle(event)

    def on_key(self, name: str) -> None:
        if self._betting and name in TYPING:
            most = self.game.standings.most(self.game.standings.own)
            self._set_stake(typed(self._stake, name, most, afresh=not self._typing))
            self._typing = True
            self.focus_on(None)
        else:
            super().on_key(name)

    def update(self, dt: float) -> bool:
        beat = self.show.timeline.current
        tense = self._last and beat and beat.dealers_card
        changed = super().update(dt * _SUSPENSE if tense else dt)
        if self._betting and self.coach.hinted and self._hinted_bet is None:
            self._hinted_bet, _ = messages.bet_hint(self.game, self._stake)
            if self._hinted_bet:
                self._set_stake(self._hinted_bet)
                return True
        return changed

    @property
    def _last(self) -> bool:
        return self._hand >= HANDS - 1

    @property
    def _between_hands(self) -> bool:
        return not (self.moving or self.game.table.in_round or self.match.over)

    @property
    def _takes_a_bet(self) -> bool:
        """A paid hand leads straight to the next bet, unless the coach or the dealer has a word."""
        if self._betting:
            return True
        return self._between_hands and not (self._coach() or messages.before_bet(self.match))

    @property
    def _stake(self) -> int:
        return (
            self.show.script.board.own[0].hands[0].chips if self._betting else self.game.repeat_bet
        )

    def _coach(self, *, latest: bool = False, earlier: bool = False) -> Message | None:
        judged = () if self.coach.mode == "off" else self.game.judgements()
        return messages.on_play(judged[-1:] if latest else judged, earlier=earlier)

    def _betting_buttons(self) -> list[Button]:
        return betting_buttons(self.game.foreseen, self._stake, self._set_stake, self.deal)

    def _open_betting(self) -> None:
        entrants, self._hand = self.game.standings.entrants, self.match.played
        self._betting, self._typing, self.coach.hinted = True, False, False
        order = ["" if each.name == YOU else each.name for each in entrants]
        self.show.open_betting(self.chairs(), order, {e.name: e.bet for e in entrants if e.bet})
        self.show.restake(self.game.repeat_bet, self.game.table.bankroll)
        if remark := messages.before_bet(self.match):
            self.show.say(remark)
        if self._last:
            self.host.sound("last_hand")

    def _clear_for_betting(self) -> None:
        """The same at once, so that no press of a bet is lost to the motion."""
        if not self._betting:
            self._open_betting()
        self.show.advance(math.inf)

    def _set_stake(self, stake: int) -> None:
        self._clear_for_betting()
        self._typing = False
        self.show.restake(stake, self.game.table.bankroll)
        self.host.sound("chip")

    def _ask(self) -> None:
        words = "It is a loss, but your decisions still count toward clean play."
        self.host.open(
            Dialog(self.host, "Give up the match?", words, ("Yes, give up", self._give_up))
        )

    def _give_up(self) -> None:
        self.career.give_up()
        self._finish()

    def _finish(self) -> None:
        self.host.back()
        self.host.open(ResultScreen(self.host, self.career, self.match))
