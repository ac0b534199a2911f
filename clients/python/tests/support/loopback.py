"""Small HTTP servers on loopback: a proxy that causes faults, and a scripted model."""

import http.client
import json
import socket
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from .server import PATIENCE


class Loopback:
    def __init__(self):
        outer = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                with suppress(OSError, http.client.HTTPException):
                    outer.handle(self, self.rfile.read(int(self.headers["Content-Length"])))

            def answer(self, status, body=b"", **headers):
                self.send_response(status)
                for name, value in {"Content_Type": "application/json", "Content_Length": len(body), **headers}.items():
                    self.send_header(name.replace("_", "-"), value)
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class Proxy(Loopback):
    """Passes requests on to the server. `once` replaces that for the next request that contains a word."""

    def __init__(self, upstream):
        super().__init__()
        self.down = False
        self.rewrite = lambda line: line
        self._upstream = upstream.removeprefix("http://")
        self._faults = []
        self._log = []
        self._streams = []
        self._changed = threading.Condition()

    def once(self, word, fault):
        self._faults.append((word.encode(), fault))

    def times(self, word):
        """When each request that contains the word arrived."""
        return [at for at, body in self._log if word.encode() in body]

    def count(self, word):
        return len(self.times(word))

    def wait_for(self, word, count=1):
        with self._changed:
            assert self._changed.wait_for(lambda: self.count(word) >= count, PATIENCE)

    def cut_streams(self):
        with self._changed:
            assert self._changed.wait_for(lambda: self._streams, PATIENCE)
            while self._streams:
                with suppress(OSError):
                    self._streams.pop().shutdown(socket.SHUT_RDWR)

    def handle(self, request, body):
        with self._changed:
            self._log.append((time.monotonic(), body))
            fault = next((fault for fault in self._faults if fault[0] in body), None)
            if fault:
                self._faults.remove(fault)
            self._changed.notify_all()
        if fault:
            fault[1](request, body)
        elif not self.down:
            self.relay(request, body)

    def forward(self, request, body):
        connection = http.client.HTTPConnection(self._upstream)
        headers = {**request.headers, "Accept-Encoding": "identity", "Content-Length": len(body), "Connection": "close"}
        connection.request("POST", request.path, body, headers)
        return connection.getresponse()

    def relay(self, request, body):
        with self.forward(request, body) as response:
            request.send_response(response.status)
            request.send_header("Content-Type", response.headers["Content-Type"])
            request.end_headers()
            if "event-stream" in response.headers["Content-Type"]:
                with self._changed:
                    self._streams.append(request.connection)
                    self._changed.notify_all()
            for line in response:
                request.wfile.write(self.rewrite(line))

    def lose_answer(self, request, body):
        with self.forward(request, body) as response:
            response.read()


class Model(Loopback):
    """Answers each request with the script's next entry, which is a body, a status or a function that gives one."""

    def __init__(self):
        super().__init__()
        self.script = []
        self.requests = []

    def handle(self, request, body):
        self.requests.append(body)
        entry = self.script.pop(0) if self.script else 400
        entry = entry(body) if callable(entry) else entry
        if isinstance(entry, int):
            request.answer(entry, b'{"error": {"message": "The model refused."}}')
        else:
            request.answer(200, json.dumps(entry).encode())
