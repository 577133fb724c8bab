"""How a go at a rung ended: the verdict, the figures and all that went wrong."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.school.counting.attempt import Attempt
from game.school.counting.trial import Trial
from game.ui import art, fittings, paint
from game.ui.cards import Placed
from game.ui.school.counting import props
from game.ui.school.counting.lessons import cards_named
from game.ui.school.counting.room import Room
from sprites import catalog
from sprites.palette import GOLD, INK, LIME, ROSE

RUNG_CARDS = cards_named("As 2h 3c 4d 5s 6h 7c 8d")
_SLIPS_A_PAGE = 8
SLIP_WIDTH = 400


def pages_of(go: Attempt) -> list[list[str]]:
    return [go.slips[n : n + _SLIPS_A_PAGE] for n in range(0, len(go.slips), _SLIPS_A_PAGE)]


def draw_result(
    canvas: Surface, room: Room, go: Attempt | Trial, page: int, passed: Sequence[bool]
) -> None:
    """With one `page` of the slips, or if there are none, the rungs that are `passed`."""
    if isinstance(go, Trial):  # Its errors are in its report.
        figures, pages = [(skill.value, str(each)) for skill, each in go.report.scores.items()], []
    else:
        figures, pages = go.figures, pages_of(go)
    top = 89 + 5 * (_SLIPS_A_PAGE - len(pages[0])) if pages else 108
    words, colour = ("Passed", LIME) if go.result.passed else ("Not yet", ROSE)
    verdict = props.headline(canvas, words, art.CENTRE, top, colour)
    if go.result.passed:
        for x in (verdict.left - 16, verdict.right + 7):
            paint.icon(canvas, catalog.SPARKLES[2], x, top + 1, GOLD)
    for x, figure in zip(props.across(len(figures), 112), figures, strict=True):
        props.plaque(canvas, *figure, x, top + 40)
    if pages:
        _draw_slips(canvas, pages, page, top + 69)
    else:
        _draw_small_ladder(canvas, room, passed)


def _draw_slips(canvas: Surface, pages: list[list[str]], page: int, top: int) -> None:
    inside = Rect(0, top, SLIP_WIDTH, 32 + paint.LINE * len(pages[0])).move_to(centerx=art.CENTRE)
    fittings.card(canvas, inside.inflate(26, 0))
    heading = "What went wrong" + (f", page {page + 1} of {len(pages)}" if len(pages) > 1 else "")
    fittings.section(canvas, heading, inside.x, inside.y + 10, inside.width, on_card=True)
    for row, slip in enumerate(pages[page]):
        paint.text(canvas, slip, inside.x, inside.y + 24 + paint.LINE * row, INK)


def _draw_small_ladder(canvas: Surface, room: Room, passed: Sequence[bool]) -> None:
    steps = [
        Placed(card if passed[step] else None, 190 + 33 * step, 226 - 5 * step, small=True)
        for step, card in enumerate(RUNG_CARDS)
    ]
    room.host.cards.draw(canvas, steps, room.felt.shadow)
    words = f"{sum(passed)} of {len(passed)} rungs passed"
    paint.text(canvas, words, steps[-1].area.right, 257, room.felt.print, "right")
