"""Ten classes on one server, each game moving once a second, beside a single game."""

import asyncio
import json
import os
import random
import secrets
import statistics
import sys
import tempfile
import time
from pathlib import Path

import httpx
import psutil
from websockets.asyncio.client import connect

from measure import report

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from live_client import host_link
from serving import Server

SECONDS = 25
# Long enough for no game to end, and of three kinds of board.
GAMES = ["konane", "jenkins:goal=across", "dodgem:size=5"]


class Client:
    """A page, which notes when each version of its game arrives."""

    async def open(self, server, code, hello, cookie):
        url = f"ws://127.0.0.1:{server.port}/api/live/{code}"
        self.socket = await connect(url, additional_headers=cookie, proxy=None, compression=None)
        self.board, self.arrived = None, 0
        self.changed, self.answers = asyncio.Event(), asyncio.Queue()
        await self.socket.send(json.dumps(hello))
        self.reader = asyncio.create_task(self.read())
        await self.ask("ping")
        return self

    async def read(self):
        async for text in self.socket:
            now, message = time.perf_counter(), json.loads(text)
            if "state" not in message:
                self.answers.put_nowait(message)
            elif board := message["state"].get("board"):
                self.board, self.arrived = board, now
                self.changed.set()

    async def ask(self, do, **details):
        await self.socket.send(json.dumps({"do": do, "n": 1, **details}))
        answer = await self.answers.get()
        assert not answer.keys() & {"refusal", "stale", "ended"}, answer
        return answer

    async def reach(self, version):
        while not self.board or self.board["version"] < version:
            self.changed.clear()
            await self.changed.wait()


async def start_class(server, http, first_host, size, game):
    made = await first_host.ask("another")
    host = await Client().open(server, made["code"], {"role": "host", "secret": made["secret"]}, {})
    await host.ask("settings", settings={"games": [[game, ""]]})
    players = []
    for number in range(size):
        cookie = {"Cookie": f"twoplayer-visitor={secrets.token_hex(16)}"}
        joining = {"code": made["code"], "name": f"Player {number}"}
        (await http.post("/api/join", json=joining, headers=cookie)).raise_for_status()
        players.append(await Client().open(server, made["code"], {}, cookie))
    await host.ask("start")
    await asyncio.gather(*(player.reach(0) for player in players))
    players.sort(key=lambda player: (player.board["number"], player.board["seat"]))
    return host, list(zip(players[::2], players[1::2], strict=True))


async def play(pair, rng, seconds):
    """The time from sending each move to the opponent's having it."""
    times, began = [], time.perf_counter() + rng.random()
    for version in range(seconds):
        await asyncio.sleep(began + version - time.perf_counter())
        board = pair[0].board
        if not board["view"]["turn"]:
            break
        mover, other = pair if len(board["line"]["moves"]) % 2 == 0 else pair[::-1]
        move, sent = rng.choice(board["view"]["legal"])["move"], time.perf_counter()
        await mover.ask("move", game=board["number"], version=version, move=move)
        await asyncio.gather(other.reach(version + 1), mover.reach(version + 1))
        times.append(other.arrived - sent)
    return times


def percentile_95(times):
    return statistics.quantiles(times, n=20)[-1] * 1000


async def main(server):
    rng, (code, secret) = random.Random(1), host_link(server)
    host = await Client().open(server, code, {"role": "host", "secret": secret}, {})
    async with httpx.AsyncClient(base_url=server.url, trust_env=False) as http:
        alone = []
        for game in GAMES:
            _, [pair] = await start_class(server, http, host, 2, game)
            alone += await play(pair, rng, SECONDS)
        classes = [await start_class(server, http, host, 30, GAMES[n % 3]) for n in range(10)]
    games = [play(pair, rng, SECONDS) for _, pairs in classes for pair in pairs]
    crowd = [each for times in await asyncio.gather(*games) for each in times]
    process = psutil.Process(server.process.pid)
    memory = sum(p.memory_info().rss for p in (process, *process.children(recursive=True))) / 1e6
    one, many = percentile_95(alone), percentile_95(crowd)
    report("300 players and 10 hosts", f"{len(crowd):,} moves, no error")
    report("the server's memory", f"{memory:.0f} MB", "under 400 MB", memory < 400)
    figure = f"{many:.1f} ms, {many / one:.1f} x a single game's {one:.1f} ms"
    report("move to opponent, 95th percentile", figure, "5 x", many / one <= 5)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as home,
        Server({**os.environ, "TWOPLAYER_HOME": home}, "club") as running,
    ):
        asyncio.run(asyncio.wait_for(main(running), 10 * SECONDS))
