"""What is said during a match, and about it afterwards."""

from game.casino.talk import Remark
from game.coach import Verdict
from game.coach.reasons import DOING, percent
from game.core import dollars
from game.tour import YOU, Kind, Match
from game.tour.coaching import Judgement
from game.tour.last_bet import BetChances
from game.tour.lines import LINES
from game.tour.needs import Cover, bet_advice, bet_lesson, bet_needs
from game.tour.review import Review
from game.tour.rivals import CLOSING_HANDS
from game.tour.rooms import HANDS, LIMITS
from game.ui.labels import VERDICT_COLOURS
from game.ui.table.panels import Message
from game.ui.tour.game import MatchGame

_HOW_TO_BET = "Type a bet, or set it below."
_DEALERS_CALLS = {
    0: "Twelve hands. Good luck, all.",
    HANDS - CLOSING_HANDS: "Halfway. Watch the bets now.",
    HANDS - 1: "Last hand!",
}
"""By how many hands have been played."""


def before_bet(match: Match) -> Remark | None:
    fixture = match.fixture
    if match.played == 0 and fixture.kind is Kind.DUEL:
        return Remark(fixture.rivals[0].name, LINES[fixture.room].challenge)
    call = "A tie. One more hand!" if match.played >= HANDS else _DEALERS_CALLS.get(match.played)
    return Remark(fixture.venue.dealer, call) if call else None


def at_bet(game: MatchGame) -> Message:
    standings = game.standings
    if standings.hands_left == 1:
        return Message(bet_needs(game.foreseen, game.table.rules), "TO WIN")
    first, later = standings.entrants[0].name, standings.entrants[standings.place + 1 :]
    if game.match.played == 0:
        holder = "You have" if first == YOU else f"{first.capitalize()} has"
        return Message(
            f"Have the most chips after {HANDS} hands. {holder} the button (B), which marks who "
            f"bets and plays first. It moves on with each hand. {_HOW_TO_BET}",
            "TO WIN",
        )
    earlier = standings.entrants[: standings.place]
    made = "".join(f"{each.name.capitalize()} bets {dollars(each.bet or 0)}. " for each in earlier)
    order = f"before {' and '.join(each.name.capitalize() for each in later)}" if later else "last"
    cover = Cover.of(standings).words(standings.threat.name.capitalize())
    turn = f"Hand {game.match.played + 1}: {made}You bet {order if earlier else 'first'}."
    return Message(f"{_change_of_lead(game.match)}{turn} {cover or _HOW_TO_BET}")


def bet_hint(game: MatchGame, stake: int) -> tuple[int | None, Message]:
    """The coach's bet, unless it is still being worked out, and the reason for it."""
    if game.standings.hands_left > 1:
        bet, words = bet_advice(game.standings)
        return bet, Message(words, "COACH")
    if not (priced := game.bet_chances()):
        return None, Message("Working out the odds…", "COACH")
    if not priced.most:
        return stake, Message("No bet has a chance to finish first now, so any will do.", "COACH")
    best, chances = priced.best, priced.chances
    words = f"Bet {dollars(best)}: its chance to finish first is {percent(chances[best])}."
    if stake != best and stake in chances:
        words += f" That of {dollars(stake)} is {percent(chances[stake])}."
    return best, Message(words, "COACH")


def on_play(judgements: tuple[Judgement, ...], *, earlier: bool = False) -> Message | None:
    """A word on the worst of some decisions, unless all were right."""
    remarkable = [each for each in judgements if each.verdict is not Verdict.RIGHT]
    if not remarkable:
        return None
    worst = min(remarkable, key=lambda each: (each.sound, each.gain))
    about_another = earlier or worst is not judgements[-1]
    label = f"EARLIER, {worst.grade.situation}:" if about_another else "COACH"
    return Message(worst.comment, label, VERDICT_COLOURS[worst.verdict])


def after_hand(match: Match) -> Message:
    if match.over:
        return Message(_how_it_ended(match))
    if match.played >= HANDS:
        return Message("A tie for the lead! Those who share it play one more hand.")
    left = "The last hand is next." if match.hands_left == 1 else f"{match.hands_left} hands to go."
    return Message(_change_of_lead(match) + left)


def _change_of_lead(match: Match) -> str:
    """Empty unless the latest hand made a new leader."""
    before, now = map(_sole_leader, match.history[-2:])
    if not now or now == before:
        return ""
    return "You take the lead. " if now == YOU else f"{now.capitalize()} takes the lead. "


def _sole_leader(chips: dict[str, int]) -> str:
    """Empty if the lead is shared."""
    first, second, *_ = sorted(chips, key=lambda name: -chips[name])
    return first if chips[first] > chips[second] else ""


def winners_call(match: Match) -> str:
    return f"{'You win' if match.won else f'{match.ranking[0]} wins'} the {match.fixture.kind}"


def _how_it_ended(match: Match) -> str:
    first, second, *_ = match.ranking
    if not match.won and match.chips[YOU] < LIMITS.minimum:
        return "You cannot make the smallest bet, so you are out."
    rival, way = (second, "ahead of") if match.won else (first, "behind")
    gap = abs(match.chips[YOU] - match.chips[rival])
    return f"You finish {dollars(gap)} {way} {rival.capitalize()}."


def on_last_bet(match: Match, priced: BetChances) -> str:
    made = match.records[-1].bet
    if not priced.most:
        return "By then, no bet could catch the leader."
    if match.last_betting and not priced.is_as_good(made):
        return bet_lesson(match.last_betting, made, priced.best)
    if match.given_up or match.won == (priced.chances[made] > 0.5):
        return "No bet was better than yours."
    return f"No bet was better than yours, and the cards were {'kind' if match.won else 'cruel'}."


def no_last_bet(match: Match) -> str:
    if match.given_up:
        return "You gave up before the last hand."
    if match.won:
        return f"You needed no last bet: nobody else had chips left after hand {match.played}."
    return (
        f"Your chips ran out on hand {match.played}. Small bets early keep you in the match, and "
        "a big one is worth most when few hands are left."
    )


def on_mistakes(reviewed: Review, *, has_clean_star: bool) -> str:
    if mistakes := reviewed.mistakes:
        *earlier, last = mistakes
        which = f"The last of your {len(mistakes)} mistakes" if earlier else "Your one mistake"
        return f"{which} was {DOING[last.played]} ({last.situation}). {last.advice.rule}"
    if not has_clean_star and any(each.grade.helped for each in reviewed.judgements):
        return "You made no mistake, but a play made after a hint adds nothing to clean play."
    if reviewed.choices < 0:
        return "You made no mistake. Only close calls, or plays for the standings, cost chips."
    return "You made no mistake." if reviewed.judgements else ""
