-- Thought branches, sub-agents, and replies that a client pauses and reopens.

-- A branch has no row of its own. It begins with its first thought, and only that thought's branch_from counts.
-- Where that is NULL, the branch leaves from the main line's latest thought at the time.
ALTER TABLE thoughts
    ADD branch      text,
    ADD branch_from integer,
    ADD confidence  double precision,
    ADD CHECK (branch_from < thought_number) NOT VALID;

-- Release 0.1.0 kept the branch of an MCP call only in the thought's metadata, under the caller's own numbers. Those
-- may repeat, so the origin is chosen as for a new call: on the main line if possible, and else the latest.
UPDATE thoughts AS thought SET branch = metadata ->> 'branchId', branch_from = (
    SELECT thought_number FROM thoughts AS earlier
    WHERE session_id = thought.session_id AND thought_number < thought.thought_number
        AND coalesce(metadata -> 'thoughtNumber', to_jsonb(thought_number)) = thought.metadata -> 'branchFromThought'
    ORDER BY metadata -> 'branchId' IS NULL DESC, thought_number DESC LIMIT 1)
WHERE jsonb_typeof(metadata -> 'branchId') = 'string' AND metadata ->> 'branchId' ~ '\S'
    AND jsonb_typeof(metadata -> 'thoughtNumber') = 'number';
CREATE INDEX thoughts_on_branches ON thoughts (session_id, thought_number) WHERE branch IS NOT NULL;

-- A session may now belong to a conversation without a version. If a parent belongs to one, so do its children.
-- continues_id has no foreign key, because neither session owns the other, and a link to a deleted one reads as null.
DO $$
BEGIN
    EXECUTE (SELECT format('ALTER TABLE thinking_sessions DROP CONSTRAINT %I', conname) FROM pg_constraint
        WHERE conrelid = 'thinking_sessions'::regclass AND pg_get_constraintdef(oid) LIKE '%num_nulls%');
END $$;
ALTER TABLE thinking_sessions
    ADD parent_id    uuid,
    ADD continues_id uuid,
    ADD FOREIGN KEY (parent_id) REFERENCES thinking_sessions ON DELETE SET NULL NOT VALID,
    ADD CHECK ((conversation_id IS NULL) = (data_source_id IS NULL) AND (version_id IS NULL OR conversation_id IS NOT NULL)) NOT VALID;
ALTER TABLE thinking_sessions ALTER parent_id SET (n_distinct = -1);
CREATE INDEX thinking_sessions_children ON thinking_sessions (parent_id, created_at, id) WHERE parent_id IS NOT NULL;

DROP INDEX thinking_sessions_expiring, thinking_sessions_external_id;
CREATE INDEX thinking_sessions_expiring ON thinking_sessions (completed_at) WHERE status = 'abandoned' AND conversation_id IS NULL;
CREATE INDEX thinking_sessions_external_id ON thinking_sessions (client_user_id, external_id) WHERE external_id IS NOT NULL;

-- The number of a session's ancestors.
CREATE FUNCTION session_depth(session uuid) RETURNS bigint LANGUAGE sql STABLE SET enable_seqscan = off SET jit = off AS $$
    WITH RECURSIVE above (id) AS (
        SELECT parent_id FROM thinking_sessions WHERE id = session
        UNION ALL
        SELECT (SELECT parent_id FROM thinking_sessions WHERE id = above.id) FROM above WHERE id IS NOT NULL
    )
    SELECT count(id) FROM above
$$;

-- The revision that the version got when it was last reopened, or 0.
ALTER TABLE message_versions ADD reopened_revision integer NOT NULL DEFAULT 0;

-- The lock guards only against one id going into two tables at the same moment; a table's primary key and the later
-- check catch every other reuse. A batch therefore goes without it, because a few batches at once would fill
-- Postgres's table of locks.
CREATE OR REPLACE FUNCTION claim_ids() RETURNS trigger LANGUAGE plpgsql
SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    chosen uuid[];
BEGIN
    SELECT array_agg(id) INTO chosen FROM (
        SELECT id, CASE WHEN count(*) OVER () <= 128 THEN pg_advisory_xact_lock(1953000002, uuid_hash(id)) END
        FROM changed WHERE request_hash IS NOT NULL) AS locked;
    IF chosen IS NULL THEN
        RETURN NULL;
    END IF;
    IF EXISTS (SELECT FROM objects WHERE id = ANY (chosen) AND kind <> TG_ARGV[0]) THEN
        RAISE unique_violation USING MESSAGE = 'the id is taken', CONSTRAINT = 'objects_id';
    END IF;
    RETURN NULL;
END $$;
