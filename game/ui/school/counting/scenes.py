"""What lies on the felt for a question: before it is answered, and after a wrong answer."""

from itertools import accumulate

from pygame import Rect, Surface

from game.coach.count import Count, count_text
from game.core import DECK, Shoe, View, dollars
from game.counting.estimates import decks_judged
from game.school.counting.questions import Answer, Question
from game.school.counting.rungs import DECK_SECONDS
from game.ui import art, cards, paint
from game.ui.cards import Placed
from game.ui.labels import total_text
from game.ui.school.counting import props
from game.ui.school.counting.room import Room
from game.ui.school.counting.turning import Turning
from game.ui.table import layout
from game.ui.table.board import Board
from game.ui.table.holders import draw_holders, draw_shoe, tray_height
from sprites import catalog, stage
from sprites.palette import GOLD, INK, ROSE

_PLAQUES_Y = 222
_TRAY_FOOT, _EQUATION_Y = 190, 246
_SUM_FOOT = 192
_RECOUNT_ROWS = 106, 196


def running(canvas: Surface, room: Room, question: Question, turning: Turning, shown: str) -> None:
    """Cards that go from the shoe to the tray. `shown` is the answer so far, here and below."""
    rules, look, felt = room.syllabus.shoe_rules, room.host.cards, room.felt
    gone = question.discards + turning.gone
    left = turning.to_come if question.held else sum(rules.counts) - gone
    board = Board(Count.before(rules, Shoe((), 0, 0)), left=left, discards=gone)
    draw_holders(canvas, board, rules, look.back, felt, 0)
    if question.held:
        backs = [None] * len(question.held)
        look.draw_row(canvas, backs, art.CENTRE, layout.DEALER_Y + 4, 90, felt.shadow)
        seconds = f"{turning.seconds:.1f}" if turning.over else str(int(turning.seconds))
        colour = ROSE if turning.seconds > DECK_SECONDS else GOLD
        props.plaque(canvas, "Seconds", seconds, art.CENTRE - 150, _PLAQUES_Y, colour)
        props.plaque(canvas, "Cards to go", str(turning.to_come), art.CENTRE + 150, _PLAQUES_Y)
    if turning.over:
        props.plaque(canvas, "Running count", shown, art.CENTRE, _PLAQUES_Y)
    else:
        turning.draw(canvas, look, felt)


def recount(canvas: Surface, room: Room, question: Question) -> None:
    """Every turn again, in two rows, with its tags and the count so far."""
    turns, tag = question.turns, room.syllabus.system.tag
    tags = [sum(map(tag, turn)) for turn in turns]
    counts = list(accumulate(tags, initial=question.start))[1:]
    width = cards.SMALL[0] + 14 * (question.at_once - 1)
    places = props.across((len(turns) + 1) // 2, width + 14)
    for y in _RECOUNT_ROWS:
        for name, below in (("Tags", 44), ("Count", 60)):
            paint.text(canvas, name, places[0] - 26, y + below, room.felt.print, "right")
    for place, turn in enumerate(turns):
        x, y = places[place % len(places)], _RECOUNT_ROWS[place // len(places)]
        fan = [Placed(card, x - width // 2 + 14 * n, y, small=True) for n, card in enumerate(turn)]
        room.host.cards.draw(canvas, fan, room.felt.shadow)
        colour = props.sign_colour(tags[place])
        paint.text(canvas, count_text(tags[place]), x, y + 44, colour, "centre", shadow=INK)
        paint.tag(canvas, count_text(counts[place]), x, y + 57, colour=GOLD)


def held_back(canvas: Surface, room: Room, question: Question) -> None:
    props.headline(canvas, "The cards held back", art.CENTRE, 118)
    held = question.held
    places = room.host.cards.draw_row(canvas, held, art.CENTRE, 148, art.WIDTH, room.felt.shadow)
    for (x, y), card in zip(places, held, strict=True):
        tag = room.syllabus.system.tag(card)
        props.count_plate(canvas, tag, x + cards.WIDTH // 2, y + cards.HEIGHT + 9)


def decks_left(
    canvas: Surface, room: Room, question: Question, shown: str, wrong: Answer | None
) -> None:
    """The sum in pictures, too. A wrong answer is marked at the height that it would have."""
    decks, gone = room.syllabus.shoe_rules.decks, "?"
    whole, (first, _, last) = decks * len(DECK), props.across(3, props.EQUATION_PITCH)
    props.tray(canvas, room, whole, first, _SUM_FOOT)
    props.tray(canvas, room, question.discards, art.CENTRE, _SUM_FOOT)
    corner = last - catalog.SHOE.width // 2, _SUM_FOOT - catalog.SHOE.height
    draw_shoe(canvas, 1 - question.discards / whole, corner, room.host.cards.back, room.felt)
    if isinstance(wrong, int | float):
        tenths = round(question.discards / len(DECK), 1)
        gone, shown = f"{tenths:g}", f"{decks - tenths:.3g}"
        floor = _SUM_FOOT - catalog.TRAY.height + stage.TRAY_FLOOR
        level = Rect(art.CENTRE - 18, floor - tray_height(whole - round(wrong * len(DECK))), 56, 1)
        canvas.fill(INK, level.inflate(2, 2))
        canvas.fill(ROSE, level)
        paint.tag(canvas, f"{wrong:g} left", art.CENTRE + 54, level.y - 6, colour=ROSE)
    figures = ("Whole shoe", str(decks)), ("In the tray", gone), ("Decks left", shown)
    props.equation(canvas, figures, "-", _SUM_FOOT + 32)


def true_count(canvas: Surface, room: Room, question: Question, shown: str, marked: bool) -> None:
    assert question.given is not None
    rules = room.syllabus.shoe_rules
    props.tray(canvas, room, question.discards, art.CENTRE, _TRAY_FOOT)
    words = f"The tray of a {rules.decks}-deck shoe"
    paint.text(canvas, words, art.CENTRE, _TRAY_FOOT + 9, room.felt.print, "centre")
    decks = f"{decks_judged(sum(rules.counts) - question.discards):g}" if marked else "?"
    props.division(canvas, question.given, decks, shown, _EQUATION_Y)


def bet(canvas: Surface, room: Room, question: Question, units: int) -> None:
    _given_count(canvas, room, question, art.CENTRE, 130)
    plan, x, floor = room.syllabus.plan, art.CENTRE, 250
    assert plan is not None
    circle = art.sheet(catalog.PROPS, room.felt.print).sprite(catalog.BET_CIRCLE)
    canvas.blit(circle, circle.get_rect(center=(x, floor - 7)))
    props.unit_chips(canvas, units, max(1, units, plan.ramp.steps[-1].bet), x, floor)
    words = f"{units} × {dollars(plan.unit)} = {dollars(units * plan.unit)}"
    if not units:
        words = f"A unit is {dollars(plan.unit)}, and 0 sits out"
    paint.tag(canvas, words, x, floor + 13, colour=GOLD)


def hand(canvas: Surface, room: Room, question: Question, view: View) -> None:
    """With no tray or shoe, since the count is given."""
    look, shadow = room.host.cards, room.felt.shadow
    dealers = (view.up_card, None) if view.rules.hole_card else (view.up_card,)
    look.draw_row(canvas, dealers, art.CENTRE, layout.DEALER_Y + 4, art.WIDTH, shadow)
    look.draw_row(canvas, view.hand.cards, art.CENTRE, layout.PLAYER_Y, art.WIDTH, shadow)
    paint.tag(canvas, total_text(view.total), art.CENTRE, layout.PLAYER_Y - layout.TAG_ABOVE)
    _given_count(canvas, room, question, art.CENTRE - 135, 174)


def _given_count(canvas: Surface, room: Room, question: Question, x: int, y: int) -> None:
    assert question.given is not None
    name = room.syllabus.system.count_name.capitalize()
    props.plaque(canvas, name, count_text(question.given), x, y)
