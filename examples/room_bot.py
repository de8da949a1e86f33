"""A bot that takes a seat in a Mines room, and plays every round. Ctrl-C stops it.

pip install websockets
python examples/room_bot.py http://127.0.0.1:7275/rooms/K7QM2XWD9P

It reasons as bot.py does. docs/rooms-protocol.md describes the messages.
"""

import argparse
import json
import sys
import time
from urllib.parse import urlsplit

from bot import choose
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect


def socket_url(link: str) -> str:
    """The address of the WebSocket that belongs to a room's link."""
    url = urlsplit(link)
    prefix, _, code = url.path.rstrip("/").rpartition("/rooms/")
    return f"{url.scheme.replace('http', 'ws')}://{url.netloc}{prefix}/api/rooms/{code}/socket"


def play(socket: ClientConnection, name: str, pause: float) -> None:
    def send(**message: object) -> None:
        socket.send(json.dumps(message))

    board: list[list[str]] = []
    round_number = 0
    send(type="join", name=name)
    for text in socket:
        message = json.loads(text)
        match message["type"]:
            case "welcome":
                print(f"Joined as {message['name']}.", flush=True)
            case "room" if message["options"]["game"] != "mines":
                sys.exit("This bot plays only Mines.")
            case "room" if message["closes_in"] and message["round"] != round_number:
                # A round that stays open waits for each player to begin.
                round_number = message["round"]
                send(type="begin")
            case "round":
                round_number = message["round"]
                board = [list(row) for row in message["rows"]]
            case "moved":
                for cell in message["cells"]:
                    board[cell["row"]][cell["col"]] = cell["shows"]
            case "result":
                print(f"{message['winner'] or 'Nobody'} won round {message['round']}.", flush=True)
            case "error" if message["reason"] != "no_round":  # The last move may come too late.
                sys.exit(message["error"])
            case "goodbye":
                sys.exit(message["message"])

        # A new board, and the answer to each move, both call for the next move.
        if message["type"] in ("round", "moved") and message["state"] in ("playing", "frozen"):
            time.sleep(pause + message.get("frozen_for", 0))
            row, col = choose(["".join(cells) for cells in board])[0]
            seq = message["seq"] + 1
            send(type="move", round=round_number, seq=seq, action="open", row=row, col=col)


parser = argparse.ArgumentParser(description="Plays Mines in a room.")
parser.add_argument("link", help="the room's link")
parser.add_argument("--name", default="Python")
parser.add_argument("--pause", type=float, default=0.4, help="seconds before each move")
arguments = parser.parse_args()
try:
    with connect(socket_url(arguments.link)) as connection:
        play(connection, arguments.name, arguments.pause)
except (OSError, WebSocketException) as error:
    sys.exit(f"{arguments.link}: {error}")
except KeyboardInterrupt:
    pass
