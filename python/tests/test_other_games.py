import pytest

from parlor import in_a_row, streamline


def test_a_level_is_solved_played_and_undone():
    game = streamline.Game("2 3\n1 0\n0 2\nX  \n   \n")
    assert (game.moves, game.solve()) == (["right"], ["right", "up"])
    assert not game.slide("up") and game.slide("right") and game.board.tolist() == [[1, 0, 4], [2, 2, 3]]
    assert game.slide("up") and game.passed and game.undo() and not game.passed
    assert len(streamline.Game.campaign(1).solve()) == 2 and "★" in game._repr_html_()
    with pytest.raises(ValueError, match="direction"):
        game.slide("north")


def test_perfect_play_draws_and_punishes_a_mistake():
    position = in_a_row.Position()
    assert position.after(0, 0).after(0, 1).solve().value == "win"
    while position.moves:
        position = position.after(*position.solve().best)
    assert position.winner is None and position.board.sum() == 1
    won = in_a_row.Position.parse("XX.\nOO.\n...").after(0, 2)
    assert (won.winner, won.to_move, str(won)) == ("X", "O", "XXX\nOO.\n...\n")
    with pytest.raises(ValueError, match="2,2 is no move"):
        won.after(2, 2)
