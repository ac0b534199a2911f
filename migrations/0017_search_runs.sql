-- The search index becomes posting lists that the server writes, in place of a GIN index. Like the index before
-- it, it has no foreign keys and no triggers, so no write waits for it.

-- One row for each document. Its ordinal is its number in the posting lists of its segment.
CREATE TABLE search_entries (
    -- The conversation of a title or a version; the session of a session or a thought.
    root_id    uuid NOT NULL,
    -- The node of a version; for any other kind, the root again.
    node_id    uuid NOT NULL,
    id         uuid NOT NULL,
    created_at timestamptz NOT NULL,
    -- Of the text, so that a change which leaves it alone indexes nothing.
    digest     bigint NOT NULL,
    segment    bigint NOT NULL,
    ordinal    integer NOT NULL,
    bytes      integer NOT NULL,
    kind       text NOT NULL,
    PRIMARY KEY (root_id, node_id, id),
    UNIQUE (segment, ordinal)
);

-- A run is the posting lists of consecutive documents of one segment. It is written once, and replaced as a whole.
-- Each block holds the terms up to its bound, in the format of internal/service/search/postings.
CREATE SEQUENCE search_run_ids;
CREATE TABLE search_blocks (
    run   bigint NOT NULL,
    bound bytea NOT NULL,
    terms bytea NOT NULL,
    PRIMARY KEY (run, bound)
) WITH (toast_tuple_target = 8160, autovacuum_vacuum_scale_factor = 0.02, autovacuum_vacuum_threshold = 1000);
-- Posting lists are compact already.
ALTER TABLE search_blocks ALTER terms SET STORAGE EXTERNAL, ALTER terms SET STATISTICS 0;

-- The segments keep their ids and their documents, because cursors hold those ids.
ALTER TABLE search_segments
    ADD UNIQUE (id),
    ADD runs          jsonb NOT NULL DEFAULT '[]',
    -- The documents from this ordinal on are in no run yet. A search reads their text.
    ADD first_pending integer NOT NULL DEFAULT 0,
    ADD pending_bytes integer NOT NULL DEFAULT 0,
    ADD closed        boolean NOT NULL DEFAULT false,
    -- Some of the segment's documents may still be only in search_documents.
    ADD rebuilding    boolean NOT NULL DEFAULT false,
    -- When the runs are next merged or rid of deleted documents, and when they last were.
    ADD compact_at    timestamptz,
    ADD compacted_at  timestamptz NOT NULL DEFAULT '-infinity';
CREATE INDEX search_segments_to_compact ON search_segments (compact_at) WHERE compact_at IS NOT NULL;
UPDATE search_segments SET documents = 0, bytes = 0, closed = true, rebuilding = true;

-- This table has its one row while search_documents, the earlier index, has any. That index answers for the
-- documents that are not rebuilt yet. Servers of release 0.1.0 read nothing else, so it is kept for a while.
CREATE TABLE search_rebuild (
    only_row   boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    finished   boolean NOT NULL DEFAULT false,
    keep_until timestamptz NOT NULL
);
INSERT INTO search_rebuild (keep_until) SELECT now() + interval '1 hour' WHERE EXISTS (SELECT FROM search_segments);

-- The documents of the segments that only the earlier index has, and that may match. In the two queries, # stands for
-- a segment's id. The settings keep the planner to the GIN index, whose terms have no statistics.
CREATE FUNCTION search_earlier_candidates(owner uuid, segments bigint[], all_terms text, in_order text)
RETURNS TABLE (segment bigint, id uuid, kind text, bytes integer, created_at timestamptz)
LANGUAGE sql STABLE SET enable_seqscan = off SET jit = off SET max_parallel_workers_per_gather = 0 AS $$
    SELECT sought.segment, found.* FROM (
        SELECT segment, replace(all_terms, '#', to_hex(segment))::tsquery AS required,
            replace(nullif(in_order, ''), '#', to_hex(segment))::tsquery AS phrases
        FROM unnest(segments) AS segment OFFSET 0
    ) AS sought, LATERAL (
        SELECT id, kind, bytes, created_at FROM search_documents AS earlier
        WHERE terms @@ required AND user_id = owner AND (in_order = '' OR NOT positioned OR ts_match_vq(terms, phrases))
            AND NOT EXISTS (
                SELECT FROM search_entries WHERE (root_id, node_id, id) = (earlier.root_id, earlier.node_id, earlier.id) OFFSET 0)
        OFFSET 0
    ) AS found
$$;

INSERT INTO search_queue (user_id, object_id, priority, kind)
SELECT user_id, id, priority, kind FROM (
    SELECT user_id, id, last_activity_at, task.*
    FROM conversations, (VALUES (1, 'title'), (2, 'tree')) AS task (priority, kind)
    UNION ALL
    SELECT client_user_id, id, last_activity_at, 2, 'thoughts' FROM thinking_sessions WHERE version_id IS NULL
) AS stored ORDER BY last_activity_at
ON CONFLICT DO NOTHING;
