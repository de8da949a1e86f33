"""Turns a policy, in any of the forms that people train, into one function of a batch of boards."""

import inspect
from collections.abc import Callable
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

Boards = NDArray[np.int8]
Actions = NDArray[np.int64]


class Model(Protocol):
    """A model in the style of Stable-Baselines3."""

    @property
    def predict(self) -> Callable[..., Any]: ...


Policy = Callable[[Boards], Any] | Model


def for_batches(policy: Policy, batched: bool) -> Callable[[Boards], Actions]:
    """A function that gives the policy's action for each of some boards, and checks those actions."""
    # A model that is a PyTorch module can be called too, so `predict` is looked for first.
    if hasattr(policy, "predict"):
        predict = with_options(policy.predict)
        return lambda boards: _actions(predict(boards), len(boards), boards[0].size)
    if not callable(policy):
        raise ValueError(f"policy: expected a function, or a model with a predict method, not {policy!r}")
    if batched:
        return lambda boards: _actions(policy(boards), len(boards), boards[0].size)
    return lambda boards: np.concatenate([_actions(policy(board), 1, board.size) for board in boards])


def with_options(predict: Callable[..., Any]) -> Callable[[Boards], Any]:
    """A model's `predict` as a function of the boards alone."""
    parameters = inspect.signature(predict).parameters

    def choose(boards: Boards) -> Any:
        options: dict[str, Any] = {}
        if "deterministic" in parameters:
            options["deterministic"] = True
        if "action_masks" in parameters:
            options["action_masks"] = (boards < 0).reshape(len(boards), -1)
        return predict(boards, **options)

    return choose


def without_state(answer: Any) -> Any:
    """Stable-Baselines3 answers with the actions and a state, which is None unless the model has a memory."""
    has_state = isinstance(answer, tuple) and len(answer) == 2 and answer[1] is None
    return answer[0] if has_state else answer


def _actions(answer: Any, count: int, cells: int) -> Actions:
    """The `count` actions in a policy's answer, for boards that have this many `cells`."""
    wanted = "one action" if count == 1 else f"{count} actions"
    expected = f"policy: expected {wanted} (a whole number, row * width + col, for each board)"
    try:
        actions = np.asarray(without_state(answer))
    except (ValueError, RuntimeError, TypeError) as error:
        raise ValueError(f"{expected}, but cannot read its answer: {error}") from None
    if actions.size != count or actions.dtype.kind not in "iu":
        raise ValueError(f"{expected}, not {actions.dtype} of shape {actions.shape}")

    off_the_board = actions[(actions < 0) | (actions >= cells)]
    if off_the_board.size:
        raise ValueError(f"policy: the action {off_the_board[0]} is not from 0 to {cells - 1}")
    return actions.reshape(count).astype(np.int64)
