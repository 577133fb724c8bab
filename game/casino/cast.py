"""The people who may sit down beside the player."""

from typing import NamedTuple

from game.casino import habits


class Person(NamedTuple):
    name: str
    """Their key in a save, and the name of their pictures and lines."""
    about: str
    habit: habits.Habit
    betting: habits.BettingStyle
    unit: int = 1
    """Their smallest bet, in table minimums."""

    @property
    def title(self) -> str:
        return self.name.capitalize()


_CAST = (
    Person("mabel", "never takes a card that could bust her", habits.never_busts, habits.flat),
    Person("theo", "has just learned the chart, and sticks to it", habits.by_the_book, habits.flat),
    Person("duke", "doubles his bet after every win", habits.by_the_book, habits.presses_wins, 5),
    Person("ines", "says little, and counts cards", habits.counts_cards, habits.follows_the_count),
    Person("gus", "copies the dealer, and blames the rest", habits.copies_the_dealer, habits.flat),
    Person("priya", "plays by the book after a long shift", habits.by_the_book, habits.flat, 3),
    Person("zelda", "plays her hunches", habits.plays_hunches, habits.flat, 2),
    Person("kofi", "plays by ear, and rides a streak", habits.plays_hunches, habits.presses_wins),
    Person("wen", "weighs the count, then bets", habits.counts_cards, habits.follows_the_count, 2),
    Person("rosa", "never busts, and chases a loss", habits.never_busts, habits.chases_losses),
)
CAST = {person.name: person for person in _CAST}
