"""examples/room_bot.py against a real server. These tests do not need the Python package."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.request import Request, urlopen

import pytest
from websockets.sync.client import connect

BOT = [sys.executable, "-B", Path(__file__).parents[2] / "examples/room_bot.py"]

pytestmark = pytest.mark.skipif("PARLOR" not in os.environ, reason="PARLOR names the binary")


@contextmanager
def running(command):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("PARLOR_HOME", str(tmp_path))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with running([os.environ["PARLOR"], "serve", "--listen", "127.0.0.1:0"]) as process:
        yield process.stdout.readline().strip().rstrip("/")


def make_room(server, **options):
    body = json.dumps({"countdown": 0, **options}).encode()
    with urlopen(Request(f"{server}/api/rooms", body, {"Content-Type": "application/json"})) as answer:
        return json.load(answer)


def wait_for(socket, is_wanted):
    while not is_wanted(json.loads(socket.recv(timeout=30))):
        pass


def has_finished(message):
    return message["type"] == "standings" and message["players"][0]["state"] == "finished"


@pytest.mark.parametrize("timing", [{}, {"open_for": 600}])
def test_the_bot_finishes_every_round_though_it_has_to_guess(server, timing):
    room = make_room(server, game="mines", grade="hard", penalty=0.05, **timing)
    socket_url = f"{server.replace('http', 'ws')}/api/rooms/{room['code']}/socket"
    with running([*BOT, room["url"], "--pause", "0.02"]) as bot, connect(socket_url, max_queue=None) as host:
        assert bot.stdout.readline() == "Joined as Python.\n"
        host.send(json.dumps({"type": "watch", "key": room["host_key"]}))
        for number in (1, 2):
            host.send(json.dumps({"type": "start"}))
            wait_for(host, lambda message: message["type"] == "room" and message["playing"])
            if timing:
                wait_for(host, has_finished)
                host.send(json.dumps({"type": "end"}))
            wait_for(host, lambda message: message["type"] == "result")
            assert bot.stdout.readline() == f"Python won round {number}.\n"


def test_the_bot_says_why_it_cannot_play(server):
    other_game = make_room(server, game="streamline")["url"]
    for link, complaint in [(other_game, "only Mines"), (f"{server}/rooms/UNKNOWN", "404")]:
        bot = subprocess.run([*BOT, link], check=False, capture_output=True, text=True, timeout=30)
        assert bot.returncode == 1 and complaint in bot.stderr and "Traceback" not in bot.stderr
