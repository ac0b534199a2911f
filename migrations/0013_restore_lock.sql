-- Takes every lock that a restore needs, before it begins. Left to take them one by
-- one, it deadlocks with running servers and mostly loses.
-- A session that holds one is ended, since the restore would undo its work anyway.
-- A backup in progress, and another role's session, are waited for.
CREATE PROCEDURE lock_for_restore() LANGUAGE plpgsql AS $$
DECLARE
    wanted regclass;
BEGIN
    -- Views come last: locking one locks its tables too.
    FOR wanted IN
        SELECT other.oid FROM pg_class ours JOIN pg_class other USING (relnamespace, relowner)
        WHERE ours.oid = 'schema_migrations'::regclass AND other.relkind IN ('r', 'v')
        ORDER BY other.relkind, other.oid
    LOOP
        LOOP
            PERFORM pg_stat_clear_snapshot();
            PERFORM pg_terminate_backend(pid) FROM pg_locks JOIN pg_stat_activity USING (pid)
            WHERE relation = wanted AND granted AND datname = current_database() AND pid <> pg_backend_pid()
              AND application_name <> 'pg_dump' AND pg_has_role(usesysid, 'USAGE');
            BEGIN
                EXECUTE format('LOCK %s', wanted);
                EXIT;
            EXCEPTION WHEN deadlock_detected THEN
                -- A newcomer slipped in. The locks taken so far are kept.
                CONTINUE;
            END;
        END LOOP;
    END LOOP;
END $$;
