-- What an MCP connection remembers between calls, so that any replica can serve the next.
CREATE TABLE mcp_connections (
    user_id        uuid NOT NULL REFERENCES users,
    -- A digest of whatever tells the user's connections apart.
    key            uuid NOT NULL,
    -- No foreign key: a deletion would lock this row after the session, and calls lock it before.
    session_id     uuid,
    history_length bigint NOT NULL DEFAULT 0,
    branches       jsonb NOT NULL DEFAULT '[]' CHECK (jsonb_typeof(branches) = 'array'),
    -- A digest of the latest thought's Idempotency-Key and arguments, if it had that header.
    last_call      bytea,
    used_at        timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (user_id, key)
);
CREATE INDEX mcp_connections_by_use ON mcp_connections (used_at);
