-- A history file names an object by its external_id, or else by its id. That key
-- is how a second import tells what is here already.
ALTER TABLE message_versions ADD external_id text;
ALTER TABLE thinking_sessions ADD external_id text;
CREATE UNIQUE INDEX thinking_sessions_external_id ON thinking_sessions (client_user_id, external_id)
    WHERE external_id IS NOT NULL AND version_id IS NULL;

-- What was deleted from a conversation, so that an import does not bring it back.
-- A key can be a user's text, so only its digest is kept. There is no foreign key:
-- it would lock the conversation after the session, against the order of locks.
CREATE TABLE deleted_keys (
    conversation_id uuid NOT NULL,
    user_id         uuid NOT NULL,
    digest          bytea NOT NULL,
    PRIMARY KEY (conversation_id, digest)
);

CREATE FUNCTION key_digest(scope text, external_id text, id uuid) RETURNS bytea LANGUAGE sql STABLE AS $$
    SELECT sha256(convert_to(scope || ' ' || coalesce(external_id, id::text), 'UTF8'))
$$;

CREATE FUNCTION remember_deleted_keys() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    CASE TG_TABLE_NAME
    WHEN 'chat_nodes' THEN
        INSERT INTO deleted_keys SELECT conversation_id, user_id, key_digest('node', external_id, id) FROM deleted_rows AS gone
        WHERE (SELECT true FROM conversations WHERE id = gone.conversation_id) ON CONFLICT DO NOTHING;
    WHEN 'message_versions' THEN
        INSERT INTO deleted_keys SELECT conversation_id, user_id, key_digest(node_id::text, external_id, id) FROM deleted_rows AS gone
        WHERE (SELECT true FROM chat_nodes WHERE id = gone.node_id) ON CONFLICT DO NOTHING;
    WHEN 'thinking_sessions' THEN
        INSERT INTO deleted_keys SELECT conversation_id, client_user_id, key_digest('session', external_id, id) FROM deleted_rows
        WHERE conversation_id IS NOT NULL ON CONFLICT DO NOTHING;
    WHEN 'conversations' THEN
        DELETE FROM deleted_keys WHERE conversation_id = ANY (ARRAY(SELECT id FROM deleted_rows));
    END CASE;
    RETURN NULL;
END $$;

DO $$
DECLARE
    name text;
BEGIN
    FOREACH name IN ARRAY ARRAY['conversations', 'chat_nodes', 'message_versions', 'thinking_sessions'] LOOP
        EXECUTE format('CREATE TRIGGER remember_deleted_keys AFTER DELETE ON %I REFERENCING OLD TABLE AS deleted_rows
            FOR EACH STATEMENT EXECUTE FUNCTION remember_deleted_keys()', name);
    END LOOP;
END $$;
