-- The search index follows the event log. It has no foreign keys and no
-- triggers, so no write waits for it.

-- A user's documents fill one segment after another. Each term is stored with
-- its segment's id in front, so a look-up costs no more than a segment holds,
-- however common the word is and whatever other users have written.
CREATE SEQUENCE search_segment_ids;
CREATE TABLE search_segments (
    user_id   uuid NOT NULL,
    -- Searched from the highest down. Segments of titles have 2^40 added, so they come first.
    id        bigint NOT NULL,
    documents integer NOT NULL,
    bytes     integer NOT NULL,
    PRIMARY KEY (user_id, id)
);

CREATE TABLE search_documents (
    -- The conversation of a title or a version; the session of a session or a thought.
    root_id    uuid NOT NULL,
    -- The node of a version; for any other kind, the root again.
    node_id    uuid NOT NULL,
    id         uuid NOT NULL,
    user_id    uuid NOT NULL,
    created_at timestamptz NOT NULL,
    -- Of the text, so that a change which leaves it alone indexes nothing.
    digest     bigint NOT NULL,
    bytes      integer NOT NULL,
    -- False where the text has more words than a tsvector has positions.
    positioned boolean NOT NULL,
    kind       text NOT NULL CHECK (kind IN ('title', 'version', 'session', 'thought')),
    terms      tsvector NOT NULL,
    PRIMARY KEY (root_id, node_id, id)
);
-- Terms differ in each segment, so statistics would tell the planner nothing.
ALTER TABLE search_documents ALTER terms SET STATISTICS 0;
-- Every look-up reads the pending list, so it is small, and the indexer empties it.
CREATE INDEX search_terms ON search_documents USING gin (terms) WITH (gin_pending_list_limit = 2048);

-- What is still to be indexed: a document, or a sweep that looks for the
-- unindexed ones in a conversation ('tree') or a session ('thoughts').
CREATE TABLE search_queue (
    id        bigint GENERATED ALWAYS AS IDENTITY,
    user_id   uuid NOT NULL,
    object_id uuid NOT NULL,
    -- 0 for a document just written, 1 for one that a sweep found, 2 for a sweep.
    priority  integer NOT NULL,
    bytes     integer NOT NULL DEFAULT 0,
    -- The sequence of the last node that a sweep has seen.
    swept     integer NOT NULL DEFAULT 0,
    kind      text NOT NULL,
    PRIMARY KEY (user_id, priority, id)
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000, vacuum_truncate = false);
CREATE UNIQUE INDEX search_queue_sweeps ON search_queue (object_id, kind) WHERE priority = 2 AND swept = 0;

CREATE TABLE search_progress (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    position bigint NOT NULL
);
INSERT INTO search_progress (position) SELECT position FROM event_head;

INSERT INTO search_queue (user_id, object_id, priority, kind)
SELECT user_id, id, priority, kind FROM (
    SELECT user_id, id, last_activity_at, task.*
    FROM conversations, (VALUES (1, 'title'), (2, 'tree')) AS task (priority, kind)
    UNION ALL
    SELECT client_user_id, id, last_activity_at, 2, 'thoughts' FROM thinking_sessions WHERE version_id IS NULL
) AS stored ORDER BY last_activity_at;
