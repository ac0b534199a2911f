-- These tables index the metadata of sessions and conversations for the filter `metadata`. An index on the column
-- itself would be written again with every message, because that changes its conversation's row.
CREATE TABLE session_terms (
    id    uuid PRIMARY KEY REFERENCES thinking_sessions ON DELETE CASCADE,
    terms bigint[] NOT NULL
);
CREATE TABLE conversation_terms (
    id    uuid PRIMARY KEY REFERENCES conversations ON DELETE CASCADE,
    terms bigint[] NOT NULL
);

-- The terms are hashes of the owner, of each top-level key, and of each scalar together with the top-level key above
-- it. Metadata that contains a value has all of that value's terms. Metadata with too many has only the owner's and 0,
-- which is also what NULL gives, and every filter must check it.
CREATE FUNCTION metadata_terms(owner uuid, metadata jsonb) RETURNS bigint[] LANGUAGE plpgsql IMMUTABLE SET jit = off AS $$
DECLARE
    terms bigint[];
BEGIN
    SELECT array_agg(term) INTO terms FROM (
        SELECT hashtextextended(key, CASE WHEN jsonb_typeof(item) IN ('object', 'array') THEN 0 ELSE jsonb_hash_extended(item, 0) END)
        FROM jsonb_each(metadata), jsonb_path_query(jsonb_build_array(value), 'strict $.**') AS item
        WHERE key <> U&'\FDD1layout' GROUP BY 1 LIMIT 257) AS found (term);
    IF metadata IS NULL OR cardinality(terms) > 256 THEN
        terms := '{0}';
    END IF;
    RETURN array_remove(terms || uuid_hash_extended(owner, 0), NULL);
END $$;

CREATE FUNCTION index_metadata() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_TABLE_NAME = 'conversations' THEN
        INSERT INTO conversation_terms VALUES (NEW.id, metadata_terms(NEW.user_id, NEW.metadata))
        ON CONFLICT (id) DO UPDATE SET terms = excluded.terms;
    ELSE
        INSERT INTO session_terms VALUES (NEW.id, metadata_terms(NEW.client_user_id, NEW.metadata))
        ON CONFLICT (id) DO UPDATE SET terms = excluded.terms;
    END IF;
    RETURN NULL;
END $$;

DO $$
DECLARE
    name text;
BEGIN
    FOREACH name IN ARRAY ARRAY['conversations', 'thinking_sessions'] LOOP
        EXECUTE format($sql$
            CREATE TRIGGER index_new_metadata AFTER INSERT ON %1$I FOR EACH ROW
                WHEN (NEW.metadata <> '{}') EXECUTE FUNCTION index_metadata();
            CREATE TRIGGER index_changed_metadata AFTER UPDATE OF metadata ON %1$I FOR EACH ROW
                WHEN (NEW.metadata <> OLD.metadata) EXECUTE FUNCTION index_metadata()$sql$, name);
    END LOOP;
END $$;

INSERT INTO session_terms SELECT id, metadata_terms(client_user_id, metadata) FROM thinking_sessions WHERE metadata <> '{}';
INSERT INTO conversation_terms SELECT id, metadata_terms(user_id, metadata) FROM conversations WHERE metadata <> '{}';

-- Every look-up would read a pending list, so there is none.
CREATE INDEX session_terms_index ON session_terms USING gin (terms) WITH (fastupdate = off);
CREATE INDEX conversation_terms_index ON conversation_terms USING gin (terms) WITH (fastupdate = off);
ALTER TABLE session_terms ALTER terms SET STATISTICS 0;
ALTER TABLE conversation_terms ALTER terms SET STATISTICS 0;
