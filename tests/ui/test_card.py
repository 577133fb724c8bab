"""The card to carry: its pictures, and saving them."""

from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image

from game.core import TABLES, Rules
from game.school.card import trip_card
from game.school.course import course_at
from game.school.student import Student
from game.ui import paint
from game.ui.school import card, card_pictures
from scripts.walks.school import study
from tests.school.students import sit

LONGEST = [
    Rules(decks=1, h17=True, surrender=True, das=False, double="8-11", hole_card=False, pays="1:1"),
    Rules(decks=2, h17=True, surrender=True),
    Rules(decks=1, h17=True, surrender=True),
    Rules(surrender=True, hole_card=False),
]


@pytest.mark.parametrize("rules", [*TABLES.values(), *LONGEST], ids=str)
def test_no_words_overlap_or_leave_the_card(robot, monkeypatch, rules):
    texts, write = [], paint.text

    def spy(canvas, words, *args, **options):
        area = write(canvas, words, *args, **options)
        if words and not words.endswith(":"):  # A signal's name is written over its own line.
            texts.append((words, area.move_to(height=paint.CAPITALS + 1)))
        return area

    monkeypatch.setattr(paint, "text", spy)
    for side in ("wallet_front", "wallet_back", "phone_chart", "phone_notes"):
        texts.clear()
        face = getattr(card_pictures, side)(trip_card(rules, 500_00, 24))
        inside = face.get_rect().inflate(-10, -10)
        assert [words for words, at in texts if not inside.contains(at)] == [], side
        assert [(a, b) for (a, at), (b, bt) in combinations(texts, 2) if at.colliderect(bt)] == []


def test_one_press_after_the_exam_saves_it_and_says_where(robot, reads, tmp_path):
    course = course_at(TABLES["strip"])
    sit(Student(robot.seat), course, course.chart)
    study(robot, "strip")
    robot.press("o", "space")
    assert str(tmp_path / "cards").replace(" ", "") in reads().replace(" | ", "").replace(" ", "")
    chart, notes, wallet = (Image.open(each) for each in sorted((tmp_path / "cards").iterdir()))
    with chart, notes, wallet:
        assert chart.size == notes.size == (1080, 2340)
        inches = [pixels / wallet.info["dpi"][0] for pixels in wallet.size]
        assert inches == pytest.approx([4, 6], abs=0.001)
    before = robot.app.screen.saved.bring
    robot.click("Hours")
    assert "Not saved" in reads()
    robot.click("Save again")
    assert robot.app.screen.saved.bring > before


def test_a_folder_that_cannot_be_written_is_named_with_the_cause(
    robot, reads, monkeypatch, tmp_path
):
    (tmp_path / "Изображения").touch()
    monkeypatch.setattr(card, "card_folder", lambda _: tmp_path / "Изображения")
    study(robot, "strip")
    robot.press("k")
    assert "could not be written to" in reads().replace(" | ", " ")
    assert not Student(robot.seat).marks(TABLES["strip"]).card
    (tmp_path / "Изображения").unlink()
    robot.click("Save again")
    assert len([*(tmp_path / "Изображения").iterdir()]) == 3


def test_the_usual_folder_is_among_the_players_pictures(robot, monkeypatch, tmp_path):
    monkeypatch.setattr(card, "default_folder", lambda: tmp_path)
    monkeypatch.setattr("platformdirs.user_pictures_path", lambda: Path("Pictures"))
    assert card.card_folder(robot.seat) == Path("Pictures", "Retro Blackjack")
