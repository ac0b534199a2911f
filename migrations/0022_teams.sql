-- A user without a subject is being erased.
ALTER TABLE users
    ALTER subject DROP NOT NULL,
    ADD role              text NOT NULL DEFAULT 'MEMBER' CHECK (role IN ('MEMBER', 'VIEWER', 'ADMIN')),
    ADD disabled          boolean NOT NULL DEFAULT false,
    ADD tokens_revoked_at timestamptz;
CREATE INDEX users_by_age ON users (created_at, id);

CREATE TABLE api_keys (
    id           uuid PRIMARY KEY,
    user_id      uuid NOT NULL REFERENCES users,
    name         text NOT NULL,
    prefix       text NOT NULL,
    secret_hash  bytea NOT NULL UNIQUE,
    read_only    boolean NOT NULL,
    acting_only  boolean NOT NULL,
    created_by   uuid REFERENCES users ON DELETE SET NULL,
    -- The user's role when the key was made. A key that someone else made is refused for any higher role.
    granted_role text NOT NULL,
    created_at   timestamptz NOT NULL DEFAULT clock_timestamp(),
    expires_at   timestamptz,
    last_used_at timestamptz
);
CREATE INDEX api_keys_of_user ON api_keys (user_id);

-- Replicas cache users and keys, and poll this row to learn which have changed.
CREATE TABLE access_state (
    only_row       boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    revision       bigint NOT NULL DEFAULT 0,
    -- A checksum of the user's id for each of the latest revisions, newest first.
    changed_users  bigint[] NOT NULL DEFAULT '{}',
    subject_secret bytea NOT NULL
);
INSERT INTO access_state (subject_secret) SELECT sha256(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()));

-- This is all that remains of an erased user. It keeps their old tokens from creating them again.
CREATE TABLE erased_subjects (
    digest    bytea PRIMARY KEY,
    erased_at timestamptz NOT NULL
);
CREATE FUNCTION subject_digest(subject text) RETURNS bytea LANGUAGE sql STABLE AS $$
    SELECT sha256(subject_secret || sha256(convert_to(subject, 'UTF8'))) FROM access_state
$$;

-- These users' data is hidden, and a job is removing it.
CREATE TABLE erasures (
    user_id    uuid PRIMARY KEY,
    started_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX file_contents_of_user ON file_contents (user_id);

-- These indexes serve lists and reports across users. Only those queries have their condition, so the planner cannot
-- choose them for one user's list, where it might read through everyone else's rows.
CREATE INDEX conversations_across_users ON conversations (last_activity_at, id) WHERE (id IS NOT NULL) IS TRUE;
CREATE INDEX thinking_sessions_across_users ON thinking_sessions (created_at, id) WHERE (id IS NOT NULL) IS TRUE;
CREATE INDEX thinking_sessions_open_across_users ON thinking_sessions (status, created_at, id)
    WHERE status <> 'completed' AND (id IS NOT NULL) IS TRUE;
CREATE INDEX thinking_sessions_closed_across_users ON thinking_sessions (completed_at)
    WHERE completed_at IS NOT NULL AND (id IS NOT NULL) IS TRUE;
CREATE INDEX thinking_sessions_of_job_across_users ON thinking_sessions (job_key, created_at, id)
    WHERE job_key IS NOT NULL AND (id IS NOT NULL) IS TRUE;
CREATE INDEX thinking_sessions_of_agent_across_users ON thinking_sessions (agent, created_at, id)
    WHERE agent IS NOT NULL AND (id IS NOT NULL) IS TRUE;
