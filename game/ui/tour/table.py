"""A match at the table."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.casino.talk import Remark
from game.coach.reasons import percent
from game.core import PLAYS, Action, Card, Known, dollars, total_of
from game.core.events import Event
from game.core.view import ANY_VALUE, NOTHING_KNOWN
from game.engine import Blink, Input, Pointer
from game.english import listed
from game.tour import YOU, Career, Kind, Match
from game.tour.adviser import Hint, PlayTurn
from game.tour.angles import effect_of
from game.tour.lines import LINES
from game.tour.match import BetTurn, hint_for
from game.tour.review import paid_by_angles
from game.tour.rivals import get_ready, tells
from game.tour.talk import MatchTalk, leader
from game.ui import art, cards, contest, paint
from game.ui.button import BRIGHT, QUIET, Button
from game.ui.cards import PlacedCard
from game.ui.dialog import Dialog
from game.ui.screen import Host
from game.ui.table import controls, layout, people
from game.ui.table.board import Chairs
from game.ui.table.controls import DEAL_KEYS, ROW, WIDE
from game.ui.table.panels import TOP_BAR_Y, Message
from game.ui.table.picture import TableLook
from game.ui.table.screen import TableScreen
from game.ui.tour import pictures, scene
from sprites import stage
from sprites.palette import GOLD, INK, MAROON

_HINT = Rect(ROW.right + 8, ROW.y, 111, 15)
_BET_WIDTH, _GAP = 92, 4
_ROOM_FOR_A_MARK = 68
_SUSPENSE = 0.35
"""How fast time runs before each of the dealer's cards on a last hand."""


class MatchScreen(TableScreen):
    def __init__(self, host: Host, career: Career, match: Match, done: Callable[[], None]) -> None:
        self.career, self.match, self.terms, self._done = career, match, match.terms, done
        super().__init__(host, match.terms.room, career)
        self.seat.odds.wait(get_ready, match.terms)
        self._champion = match.terms.rivals[0].name if match.terms.kind is Kind.DUEL else None
        self._talk, self._blink = MatchTalk(match), Blink(5, 0.14, seed=match.seed)
        self._speech = ""
        """What the champion is saying."""
        self._hand = match.played + 1
        """The number of the hand on show."""
        self._paid = match.played
        """How many hands have been seen to their end."""
        self._betting = self._hinted = False
        self._known = self._asked_known()
        self._about = ""
        """The tip for what the pointer is on."""
        if not match.table.in_round:
            self._open_betting()

    def chairs(self) -> Chairs:
        return scene.chairs_of(self.terms)

    def plays(self) -> tuple[Action, ...]:
        perks = effect_of(self.terms.player.angles).perks
        usual = {*super().plays(), *[Action.DOUBLE, Action.SURRENDER] * perks.any_time}
        return (*(play for play in PLAYS if play in usual), *[Action.REDRAW] * perks.redraw)

    def introduction(self, name: str) -> str:
        return f"{name.capitalize()}: {tells(self.terms.of(name), self.terms.hands)}"

    # The picture

    def paint_top_bar(self, canvas: Surface) -> None:
        terms, run = self.terms, self.career.run
        if self._last:
            canvas.fill(MAROON, (0, 0, art.WIDTH, stage.WALL_TOP - 1))
        title, about = terms.venue.title, f"The {terms.kind}"
        contest.draw_top_bar(canvas, self.seat, title, about, self._hand, terms.hands)
        if run:
            pictures.lives(canvas, run.lives, 400, TOP_BAR_Y - 3)

    def paint_room(self, canvas: Surface) -> None:
        super().paint_room(canvas)
        history, player = self.match.history[: self._paid + 1], pictures.player_of(self.career)
        scene.draw_player(
            canvas, player.face, player.name, people.companions_face(self.board.own[0])
        )
        if name := self._champion:
            in_turn = bool(self.board.active and self.board.spots[self.board.active.spot].name)
            scene.draw_champion(
                canvas, name, self._champions_face(), history[-1][name], in_turn=in_turn
            )
        scene.draw_chips(canvas, self.terms, history)
        scene.draw_angles(canvas, self.terms, self._hand)

    def look(self) -> TableLook:
        return super().look()._replace(banner=self.moving or not self.match.over)

    def paint_over(self, canvas: Surface) -> None:
        if self.match.over and not self.moving:
            winner = "You win" if self.match.won else f"{self.match.ranking[0]} wins"
            scene.draw_call(canvas, f"{winner} the {self.terms.kind}")
        if self._speech:
            scene.draw_speech(canvas, self._speech)
        if self._betting and not self.moving and isinstance(asked := self.match.asked, BetTurn):
            self._paint_foreseen(canvas, asked.foreseen.first, layout.PLAYER_Y, "Your first card")
            self._paint_foreseen(canvas, asked.foreseen.up, layout.DEALER_Y, "The up card")
        elif len(dealer := self.board.dealer) > 1 and dealer[1].card is None:
            self._paint_known(canvas, self.picture().cards()[dealer[1].number], hole=True)
        if not self.moving and self.match.table.in_round:
            self._paint_known(canvas, layout.IN_SHOE, hole=False)

    def _paint_foreseen(self, canvas: Surface, card: Card | None, y: int, words: str) -> None:
        if card:
            placed = PlacedCard(card, art.CENTRE - cards.WIDTH // 2, y)
            self.host.cards.draw(canvas, [placed], self.picture().felt.shadow)
            paint.tag(canvas, words, art.CENTRE, placed.area.bottom - 18, GOLD, INK)

    def _paint_known(self, canvas: Surface, back: PlacedCard, *, hole: bool) -> None:
        values = self._known.hole if hole else self._known.next
        if values == ANY_VALUE or back.width < 1 or not (up := self.board.dealer[0].card):
            return
        effect, area = effect_of(self.terms.player.angles, self._hand), back.area
        if not hole:
            self.host.cards.draw(canvas, [back])
        scene.draw_known(canvas, area, values, effect.hole if hole else effect.top, up.value)
        words = scene.label(values) if hole else f"Next: {scene.label(values)}"
        x, y = (area.centerx, area.bottom - 18) if hole else (area.right, area.top - 17)
        if hole and len(values) == 1:
            total = total_of([up.value, *values])
            words = str(total) if total.soft else f"has {total.points}"
        paint.tag(canvas, words, x, y, GOLD, INK)

    def _champions_face(self) -> str:
        """The champion's expression, by this hand's effect on the lead, or by the result."""
        if self.match.over and not self.moving:
            return "shocked" if self.match.won else "pleased"
        own, theirs = self.board.own[0], self.board.company[0]
        gain = theirs.net - own.net if own.settled and theirs.settled else 0
        if gain:
            stunned = -gain > 2 * self.terms.bets[-1]
            return "pleased" if gain > 0 else "shocked" if stunned else "sour"
        return "blink" if self._blink.on else "calm"

    # The buttons and the message

    def tools(self) -> list[Button]:
        hint = Button("hint", "Hint", _HINT, self._ask_for_hint, ("?", "/"), QUIET)
        hint = hint._replace(help="A bet or a play made after a hint adds nothing to clean play.")
        if not self._deciding:
            hint = hint._replace(refusal="There is nothing to decide just now.")
        over = "The match is over." if self.match.over else None
        give_up = Button(
            "give up", "Give up", _HINT.move(0, 18), self._ask_to_give_up, ("g",), QUIET
        )
        return [contest.leave_button(self.host), hint, give_up._replace(refusal=over)]

    def buttons(self) -> list[Button]:
        if self._betting and self.moving:
            waiting = (each._replace(refusal="Wait for your turn.") for each in self._bets())
            return [*waiting, *self.tools()]
        return super().buttons()

    def main_buttons(self) -> list[Button]:
        buttons, hint = super().main_buttons(), self._hint()
        if hint is None:
            return buttons
        advised, *others = controls.with_advised(buttons, hint.answer)
        return [advised._replace(marked=advised.rect.width > _ROOM_FOR_A_MARK), *others]

    def buttons_between_rounds(self) -> list[Button]:
        if self._betting:
            return self._bets()
        label, press = (
            ("Result", self._done) if self.match.over else ("Next hand", self._open_betting)
        )
        return [Button("go on", label, WIDE, press, DEAL_KEYS, BRIGHT, guarded=True)]

    def _bets(self) -> list[Button]:
        """The bet buttons. The last bet made comes first, so it has the focus."""
        asked = self.match.asked
        bets = asked.bets_of(YOU) if isinstance(asked, BetTurn) else ()
        pitch = min(_BET_WIDTH, ROW.width // len(bets) - _GAP) + _GAP
        left = ROW.centerx - (pitch * len(bets) - _GAP) // 2
        buttons = [
            Button(
                bet,
                dollars(bet),
                Rect(left + pitch * n, ROW.y, pitch - _GAP, ROW.height),
                partial(self._deal, bet),
                (str(n + 1),),
                note="All in" if self.match.chips[YOU] - bet < self.terms.bets[0] else "Bet",
                guarded=True,
            )
            for n, bet in enumerate(bets)
        ]
        return sorted(buttons, key=lambda button: button.id != self.match.table.bet)

    def prompt(self) -> Message:
        if self._hinted:
            hint = self._hint()
            return Message(hint.words if hint else "Working out the odds…", "OTTO")
        if self._betting and isinstance(asked := self.match.asked, BetTurn):
            return Message(self._at_bet(asked), "LAST HAND" if self._last else "")
        if not self.match.table.in_round:
            paid = paid_by_angles(self.match).items()
            credit = "".join(f"{angle.title} made you {dollars(cents)}. " for angle, cents in paid)
            return Message(credit + self._after_hand())
        return super().prompt()._replace(label="LAST HAND" if self._last else "")

    def _at_bet(self, position: BetTurn) -> str:
        match, own = self.match, position.standings.own
        made = [f"{name.capitalize()} bets {dollars(bet)}" for name, bet in position.made]
        later = [name.capitalize() for name in match.betting_order[len(made) + 1 :]]
        after = f"{listed(later, 'and')} will bet after you" if later else ""
        edge = f"{'Your' if own.edge > 0 else 'The house'} edge on this hand is"
        goal = f"The most chips after {self.terms.hands} hands wins" if not match.played else ""
        now = [a.title for a in self.terms.player.angles if a.every > 1 and a.works_on(self._hand)]
        works = f"{listed(now, 'and')} {'work' if now[1:] else 'works'} now" if now else ""
        sentences = (
            goal,
            ", ".join(made),
            after,
            works,
            f"{edge} {percent(abs(own.edge))} of the bet",
        )
        return " ".join(f"{each}." for each in sentences if each)

    def _after_hand(self) -> str:
        match = self.match
        if match.over:
            first, second, *_ = match.ranking
            if not match.won and match.chips[YOU] < self.terms.bets[0]:
                return "You cannot make the smallest bet, so you are out."
            rival, way = (second, "ahead of") if match.won else (first, "behind")
            gap = (
                f"{dollars(abs(match.chips[YOU] - match.chips[rival]))} {way} {rival.capitalize()}"
            )
            early = " That is out of reach, so the match ends here." if match.out_of_reach else ""
            return f"You finish {gap}.{early}"
        if match.played >= self.terms.hands:
            return "A tie for the lead! Those who share it play one more hand."
        was, now = map(leader, match.history[-2:])
        who = "You take" if now == YOU else f"{str(now).capitalize()} takes"
        left = (
            "The last hand is next."
            if match.hands_left == 1
            else f"{match.hands_left} hands to go."
        )
        return f"{who} the lead. {left}" if now and now != was else left

    # What happens

    def handle(self, event: Input) -> None:
        super().handle(event)
        if isinstance(event, Pointer) and not self.moving:
            words = self._words_at(event)
            if words or self.tip == self._about:
                self.tip = self._about = words

    def _words_at(self, pointer: Pointer) -> str:
        for area, owner, angle in scene.angle_places(self.terms):
            if area.collidepoint(*pointer):
                whose = "Your" if owner == YOU else f"{owner.capitalize()}'s"
                return f"{whose} angle, {angle.title}: {angle.line}"
        on_champion = self._champion and scene.CHAMPION.collidepoint(*pointer)
        return self.introduction(self._champion) if self._champion and on_champion else ""

    def update(self, dt: float) -> bool:
        beat = self.show.timeline.current
        tense = self._last and beat and beat.dealers_card
        if self._champion and self.seat.settings.idle_motion and self._blink.update(dt):
            self.host.redraw(scene.CHAMPION)
        if self._deciding and not self.moving:  # So that a hint, and the result, need no wait.
            self.seat.odds.get(hint_for, self.match.asked)
        return super().update(dt * _SUSPENSE if tense else dt)

    def move(self, make: Callable[[], list[Event]]) -> None:
        self._betting = self._hinted = False
        self._speech = ""

        def make_and_look() -> list[Event]:
            happened = make()
            self._known = self._asked_known(self._known)
            return happened

        super().move(make_and_look)

    def on_landed(self) -> None:
        self._paid = self.match.played
        if not self._betting and (remark := self._talk.remark()):
            self._say(remark)
        if self.match.over:
            self.host.sound("win_big" if self.match.won else "lose")

    @property
    def _last(self) -> bool:
        return self._hand >= self.terms.hands

    @property
    def _deciding(self) -> bool:
        return not self.match.over and (self._betting or self.match.table.in_round)

    def _asked_known(self, otherwise: Known = NOTHING_KNOWN) -> Known:
        asked = self.match.asked if self.match.table.in_round else None
        return asked.known if isinstance(asked, PlayTurn) else otherwise

    def _hint(self) -> Hint | None:
        return self.seat.odds.get(hint_for, self.match.asked) if self._hinted else None

    def _ask_for_hint(self) -> None:
        self.career.note_help()
        self._hinted = True
        self.focus_on(None)

    def _say(self, remark: Remark) -> None:
        if remark.speaker == self._champion:
            self._speech = remark.line
        else:
            self.show.say(remark)

    def _open_betting(self) -> None:
        match, run = self.match, self.career.run
        self._betting, self._hand, self._known = True, match.played + 1, NOTHING_KNOWN
        order = ["" if name == YOU else name for name in match.playing_order]
        made = match.asked.made if isinstance(match.asked, BetTurn) else ()
        self.show.open_betting(self.chairs(), order, dict(made))
        self.focus_on(None)
        if self._champion and not match.played:
            lines = LINES[self.terms.room]
            self._speech = lines.rematch if run and run.lost_to_champion else lines.challenge
        if self._last:
            self.host.sound("last_hand")

    def _deal(self, bet: int) -> None:
        self.move(partial(self.career.deal, bet))

    def _ask_to_give_up(self) -> None:
        words = "It is a loss, and costs a life." if self.career.run else "It is a loss."
        self.host.open(
            Dialog(self.host, "Give up the match?", words, ("Yes, give up", self._give_up))
        )

    def _give_up(self) -> None:
        self.career.give_up()
        self._done()
