-- A closed session that the webhook has yet to accept. The row holds no text:
-- each attempt reads the session, so deleting that leaves nothing behind.
CREATE TABLE webhook_deliveries (
    session_id uuid PRIMARY KEY REFERENCES thinking_sessions ON DELETE CASCADE,
    user_id    uuid NOT NULL,
    message_id uuid NOT NULL DEFAULT gen_random_uuid(),
    attempts   integer NOT NULL DEFAULT 0,
    -- A replica leases the row by moving due_at past the end of its attempt.
    due_at     timestamptz NOT NULL DEFAULT now(),
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX webhook_deliveries_by_due ON webhook_deliveries (due_at);
