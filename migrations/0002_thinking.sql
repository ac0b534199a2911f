CREATE TABLE thinking_sessions (
    id                       uuid PRIMARY KEY,
    client_user_id           uuid NOT NULL REFERENCES users,
    session_name             text,
    problem_statement        text,
    status                   text NOT NULL DEFAULT 'active' CHECK (status IN ('active', 'completed', 'abandoned')),
    final_answer             text,
    metadata                 jsonb NOT NULL DEFAULT '{}' CHECK (jsonb_typeof(metadata) = 'object'),
    created_at               timestamptz NOT NULL DEFAULT statement_timestamp(),
    completed_at             timestamptz,
    last_activity_at         timestamptz NOT NULL DEFAULT statement_timestamp(),
    agent                    text,
    job_id                   text,
    job_key                  uuid,
    -- No cascade: whoever deletes the version must announce each session's deletion.
    version_id               uuid REFERENCES message_versions,
    conversation_id          uuid,
    data_source_id           uuid,
    estimated_total_thoughts integer CHECK (estimated_total_thoughts > 0),
    thought_count            integer NOT NULL DEFAULT 0,
    revision_count           integer NOT NULL DEFAULT 0,
    thought_chars            bigint NOT NULL DEFAULT 0,
    thought_bytes            bigint NOT NULL DEFAULT 0,
    request_hash             bytea,
    closing_hash             bytea,
    UNIQUE (id, client_user_id),
    CHECK ((status = 'active') = (completed_at IS NULL)),
    CHECK ((status = 'completed') = (final_answer IS NOT NULL)),
    CHECK ((job_id IS NULL) = (job_key IS NULL)),
    CHECK (num_nulls(version_id, conversation_id, data_source_id) IN (0, 3))
) WITH (fillfactor = 80); -- Each thought updates its session's counters; the room keeps that off the indexes.
CREATE INDEX thinking_sessions_by_age ON thinking_sessions (client_user_id, created_at, id);
CREATE INDEX thinking_sessions_by_status ON thinking_sessions (client_user_id, status, created_at, id);
CREATE INDEX thinking_sessions_of_job ON thinking_sessions (client_user_id, job_key, created_at, id) WHERE job_key IS NOT NULL;
CREATE INDEX thinking_sessions_of_version ON thinking_sessions (version_id) WHERE version_id IS NOT NULL;
CREATE INDEX thinking_sessions_of_conversation ON thinking_sessions (conversation_id, created_at, id) WHERE conversation_id IS NOT NULL;
CREATE INDEX thinking_sessions_expiring ON thinking_sessions (completed_at) WHERE status = 'abandoned' AND version_id IS NULL;

CREATE TABLE thoughts (
    id                     uuid PRIMARY KEY,
    user_id                uuid NOT NULL,
    session_id             uuid NOT NULL,
    thought_number         integer NOT NULL CHECK (thought_number > 0),
    thought_content        text NOT NULL CHECK (thought_content <> ''),
    is_revision            boolean NOT NULL DEFAULT false,
    revises_thought_number integer,
    metadata               jsonb NOT NULL DEFAULT '{}' CHECK (jsonb_typeof(metadata) = 'object'),
    created_at             timestamptz NOT NULL DEFAULT clock_timestamp(),
    request_hash           bytea,
    UNIQUE (session_id, thought_number),
    FOREIGN KEY (session_id, user_id) REFERENCES thinking_sessions (id, client_user_id) ON DELETE CASCADE,
    FOREIGN KEY (session_id, revises_thought_number) REFERENCES thoughts (session_id, thought_number),
    CHECK (is_revision = (revises_thought_number IS NOT NULL)),
    CHECK (revises_thought_number < thought_number)
);
CREATE INDEX thoughts_revisions ON thoughts (session_id, revises_thought_number) WHERE revises_thought_number IS NOT NULL;
