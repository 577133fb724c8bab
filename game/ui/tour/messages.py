"""What the coach says in a match."""

from game.coach import Verdict
from game.coach.reasons import percent
from game.core import dollars
from game.tour import YOU, Match
from game.tour.coaching import Judgement
from game.tour.needs import Cover, bet_advice, bet_needs
from game.tour.rooms import HANDS
from game.ui.labels import VERDICT_COLOURS
from game.ui.table.panels import Message
from game.ui.tour.game import MatchGame

CLOSING_HANDS = 3
"""With so many left, the dealer calls them, and it is time to bet by the standings."""
_THINKING = Message("Working out the odds…", "COACH")


def on_play(judgements: tuple[Judgement, ...], *, earlier: bool = False) -> Message | None:
    """A word on the worst of some decisions, unless all were right."""
    remarkable = [each for each in judgements if each.verdict is not Verdict.RIGHT]
    if not remarkable:
        return None
    worst = min(remarkable, key=lambda each: (each.sound, each.gain))
    about_another = earlier or worst is not judgements[-1]
    label = f"EARLIER, {worst.grade.situation}:" if about_another else "COACH"
    return Message(worst.comment, label, VERDICT_COLOURS[worst.verdict])


def bet_hint(game: MatchGame, stake: int) -> tuple[int | None, Message]:
    """The coach's bet, unless it is still being worked out, and the reason for it."""
    if game.standings.hands_left > 1:
        bet, words = bet_advice(game.standings)
        return bet, Message(words, "COACH")
    if not (priced := game.bet_chances()):
        return None, _THINKING
    if not priced.most:
        return stake, Message("No bet has a chance to finish first now, so any will do.", "COACH")
    best, chances = priced.best, priced.chances
    words = f"Bet {dollars(best)}: its chance to finish first is {percent(chances[best])}."
    if stake != best and stake in chances:
        words += f" That of {dollars(stake)} is {percent(chances[stake])}."
    return best, Message(words, "COACH")


def at_bet(game: MatchGame) -> Message:
    standings = game.standings
    if standings.hands_left == 1:
        return Message(bet_needs(game.foreseen, game.table.rules), "TO WIN")
    first, later = standings.entrants[0].name, standings.entrants[standings.place + 1 :]
    if game.match.played == 0:
        holder = "You have" if first == YOU else f"{first.capitalize()} has"
        return Message(
            f"The most chips after {HANDS} hands win. {holder} the button (B), which bets and "
            "plays first, and moves one chair with each hand. Type your bet, or set it with the "
            "blue buttons. It stays the same until you change it."
        )
    order = "You bet last." if not later else "You bet first." if first == YOU else "Your bet."
    threat, cover = standings.threat, Cover.of(standings).words
    if standings.hands_left <= CLOSING_HANDS and threat.bet and cover:
        return Message(f"{order} {threat.name.capitalize()} bets {dollars(threat.bet)}. {cover}")
    return Message(f"{order} Type it, or set it below.")


def final_call(match: Match) -> str:
    """The dealer's."""
    return (
        "The match is yours!" if match.won else f"{match.ranking[0].capitalize()} takes the match."
    )


def after_hand(match: Match) -> Message:
    if match.over:
        yours = dollars(match.chips[YOU])
        return Message(f"The match is over, and you finish with {yours}.")
    if match.played >= HANDS:
        return Message("A tie for the lead! Those who share it play one more hand.")
    before, now = (max(chips, key=chips.__getitem__) for chips in match.history[-2:])
    alone = list(match.chips.values()).count(match.chips[now]) == 1
    news = ""
    if alone and (now != before or match.played == 1):
        news = "You take the lead. " if now == YOU else f"{now.capitalize()} takes the lead. "
    left = "The last hand is next." if match.hands_left == 1 else f"{match.hands_left} hands to go."
    return Message(news + left)
