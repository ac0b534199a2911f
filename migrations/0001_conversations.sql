-- Every row names its user, and each foreign key includes the owner or the
-- conversation, so no row can point into another user's data.
--
-- request_hash is set where the client chose the id: it tells a retry from a
-- different request with the same id.

CREATE TABLE users (
    id         uuid PRIMARY KEY,
    subject    text NOT NULL UNIQUE,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp()
);

CREATE TABLE data_sources (
    id           uuid PRIMARY KEY,
    user_id      uuid NOT NULL REFERENCES users,
    name         text NOT NULL CHECK (name <> ''),
    is_default   boolean NOT NULL DEFAULT false,
    metadata     jsonb NOT NULL DEFAULT '{}' CHECK (jsonb_typeof(metadata) = 'object'),
    created_at   timestamptz NOT NULL DEFAULT clock_timestamp(),
    request_hash bytea,
    UNIQUE (id, user_id),
    CONSTRAINT data_sources_name UNIQUE (user_id, name)
);
CREATE UNIQUE INDEX data_sources_default ON data_sources (user_id) WHERE is_default;

CREATE TABLE conversations (
    id               uuid PRIMARY KEY,
    user_id          uuid NOT NULL,
    data_source_id   uuid NOT NULL,
    external_id      text,
    revision         integer NOT NULL,
    title            text NOT NULL,
    title_source     text NOT NULL CHECK (title_source IN ('NONE', 'EXCERPT', 'MODEL', 'USER')),
    system_prompt    text,
    tags             jsonb NOT NULL DEFAULT '[]' CHECK (jsonb_typeof(tags) = 'array'),
    pinned           boolean NOT NULL DEFAULT false,
    archived         boolean NOT NULL DEFAULT false,
    metadata         jsonb NOT NULL DEFAULT '{}' CHECK (jsonb_typeof(metadata) = 'object'),
    leaf_id          uuid,
    path_length      integer NOT NULL DEFAULT 0,
    node_count       integer NOT NULL DEFAULT 0,
    last_sequence    integer NOT NULL DEFAULT 0,
    created_at       timestamptz NOT NULL DEFAULT statement_timestamp(),
    last_activity_at timestamptz NOT NULL DEFAULT statement_timestamp(),
    request_hash     bytea,
    UNIQUE (id, user_id),
    FOREIGN KEY (data_source_id, user_id) REFERENCES data_sources (id, user_id),
    CHECK ((leaf_id IS NULL) = (path_length = 0)),
    CHECK ((path_length = 0) = (node_count = 0)),
    CHECK (path_length BETWEEN 0 AND node_count)
);
CREATE UNIQUE INDEX conversations_external_id ON conversations (user_id, external_id) WHERE external_id IS NOT NULL;
CREATE INDEX conversations_by_activity ON conversations (user_id, last_activity_at, id);
CREATE INDEX conversations_of_source ON conversations (data_source_id, last_activity_at, id);
CREATE INDEX conversations_pinned ON conversations (user_id, last_activity_at, id) WHERE pinned;
CREATE INDEX conversations_archived ON conversations (user_id, last_activity_at, id) WHERE archived;

CREATE TABLE chat_nodes (
    id                uuid PRIMARY KEY,
    user_id           uuid NOT NULL,
    conversation_id   uuid NOT NULL,
    external_id       text,
    kind              text NOT NULL CHECK (kind IN ('MESSAGE', 'SEPARATOR')),
    role              text CHECK (role IN ('SYSTEM', 'USER', 'ASSISTANT', 'TOOL')),
    parent_id         uuid,
    depth             integer NOT NULL CHECK (depth >= 0),
    sequence          integer NOT NULL,
    position          integer NOT NULL,
    on_world_line     boolean NOT NULL,
    left_at_revision  integer NOT NULL DEFAULT 0,
    hidden            boolean NOT NULL DEFAULT false,
    pinned            boolean NOT NULL DEFAULT false,
    version_count     integer NOT NULL,
    metadata          jsonb NOT NULL DEFAULT '{}' CHECK (jsonb_typeof(metadata) = 'object'),
    bookmark_position integer,
    bookmark_label    text,
    bookmarked_at     timestamptz,
    created_at        timestamptz NOT NULL DEFAULT clock_timestamp(),
    request_hash      bytea,
    UNIQUE (id, conversation_id),
    UNIQUE (conversation_id, sequence),
    FOREIGN KEY (conversation_id, user_id) REFERENCES conversations (id, user_id) ON DELETE CASCADE,
    FOREIGN KEY (parent_id, conversation_id) REFERENCES chat_nodes (id, conversation_id),
    CHECK ((parent_id IS NULL) = (depth = 0)),
    CHECK ((kind = 'MESSAGE') = (role IS NOT NULL)),
    CHECK ((kind = 'MESSAGE') = (version_count > 0)),
    CHECK ((bookmark_position IS NULL) = (bookmarked_at IS NULL)),
    -- One node at each depth is on the worldLine. Unlike a unique index, this is
    -- checked when the statement ends, so a whole subtree can move up at once.
    CONSTRAINT chat_nodes_world_line EXCLUDE (conversation_id WITH =, depth WITH =) WHERE (on_world_line) DEFERRABLE
);
CREATE INDEX chat_nodes_children ON chat_nodes (parent_id, conversation_id);
CREATE UNIQUE INDEX chat_nodes_external_id ON chat_nodes (conversation_id, external_id) WHERE external_id IS NOT NULL;
CREATE INDEX chat_nodes_separators ON chat_nodes (conversation_id, depth) WHERE on_world_line AND kind = 'SEPARATOR';
CREATE INDEX chat_nodes_pinned ON chat_nodes (conversation_id) WHERE pinned;
CREATE INDEX chat_nodes_bookmarks ON chat_nodes (conversation_id, bookmark_position) WHERE bookmark_position IS NOT NULL;

CREATE TABLE message_versions (
    id              uuid PRIMARY KEY,
    user_id         uuid NOT NULL,
    conversation_id uuid NOT NULL,
    node_id         uuid NOT NULL,
    position        integer NOT NULL,
    is_current      boolean NOT NULL,
    revision        integer NOT NULL,
    status          text NOT NULL CHECK (status IN ('STREAMING', 'AWAITING_TOOLS', 'COMPLETE', 'CANCELLED', 'FAILED')),
    error           text,
    author          text,
    plain_text      text,
    parts           jsonb CHECK (jsonb_typeof(parts) = 'array'),
    input_tokens    integer CHECK (input_tokens >= 0),
    output_tokens   integer CHECK (output_tokens >= 0),
    metadata        jsonb NOT NULL DEFAULT '{}' CHECK (jsonb_typeof(metadata) = 'object'),
    created_at      timestamptz NOT NULL DEFAULT clock_timestamp(),
    request_hash    bytea,
    stored_bytes    integer GENERATED ALWAYS AS
        (coalesce(octet_length(plain_text), octet_length(parts::text)) + octet_length(metadata::text)) STORED,
    UNIQUE (node_id, position),
    FOREIGN KEY (node_id, conversation_id) REFERENCES chat_nodes (id, conversation_id) ON DELETE CASCADE,
    CHECK ((plain_text IS NULL) <> (parts IS NULL))
);
CREATE UNIQUE INDEX message_versions_current ON message_versions (node_id) WHERE is_current;
