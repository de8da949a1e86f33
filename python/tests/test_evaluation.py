"""The win rate of a policy, in each form that a policy may have."""

import gymnasium
import numpy as np
import pytest

from parlor import mines

pytestmark = pytest.mark.filterwarnings("error")


def safest_of_each(boards):
    return np.nanargmin(mines.probabilities(boards, 10).reshape(len(boards), -1), axis=1)


def safest(board):
    return safest_of_each(board[None])[0]


class Model:
    """Has the signature of a model from Stable-Baselines3."""

    def predict(self, observation, state=None, episode_start=None, deterministic=False):
        assert deterministic
        return safest_of_each(observation), None


class MaskedModel:
    """Has the signature of MaskablePPO."""

    def predict(self, observation, state=None, episode_start=None, deterministic=False, action_masks=None):
        assert action_masks.tolist() == (observation == -1).reshape(len(observation), 81).tolist()
        return safest_of_each(observation), None


@pytest.mark.parametrize(
    ("policy", "options"),
    [
        (safest, {}),
        (lambda board: (np.array(safest(board)), None), {}),
        (safest_of_each, {"batched": True}),
        (safest_of_each, {"batched": True, "batch": 7}),
        (safest_of_each, {"batched": True, "batch": 1}),
        (Model(), {"batch": 32}),
        (MaskedModel(), {}),
    ],
)
def test_every_form_of_a_policy_plays_the_arenas_games(policy, options):
    run = mines.evaluate(policy, 100, seed=5, **options)
    expected = mines.arena(safest_of_each, 100, seed=5)
    assert run.won.tolist() == expected.won.tolist()
    assert run.ci95 == expected.ci95 and run.against(expected).difference == 0


def test_the_board_and_rules_are_the_ones_asked_for():
    options = {"width": 8, "height": 10, "rules": "modern", "no_guess": True}
    assert mines.evaluate(safest, 20, **options).against(mines.arena(games=20, **options)).difference == 0


def test_a_policy_that_keeps_to_an_open_cell_loses_as_in_the_environment():
    level = {"width": 4, "height": 4, "mines": 1}
    env, won = gymnasium.make("parlor/Mines-v0", **level), []
    for game in range(50):
        env.reset(seed=None if game else 3)
        won.append(env.step(0)[1] == 1)
    assert 0 < sum(won) < 50

    with pytest.warns(UserWarning, match=f"{50 - sum(won)} of 50 games count as lost"):
        run = mines.evaluate(lambda board: 0, 50, seed=3, batch=8, **level)
    assert run.won.tolist() == won


def test_a_few_actions_on_open_cells_cost_nothing():
    rng = np.random.default_rng(0)

    def sometimes_wasteful(board):
        return 0 if rng.random() < 0.3 else safest(board)

    assert mines.evaluate(sometimes_wasteful, 30).won.tolist() == mines.evaluate(safest, 30).won.tolist()


@pytest.mark.parametrize(
    ("policy", "options", "complaint"),
    [
        ("best", {}, "policy: expected a function"),
        (lambda board: (0, 1), {}, r"policy: expected one action .* of shape \(2,\)"),
        (lambda board: None, {}, "policy: expected one action"),
        (lambda board: 0.0, {}, "not float64"),
        (lambda board: [[0], [1, 2]], {}, "policy: .* cannot read its answer"),
        (lambda board: 81, {}, "policy: the action 81 is not from 0 to 80"),
        (lambda board: -1, {}, "policy: the action -1"),
        (lambda boards: 0, {"batched": True}, "policy: expected 256 actions"),
        (safest, {"games": 0}, "games: expected 1 to"),
        (safest, {"batch": 0}, "batch: expected 1 to"),
        (safest, {"width": 0}, "width: expected 1 to"),
    ],
)
def test_bad_input_is_a_value_error_with_its_cause(policy, options, complaint):
    with pytest.raises(ValueError, match=complaint):
        mines.evaluate(policy, **options)
