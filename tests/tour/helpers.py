import json
import random

from game.core import Action, Shoe
from game.tour import ROOMS, YOU, Kind, Match
from game.tour.adviser import PlayTurn
from game.tour.angles import ANGLES, marks_of, named
from game.tour.review import review, review_arguments


class Drawer(dict):
    """Keeps documents as a seat does."""

    seed = 5

    def document(self, key):
        return json.loads(json.dumps(self.get(key)))

    def keep(self, key, value, *, now=True):
        self[key] = value


def reviewed(match):
    return review(*review_arguments(match))


def stacked(cards, *angles, room=3, kind=Kind.DUEL, **terms):
    """A match whose first cards are these: the rivals', the player's, the up card, and so on."""
    match = Match(ROOMS[room].terms(kind, named(angles))._replace(**terms), seed=0)
    match.table.shoe = Shoe.stacked(cards).fill(match.terms.rules, 0)
    return match


def any_terms(source):
    angles = named(source.sample(sorted(ANGLES), 4))
    return source.choice(ROOMS).terms(source.choice(list(Kind)), angles, source.choice([1, 2]))


def any_move(game, match, source):
    """A legal bet or play, made through `game`, which is the match or its career."""
    if isinstance(asked := match.asked, PlayTurn):
        return game.play(source.choice([each for each in Action if each in asked.view.legal]))
    return game.deal(source.choice(asked.bets_of(YOU)))


def twins(seed, moves, keepers):
    """Two matches after the same moves, in which only what `keepers` cannot know may differ."""
    source = random.Random(seed)
    terms = any_terms(source)

    def played(shoe):
        match, chooser = Match(terms, seed), random.Random(seed)
        match.table.shoe = shoe
        for _ in range(moves):
            if not match.played:
                any_move(match, match, chooser)
        return match

    shoe = Shoe.seeded(terms.rules, seed)
    match = played(shoe)
    state, gone, spots = match.table.round, match.table.shoe.position, len(terms.entrants)
    hole = [2 * spots + 1] if state and state.hole else []
    effects = [match.effect(name) for name in keepers(terms)]
    foreseen = {spots - 1 for each in effects if each.first_card}
    foreseen |= {spots for each in effects if each.up_card}
    hidden = [*hole, *(at for at in range(gone, len(shoe.cards)) if at not in foreseen)]

    def told(cards):
        facts = [bool(hole) and state._replace(hole=cards[hole[0]]).hides_natural]
        for effect in effects:
            looks = [(cards[at], marks_of(effect.hole, state.up)) for at in hole]
            looks += [(cards[gone], marks_of(effect.top))] if state else []
            facts += [[card.value in group for group in marks] for card, marks in looks]
        return facts

    for _ in range(5000):
        cards = list(shoe.cards)
        for place, card in zip(hidden, source.sample(hidden, len(hidden)), strict=True):
            cards[place] = shoe.cards[card]
        if told(cards) == told(shoe.cards):
            return match, played(shoe._replace(cards=tuple(cards)))
    raise AssertionError("no other shoe looks the same")


def everybody(terms):
    return [each.name for each in terms.entrants]
