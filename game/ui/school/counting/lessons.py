"""Each rung's lesson, laid out on the felt, and the crib, which shows three of them."""

import math
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from pygame import Rect, Surface

from game.coach.count import count_text
from game.coach.counter import index_name, outlook, risk_warning
from game.coach.situation import Situation
from game.core import DECK, Action, Card
from game.counting import departure, published_indices
from game.counting.index import always_surrendered
from game.counting.plan import IndexSet
from game.counting.ramp import RampStep
from game.school.counting.rungs import Rung, text_of
from game.ui import art, cards, decor, paint
from game.ui.button import QUIET, Button
from game.ui.help import note_help
from game.ui.school import grid, widgets
from game.ui.school.counting import room
from game.ui.school.counting.room import HEADING_Y, RIGHT_CORNER, LessonTable
from game.ui.school.widgets import cards_named, paged
from game.ui.screen import Host
from game.ui.table.panels import Message
from sprites.palette import INK, PAPER, RED_DARK, SHADE

_WHY_Y, _CARDS_Y, _TRAYS_FOOT, _FOOTNOTE_Y = 110, 142, 222, 273
_RANKS = cards_named("2h 3s 4d 5c 6h 7s 8d 9c Th Js Qd Kc As")
_PAIRS = [cards_named(pair) for pair in ("5h Ks", "3c 6d", "Qh As", "8s 4d")]
_INDEX_ROWS, _INDEX_PITCH, _SURRENDERS_WIDTH = 12, 13, 150
_CRIB_PAGES = {"Tags": Rung.SINGLES, "Ramp": Rung.BETS, "Indices": Rung.INDICES}


class _IndexLine(NamedTuple):
    hand: str
    play: Action
    when: str


class LessonScreen(LessonTable):
    """Shows the lesson of `rung`."""

    def __init__(self, host: Host, table_name: str, rung: Rung) -> None:
        super().__init__(host, table_name)
        self.rung, self.pager = rung, widgets.Pager()

    def speech(self) -> str:
        return text_of(self.rung, self.syllabus.system).lesson

    def page_buttons(self, area: Rect) -> list[Button]:
        """The button that turns the pages of a long ramp or list of indices."""
        if not (self.rung.needs_plan and self.syllabus.plan):
            return []
        pages = self._index_pages() if self.rung is Rung.INDICES else self._ramp_pages()
        return self.pager.buttons(pages, area)

    def paint_felt(self, canvas: Surface) -> None:
        rung, system = self.rung, self.syllabus.system
        why = text_of(rung, system).why
        if rung.needs_plan and self.syllabus.plan is None:
            widgets.progress(canvas, self.seat.planner.share)
        elif rung is Rung.INDICES:
            self._paint_indices(canvas, *self.pager.page(self._index_pages()))
        elif rung.needs_plan:
            self._paint_ramp(canvas, why)
        else:
            lesson = {
                Rung.PAIRS: self._paint_pairs,
                Rung.TRAY: self._paint_trays,
                Rung.TRUE_COUNT: self._paint_division if system.balanced else self._paint_rise,
            }.get(rung, self._paint_tags)
            paint.heading(canvas, lesson(canvas), art.CENTRE, HEADING_Y)
            self.draw_note(canvas, why, _WHY_Y)

    # The first five lessons. Each returns its heading.

    def _paint_tags(self, canvas: Surface) -> str:
        system = self.syllabus.system
        tags = sorted(set(system.tags), reverse=True)
        fans = [[card for card in _RANKS if system.tag(card) == tag] for tag in tags]
        self._paint_fans(canvas, fans, tags, cards.PITCHES[-1])
        words = "A low card that is seen is gone, so what is left is better for you."
        self.draw_note(canvas, words, _FOOTNOTE_Y)
        return f"The {system.title} tags"

    def _paint_pairs(self, canvas: Surface) -> str:
        tags = [list(map(self.syllabus.system.tag, pair)) for pair in _PAIRS]
        middles = self._paint_fans(canvas, _PAIRS, list(map(sum, tags)), cards.PITCHES[1])
        for x, both in zip(middles, tags, strict=True):
            self.draw_note(canvas, " and ".join(map(count_text, both)), _CARDS_Y + 100, x)
        return "One look, one number"

    def _paint_fans(
        self, canvas: Surface, fans: list[list[Card]], counts: list[float], pitch: int
    ) -> list[int]:
        """Draw fans of cards, each with its count beneath, and return the middle `x` of each."""
        widths = [cards.WIDTH + pitch * (len(fan) - 1) for fan in fans]
        gap = min(44, (440 - sum(widths)) // (len(fans) - 1))
        left, middles = art.CENTRE - (sum(widths) + gap * (len(fans) - 1)) // 2, []
        for fan, count, width in zip(fans, counts, widths, strict=True):
            middles.append(x := left + width // 2)
            self.draw_cards(canvas, fan, x, _CARDS_Y, width)
            room.count_plate(canvas, count, x, _CARDS_Y + cards.HEIGHT + 9)
            left += width + gap
        return middles

    def _paint_trays(self, canvas: Surface) -> str:
        decks = self.syllabus.shoe_rules.decks
        step = 1 if decks > 4 else 0.5
        depths = [step * number for number in range(1, round(decks / step))]
        places = room.across(len(depths), min(84, 440 // len(depths)))
        for x, gone in zip(places, depths, strict=True):
            self.draw_tray(canvas, round(gone * len(DECK)), x, _TRAYS_FOOT)
            self.draw_note(canvas, f"{gone:g} gone", _TRAYS_FOOT + 7, x)
            paint.tag(canvas, f"{decks - gone:g} left", x, _TRAYS_FOOT + 20)
        words = "A long mark on the tray is a deck, and a short one is a half."
        self.draw_note(canvas, words, _FOOTNOTE_Y)
        return f"A shoe of {decks} decks"

    def _paint_division(self, canvas: Surface) -> str:
        system, examples = self.syllabus.system, []
        decks, counts = (4, (11, -5)) if self.syllabus.shoe_rules.decks > 4 else (1.5, (4, -5))
        for y, running in zip((166, 228), counts, strict=True):
            true = count_text(system.count(running, round(decks * len(DECK))))
            room.division(canvas, running, str(decks), true, y)
            examples.append(f"{running / decks:+.3g} becomes {true}")
        words = f"So {', and '.join(examples)}. My system has other ways to round."
        self.draw_note(canvas, words, _FOOTNOTE_Y)
        return f"Divide, and round {system.rounding}"

    def _paint_rise(self, canvas: Surface) -> str:
        """Show how an unbalanced count rises through the shoe."""
        system, decks = self.syllabus.system, self.syllabus.shoe_rules.decks
        depths = {"At the shuffle": 0, "Halfway, on average": decks / 2, "At the last card": decks}
        for x, (name, gone) in zip(room.across(3, 130), depths.items(), strict=True):
            self.draw_tray(canvas, round(gone * len(DECK)), x, _TRAYS_FOOT)
            count = system.start(decks) + gone * system.imbalance
            room.plaque(canvas, name, count_text(count), x, _TRAYS_FOOT + 30)
        return f"{decks} decks, and each adds {system.imbalance:g}"

    # The ramp and the indices

    def _ramp_pages(self) -> list[Sequence[RampStep]]:
        return paged(self.syllabus.solved[0].ramp.steps, room.RAMP_STEPS_A_PAGE)

    def _paint_ramp(self, canvas: Surface, why: str) -> None:
        plan, _ = self.syllabus.solved
        if plan.two_hands_from is not None:
            why = f"From {count_text(plan.two_hands_from)}, bet this on each of two hands."
        if start := plan.system.start(self.syllabus.rules.decks):
            why += f" Each shoe starts at {count_text(start)}."
        self.draw_note(canvas, why, _WHY_Y)
        self.draw_ramp(canvas, self.pager.page(self._ramp_pages()))
        figures = outlook(plan), risk_warning(plan, plan.bankroll)
        paint.lines(canvas, figures, art.CENTRE, _FOOTNOTE_Y - 5, PAPER, "centre")

    def _index_pages(self) -> list[tuple[Sequence[_IndexLine], Sequence[_IndexLine]]]:
        """Each page's surrenders, and its other indices, which are grouped by play."""
        plan, chart = self.syllabus.solved
        rules = [(index, departure(index, chart)) for index in plan.plays.taught]
        lines = [_IndexLine(index_name(index), rule.action, rule.when) for index, rule in rules]
        plays = [line.play for line in lines]
        for row, (first, *others) in always_surrendered(plan.plays.taught, chart).items():
            name = ", ".join([Situation(row, first).name, *map(grid.rank, others)])
            lines.append(_IndexLine(name, Action.SURRENDER, "always"))
        rest = [line for line in lines if line.play is not Action.SURRENDER]
        surrenders = [line for line in lines if line not in rest and self.syllabus.rules.surrender]
        rest.sort(key=lambda line: plays.index(line.play))
        columns = paged(surrenders, _INDEX_ROWS), paged(rest, 2 * _INDEX_ROWS)
        return list(zip_longest(*columns, fillvalue=()))

    def _paint_indices(
        self, canvas: Surface, surrenders: Sequence[_IndexLine], others: Sequence[_IndexLine]
    ) -> None:
        first, rows = _SURRENDERS_WIDTH if surrenders else 0, max(1, math.ceil(len(others) / 2))
        height = 39 + _INDEX_PITCH * max(rows, len(surrenders))
        inside = decor.card(
            canvas, Rect(0, 0, 420 + first, height).move_to(center=(art.CENTRE, 188))
        )
        left, top, width = inside.x + first, inside.y + 17, inside.width - first
        if surrenders:
            decor.section(canvas, "Surrender first", *inside.topleft, first - 12, on_card=True)
            canvas.fill(SHADE, (left - 7, inside.y, 1, inside.height))
        for row, line in enumerate(surrenders):
            paint.text(canvas, line.hand, inside.x, top + _INDEX_PITCH * row, INK)
            paint.text(canvas, line.when, left - 13, top + _INDEX_PITCH * row, RED_DARK, "right")

        heading = "If you play on" if surrenders else "Index plays"
        heading += f", by the {self.syllabus.system.count_name}"
        decor.section(canvas, heading, left, inside.y, width, on_card=True)
        if not others:
            paint.text(canvas, "There are none here. Keep to the chart.", left, top, INK)
        for place, line in enumerate(others):
            x, y = left + place // rows * (width // 2 + 5), top + place % rows * _INDEX_PITCH
            paint.text(canvas, line.hand, x, y, INK)
            grid.play_tile(canvas, line.play, x + 101, y, on_felt=False)
            paint.text(canvas, line.when, x + 133, y, RED_DARK)


class CribScreen(LessonScreen):
    """A system's tags, and a table's ramp and indices, to look up."""

    title = "Crib"

    def __init__(self, host: Host, table_name: str) -> None:
        super().__init__(host, table_name, Rung.SINGLES)
        note_help(self.seat)

    def main_buttons(self) -> list[Button]:
        places = [RIGHT_CORNER.move_to(width=108, centerx=x) for x in room.across(3, 112)]
        tabs = widgets.tabs(_CRIB_PAGES, places, self.rung, self._show)
        return tabs + self.page_buttons(widgets.CORNER)

    def prompt(self) -> Message:
        plan, rules = self.syllabus.plan, self.syllabus.rules
        published = self.seat.my_system.index_set is IndexSet.PUBLISHED
        if not (plan and published and self.rung is Rung.INDICES):
            return Message("")
        playable = (each for each in published_indices() if rules.surrender or not each.surrenders)
        names = ", ".join(index_name(each) for each in playable if each not in plan.plays.taught)
        return Message(names and f"Left out, for gaining nothing at this table: {names}.")

    def _show(self, rung: Rung) -> None:
        self.rung, self.pager = rung, widgets.Pager()
        self.focus_on(next(each for each in self.buttons() if each.id is rung))


def crib_button(screen: LessonTable) -> Button:
    def look_up() -> None:
        screen.host.open(CribScreen(screen.host, screen.table_name))

    words = "Look up what the cards count, and this table's bets and plays."
    return Button("crib", "Crib", RIGHT_CORNER, look_up, ("c",), QUIET, help=words)
