"""The report on a counted shoe: its errors, its count card by card, and the trend over shoes."""

from collections.abc import Sequence
from datetime import date
from enum import Enum
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.casino import VENUES
from game.coach.count import count_text
from game.coach.counter import risk_text, rough_dollars, stake_text
from game.coach.situation import Situation
from game.core import DECK, Suit, dollars
from game.school.counting.reports import (
    CountedRound,
    CountingError,
    ShoeReport,
    Skill,
    kept_report,
    report_numbers,
)
from game.school.counting.rungs import Rung
from game.ui import art, decor, paint
from game.ui.button import LIT, PLAIN, QUIET, Button
from game.ui.page import BODY, Page, footer, row_plate
from game.ui.school import blackboard
from game.ui.school.counting import props
from game.ui.school.counting.my_system import ladder_table
from game.ui.screen import Host
from sprites.palette import GOLD, INK, LIME, MIST, NIGHT, PAPER, RED_DARK, ROSE, SHADE, SLATE

_ERRORS = Rect(BODY.x, BODY.y + 101, BODY.width, 15)
_ERRORS_A_PAGE, _LINES_A_PAGE, _SHOES_A_PAGE, _SHOES_COMPARED = 10, 10, 20, 5
_PRAISE = Rect(0, _ERRORS.y, decor.ROOM_WIDTH, 140).move_to(centerx=art.CENTRE)
_LINE = 25
_CARDS = Rect(BODY.x + 126, BODY.y + 18, BODY.width - 190, _LINE)
_BARS = Rect(BODY.x + 56, BODY.y + 62, 26 * _SHOES_A_PAGE, 208)
_DRILLS = {Skill.COUNTS: Rung.PAIRS, Skill.BETS: Rung.BETS}


class ReportTab(Enum):
    ERRORS = "Errors"
    CARDS = "Cards"
    TREND = "Trend"


class _CardLine(NamedTuple):
    """Some of one round's cards."""

    number: int
    round: CountedRound
    places: range


class ShoeReportScreen(Page):
    """Opens on the latest report. There must be at least one."""

    heading = "Shoe report"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._numbers = report_numbers(self.seat)
        self._recent: dict[int, list[tuple[int, ShoeReport]]] = {}
        """The trend's reports by page, read when it is first shown."""
        self._open(self._numbers[-1])

    def buttons(self) -> list[Button]:
        *places, more = footer(68, 68, 68, 68)
        tabs = [
            Button(
                tab,
                tab.value,
                place,
                partial(self._show, tab),
                (tab.value[0].lower(),),
                LIT if tab is self.tab else PLAIN,
            )
            for tab, place in zip(ReportTab, places, strict=True)
        ]
        only = "This is the only page." if self._pages == 1 else None
        turn = Button("more", "More", more, self._turn, ("m", "page down"), QUIET, refusal=only)
        own = {ReportTab.ERRORS: self._error_buttons, ReportTab.TREND: self._bars}.get(self.tab)
        return [self.back_button(), *(own() if own else ()), *tabs, turn]

    def paint_body(self, canvas: Surface) -> None:
        self.footnote = f"Page {self._page + 1} of {self._pages}" if self._pages > 1 else ""
        match self.tab:
            case ReportTab.ERRORS:
                self._paint_summary(canvas)
            case ReportTab.CARDS:
                self._paint_cards(canvas)
            case ReportTab.TREND:
                self._paint_trend(canvas)

    def _open(self, number: int) -> None:
        self.report = kept_report(self.seat, number)
        self._pitch, self._lines = _lines_of(self.report.rounds)
        venue = VENUES.get(self.report.table_name)
        where = f", {venue.title}" if venue else ""
        self.subheading = f"Shoe {number}{where}, {_day_text(self.report.day)}"
        self._show(ReportTab.ERRORS)

    def _show(self, tab: ReportTab) -> None:
        self.tab, self._page = tab, 0

    def _turn(self) -> None:
        self._page = (self._page + 1) % self._pages

    @property
    def _pages(self) -> int:
        things, each = {
            ReportTab.ERRORS: (len(self.report.errors), _ERRORS_A_PAGE),
            ReportTab.CARDS: (len(self._lines), _LINES_A_PAGE),
            ReportTab.TREND: (len(self._numbers), _SHOES_A_PAGE),
        }[self.tab]
        return max(1, -(-things // each))

    # Errors

    def _paint_summary(self, canvas: Surface) -> None:
        report = self.report
        figures = [(skill.value, str(score)) for skill, score in report.scores.items()]
        figures.append(("Errors, an hour", rough_dollars(-report.lost)))
        for x, figure in zip(props.across(len(figures), 130), figures, strict=True):
            props.plaque(canvas, *figure, x, BODY.y + 25)
        result = "wins" if report.hourly > 0 else "loses"
        words = f"{report.system} with your bets {result} about {rough_dollars(abs(report.hourly))}"
        paint.text(
            canvas, f"With no errors, {words} an hour.", art.CENTRE, BODY.y + 56, SHADE, "centre"
        )
        if report.risk_run is not None:
            run, usual = risk_text(report.risk_run), risk_text(report.risk)
            risk = f"still be {run}" if run == usual else f"be {run}, not {usual}"
            ruin = f"the risk of losing all of {dollars(report.bankroll)} would {risk}"
            words = f"You bet more than your ramp. If you always did so, {ruin}."
            paint.text(canvas, words, art.CENTRE, BODY.y + 69, ROSE, "centre")
        if report.errors:
            heading = "Each error, in dollars an hour: choose one to drill it"
            decor.section(canvas, heading, BODY.x, _ERRORS.y - 14, BODY.width)
        elif report.table_name in VENUES:
            limits = self.seat.casino.limits_of(report.table_name)
            decor.room(canvas, _PRAISE, report.table_name, limits)
            paint.heading(canvas, "No errors", art.CENTRE, _PRAISE.y + 102)

    def _error_buttons(self) -> list[Button]:
        first = self._page * _ERRORS_A_PAGE
        return [
            Button(
                ("error", first + row),
                error.words,
                _ERRORS.move(0, (_ERRORS.height + 2) * row),
                partial(self._drill, error),
                look=partial(self._draw_error, error),
            )
            for row, error in enumerate(self.report.errors[first:][:_ERRORS_A_PAGE])
        ]

    def _draw_error(self, error: CountingError, canvas: Surface, button: Button, lit: bool) -> None:
        area, y, cost = button.rect, button.rect.y + 4, self.report.an_hour(error)
        row_plate(canvas, area, lit)
        paint.text(canvas, f"Hand {error.round}", area.x + 6, y, MIST)
        paint.text(canvas, error.words, area.x + 52, y)
        money = rough_dollars(-cost, signed=True)
        words, colour = (f"{money}, for more risk", GOLD) if cost < 0 else (money, ROSE)
        paint.text(canvas, words, area.right - 6, y, colour, "right")

    def _drill(self, error: CountingError) -> None:
        # These screens lead to this one in their turn.
        from game.ui.school.counting.rung import RungScreen
        from game.ui.school.mistakes import drill_situation

        table_name = self.report.table_name
        if not self.seat.casino.rules_of(table_name).has_cut_card:  # Its rules have been changed.
            table_name = ladder_table(self.seat)
        if error.skill in _DRILLS:
            self.host.open(RungScreen(self.host, table_name, _DRILLS[error.skill]))
        else:
            drill_situation(self.host, table_name, Situation.from_id(error.situation))

    # Cards

    def _paint_cards(self, canvas: Surface) -> None:
        for words, x in (("Hand", BODY.x), ("Bet, and the ramp's", BODY.x + 28)):
            paint.text(canvas, words, x, BODY.y + 4, GOLD)
        paint.text(
            canvas, "The cards, and the running count after each", _CARDS.x, BODY.y + 4, GOLD
        )
        paint.text(canvas, "You said", BODY.right, BODY.y + 4, GOLD, "right")
        wrong = {(error.skill, error.round) for error in self.report.errors}
        lines = self._lines[self._page * _LINES_A_PAGE :][:_LINES_A_PAGE]
        for row, (number, each, places) in enumerate(lines):
            y = _CARDS.y + _LINE * row
            if not places.start:
                canvas.fill(SLATE, (BODY.x, y - 2, BODY.width, 1))
                paint.text(canvas, str(number), BODY.x + 18, y + 3, MIST, "right")
                colour = ROSE if (Skill.BETS, number) in wrong else PAPER
                paint.text(canvas, stake_text(each.bets), BODY.x + 28, y + 3, colour)
                ramp = f"{stake_text(each.ramp_bets)} at {count_text(each.true_count)}"
                paint.text(canvas, ramp, BODY.x + 28, y + 14, MIST)
            for column, place in enumerate(places):
                _draw_card(canvas, each, place, _CARDS.x + self._pitch * column + 8, y)
            if each.said is not None and places.stop == len(each.cards):
                right = (Skill.COUNTS, number) not in wrong
                slip = right and each.counts[-1:] != (each.said,)
                colour = GOLD if slip else LIME if right else ROSE
                paint.text(canvas, count_text(each.said), BODY.right - 13, y + 3, colour, "right")
                if slip:
                    paint.text(canvas, "same slip", BODY.right, y + 14, GOLD, "right")
                else:
                    blackboard.mark(canvas, BODY.right - 9, y + 2, right=right)

    # The trend

    def _shoes(self, page: int) -> list[tuple[int, ShoeReport]]:
        """One page of the trend's reports, oldest first. Page 0 has the latest."""
        if page not in self._recent:
            numbers = self._numbers[::-1][page * _SHOES_A_PAGE :][:_SHOES_A_PAGE][::-1]
            self._recent[page] = [(number, kept_report(self.seat, number)) for number in numbers]
        return self._recent[page]

    def _paint_trend(self, canvas: Surface) -> None:
        reports = [report for _, report in self._shoes(0)]
        latest, before = reports[-_SHOES_COMPARED:], reports[:-_SHOES_COMPARED][-_SHOES_COMPARED:]
        for row, (name, shoes) in enumerate([("Your last", latest), ("Before that,", before)]):
            if shoes:
                count = f"{len(shoes)} shoes" if shoes[1:] else "shoe" if not row else "1 shoe"
                rounds = sum(len(each.rounds) for each in shoes)
                lost = sum(each.lost * len(each.rounds) for each in shoes) / max(1, rounds)
                words = (
                    f"{_share_right(shoes)}% right, and errors cost {rough_dollars(lost)} an hour."
                )
                parts = [(f"{name} {count}:", GOLD if not row else MIST), (words, PAPER)]
                paint.runs(canvas, parts, art.CENTRE, BODY.y + 8 + 14 * row, "centre")
        heading = "What each shoe's errors cost an hour: choose one to read it"
        decor.section(canvas, heading, BODY.x, _BARS.y - 16, BODY.width)
        paint.text(canvas, "% right", BODY.x, _BARS.bottom - 22, MIST)
        paint.text(canvas, "Shoe", BODY.x, _BARS.bottom - 11, MIST)

    def _bars(self) -> list[Button]:
        shoes, width = self._shoes(self._page), _BARS.width // _SHOES_A_PAGE
        worst = max(1_00, *(report.lost for _, report in shoes))
        return [
            Button(
                ("shoe", number),
                str(number),
                Rect(_BARS.x + width * place, _BARS.y, width - 2, _BARS.height),
                partial(self._open, number),
                help=f"{report.system}, {_day_text(report.day)}.",
                look=partial(_draw_bar, report, report.lost / worst),
            )
            for place, (number, report) in enumerate(shoes)
        ]


def _day_text(day: str) -> str:
    try:
        when = date.fromisoformat(day)
    except ValueError:
        return "undated"
    return f"{when.day} {when:%b}"


def _share_right(reports: Sequence[ShoeReport]) -> int:
    """The percentage right, rounded down so that 100 means no error."""
    scores = [score for report in reports for score in report.scores.values()]
    asked = sum(score.asked for score in scores)
    return 100 * sum(score.right for score in scores) // asked if asked else 100


def _lines_of(rounds: Sequence[CountedRound]) -> tuple[int, list[_CardLine]]:
    """How far apart the cards must be for their counts to fit, and the lines that they fill."""
    counts = {count_text(count) for each in rounds for count in each.counts}
    pitch = max([13, *map(art.font().width, counts)]) + 5
    fit = _CARDS.width // pitch
    return pitch, [
        _CardLine(number, each, range(first, min(first + fit, len(each.cards))))
        for number, each in enumerate(rounds, 1)
        for first in range(0, max(1, len(each.cards)), fit)
    ]


def _draw_card(canvas: Surface, counted: CountedRound, place: int, x: int, y: int) -> None:
    card, count = DECK[counted.cards[place]], counted.counts[place]
    paint.block(canvas, Rect(x - 7, y + 1, 15, 11), PAPER)
    ink = RED_DARK if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else INK
    paint.text(canvas, str(card.rank), x, y + 3, ink, "centre")
    last = place == len(counted.cards) - 1
    paint.text(canvas, count_text(count), x, y + 14, GOLD if last else SHADE, "centre")


def _draw_bar(report: ShoeReport, share: float, canvas: Surface, button: Button, lit: bool) -> None:
    area, floor = button.rect, button.rect.bottom - 27
    paint.block(canvas, area, SLATE if lit else NIGHT)
    if lit:
        paint.outline(canvas, area, PAPER)
    height = max(1, round(share * (floor - area.y - 16)))
    canvas.fill(
        ROSE if report.errors else LIME, (area.x + 4, floor - height, area.width - 8, height)
    )
    money = f"${report.lost / 100:.0f}" if report.lost < 999_50 else f"${report.lost / 1e5:.0f}k"
    paint.text(canvas, money, area.centerx, floor - height - 10, PAPER, "centre")
    paint.text(canvas, str(_share_right([report])), area.centerx, floor + 5, SHADE, "centre")
    paint.text(canvas, button.label, area.centerx, floor + 16, MIST, "centre")
