"""The queue between a writer's caller and its sender."""

from __future__ import annotations

import threading
from collections import deque
from typing import Any

from . import _documents, _wire

Write = tuple[str, dict[str, Any]]


class _Text:
    def __init__(self, kind: str, text: str) -> None:
        self.kind = kind
        self.pieces = [text]


class ChunkQueue:
    """Joins adjacent text and numbers the chunks. A write stays first until it is acknowledged."""

    def __init__(self, version_id: str, chunk_count: int) -> None:
        self._version_id = version_id
        self._sequence = chunk_count
        self._lock = threading.Lock()
        self._waiting: deque[_Text | Write] = deque()
        self._sending: Write | None = None

    def add_text(self, kind: str, text: str) -> None:
        with self._lock:
            last = self._waiting[-1] if self._waiting else None
            if isinstance(last, _Text) and last.kind == kind:
                last.pieces.append(text)
            else:
                self._waiting.append(_Text(kind, text))

    def add(self, document: str, fields: dict[str, Any]) -> None:
        # A bad value fails in the caller, and what the caller changes later is not sent.
        copy = _wire.snapshot(fields)
        with self._lock:
            self._waiting.append((document, copy))

    def first(self, *, final: bool) -> Write | None:
        with self._lock:
            if self._sending is None and (write := self._take(final)):
                document, fields = write
                fields["versionId"] = self._version_id
                if document == _documents.APPEND_CHUNK:
                    self._sequence += 1
                    fields["sequence"] = self._sequence
                self._sending = write
            return self._sending

    def acknowledge(self) -> None:
        self._sending = None

    def holds_only_text(self) -> bool:
        """Whether all that waits is one run of text, which can go on growing."""
        with self._lock:
            return len(self._waiting) == 1 and isinstance(self._waiting[0], _Text)

    def _take(self, final: bool) -> Write | None:
        if not self._waiting:
            return None
        entry = self._waiting.popleft()
        if not isinstance(entry, _Text):
            return entry
        text = "".join(entry.pieces)
        # A model's JSON stream can end a piece between the two halves of a surrogate pair.
        if not final and not self._waiting and "\ud800" <= text[-1] <= "\udbff":
            self._waiting.append(_Text(entry.kind, text[-1]))
            text = text[:-1]
        return (_documents.APPEND_CHUNK, {"part": {entry.kind: {"text": text}}}) if text else None
