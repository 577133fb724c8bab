"""Saves that are put back, overwritten and deleted, with the game open and closed.

The audit knows nothing of sessions. It notes the state after every move, and which state that came
from. Play is in a file if the file opens at that state, or at one that came from it.
"""

import os
import random
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from game.saves import SaveFile, reader, repair
from game.saves.folder import BACKUP, LOCK, SAVE, files_in_use
from game.saves.progress import no_progress
from game.saves.rows import Rows
from game.saves.schema import CELLS, DOCUMENTS, ROUNDS, TALLIES
from game.seat import Seat
from scripts.soak.moves import MOVES, free_play

_RELEASED = Path(__file__).parents[2] / "tests" / "data" / "saves"
_BEGINNINGS = (0, 3, 6, 10, 15, 20, 30, 50, 80, 900)
"""How many moves of free play the saves have that trials begin with."""
_ANY_TIME = ("copy", "put back the save", "put back the folder", "bring a save", "bring a folder")
_CLOSED = (*_ANY_TIME, "put back an older format", "delete the save")
_OPEN = (*_CLOSED, "delete the folder", "second game", "start over", "nothing")

State = int


def _state(rows: Rows) -> State:
    player = rows.player
    documents = [row for row in rows.all(DOCUMENTS) if not row.key.startswith(("company", "plan"))]
    tables = [sorted(each) for each in (documents, rows.all(CELLS), rows.all(TALLIES))]
    rounds = rows.rounds(player.rounds - 20, player.rounds), rows.get(ROUNDS, player.rounds + 1)
    return hash(ascii((player.bankroll, rounds, tables)))


def _games_in(folder: Path) -> Iterator[State]:
    for game in repair.find_games(folder, no_progress):
        with closing(game.rows.db):
            yield _state(game.rows)


class _Trial:
    def __init__(self, beginning: Path, scratch: Path, source: random.Random) -> None:
        self.home, self.scratch, self.source = scratch / "home", scratch, source
        shutil.copytree(beginning, self.home)
        self.copies = [shutil.copytree(beginning, scratch / "copy-0")]
        self.found = Counter[str]()
        self.parents: dict[State, set[State]] = {}
        """For each state, those that it came from. The same deal can lead two games to one."""
        self.at_stake: set[State] = set()
        with closing(SaveFile(None)) as new:
            self.no_play = self.note(new)
        reader.read(beginning, self.note)

    def run(self) -> None:
        for _ in range(self.source.randint(2, 3)):
            seat = self.open(self.home)
            self.play(seat)
            self.meddle(self.source.choice(_OPEN), seat)
            self.play(seat)
            self.end(seat)
            self.meddle(self.source.choice(_CLOSED), None)
        seat = self.open(self.home)
        self.play(seat)
        last = _state(seat.save)
        assert len(seat.save.rounds(1, 10**4)) == seat.save.player.rounds
        seat.close()
        assert [path.name for path in files_in_use(self.home)] == [SAVE, BACKUP]
        assert reader.read(self.home, _state) == (last, "")
        assert self.at_stake <= self.in_files(), "there is play in no file"

    def note(self, rows: Rows, before: State | None = None) -> State:
        state = _state(rows)
        self.parents.setdefault(state, set()).update(filter(None, [before]))
        return state

    def leading_to(self, *states: State) -> set[State]:
        found, new = set[State](), set(states)
        while new:
            found |= new
            new = {parent for state in new for parent in self.parents.get(state, ())} - found
        return found

    def open(self, folder: Path) -> Seat:
        def choose(*games: repair.FoundGame) -> repair.FoundGame:
            self.found["questions asked"] += 1
            return self.source.choice(games)

        seat = Seat(SaveFile(folder, choose=choose))
        assert seat.save.saving, "a start that cannot save"
        assert _state(seat.save) in self.parents, "a game that nobody played"
        self.found["starts"] += 1
        return seat

    def play(self, seat: Seat) -> None:
        mode = self.source.choice(list(MOVES))
        for _ in range(self.source.randint(1, 3) + 3 * (mode == "tour")):  # Three lead to a deal.
            before = _state(seat.save)
            MOVES[mode](seat, self.source)
            before = self.note(seat.save, before)  # A file may be copied before the grade.
            seat.catch_up()
            state = self.note(seat.save, before)
            assert seat.save.saving
            if seat.save.folder == self.home:
                self.at_stake.add(state)
            self.found[f"moves: {mode}"] += 1

    def end(self, seat: Seat) -> None:
        if self.source.random() < 0.5:
            seat.close()
        else:
            seat.save.release()  # As a kill between two moves does.

    def in_files(self) -> set[State]:
        """The play that the next start would find, and that in each file that has been kept."""
        states = [self.no_play, *_games_in(self.home)]
        for path in set(self.home.glob("*.sqlite3")) - set(files_in_use(self.home)):
            with tempfile.TemporaryDirectory(dir=self.scratch) as alone:
                shutil.copy(path, Path(alone) / SAVE)
                states += _games_in(Path(alone))
        return self.leading_to(*states)

    def meddle(self, deed: str, seat: Seat | None) -> None:
        """Play that the deed itself destroys is no longer at stake, unless a game has it open."""
        self.found[f"{'open' if seat else 'closed'}: {deed}"] += 1
        if deed == "copy":
            self.copies.append(self.copy_of(self.home))
        elif deed == "start over" and seat:
            seat.start_over()
        elif deed == "second game":
            with suppress(PermissionError):  # Windows deletes no file that is open.
                (self.home / LOCK).unlink(missing_ok=True)
                second = self.open(self.home)
                self.play(second)
                self.end(second)
        elif deed != "nothing":
            assert self.at_stake <= self.in_files(), "there is play in no file"
            self.overwrite(deed)
            self.at_stake &= self.in_files() | (
                self.leading_to(_state(seat.save)) if seat else set()
            )

    def copy_of(self, folder: Path) -> Path:
        copy = Path(tempfile.mkdtemp(dir=self.scratch))
        for name in {SAVE, BACKUP} & {path.name for path in files_in_use(folder)}:
            shutil.copy(folder / name, copy)
        return copy

    def overwrite(self, deed: str) -> None:
        copy = self.source.choice(self.copies)
        if deed.startswith("bring"):
            away = self.open(copy := self.copy_of(copy))
            self.play(away)
            away.close()
        files = {
            path.name: path for path in files_in_use(copy) if "folder" in deed or path.name == SAVE
        }
        if "older format" in deed:
            files = {SAVE: _RELEASED / f"format-{self.source.choice('12')}.sqlite3"}
            shutil.copy(files[SAVE], (old := Path(tempfile.mkdtemp(dir=self.scratch))) / SAVE)
            reader.read(old, self.note)
        with suppress(PermissionError):
            if deed == "delete the folder":
                shutil.rmtree(self.home, ignore_errors=os.name == "nt")
            elif deed == "delete the save":
                (self.home / SAVE).unlink(missing_ok=True)
            else:
                for name, path in files.items():
                    if self.source.random() < 0.3:
                        (self.home / name).unlink(missing_ok=True)
                    shutil.copyfile(path, self.home / name)


def restores(
    count: int, seed: int, folder: Path, beginnings: tuple[int, ...] = _BEGINNINGS
) -> Counter[str]:
    """No trial may raise, leave play in no file, or meet a start that cannot save."""
    source, found = random.Random(seed), Counter[str]()
    for moves in beginnings:
        with closing(Seat(SaveFile(folder / str(moves)), seed)) as seat:
            for _ in range(moves):
                free_play(seat, source)
    for number in range(count):
        source = random.Random(f"{seed} {number}")
        scratch = folder / f"trial-{number}"
        trial = _Trial(folder / str(source.choice(beginnings)), scratch, source)
        try:
            trial.run()
        except Exception as error:
            error.add_note(f"Trial {number}, after {list(trial.found)}")
            raise
        found += trial.found + Counter(trials=1)
        shutil.rmtree(scratch)
    return found
