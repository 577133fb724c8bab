"""The report on a counted shoe: its errors, its count card by card, and the trend over shoes."""

from collections.abc import Sequence
from datetime import date
from enum import Enum
from functools import cache, partial
from typing import Any, NamedTuple

from pygame import Rect, Surface

from game.casino import VENUES
from game.coach.count import count_text
from game.coach.counter import risk_text, rough_dollars, stake_text
from game.coach.situation import Situation
from game.core import DECK, Suit, dollars
from game.english import plural
from game.school.counting import reports
from game.school.counting.reports import CountedRound, CountingError, ShoeReport, Skill
from game.school.counting.rungs import Rung
from game.ui import art, paint
from game.ui.button import Button
from game.ui.page import BODY, Page, footer
from game.ui.school import blackboard, widgets
from game.ui.school.counting.room import ladder_table, plaques
from game.ui.school.mistakes import drill_situation
from game.ui.screen import Host
from sprites.palette import CHALK, GOLD, GREEN, INK, LIME, PAPER, RED, RED_DARK, ROSE

_ERRORS_A_PAGE, _LINES_A_PAGE, _SHOES_A_PAGE, _SHOES_COMPARED = 10, 10, 16, 5
_BOARD = BODY.inflate(-8, 0)
_ERROR = _BOARD.move_to(top=BODY.y + 101, height=15)
_DIPLOMA = Rect(0, BODY.y + 82, 320, 184).move_to(centerx=art.CENTRE)
_CARDS = Rect(_BOARD.x + 126, BODY.y + 20, _BOARD.width - 184, 25)
_BAR = Rect(_BOARD.x + 42, BODY.y + 64, 32, 206)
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

    backdrop, heading = "blackboard", "Shoe report"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        newest_first = reports.report_numbers(self.seat)[::-1]
        self._shoe_pages = [page[::-1] for page in widgets.paged(newest_first, _SHOES_A_PAGE)]
        self._report_of = cache(partial(reports.kept_report, self.seat))
        self._open(newest_first[0])

    def buttons(self) -> list[Button]:
        page_at, *places = footer(88, 68, 68, 68)
        tabs = widgets.tabs({tab.value: tab for tab in ReportTab}, places, self.tab, self._show)
        pages, own = self._pages[self.tab], []
        if self.tab is ReportTab.ERRORS:
            own = [self._error(*each) for each in enumerate(self._pager.page(pages))]
        elif self.tab is ReportTab.TREND:
            own = self._bars(self._pager.page(pages))
        return [self.back_button(), *own, *self._pager.buttons(pages, page_at), *tabs]

    def paint_body(self, canvas: Surface) -> None:
        match self.tab:
            case ReportTab.ERRORS:
                self._paint_summary(canvas)
            case ReportTab.CARDS:
                self._paint_cards(canvas)
            case ReportTab.TREND:
                self._paint_trend(canvas)

    def _open(self, number: int) -> None:
        self.report = self._report_of(number)
        self._pitch, lines = _lines_of(self.report.rounds)
        self._pages: dict[ReportTab, Sequence[Sequence[Any]]] = {
            ReportTab.ERRORS: widgets.paged(self.report.errors, _ERRORS_A_PAGE),
            ReportTab.CARDS: widgets.paged(lines, _LINES_A_PAGE),
            ReportTab.TREND: self._shoe_pages,
        }
        venue = VENUES.get(self.report.table_name)
        where = f", {venue.title}" if venue else ""
        self.subheading = f"Shoe {number}{where}, {_day_text(self.report.day)}"
        self._show(ReportTab.ERRORS)

    def _show(self, tab: ReportTab) -> None:
        self.tab, self._pager = tab, widgets.Pager()
        self.footnote = {
            ReportTab.ERRORS: "Choose an error to drill it." if self.report.errors else "",
            ReportTab.CARDS: "A bet passes if it fits a fair guess at the decks left.",
            ReportTab.TREND: "Choose a shoe to read its report.",
        }[tab]

    # Errors

    def _paint_summary(self, canvas: Surface) -> None:
        report = self.report
        plaques(
            canvas, [*report.figures, ("Cost an hour", rough_dollars(report.lost))], BODY.y + 26
        )
        verb, hourly = "wins" if report.hourly > 0 else "loses", rough_dollars(abs(report.hourly))
        words = f"With no errors, {report.system} with your bets {verb} about {hourly} an hour."
        paint.text(canvas, words, art.CENTRE, BODY.y + 56, CHALK, "centre")
        if report.risk_run is not None:
            run, usual = risk_text(report.risk_run), risk_text(report.risk)
            risk = f"still be {run}" if run == usual else f"be {run}, not {usual}"
            ruin = f"the risk of losing all of {dollars(report.bankroll)} would {risk}"
            words = f"You bet more than your ramp. If you always did so, {ruin}."
            paint.text(canvas, words, art.CENTRE, BODY.y + 69, ROSE, "centre")
        if report.errors:
            headings = {6: "Hand", 40: "The right answer, then yours"}
            _paint_headings(canvas, _ERROR.y - 15, headings, "Dollars an hour")
        elif report.table_name in VENUES:
            words = f"{plural(len(report.rounds), 'hand')} counted, bet and played right"
            blackboard.diploma(canvas, self.host.cards, _DIPLOMA, report.table_name, words)

    def _error(self, row: int, error: CountingError) -> Button:
        area, drill = _ERROR.move(0, (_ERROR.height + 2) * row), partial(self._drill, error)
        return blackboard.box(error.words, area, drill, partial(self._draw_error, error))

    def _draw_error(self, error: CountingError, canvas: Surface, area: Rect) -> None:
        y, cost = area.y + 4, self.report.an_hour(error)
        paint.text(canvas, str(error.round), area.x + 24, y, CHALK, "right")
        paint.text(canvas, error.words, area.x + 40, y)
        money = rough_dollars(-cost, signed=True)
        words, colour = (f"{money}, for more risk", GOLD) if cost < 0 else (money, ROSE)
        paint.text(canvas, words, area.right - 6, y, colour, "right")

    def _drill(self, error: CountingError) -> None:
        from game.ui.school.counting.rung import RungScreen  # It imports this module.

        table_name = self.report.table_name
        if not self.seat.casino.rules_of(table_name).has_cut_card:  # Its rules have been changed.
            table_name = ladder_table(self.seat)
        if error.skill in _DRILLS:
            self.host.open(RungScreen(self.host, table_name, _DRILLS[error.skill]))
        else:
            drill_situation(self.host, table_name, Situation.from_id(error.situation))

    # Cards

    def _paint_cards(self, canvas: Surface) -> None:
        left, right = _BOARD.left, _BOARD.right - 6
        about_cards = "The cards, and the running count after each"
        headings = {0: "Hand", 28: "Bet, and the ramp's", _CARDS.x - left: about_cards}
        _paint_headings(canvas, BODY.y + 5, headings, "You said")
        wrong = {(error.skill, error.round) for error in self.report.errors}
        for row, (number, each, places) in enumerate(self._pager.page(self._pages[self.tab])):
            y = _CARDS.y + _CARDS.height * row
            if row and not places.start:
                canvas.fill(GREEN, (left, y - 2, _BOARD.width, 1))
            if not places.start:
                paint.text(canvas, str(number), left + 18, y + 3, CHALK, "right")
                bet = paint.text(canvas, stake_text(each.bets), left + 28, y + 3)
                if (Skill.BETS, number) in wrong:
                    widgets.mark(canvas, bet.right + 4, y + 2, right=False)
                ramp = f"{stake_text(each.ramp_bets)} at {count_text(each.true_count)}"
                paint.text(canvas, ramp, left + 28, y + 14, CHALK)
            for column, place in enumerate(places):
                _draw_card(canvas, each, place, _CARDS.x + self._pitch * column + 8, y)
            if each.said is not None and places.stop == len(each.cards):
                paint.text(canvas, count_text(each.said), right - 13, y + 3, PAPER, "right")
                accepted = (Skill.COUNTS, number) not in wrong
                if accepted and each.counts[-1:] != (each.said,):
                    paint.text(canvas, "same slip", right, y + 14, GOLD, "right")
                else:
                    widgets.mark(canvas, right - 9, y + 2, right=accepted)

    # The trend

    def _paint_trend(self, canvas: Surface) -> None:
        shoes = list(map(self._report_of, self._shoe_pages[0]))
        latest, before = shoes[-_SHOES_COMPARED:], shoes[:-_SHOES_COMPARED][-_SHOES_COMPARED:]
        for row, (name, group) in enumerate([("Your last", latest), ("The previous", before)]):
            if group:
                rounds = sum(len(each.rounds) for each in group)
                lost = sum(each.lost * len(each.rounds) for each in group) / max(1, rounds)
                which = f"{name} {f'{len(group)} shoes' if group[1:] else 'shoe'}:"
                how = (
                    f"{_share_right(group)}% right, and errors cost {rough_dollars(lost)} an hour."
                )
                y = BODY.y + 8 + 14 * row
                paint.runs(canvas, [(which, GOLD), (how, PAPER)], art.CENTRE, y, "centre")
        blackboard.heading(canvas, "What your errors cost an hour", _BOARD.move_to(top=_BAR.y - 20))
        paint.lines(canvas, ("% right", "Shoe"), _BOARD.x, _BAR.bottom - 22, CHALK)

    def _bars(self, numbers: Sequence[int]) -> list[Button]:
        shoes, bars = list(map(self._report_of, numbers)), []
        worst = max(1_00, *(report.lost for report in shoes))
        for place, (number, report) in enumerate(zip(numbers, shoes, strict=True)):
            area = _BAR.move((_BAR.width + 2) * place, 0)
            draw = partial(_draw_bar, number, report, worst)
            bar = blackboard.box(str(number), area, partial(self._open, number), draw)
            bars.append(bar._replace(help=f"{report.system}, {_day_text(report.day)}."))
        return bars


def _paint_headings(canvas: Surface, y: int, headings: dict[int, str], last: str) -> None:
    """Draw the underlined headings of columns, each by its indent, and `last` at the right."""
    for indent, words in headings.items():
        paint.text(canvas, words, _BOARD.x + indent, y, GOLD)
    paint.text(canvas, last, _BOARD.right - 6, y, GOLD, "right")
    blackboard.stroke(canvas, _BOARD.move_to(top=y + 11, height=1))


def _day_text(day: str) -> str:
    try:
        when = date.fromisoformat(day)
    except ValueError:
        return "undated"
    return f"{when.day} {when:%b}"


def _share_right(shoes: Sequence[ShoeReport]) -> int:
    """The percentage right, rounded down so that 100 means no error."""
    scores = [score for report in shoes for score in report.scores.values()]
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
    paint.text(canvas, count_text(count), x, y + 14, GOLD if last else CHALK, "centre")


def _draw_bar(number: int, report: ShoeReport, worst: float, canvas: Surface, area: Rect) -> None:
    floor = area.bottom - 27
    height = max(1, round(report.lost / worst * (floor - area.y - 16)))
    bar = Rect(area.x + 7, floor - height, area.width - 14, height)
    canvas.fill(RED if report.errors else LIME, bar)
    canvas.fill(ROSE if report.errors else LIME, bar.move_to(height=1))
    money = f"${report.lost / 100:.0f}" if report.lost < 999_50 else f"${report.lost / 1e5:.0f}k"
    paint.text(canvas, money, area.centerx, bar.top - 10, PAPER, "centre")
    figures = str(_share_right([report])), str(number)
    paint.lines(canvas, figures, area.centerx, floor + 5, CHALK, "centre")
