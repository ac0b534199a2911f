-- A content is the bytes of a file, which a user has once however many files name them. Its row comes before its
-- bytes and goes after them, so that a crash leaves no bytes without a row.
CREATE TABLE file_contents (
    id         uuid PRIMARY KEY,
    user_id    uuid NOT NULL REFERENCES users,
    sha256     text NOT NULL,
    size       bigint NOT NULL,
    -- This is set while the bytes are being written, and once no file has them. They are deleted after that time.
    discard_at timestamptz
);
CREATE UNIQUE INDEX file_contents_once ON file_contents (user_id, sha256) WHERE discard_at IS NULL;
CREATE INDEX file_contents_to_discard ON file_contents (discard_at) WHERE discard_at IS NOT NULL;

-- This table stands in for an object store, so it has no foreign key.
CREATE TABLE file_pieces (
    content_id uuid NOT NULL,
    number     integer NOT NULL,
    data       bytea NOT NULL,
    PRIMARY KEY (content_id, number)
);
-- Most large files are compressed already.
ALTER TABLE file_pieces ALTER data SET STORAGE EXTERNAL, ALTER data SET STATISTICS 0;

CREATE TABLE files (
    id           uuid PRIMARY KEY,
    user_id      uuid NOT NULL,
    content_id   uuid NOT NULL REFERENCES file_contents,
    filename     text NOT NULL,
    media_type   text NOT NULL,
    size         bigint NOT NULL,
    sha256       text NOT NULL,
    -- The start of a text file, for search.
    excerpt      text,
    created_at   timestamptz NOT NULL DEFAULT clock_timestamp(),
    -- When the file is deleted, unless a message uses it then.
    expires_at   timestamptz,
    request_hash bytea,
    UNIQUE (id, user_id)
);
CREATE INDEX files_of_content ON files (content_id);
CREATE INDEX files_expiring ON files (expires_at) WHERE expires_at IS NOT NULL;

-- Triggers derive the uses from the messages' parts and chunks, so that no kind of write can forget one.
CREATE TABLE file_uses (
    version_id uuid NOT NULL REFERENCES message_versions ON DELETE CASCADE,
    file_id    uuid NOT NULL,
    user_id    uuid NOT NULL,
    PRIMARY KEY (version_id, file_id),
    CONSTRAINT file_uses_file FOREIGN KEY (file_id, user_id) REFERENCES files (id, user_id)
);
CREATE INDEX file_uses_of_file ON file_uses (file_id);

CREATE FUNCTION note_file_uses() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off SET jit = off AS $$
DECLARE
    used uuid[];
BEGIN
    IF TG_TABLE_NAME = 'version_chunks' THEN
        INSERT INTO file_uses VALUES (NEW.version_id, (NEW.part ->> 'fileId')::uuid, NEW.user_id) ON CONFLICT DO NOTHING;
        RETURN NULL;
    END IF;
    used := ARRAY(SELECT (id #>> '{}')::uuid FROM jsonb_path_query(NEW.parts, '$[*].fileId') AS id);
    INSERT INTO file_uses SELECT NEW.id, unnest(used), NEW.user_id ON CONFLICT DO NOTHING;
    DELETE FROM file_uses WHERE version_id = NEW.id AND file_id <> ALL (used);
    RETURN NULL;
END $$;
CREATE TRIGGER note_file_uses AFTER INSERT ON version_chunks FOR EACH ROW
    WHEN (NEW.part ? 'fileId') EXECUTE FUNCTION note_file_uses();
CREATE TRIGGER note_file_uses AFTER INSERT ON message_versions FOR EACH ROW
    WHEN (NEW.parts @? '$[*].fileId') EXECUTE FUNCTION note_file_uses();
CREATE TRIGGER note_changed_file_uses AFTER UPDATE OF parts ON message_versions FOR EACH ROW
    WHEN (NEW.parts @? '$[*].fileId' OR OLD.parts @? '$[*].fileId') EXECUTE FUNCTION note_file_uses();

-- A file that loses a use is due for a look. The minute lets a client move it from one message to another.
CREATE FUNCTION release_file() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off SET jit = off AS $$
BEGIN
    UPDATE files SET expires_at = now() + interval '1 minute' WHERE id = OLD.file_id AND expires_at IS DISTINCT FROM now() + interval '1 minute';
    RETURN NULL;
END $$;
CREATE TRIGGER release_file AFTER DELETE ON file_uses FOR EACH ROW EXECUTE FUNCTION release_file();

-- The key that signs the files' addresses. It is in the database so that every replica has it.
CREATE TABLE file_signing_key (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    secret   bytea NOT NULL
);
INSERT INTO file_signing_key (secret) SELECT sha256(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()));

CREATE OR REPLACE VIEW objects (id, kind, user_id, request_hash) AS
              SELECT id, 'user', id, NULL::bytea FROM users
    UNION ALL SELECT id, 'data source', user_id, request_hash FROM data_sources
    UNION ALL SELECT id, 'conversation', user_id, request_hash FROM conversations
    UNION ALL SELECT id, 'node', user_id, request_hash FROM chat_nodes
    UNION ALL SELECT id, 'version', user_id, request_hash FROM message_versions
    UNION ALL SELECT id, 'session', client_user_id, request_hash FROM thinking_sessions
    UNION ALL SELECT id, 'thought', user_id, request_hash FROM thoughts
    UNION ALL SELECT id, 'file', user_id, request_hash FROM files
    UNION ALL SELECT id, 'deleted', NULL, NULL FROM deleted_ids;
CREATE TRIGGER claim_ids AFTER INSERT ON files REFERENCING NEW TABLE AS changed EXECUTE FUNCTION claim_ids('file');
CREATE TRIGGER remember_deleted_ids AFTER DELETE ON files REFERENCING OLD TABLE AS deleted_rows EXECUTE FUNCTION remember_deleted_ids();

CALL count_storage_of('files', 'user_id', '256', 'filename');
CALL count_storage_of('file_contents', 'user_id', 'CASE WHEN @.discard_at IS NULL THEN @.size ELSE 0 END', 'discard_at');
