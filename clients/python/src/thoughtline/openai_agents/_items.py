"""Converts between the Agents SDK's items and messages, without loss.

Texts, files, arguments and outputs move from an item into parts, where the app shows them and search finds them. What
remains is the item's frame, which has an empty string in each of those places, and goes into its first part's metadata.
Each part's metadata also has the item's position in the message, and the path at which the part belongs in the frame.
"""

from __future__ import annotations

import copy
import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, cast

from ..inputs import PartInput
from ..types import Attachment, ChatNode, DataPart, Part, Role, ToolCall

Item = dict[str, Any]
Path = list[str | int]
# A part's kind, its fields, and its place in the frame.
Lifted = tuple[str, dict[str, Any], dict[str, Any]]

KEY = "openai_agents_python"
# A tool call's metadata holds two frames, and the server allows it 256 KiB by default.
LARGEST_FRAME = 100_000
DEEPEST_ARGUMENTS = 32

_ROLES: dict[str, Role] = {"user": "USER", "assistant": "ASSISTANT", "system": "SYSTEM", "developer": "SYSTEM"}
_ARGUMENTS = {"function_call": "arguments", "custom_tool_call": "input"}
_TEXTS = ("text", "refusal")
_URLS = ("image_url", "file_data", "file_url")
_SEPARATORS = {"compact": (",", ":"), "spaced": (", ", ": ")}


@dataclass
class Message:
    """The parts of one message, as its items are added."""

    role: Role
    size: int = 0
    _parts: list[tuple[str, dict[str, Any]]] = field(default_factory=list)
    _calls: dict[str, dict[str, Any]] = field(default_factory=dict)

    @classmethod
    def of(cls, role: Role, items: list[Item]) -> Message:
        message = cls(role)
        for item in items:
            message.add(item)
        return message

    @property
    def parts(self) -> list[PartInput]:
        return [cast(PartInput, {kind: fields}) for kind, fields in self._parts]

    def awaits(self, item: Item) -> bool:
        """Whether the item is the output of a call in this message that has none yet."""
        call = self._calls.get(str(item.get("call_id")))
        return _is_output(item) and "output" in item and call is not None and "output" not in call

    def add(self, item: Item) -> None:
        position, self.size = self.size, self.size + 1
        frame = copy.deepcopy(item)
        if self.awaits(item):
            output = _lift(frame, ["output"])
            if _fits(frame):
                call = self._calls[str(item["call_id"])]
                call["output"] = output
                call["metadata"][KEY]["result"] = {"position": position, "frame": frame}
                return
        lifted = [] if _is_call(item) and item["call_id"] in self._calls else list(_lift_parts(frame))
        if lifted and _fits(frame):
            lifted[0][2]["frame"] = frame
        else:
            lifted = [("data", {"type": f"openai_agents.{str(item.get('type', 'message'))[:100]}", "data": item}, {})]
        for kind, fields, place in lifted:
            fields["metadata"] = {KEY: {"position": position, **place}}
            self._parts.append((kind, fields))
            if kind == "tool_call":
                self._calls[fields["call_id"]] = fields


def to_messages(items: list[Item]) -> list[Message]:
    """One turn of the model becomes one message, together with its tools' outputs."""
    messages: list[Message] = []
    turn_ended = True
    for item in items:
        role = _ROLES.get(str(item.get("role")), "ASSISTANT")
        joins = messages and role == messages[-1].role == "ASSISTANT" and (_is_output(item) or not turn_ended)
        if not joins:
            messages.append(Message(role))
        messages[-1].add(item)
        turn_ended = _is_output(item)
    return messages


def is_ours(node: ChatNode) -> bool:
    """Whether the message is as this module wrote it, and not written or edited elsewhere."""
    parts = node.current_version.parts if node.current_version else []
    if not parts or not all(KEY in part.metadata for part in parts):
        return False
    framed = {part.metadata[KEY]["position"] for part in parts if "frame" in part.metadata[KEY]}
    return all(isinstance(part, DataPart) or part.metadata[KEY]["position"] in framed for part in parts)


def to_items(node: ChatNode) -> list[Item]:
    if node.current_version is None:
        return []
    if not is_ours(node):
        is_speech = node.role in ("USER", "ASSISTANT", "SYSTEM") and node.content
        return [{"role": str(node.role).lower(), "content": node.content}] if is_speech else []
    items: dict[int, Item] = {}
    for part in node.current_version.parts:
        place = copy.deepcopy(part.metadata[KEY])
        if isinstance(part, DataPart):
            items[place["position"]] = part.data
            continue
        _put(items.setdefault(place["position"], place.get("frame")), place["path"], _value(part, place))
        if isinstance(part, ToolCall) and (result := place.get("result")):
            items[result["position"]] = {**result["frame"], "output": part.output}
    return [items[position] for position in sorted(items)]


def _is_call(item: Item) -> bool:
    arguments = _ARGUMENTS.get(str(item.get("type")))
    names = [item.get("call_id"), item.get("name")]
    return isinstance(item.get(arguments or ""), str) and all(isinstance(n, str) and 0 < len(n) < 256 for n in names)


def _is_output(item: Item) -> bool:
    return str(item.get("type")).endswith("_call_output")


def _fits(frame: Item) -> bool:
    return len(json.dumps(frame, default=str)) <= LARGEST_FRAME


def _lift_parts(frame: Item) -> Iterator[Lifted]:
    if _is_call(frame):
        path: Path = [_ARGUMENTS[frame["type"]]]
        value, spelling = _parse_arguments(_lift(frame, path))
        call = {"call_id": frame["call_id"], "name": frame["name"], "input": value}
        yield "tool_call", call, {"path": path, "spelling": spelling}
    elif frame.get("type") == "reasoning":
        yield from _lift_blocks(frame, "summary", "reasoning")
        yield from _lift_blocks(frame, "content", "reasoning")
    elif frame.get("type", "message") == "message":
        if frame.get("content") and isinstance(frame["content"], str):
            yield "text", {"text": _lift(frame, ["content"])}, {"path": ["content"]}
        yield from _lift_blocks(frame, "content", "text")


def _lift_blocks(frame: Item, name: str, text_kind: str) -> Iterator[Lifted]:
    blocks = frame.get(name)
    for index, block in enumerate(blocks if isinstance(blocks, list) else []):
        for key in (*_TEXTS, *_URLS):
            if not (isinstance(block, dict) and isinstance(block.get(key), str) and block[key]):
                continue
            path: Path = [name, index, key]
            value = _lift(frame, path)
            if key in _TEXTS:
                yield text_kind, {"text": value}, {"path": path}
                continue
            filename = str(block.get("filename") or "")[:255] or None
            media_type = value[5:260].split(",")[0].split(";")[0] if value.startswith("data:") else ""
            yield "attachment", {"url": value, "filename": filename, "media_type": media_type or None}, {"path": path}


def _parse_arguments(text: str) -> tuple[Any, str | None]:
    """Returns the arguments as JSON if they can be spelt again exactly as the model did, or else as their text."""
    with suppress(ValueError, RecursionError):
        value = json.loads(text)
        text.encode()
        for spelling in _SEPARATORS:
            if _spell(value, spelling) == text and _depth(value) <= DEEPEST_ARGUMENTS:
                return value, spelling
    return text, None


def _spell(value: Any, spelling: str) -> str:
    return json.dumps(value, ensure_ascii=False, allow_nan=False, separators=_SEPARATORS[spelling])


def _depth(value: Any) -> int:
    children = list(value.values()) if isinstance(value, dict) else value
    return 1 + max(map(_depth, children), default=0) if isinstance(children, list) else 0


def _value(part: Part, place: dict[str, Any]) -> Any:
    if isinstance(part, ToolCall):
        return _spell(part.input, place["spelling"]) if place["spelling"] else part.input
    if isinstance(part, Attachment):
        return part.url
    return part.data if isinstance(part, DataPart) else part.text


def _put(frame: Any, path: Path, value: Any) -> Any:
    for step in path[:-1]:
        frame = frame[step]
    previous, frame[path[-1]] = frame[path[-1]], value
    return previous


def _lift(frame: Item, path: Path) -> Any:
    return _put(frame, path, "")
