"""Lets one test drive both clients, by running each call of the asynchronous one on a loop in another thread."""

import asyncio
import inspect
import threading

loop = asyncio.new_event_loop()
threading.Thread(target=loop.run_forever, daemon=True).start()


def run(function, *arguments, **options):
    async def call():
        result = function(*arguments, **options)
        return await result if inspect.isawaitable(result) else result

    return wrap(asyncio.run_coroutine_threadsafe(call(), loop).result())


def wrap(value):
    if isinstance(value, list):
        return [wrap(each) for each in value]
    return Blocking(value) if inspect.isasyncgen(value) or type(value).__name__.startswith("Async") else value


class Blocking:
    def __init__(self, target):
        self._target = target

    def __getattr__(self, name):
        value = getattr(self._target, name)
        return (lambda *args, **options: run(value, *args, **options)) if callable(value) else wrap(value)

    def __iter__(self):
        return self

    def __next__(self):
        try:
            return run(self._target.__anext__)
        except StopAsyncIteration:
            raise StopIteration from None

    def __enter__(self):
        return run(self._target.__aenter__)

    def __exit__(self, *exception):
        return run(self._target.__aexit__, *exception)
