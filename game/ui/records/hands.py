"""Recent hands: a list of them, the chosen one's cards and decisions, and its shoe to replay."""

from pygame import Rect, Surface

from game.casino.venues import CUSTOM, VENUES, Venue
from game.coach import Grade, Verdict
from game.core import SIDE_BETS, Record, dollars, events
from game.english import listed
from game.saves.history import SavedRound
from game.seat.practice import practice_seat
from game.ui import art, decor, paint
from game.ui.button import Button
from game.ui.labels import VERDICT_COLOURS
from game.ui.page import BODY, footer, paging
from game.ui.records.review import HandList, hands_of
from game.ui.screen import Host
from sprites import catalog
from sprites.palette import GOLD, INK, MIST, ROSE, SHADE

_ROWS, _LINE = 14, 12
_ROW = Rect(BODY.x, BODY.y + 4, 170, 17)
_DETAIL = Rect(_ROW.right + 12, BODY.y + 4, BODY.right - _ROW.right - 12, BODY.height - 4)


class HandsScreen(HandList):
    heading = "Recent hands"
    footnote = "A warning sign marks a choice that cost you."

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.page = 0
        self._turn(0)

    def buttons(self) -> list[Button]:
        rows = self.rows(_ROW, [f"{saved.number:,}" for saved in self.rounds])
        first = None if self.page else "These are the newest."
        last = None if self._more else "There are none older."
        about = "Practise on the same cards, alone and unsaved."
        replay = Button(
            "replay", "Replay shoe", footer(96, 80, 80)[0], self._replay, ("r", "pad x")
        )
        if self.saved.public_seed is None:
            replay = replay._replace(refusal="It can be replayed once this shoe is finished.")
        pages = paging(("Newer", "Older"), self._turn, (first, last))
        return [*rows, self.back_button(), replay._replace(help=about), *pages]

    def choose(self, index: int) -> None:
        self.chosen, self.saved = index, self.rounds[index]
        self._hands, self._side_bets = hands_of(self.saved.record), _side_bets(self.saved.record)

    def paint_row(self, canvas: Surface, area: Rect, index: int) -> None:
        saved, y = self.rounds[index], area.y + 5
        words = f"{saved.number:,}  {_venue(saved).title.removeprefix('The ')}"
        paint.text(canvas, words, area.x + 12, y, GOLD if index == self.chosen else SHADE)
        left = paint.runs(canvas, [_result(saved)], area.right - 6, y, "right").left
        if saved.choices and saved.choices < 0:
            paint.icon(canvas, catalog.WARNING, min(left - 13, area.right - 50), y - 1, ROSE)

    def paint_body(self, canvas: Surface) -> None:
        saved, x = self.saved, _DETAIL.x
        _paint_heading(canvas, saved)
        y = self.paint_hands(canvas, self._hands, _venue(saved).name, _DETAIL.move(0, 29)) + 7
        for runs in self._side_bets:
            if x + art.font().width("  ".join(words for words, _ in runs)) > _DETAIL.right:
                x, y = _DETAIL.x, y + _LINE
            x = paint.runs(canvas, runs, x, y).right + 16
        y += _LINE + 4 if self._side_bets else 0
        decor.section(canvas, "Your decisions", _DETAIL.x, y, _DETAIL.width)
        graded = self.seat.odds.grades(saved.record)
        if graded and graded.grades:
            _paint_decisions(canvas, graded.grades, y + 15)
        else:
            words = "There was nothing to decide." if graded else "Pricing the decisions…"
            paint.text(canvas, words, _DETAIL.x, y + 15, SHADE)

    def _replay(self) -> None:
        self.host.practise(practice_seat(self.seat, self.saved))

    def _turn(self, step: int) -> None:
        if rounds := self.seat.stats.recent_rounds(_ROWS + 1, (self.page + step) * _ROWS):
            self.page += step
            self.rounds, self._more = rounds[:_ROWS], len(rounds) > _ROWS
            self.choose(0)


def _venue(saved: SavedRound) -> Venue:
    return VENUES.get(saved.table_name, VENUES[CUSTOM])


def _result(saved: SavedRound) -> paint.Run:
    return paint.result(saved.net) if saved.record.wagers else ("sat out", MIST)


def _side_bets(record: Record) -> list[list[paint.Run]]:
    """What came of each side bet, spot by spot."""
    settled = (e for e in record.replay().events if isinstance(e, events.SideBetSettled))
    results = []
    for each in sorted(settled, key=lambda event: event.spot):
        spot = f"Spot {each.spot - record.place + 1}, " if len(record.wagers) > 1 else ""
        words = spot + SIDE_BETS[each.name].title + (f": {each.line.lower()}" if each.line else "")
        results.append([(words, SHADE), paint.result(each.net)])
    return results


def _paint_heading(canvas: Surface, saved: SavedRound) -> None:
    (x, y), record = _DETAIL.topleft, saved.record
    name = paint.heading(canvas, f"Hand {saved.number:,}", x, y, align="left")
    when = saved.played_at.replace("T", " at ")[:-3]
    bets = " + ".join(dollars(wager.bet) for wager in record.wagers) or "No"
    paint.text(canvas, f"{bets} bet · {when}", name.right + 10, y + 4, SHADE)
    net, colour = _result(saved)
    paint.heading(canvas, net, _DETAIL.right, y, colour, "right")
    names = [guest.name.capitalize() for guest in record.company]
    company = f"with {listed(names, 'and')}" if names else "alone"
    paint.text(canvas, f"At {_venue(saved).title}, {company}", x, y + 17, MIST)
    seed = "Shoe still in play" if saved.public_seed is None else f"Seed {saved.public_seed}"
    paint.text(canvas, seed, _DETAIL.right, y + 17, MIST, "right")


def _paint_decisions(canvas: Surface, grades: tuple[Grade, ...], y: int) -> None:
    """Draw a line for each decision, and a comment on the main one if it fits."""
    room = (_DETAIL.bottom - y + 2) // _LINE
    by_weight = sorted(range(len(grades)), key=lambda index: _weight(grades[index]))[::-1]
    shown = sorted(by_weight if len(grades) <= room else by_weight[: room - 1])
    for index in shown:
        _paint_decision(canvas, grades[index], y)
        y += _LINE
    comment = grades[by_weight[0]].comment
    card = Rect(_DETAIL.x, y + 4, _DETAIL.width, 18 + paint.height(comment, _DETAIL.width - 24))
    if rest := len(grades) - len(shown):
        paint.text(canvas, f"and {rest} more that mattered less", _DETAIL.x + 14, y, MIST)
    elif card.bottom <= _DETAIL.bottom:
        decor.card(canvas, card)
        paint.paragraph(canvas, comment, card.inflate(-24, -20), INK)


def _weight(graded: Grade) -> float:
    """How much a decision mattered. Any departure from the chart ranks above the rest."""
    return abs(graded.gain) + (graded.verdict is not Verdict.RIGHT)


def _paint_decision(canvas: Surface, graded: Grade, y: int) -> None:
    verdict, x, colour = graded.verdict, _DETAIL.x, VERDICT_COLOURS[graded.verdict]
    mark = catalog.LEARNED if graded.good else catalog.MISSED
    paint.icon(canvas, catalog.POINTER if verdict is Verdict.UNPRICED else mark, x, y - 1, colour)
    paint.text(canvas, f"{graded.situation}: {graded.played}", x + 14, y)
    paint.text(canvas, verdict_words(graded), x + 152, y, colour)
    if verdict not in (Verdict.RIGHT, Verdict.UNPRICED):
        paint.runs(canvas, [paint.result(-graded.cost, exact=True)], _DETAIL.right, y, "right")


def verdict_words(graded: Grade) -> str:
    words = "not graded" if graded.verdict is Verdict.UNPRICED else graded.verdict.value
    if graded.helped:
        words += " (with help)"
    if graded.verdict is not Verdict.RIGHT:
        words += f", the {graded.source} says {graded.advice.action}"
    return words
