"""What the coach and the table have to say just now."""

from game.coach import Grade, Verdict
from game.core import Action, Phase, Table, dollars
from game.core.outcomes import INSURANCE_PAYS
from game.saves.settings import CoachMode
from game.ui.labels import VERDICT_COLOURS
from game.ui.table.board import Board
from game.ui.table.game import Game
from game.ui.table.panels import Message
from sprites.palette import LIME

_REFILLED = "The shoe ran out: the discards were shuffled, and the count started again."
_FIGURES_ARE = "Each button shows what its play wins or loses on average."


def _coach(graded: Grade, *, earlier: bool = False) -> Message:
    """A word on an `earlier` hand says so, or it would pass for advice on the one in play."""
    label = f"EARLIER, {graded.situation}:" if earlier else "COACH"
    return Message(graded.comment, label, VERDICT_COLOURS[graded.verdict])


def _grades(game: Game, mode: CoachMode) -> tuple[Grade, ...]:
    graded = game.grades() if mode != "off" else None
    return graded.grades if graded else ()


def on_last_play(game: Game, mode: CoachMode, *, earlier: bool = False) -> Message | None:
    """A word on the latest decision, unless it was the chart's. It tells nothing of the result."""
    grades = _grades(game, mode)
    if not grades or grades[-1].verdict is Verdict.RIGHT:
        return None
    return _coach(grades[-1], earlier=earlier)


def at_decision(
    game: Game, mode: CoachMode, board: Board, *, hinted: bool, odds: bool = False
) -> Message:
    advice, message = game.advice(), None if hinted else on_last_play(game, mode, earlier=True)
    if message is None and (hinted or mode == "guide"):
        message = Message(advice.reason if advice else "Working out the odds…", "COACH")
    if message is None:
        message = with_notice(Message(_question(game.table)), _FIGURES_ARE if odds else "")
    return with_notice(message, _REFILLED if board.refilled else "")


def between_rounds(game: Game, mode: CoachMode, board: Board, answer: str) -> Message:
    reviewed = review(game, mode, board, answer)
    if board.refilled:
        return with_notice(reviewed or Message(""), _REFILLED)
    if reviewed:
        return reviewed
    if board.own.hands[0].chips:
        return Message("Add more chips, or deal.")
    if board.cut_card_out:
        return Message("The cut card is out, so the cards will be shuffled before the next deal.")
    if board.banner:
        return Message("Play again (Y), review the rules (R) or quit (N)?")
    return Message(f"Build a bet from the chips, or just deal for {dollars(game.repeat_bet)}.")


def with_notice(message: Message, notice: str) -> Message:
    """The message with another sentence after it, so that the coach never crowds that out."""
    return message._replace(words=f"{message.words} {notice}".strip())


def _question(table: Table) -> str:
    state = table.round
    assert state is not None
    if state.phase is Phase.INSURANCE:
        cost = dollars(table.cost(Action.INSURE))
        if Action.INSURE not in table.legal_actions:
            return f"Insurance would take {cost}, which is more than you have left."
        if table.spot.even_money(table.rules):
            return f"Even money? Take a sure {dollars(table.bet)}, or risk a push for more."
        return f"Insurance? Bet {cost} that the dealer has blackjack. It pays {INSURANCE_PAYS}."
    spot = table.spot
    which = f"Hand {spot.active + 1} of {len(spot.hands)}. " if len(spot.hands) > 1 else ""
    *others, last = (str(action) for action in Action if action in table.legal_actions)
    choices = f"{', '.join(others)} or {last}" if others else last
    soft = "Soft means that an ace counts 11, and can drop to 1. " if spot.hand.total.soft else ""
    return f"{which}{soft}{choices.capitalize()}?"


def review(game: Game, mode: CoachMode, board: Board, answer: str) -> Message | None:
    """The worst play off the chart, else the `answer` to talk, else a right play that lost."""
    if board.banner is None:
        return None
    grades = _grades(game, mode)
    if others := [each for each in grades if each.verdict is not Verdict.RIGHT]:
        costliest = max(others, key=lambda each: each.cost)
        return _coach(costliest, earlier=costliest is not grades[-1])
    if answer and mode != "off":
        return Message(answer, "COACH")
    if grades and board.banner.net < 0:
        return Message(f"Right play, though it lost. {grades[-1].advice.reason}", "COACH", LIME)
    return None
