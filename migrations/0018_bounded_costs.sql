-- These changes keep the cost of some work in proportion to the work, whatever statistics the planner has.

-- Postgres may check a foreign key that includes the conversation through an index on the conversation alone. Each
-- check then reads all the conversation's nodes. A key of one column leaves it no such choice. The stored rows met
-- the stricter keys, so they are not read again.
ALTER TABLE message_versions
    DROP CONSTRAINT message_versions_node_id_conversation_id_fkey,
    ADD FOREIGN KEY (node_id) REFERENCES chat_nodes ON DELETE CASCADE NOT VALID;
ALTER TABLE chat_nodes
    DROP CONSTRAINT chat_nodes_parent_id_conversation_id_fkey,
    DROP CONSTRAINT chat_nodes_id_conversation_id_key,
    ADD FOREIGN KEY (parent_id) REFERENCES chat_nodes NOT VALID;

-- This check takes the place of the conversation in those keys, so that no new row can point into another's data.
CREATE FUNCTION require_same_conversation() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off SET jit = off AS $$
BEGIN
    IF TG_TABLE_NAME = 'chat_nodes' THEN
        PERFORM FROM added WHERE conversation_id <> (SELECT conversation_id FROM chat_nodes WHERE id = added.parent_id);
    ELSE
        PERFORM FROM added WHERE conversation_id <> (SELECT conversation_id FROM chat_nodes WHERE id = added.node_id);
    END IF;
    IF FOUND THEN
        RAISE foreign_key_violation USING MESSAGE = 'a row points to a node of another conversation', TABLE = TG_TABLE_NAME;
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER require_same_conversation AFTER INSERT ON chat_nodes
    REFERENCING NEW TABLE AS added EXECUTE FUNCTION require_same_conversation();
CREATE TRIGGER require_same_conversation AFTER INSERT ON message_versions
    REFERENCING NEW TABLE AS added EXECUTE FUNCTION require_same_conversation();

-- One node with very many children or versions must not make the planner expect as many of every node.
ALTER TABLE chat_nodes ALTER parent_id SET (n_distinct = -1);
ALTER TABLE message_versions ALTER node_id SET (n_distinct = -1);

-- No other index has this expression, so the planner cannot prefer one that reads all the user's sessions. Without
-- statistics, it expects enough rows to read them in the index's order and stop after a page.
CREATE INDEX thinking_sessions_of_agent ON thinking_sessions
    (hashtextextended(agent, uuid_hash_extended(client_user_id, 0)), created_at, id)
    WHERE hashtextextended(agent, uuid_hash_extended(client_user_id, 0)) IS NOT NULL;
ALTER INDEX thinking_sessions_of_agent ALTER 1 SET STATISTICS 0;

-- A large version keeps its tools' new results as rows, so that a result does not rewrite the whole message. The
-- first folded_results of those result_count are in `parts`, and have no rows any more.
ALTER TABLE message_versions
    ADD result_count   integer NOT NULL DEFAULT 0,
    ADD folded_results integer NOT NULL DEFAULT 0;
CREATE TABLE tool_results (
    version_id uuid NOT NULL REFERENCES message_versions ON DELETE CASCADE,
    user_id    uuid NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    sequence   integer NOT NULL,
    -- A tool call with only its id and its result.
    part       jsonb NOT NULL,
    PRIMARY KEY (version_id, sequence)
);
CALL count_storage_of('tool_results', 'user_id', '256 + octet_length(@.part::text)', 'part');

-- The current versions of one conversation lie together in this index, so a page of messages touches few of its pages.
DROP INDEX message_versions_current;
CREATE UNIQUE INDEX message_versions_current ON message_versions (conversation_id, node_id) WHERE is_current;

-- No other index has this expression, so the planner cannot prefer one that reads all of a conversation's nodes.
CREATE INDEX chat_nodes_roots ON chat_nodes ((CASE WHEN parent_id IS NULL THEN conversation_id END))
    WHERE CASE WHEN parent_id IS NULL THEN conversation_id END IS NOT NULL;
