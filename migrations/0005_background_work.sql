-- A replica takes a job's turn by moving started_at forward.
CREATE TABLE background_jobs (
    name       text PRIMARY KEY,
    started_at timestamptz NOT NULL
);

-- Storage is counted off the write path, by following the event log. A share is
-- the size of one data source, conversation or session when it was last counted.
CREATE TABLE storage_shares (
    id    uuid PRIMARY KEY,
    bytes bigint NOT NULL
);

CREATE TABLE storage_totals (
    user_id uuid PRIMARY KEY,
    bytes   bigint NOT NULL
);

CREATE TABLE storage_progress (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    position bigint NOT NULL
);
INSERT INTO storage_progress (position) VALUES (0);
