"""Play a game of either kind to its end."""


def play_out(game, players):
    """The finished game, when each colour's player chooses that colour's moves."""
    while game.outcome is None:
        game = game.play(players[game.turn](game))
    return game
