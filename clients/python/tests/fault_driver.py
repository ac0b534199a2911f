"""Writes and follows events until stdin closes, for the fault test in tests/faults. Its argument is sync or async."""

import asyncio
import json
import os
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from thoughtline import AsyncThoughtline, Thoughtline

SETTINGS = {"url": os.environ["THOUGHTLINE_URL"], "token": os.environ["THOUGHTLINE_TOKEN"], "retry_for": 3600}
PAUSE = 0.02

stdin_closed = threading.Event()


def watch_stdin():
    while os.read(0, 1024):
        pass
    stdin_closed.set()


def is_end(event):
    return event.kind == "SESSION_CREATED" and event.session.name == "end"


def run_sync():
    def follow():
        cursors = []
        for event in client.events(after=after):
            cursors.append(event.cursor)
            if is_end(event):
                break
        return cursors

    with ThreadPoolExecutor() as pool, Thoughtline(**SETTINGS) as client:
        after = client.cursor()
        follower = pool.submit(follow)
        print("ready", flush=True)
        conversation = client.conversations.create()
        n = 0
        while not stdin_closed.is_set():
            n += 1
            session = client.sessions.create(name=f"round {n}")
            for step in (1, 2, 3):
                session.think(f"{n}.{step}")
            session.complete(str(n))
            conversation.append("USER", f"question {n}")
            with conversation.stream() as writer:
                writer.text("answer ")
                writer.text(str(n))
                writer.flush()
                for piece in (" ", "😀", "."):
                    writer.text(piece)
            time.sleep(PAUSE)
        client.sessions.create(name="end")
        return {"rounds": n, "after": after, "cursors": follower.result()}


async def run_async():
    async def follow():
        cursors = []
        async for event in client.events(after=after):
            cursors.append(event.cursor)
            if is_end(event):
                break
        return cursors

    async with AsyncThoughtline(**SETTINGS) as client:
        after = await client.cursor()
        follower = asyncio.create_task(follow())
        print("ready", flush=True)
        conversation = await client.conversations.create()
        n = 0
        while not stdin_closed.is_set():
            n += 1
            session = await client.sessions.create(name=f"round {n}")
            for step in (1, 2, 3):
                await session.think(f"{n}.{step}")
            await session.complete(str(n))
            await conversation.append("USER", f"question {n}")
            async with await conversation.stream() as writer:
                writer.text("answer ")
                writer.text(str(n))
                await writer.flush()
                for piece in (" ", "😀", "."):
                    writer.text(piece)
            await asyncio.sleep(PAUSE)
        await client.sessions.create(name="end")
        return {"rounds": n, "after": after, "cursors": await follower}


if __name__ == "__main__":
    if sys.argv[1:] not in (["sync"], ["async"]):
        sys.exit("Usage: fault_driver.py sync|async")
    threading.Thread(target=watch_stdin, daemon=True).start()
    print(json.dumps(run_sync() if sys.argv[1] == "sync" else asyncio.run(run_async())), flush=True)
