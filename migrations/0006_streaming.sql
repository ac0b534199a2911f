-- A version that is still being written keeps its new text as chunks, so a token
-- never rewrites the text before it. The first folded_count chunks are in `parts`.
ALTER TABLE message_versions
    ADD chunk_count    integer NOT NULL DEFAULT 0,
    ADD folded_count   integer NOT NULL DEFAULT 0,
    -- These three describe an open version's content, chunks included.
    ADD part_count     integer NOT NULL DEFAULT 0,
    ADD last_part_kind text NOT NULL DEFAULT '',
    ADD content_bytes  bigint NOT NULL DEFAULT 0,
    -- When it fails, unless it is written to before.
    ADD deadline       timestamptz,
    -- 0 where a client writes it. A generated reply counts its starts, so that a
    -- server that has handed it over can no longer write to it.
    ADD run            integer NOT NULL DEFAULT 0,
    ADD CHECK ((deadline IS NOT NULL) = (status IN ('STREAMING', 'AWAITING_TOOLS'))),
    ADD CHECK (folded_count <= chunk_count AND (deadline IS NOT NULL OR folded_count = chunk_count));
-- The deadline is not indexed, so that moving it with every chunk touches no index.
CREATE INDEX message_versions_open ON message_versions (id) WHERE status IN ('STREAMING', 'AWAITING_TOOLS');

-- Chunks outlive their folding by the retention of events, which replay them.
CREATE TABLE version_chunks (
    id              uuid PRIMARY KEY,
    user_id         uuid NOT NULL,
    version_id      uuid NOT NULL REFERENCES message_versions ON DELETE CASCADE,
    sequence        integer NOT NULL CHECK (sequence > 0),
    part_index      integer NOT NULL,
    starts_part     boolean NOT NULL,
    part            jsonb NOT NULL,
    created_at      timestamptz NOT NULL DEFAULT now(),
    UNIQUE (version_id, sequence)
);
CREATE INDEX version_chunks_by_age ON version_chunks (created_at);

-- What an open, generated reply was asked for, so that any replica can go on with it.
CREATE TABLE reply_requests (
    version_id uuid PRIMARY KEY REFERENCES message_versions ON DELETE CASCADE,
    user_id    uuid NOT NULL,
    options    jsonb NOT NULL,
    session_id uuid
);
