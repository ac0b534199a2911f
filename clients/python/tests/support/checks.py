from contextlib import contextmanager

import pytest

from thoughtline import ThoughtlineError


@contextmanager
def fails_with(code):
    with pytest.raises(ThoughtlineError) as caught:
        yield caught
    assert caught.value.code == code, caught.value


def until(snapshots, condition):
    return next(snapshot for snapshot in snapshots if condition(snapshot))


def contents(things):
    return [thing.content for thing in things]


def stop(client, version_id):
    document = "mutation($id: ID!) { finishVersion(input: { versionId: $id, status: CANCELLED }) { id } }"
    client.request(document, {"id": version_id})
