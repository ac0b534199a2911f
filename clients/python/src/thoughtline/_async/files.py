from __future__ import annotations

import os
from contextlib import ExitStack
from pathlib import Path

from .. import _documents, _variables
from .._errors import bad_input
from ..types import File
from .transport import AsyncTransport, Upload


class AsyncFiles:
    """The calls of `client.files`."""

    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport

    async def upload(
        self,
        file: bytes | str | os.PathLike[str],
        *,
        filename: str | None = None,
        media_type: str | None = None,
        id: str | None = None,
    ) -> File:
        """Stores a file, given as its content or its path. Put the result's id in an attachment's `file_id`."""
        with ExitStack() as stack:
            upload: Upload
            if isinstance(file, bytes):
                upload = (filename or "file", file, media_type)
            elif isinstance(file, str | os.PathLike):
                # httpx streams an open file in small pieces, and rewinds it for a retry.
                content = stack.enter_context(open(file, "rb"))  # noqa: ASYNC230
                upload = (filename or Path(file).name, content, media_type)
            else:
                raise bad_input(f"the file must be bytes or a path, but is a {type(file).__name__}")
            variables = {"input": _variables.identified({"id": id, "file": None})}
            data = await self._transport.request(_documents.UPLOAD_FILE, variables, upload=upload)
        return File.model_validate(data["result"])
