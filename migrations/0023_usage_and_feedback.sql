ALTER TABLE message_versions
    ADD cached_input_tokens integer,
    ADD cache_write_tokens  integer,
    ADD reasoning_tokens    integer,
    ADD cost                double precision,
    -- The figures came with a fork or an import, so they are not in the ledger.
    ADD usage_copied        boolean NOT NULL DEFAULT false;

-- The ledger has a row for each request that the server makes to a model, and for each version whose client gave its
-- usage. That row has the version's id and time, and a correction replaces it.
CREATE TABLE usage_entries (
    used_at             timestamptz NOT NULL,
    id                  uuid NOT NULL,
    user_id             uuid REFERENCES users ON DELETE SET NULL,
    input_tokens        integer NOT NULL,
    cached_input_tokens integer NOT NULL DEFAULT 0,
    cache_write_tokens  integer NOT NULL DEFAULT 0,
    output_tokens       integer NOT NULL,
    reasoning_tokens    integer NOT NULL DEFAULT 0,
    by_server           boolean NOT NULL,
    cost                double precision,
    model               text,
    PRIMARY KEY (used_at, id)
);

-- A fork's copies are older than their conversation.
UPDATE message_versions AS version SET usage_copied = true
WHERE num_nonnulls(input_tokens, output_tokens) > 0
    AND (external_id IS NOT NULL OR created_at < (SELECT created_at FROM conversations WHERE id = version.conversation_id));
INSERT INTO usage_entries (used_at, id, user_id, input_tokens, output_tokens, by_server, model)
SELECT created_at, id, user_id, coalesce(input_tokens, 0), coalesce(output_tokens, 0), run > 0, author
FROM message_versions WHERE num_nonnulls(input_tokens, output_tokens) > 0 AND NOT usage_copied ORDER BY created_at;
CREATE INDEX usage_entries_of_user ON usage_entries (user_id, used_at);

CREATE TABLE feedback (
    version_id uuid PRIMARY KEY REFERENCES message_versions ON DELETE CASCADE,
    user_id    uuid NOT NULL,
    rating     text NOT NULL CHECK (rating IN ('UP', 'DOWN')),
    comment    text,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX feedback_of_user ON feedback (user_id, created_at, version_id);
CREATE INDEX feedback_across_users ON feedback (created_at, version_id) WHERE (version_id IS NOT NULL) IS TRUE;
CALL count_storage_of('feedback', 'user_id', '256 + coalesce(octet_length(@.comment), 0)', 'comment');
