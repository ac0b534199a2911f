-- Storage is counted by triggers, in the transaction that changes it, so no write can go uncounted. A change is
-- appended here and added to its user's total later, because a user's writers must not all wait for one row.
CREATE TABLE storage_changes (
    user_id uuid NOT NULL,
    xid     xid8 NOT NULL DEFAULT pg_current_xact_id(),
    bytes   bigint NOT NULL,
    -- Whether the change added rows.
    created boolean NOT NULL DEFAULT false
) WITH (
    autovacuum_vacuum_scale_factor = 0,
    autovacuum_vacuum_threshold = 1000,
    -- Truncating would lock writers out.
    vacuum_truncate = false
);
CREATE INDEX storage_changes_of_user ON storage_changes (user_id, xid);

-- The table is small but full of dead rows, so both functions always read it by its index.

-- What a user stores. With take_turn, it first waits for the user's other transactions that have called it so,
-- and makes later ones wait until this transaction ends.
CREATE FUNCTION storage_in_use(owner uuid, take_turn boolean) RETURNS bigint
LANGUAGE plpgsql VOLATILE SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
BEGIN
    IF take_turn THEN
        PERFORM pg_advisory_xact_lock(1953000020, uuid_hash(owner));
    END IF;
    RETURN coalesce((SELECT bytes FROM storage_totals WHERE user_id = owner), 0)
        + coalesce((SELECT sum(bytes) FROM storage_changes WHERE user_id = owner), 0);
END $$;

-- What the current transaction has added to a user's storage.
CREATE FUNCTION storage_growth(owner uuid, OUT bytes bigint, OUT created boolean)
LANGUAGE plpgsql VOLATILE SET enable_seqscan = off SET enable_bitmapscan = off SET jit = off AS $$
BEGIN
    SELECT coalesce(sum(change.bytes), 0), coalesce(bool_or(change.created), false) INTO bytes, created
    FROM storage_changes AS change WHERE user_id = owner AND xid = pg_current_xact_id_if_assigned();
END $$;

-- Gives a table its triggers, and counts the rows that it has. `size` is the SQL for the bytes of one row, in which
-- @ stands for the row. `changing` lists the columns whose update can change that size.
CREATE PROCEDURE count_storage_of(tab text, owner text, size text, changing text) LANGUAGE plpgsql AS $procedure$
BEGIN
    EXECUTE format($sql$
        CREATE FUNCTION count_%1$s() RETURNS trigger LANGUAGE plpgsql AS $$
        DECLARE
            growth bigint;
        BEGIN
            IF TG_OP = 'INSERT' THEN
                INSERT INTO storage_changes (user_id, bytes, created) SELECT %2$s, sum(%3$s), true FROM changed GROUP BY 1;
            ELSIF TG_OP = 'DELETE' THEN
                INSERT INTO storage_changes (user_id, bytes) SELECT %2$s, -sum(%3$s) FROM changed GROUP BY 1;
            ELSE
                growth := (%4$s) - (%5$s);
                IF growth <> 0 THEN
                    INSERT INTO storage_changes (user_id, bytes) VALUES (NEW.%2$s, growth);
                END IF;
            END IF;
            RETURN NULL;
        END $$;
        CREATE TRIGGER count_inserted AFTER INSERT ON %1$s REFERENCING NEW TABLE AS changed EXECUTE FUNCTION count_%1$s();
        CREATE TRIGGER count_deleted AFTER DELETE ON %1$s REFERENCING OLD TABLE AS changed EXECUTE FUNCTION count_%1$s();
        CREATE TRIGGER count_updated AFTER UPDATE OF %6$s ON %1$s FOR EACH ROW EXECUTE FUNCTION count_%1$s();
        INSERT INTO storage_changes (user_id, bytes) SELECT %2$s, sum(%3$s) FROM %1$s AS changed GROUP BY 1
        $sql$, tab, owner, replace(size, '@', 'changed'), replace(size, '@', 'NEW'), replace(size, '@', 'OLD'), changing);
END $procedure$;

-- Each object is charged 256 bytes for its ids, times, names and index entries. quota.RowBytes is the same number.
-- The data source that a user starts with is free until it is given metadata.
CALL count_storage_of('data_sources', 'user_id',
    $$CASE WHEN @.is_default AND @.metadata = '{}' THEN 0 ELSE 256 + octet_length(@.metadata::text) END$$, 'metadata');
CALL count_storage_of('conversations', 'user_id',
    '256 + octet_length(@.metadata::text) + octet_length(@.tags::text) + coalesce(octet_length(@.system_prompt), 0)',
    'metadata, tags, system_prompt');
CALL count_storage_of('chat_nodes', 'user_id', '256 + octet_length(@.metadata::text)', 'metadata');
-- An open version is charged for the text of its chunks already, so that ending it adds next to nothing.
CALL count_storage_of('message_versions', 'user_id',
    '256 + coalesce(octet_length(@.error), 0) + CASE WHEN @.chunk_count > @.folded_count
        THEN greatest(@.stored_bytes, @.content_bytes + octet_length(@.metadata::text)) ELSE @.stored_bytes END',
    'plain_text, parts, metadata, error, chunk_count, folded_count, content_bytes');
CALL count_storage_of('thinking_sessions', 'client_user_id',
    '256 + octet_length(@.metadata::text) + coalesce(octet_length(@.problem_statement), 0) + coalesce(octet_length(@.final_answer), 0)',
    'metadata, problem_statement, final_answer');
CALL count_storage_of('thoughts', 'user_id', '256 + octet_length(@.thought_content) + octet_length(@.metadata::text)', 'thought_content, metadata');
CALL count_storage_of('version_chunks', 'user_id', '256 + octet_length(@.part::text)', 'part');
CALL count_storage_of('reply_requests', 'user_id', 'octet_length(@.options::text)', 'options');

-- Servers of release 0.1.0 read the totals during a rolling upgrade, so the first count goes there at once.
DELETE FROM storage_totals;
INSERT INTO storage_totals (user_id, bytes) SELECT user_id, sum(bytes) FROM storage_changes GROUP BY user_id;
DELETE FROM storage_changes;

DELETE FROM event_consumers WHERE name = 'count-storage';
DROP TABLE storage_shares;
