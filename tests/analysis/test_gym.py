"""The environment keeps Gymnasium's contract, and its rewards have the solver's mean."""

import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from analysis.gym import ACTIONS, greedy_chart
from game.core import TABLES, Action
from game.odds import Row, basic_chart, chart_edge

STAND, HIT, DOUBLE, SPLIT, SURRENDER, INSURE = range(6)


def make(rules="strip", **more):
    return gymnasium.make("RetroBlackjack-v0", rules=rules, **more)


def until(env, wanted):
    seen, info = env.reset(seed=1)
    while not wanted(seen):
        seen, info = env.reset()
    return info


@pytest.mark.parametrize("insurance", [False, True])
@pytest.mark.parametrize("table", TABLES)
def test_gymnasiums_own_checker(table, insurance):
    check_env(make(table, insurance=insurance).unwrapped)


@pytest.mark.parametrize("table", ["classic", "strip"])
def test_the_mean_reward_is_the_players_exact_edge(table):
    rules = TABLES[table].without_cut_card()
    env, chart, rewards = make(rules), basic_chart(rules), []
    env.reset(seed=1)
    while len(rewards) < 40_000:
        view = env.unwrapped.view
        _, reward, is_over, _, _ = env.step(ACTIONS.index(chart(view)) if view else STAND)
        if is_over:
            rewards.append(reward)
            env.reset()
    error = np.std(rewards) / len(rewards) ** 0.5
    assert -np.mean(rewards) == pytest.approx(chart_edge(rules, chart), abs=3 * error)


def test_the_observation_and_the_mask_are_the_views():
    env = make(insurance=True)
    env.action_space.seed(1)
    (seen, info), taken = env.reset(seed=1), set()
    for _ in range(3000):
        view, legal = env.unwrapped.view, {ACTIONS[n] for n in info["action_mask"].nonzero()[0]}
        assert seen in env.observation_space
        if not view or view.is_insurance:
            assert (seen, legal - {Action.STAND}) == (
                ((0, 1, 0, 0), {Action.INSURE}) if view else ((0, 0, 0, 0), set())
            )
        else:
            points, soft = view.total
            assert (seen, legal) == ((points, view.up, soft, Action.SPLIT in legal), view.legal)
        action = env.action_space.sample(info["action_mask"])
        seen, _, is_over, _, info = env.step(action)
        assert not info["illegal"]
        taken.add(action)
        seen, info = env.reset() if is_over else (seen, info)
    assert taken == set(range(6))


def test_a_seed_gives_one_run_of_rounds():
    def deals(seed):
        env = make()
        return [env.reset(seed=seed)[0], *(env.reset()[0] for _ in range(100))]

    assert deals(1) == deals(1) != deals(2)


def test_an_illegal_action_stands_and_says_so():
    results = []
    for action in (STAND, SPLIT):
        until(env := make(), lambda seen: seen[0] == 15)
        results.append(env.step(action))
    (_, stood, _, _, info), (_, reward, is_over, _, told) = results
    assert (reward, is_over, info["illegal"], told["illegal"]) == (stood, True, False, True)


def test_surrender_costs_half_a_bet():
    until(env := make(), lambda seen: seen[0] == 16)
    assert env.step(SURRENDER)[1:3] == (-0.5, True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(HIT)


def test_bad_input_is_named():
    with pytest.raises(ValueError, match="'vegas' is not a table: they are classic"):
        make("vegas")
    with pytest.raises(TypeError, match="rules must be a Rules"):
        make({"decks": 1})
    until(env := make(), lambda seen: seen[0])
    for action in (INSURE, 1.5, "hit", None):
        with pytest.raises(ValueError, match=f"from 0 to 4, not {action!r}"):
            env.unwrapped.step(action)
    with pytest.raises(ValueError, match="an array with a shape like"):
        greedy_chart(np.zeros((32, 11, 2, 2)))


def test_the_greedy_chart_plays_the_best_legal_action():
    values = np.random.default_rng(1).random((22, 11, 2, 2, 5))
    chart, env = greedy_chart(values), make()
    seen, info = env.reset(seed=1)
    for _ in range(3000):
        action = np.where(info["action_mask"], values[seen], -1).argmax()
        if seen[0] > 4:
            assert chart(env.unwrapped.view) is ACTIONS[action]
        seen, _, is_over, _, info = env.step(action)
        seen, info = env.reset() if is_over else (seen, info)


def test_a_dict_of_values_stands_where_it_has_none():
    chart = greedy_chart({(11, 6, 0, 0): [0, 1, 2, 3, -1]})
    assert (chart.code(Row("hard", 11), 6), chart.code(Row("hard", 11), 7)) == ("Dh", "S")


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("import analysis.gym; sys.exit('numba' in sys.modules)", ""),
        ("sys.modules['gymnasium'] = None; import analysis.gym", 'pip install ".[gym]"'),
    ],
)
def test_what_it_needs(code, message):
    done = subprocess.run([sys.executable, "-c", f"import sys; {code}"], capture_output=True)
    assert (bool(done.returncode), message.encode() in done.stderr) == (bool(message), True)
