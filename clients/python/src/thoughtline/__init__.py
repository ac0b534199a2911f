"""The client of Thoughtline, which stores what AI agents think and say."""

from ._async.client import AsyncThoughtline
from ._async.conversations import AsyncConversation
from ._async.sessions import AsyncSession
from ._async.writer import AsyncWriter
from ._errors import ThoughtlineError
from ._sync.client import Thoughtline
from ._sync.conversations import Conversation
from ._sync.sessions import Session
from ._sync.writer import Writer

__version__ = "0.2.0"

__all__ = [
    "AsyncConversation",
    "AsyncSession",
    "AsyncThoughtline",
    "AsyncWriter",
    "Conversation",
    "Session",
    "Thoughtline",
    "ThoughtlineError",
    "Writer",
]
