-- Background work has two forms, and each has one table.

-- A consumer follows the event log. Events are pruned only once every consumer has passed them.
CREATE TABLE event_consumers (
    name     text PRIMARY KEY,
    -- The last event that the consumer has handled.
    position bigint NOT NULL,
    ran_at   timestamptz NOT NULL DEFAULT '-infinity'
);

-- A server of release 0.1.0 that is still running must not move on between the copy and the drop.
LOCK search_progress, storage_progress;
INSERT INTO event_consumers (name, position)
SELECT 'index-search', position FROM search_progress
UNION ALL SELECT 'count-storage', position FROM storage_progress;
DROP TABLE search_progress, storage_progress, background_jobs;

-- Everything else is a job. The table of webhook deliveries becomes the table of all jobs, so each pending
-- delivery keeps its id, its count of attempts and its time.
--
-- A queued job is deleted when it is done. A recurring job has no user and keeps its one row.
ALTER TABLE webhook_deliveries RENAME TO jobs;
ALTER TABLE jobs RENAME message_id TO id;
ALTER TABLE jobs RENAME CONSTRAINT webhook_deliveries_session_id_fkey TO jobs_session_id_fkey;
ALTER TABLE jobs DROP CONSTRAINT webhook_deliveries_pkey;
ALTER TABLE jobs
    ADD PRIMARY KEY (id),
    ADD kind text NOT NULL DEFAULT 'deliver-webhook',
    ADD args jsonb NOT NULL DEFAULT '{}' CHECK (jsonb_typeof(args) = 'object'),
    ALTER session_id DROP NOT NULL,
    ALTER user_id DROP NOT NULL;
ALTER TABLE jobs ALTER kind DROP DEFAULT;
DROP INDEX webhook_deliveries_by_due;
CREATE INDEX jobs_by_due ON jobs (kind, due_at);
CREATE INDEX jobs_of_session ON jobs (session_id) WHERE session_id IS NOT NULL;

-- Operators read pending deliveries under this name, and servers of release 0.1.0 write to it during a
-- rolling upgrade.
CREATE VIEW webhook_deliveries AS
    SELECT session_id, user_id, id AS message_id, attempts, due_at, created_at, kind FROM jobs WHERE kind = 'deliver-webhook';
ALTER VIEW webhook_deliveries ALTER kind SET DEFAULT 'deliver-webhook';
