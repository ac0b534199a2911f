--
-- PostgreSQL database dump
--



SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: add_thoughts(boolean, integer, uuid[], uuid[], uuid[], text[], jsonb[], integer[], integer[], integer[], integer[], bytea[]); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.add_thoughts(patient boolean, cap integer, ids uuid[], users uuid[], sessions uuid[], contents text[], metadatas jsonb[], revised integer[], estimates integer[], chars integer[], sizes integer[], hashes bytea[]) RETURNS TABLE(added_place bigint, added_number integer, added_at timestamp with time zone)
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    IF patient THEN
        PERFORM FROM thinking_sessions WHERE id = ANY (sessions) AND (client_user_id = ANY (users)) IS TRUE ORDER BY id FOR NO KEY UPDATE;
    ELSE
        PERFORM set_config('lock_timeout', '50ms', true);
    END IF;
    RETURN QUERY
    WITH locked AS MATERIALIZED (
        SELECT new.*
        FROM unnest(ids, users, sessions, contents, metadatas, revised, estimates, chars, sizes, hashes) WITH ORDINALITY
            AS new (id, user_id, session_id, content, metadata, revises, estimate, char_count, byte_count, hash, place),
        LATERAL (
            SELECT FROM thinking_sessions WHERE id = new.session_id AND (client_user_id = new.user_id) IS TRUE
            FOR NO KEY UPDATE SKIP LOCKED) AS free
    ), numbered AS (
        UPDATE thinking_sessions AS session SET
            thought_count = thought_count + 1,
            revision_count = revision_count + (revises IS NOT NULL)::int,
            thought_chars = thought_chars + char_count,
            thought_bytes = thought_bytes + byte_count,
            estimated_total_thoughts = coalesce(estimate, estimated_total_thoughts),
            last_activity_at = clock_timestamp()
        FROM locked
        WHERE session.id = locked.session_id
            AND (status = 'active' AND thought_count < cap AND thought_count >= coalesce(revises, 0)) IS TRUE
        RETURNING locked.*, thought_count, last_activity_at, job_key, conversation_id, data_source_id
    ), thought AS (
        INSERT INTO thoughts (id, user_id, session_id, thought_number, thought_content,
            is_revision, revises_thought_number, metadata, created_at, request_hash)
        SELECT id, user_id, session_id, thought_count, content, revises IS NOT NULL, revises, metadata, last_activity_at, hash FROM numbered
    ), event AS (
        INSERT INTO event_outbox (kind, user_id, object_id, session_id, job_key, conversation_id, data_source_id, occurred_at)
        SELECT 'THOUGHT_ADDED', user_id, id, session_id, job_key, conversation_id, data_source_id, last_activity_at FROM numbered
    )
    SELECT place, thought_count, last_activity_at FROM numbered;
END $$;


--
-- Name: append_thoughts(boolean, integer, jsonb); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.append_thoughts(wait_for_locks boolean, max_thoughts integer, requests jsonb) RETURNS TABLE(request_number bigint, refusal text, session_status text, session_thoughts integer, added_at timestamp with time zone)
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    IF wait_for_locks THEN
        PERFORM FROM jsonb_to_recordset(requests) AS request (session_id uuid, user_id uuid), thinking_sessions AS session
        WHERE session.id = request.session_id AND (client_user_id = request.user_id) IS TRUE
        ORDER BY session.id FOR NO KEY UPDATE OF session;
    ELSE
        PERFORM set_config('lock_timeout', '50ms', true);
    END IF;

    RETURN QUERY
    WITH located AS (
        -- A locking read returns the session as it is once locked, so the rule sees the latest count.
        SELECT request.*, session.*,
            thought_count + row_number() OVER (PARTITION BY session_id, user_id ORDER BY place)::int - 1 AS old_count
        FROM ROWS FROM (
            jsonb_array_elements(requests),
            jsonb_to_recordset(requests) AS (id uuid, user_id uuid, session_id uuid, revises_thought_number integer,
                estimate integer, char_count integer, byte_count integer)
        ) WITH ORDINALITY AS request (fields, id, user_id, session_id, revises, estimate, char_count, byte_count, place)
        LEFT JOIN LATERAL (
            SELECT status, thought_count, job_key, conversation_id, data_source_id FROM thinking_sessions
            WHERE id = request.session_id AND (client_user_id = request.user_id) IS TRUE
            FOR NO KEY UPDATE SKIP LOCKED) AS session ON true
    ), checked AS MATERIALIZED (
        SELECT *, clock_timestamp() AS created_at,
            CASE WHEN status IS NULL OR bool_or(status IS NULL OR thought_refusal(status, old_count, max_thoughts, revises) IS NOT NULL)
                    OVER (PARTITION BY session_id, user_id ORDER BY place ROWS UNBOUNDED PRECEDING EXCLUDE CURRENT ROW)
                THEN 'unavailable' ELSE thought_refusal(status, old_count, max_thoughts, revises) END AS reason
        FROM located
    ), counted AS (
        UPDATE thinking_sessions AS session SET
            thought_count = thought_count + added.thoughts,
            revision_count = revision_count + added.revisions,
            thought_chars = thought_chars + added.chars,
            thought_bytes = thought_bytes + added.bytes,
            estimated_total_thoughts = coalesce(added.estimate, estimated_total_thoughts),
            last_activity_at = added.latest
        FROM (
            SELECT session_id, count(*) AS thoughts, count(revises) AS revisions, sum(char_count) AS chars, sum(byte_count) AS bytes,
                (max(ARRAY[place, estimate]) FILTER (WHERE estimate IS NOT NULL))[2] AS estimate, max(created_at) AS latest
            FROM checked WHERE reason IS NULL GROUP BY session_id
        ) AS added WHERE session.id = added.session_id
    ), thought AS (
        INSERT INTO thoughts
        SELECT stored.* FROM checked, jsonb_populate_record(NULL::thoughts,
            fields || jsonb_build_object('thought_number', old_count + 1, 'created_at', checked.created_at)) AS stored
        WHERE reason IS NULL
    ), event AS (
        INSERT INTO event_outbox (kind, user_id, object_id, session_id, job_key, conversation_id, data_source_id, occurred_at)
        SELECT 'THOUGHT_ADDED', user_id, id, session_id, job_key, conversation_id, data_source_id, created_at
        FROM checked WHERE reason IS NULL ORDER BY place
    )
    SELECT place, reason, status, old_count + (reason IS NULL)::int, created_at FROM checked;
END $$;


--
-- Name: claim_ids(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.claim_ids() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
    chosen uuid[];
BEGIN
    SELECT array_agg(id) INTO chosen FROM (
        SELECT id, CASE WHEN count(*) OVER () <= 128 THEN pg_advisory_xact_lock(1953000002, uuid_hash(id)) END
        FROM changed WHERE request_hash IS NOT NULL) AS locked;
    IF chosen IS NULL THEN
        RETURN NULL;
    END IF;
    IF EXISTS (SELECT FROM objects WHERE id = ANY (chosen) AND kind <> TG_ARGV[0]) THEN
        RAISE unique_violation USING MESSAGE = 'the id is taken', CONSTRAINT = 'objects_id';
    END IF;
    RETURN NULL;
END $$;


--
-- Name: count_chat_nodes(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.count_chat_nodes() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        DECLARE
            growth bigint;
        BEGIN
            IF TG_OP = 'INSERT' THEN
                INSERT INTO storage_changes (user_id, bytes, created) SELECT user_id, sum(256 + octet_length(changed.metadata::text)), true FROM changed GROUP BY 1;
            ELSIF TG_OP = 'DELETE' THEN
                INSERT INTO storage_changes (user_id, bytes) SELECT user_id, -sum(256 + octet_length(changed.metadata::text)) FROM changed GROUP BY 1;
            ELSE
                growth := (256 + octet_length(NEW.metadata::text)) - (256 + octet_length(OLD.metadata::text));
                IF growth <> 0 THEN
                    INSERT INTO storage_changes (user_id, bytes) VALUES (NEW.user_id, growth);
                END IF;
            END IF;
            RETURN NULL;
        END $$;


--
-- Name: count_conversations(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.count_conversations() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        DECLARE
            growth bigint;
        BEGIN
            IF TG_OP = 'INSERT' THEN
                INSERT INTO storage_changes (user_id, bytes, created) SELECT user_id, sum(256 + octet_length(changed.metadata::text) + octet_length(changed.tags::text) + coalesce(octet_length(changed.system_prompt), 0)), true FROM changed GROUP BY 1;
            ELSIF TG_OP = 'DELETE' THEN
                INSERT INTO storage_changes (user_id, bytes) SELECT user_id, -sum(256 + octet_length(changed.metadata::text) + octet_length(changed.tags::text) + coalesce(octet_length(changed.system_prompt), 0)) FROM changed GROUP BY 1;
            ELSE
                growth := (256 + octet_length(NEW.metadata::text) + octet_length(NEW.tags::text) + coalesce(octet_length(NEW.system_prompt), 0)) - (256 + octet_length(OLD.metadata::text) + octet_length(OLD.tags::text) + coalesce(octet_length(OLD.system_prompt), 0));
                IF growth <> 0 THEN
                    INSERT INTO storage_changes (user_id, bytes) VALUES (NEW.user_id, growth);
                END IF;
            END IF;
            RETURN NULL;
        END $$;


--
-- Name: count_data_sources(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.count_data_sources() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        DECLARE
            growth bigint;
        BEGIN
            IF TG_OP = 'INSERT' THEN
                INSERT INTO storage_changes (user_id, bytes, created) SELECT user_id, sum(CASE WHEN changed.is_default AND changed.metadata = '{}' THEN 0 ELSE 256 + octet_length(changed.metadata::text) END), true FROM changed GROUP BY 1;
            ELSIF TG_OP = 'DELETE' THEN
                INSERT INTO storage_changes (user_id, bytes) SELECT user_id, -sum(CASE WHEN changed.is_default AND changed.metadata = '{}' THEN 0 ELSE 256 + octet_length(changed.metadata::text) END) FROM changed GROUP BY 1;
            ELSE
                growth := (CASE WHEN NEW.is_default AND NEW.metadata = '{}' THEN 0 ELSE 256 + octet_length(NEW.metadata::text) END) - (CASE WHEN OLD.is_default AND OLD.metadata = '{}' THEN 0 ELSE 256 + octet_length(OLD.metadata::text) END);
                IF growth <> 0 THEN
                    INSERT INTO storage_changes (user_id, bytes) VALUES (NEW.user_id, growth);
                END IF;
            END IF;
            RETURN NULL;
        END $$;


--
-- Name: count_feedback(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.count_feedback() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        DECLARE
            growth bigint;
        BEGIN
            IF TG_OP = 'INSERT' THEN
                INSERT INTO storage_changes (user_id, bytes, created) SELECT user_id, sum(256 + coalesce(octet_length(changed.comment), 0)), true FROM changed GROUP BY 1;
            ELSIF TG_OP = 'DELETE' THEN
                INSERT INTO storage_changes (user_id, bytes) SELECT user_id, -sum(256 + coalesce(octet_length(changed.comment), 0)) FROM changed GROUP BY 1;
            ELSE
                growth := (256 + coalesce(octet_length(NEW.comment), 0)) - (256 + coalesce(octet_length(OLD.comment), 0));
                IF growth <> 0 THEN
                    INSERT INTO storage_changes (user_id, bytes) VALUES (NEW.user_id, growth);
                END IF;
            END IF;
            RETURN NULL;
        END $$;


--
-- Name: count_file_contents(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.count_file_contents() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        DECLARE
            growth bigint;
        BEGIN
            IF TG_OP = 'INSERT' THEN
                INSERT INTO storage_changes (user_id, bytes, created) SELECT user_id, sum(CASE WHEN changed.discard_at IS NULL THEN changed.size ELSE 0 END), true FROM changed GROUP BY 1;
            ELSIF TG_OP = 'DELETE' THEN
                INSERT INTO storage_changes (user_id, bytes) SELECT user_id, -sum(CASE WHEN changed.discard_at IS NULL THEN changed.size ELSE 0 END) FROM changed GROUP BY 1;
            ELSE
                growth := (CASE WHEN NEW.discard_at IS NULL THEN NEW.size ELSE 0 END) - (CASE WHEN OLD.discard_at IS NULL THEN OLD.size ELSE 0 END);
                IF growth <> 0 THEN
                    INSERT INTO storage_changes (user_id, bytes) VALUES (NEW.user_id, growth);
                END IF;
            END IF;
            RETURN NULL;
        END $$;


--
-- Name: count_files(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.count_files() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        DECLARE
            growth bigint;
        BEGIN
            IF TG_OP = 'INSERT' THEN
                INSERT INTO storage_changes (user_id, bytes, created) SELECT user_id, sum(256), true FROM changed GROUP BY 1;
            ELSIF TG_OP = 'DELETE' THEN
                INSERT INTO storage_changes (user_id, bytes) SELECT user_id, -sum(256) FROM changed GROUP BY 1;
            ELSE
                growth := (256) - (256);
                IF growth <> 0 THEN
                    INSERT INTO storage_changes (user_id, bytes) VALUES (NEW.user_id, growth);
                END IF;
            END IF;
            RETURN NULL;
        END $$;


--
-- Name: count_message_versions(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.count_message_versions() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        DECLARE
            growth bigint;
        BEGIN
            IF TG_OP = 'INSERT' THEN
                INSERT INTO storage_changes (user_id, bytes, created) SELECT user_id, sum(256 + coalesce(octet_length(changed.error), 0) + CASE WHEN changed.chunk_count > changed.folded_count
        THEN greatest(changed.stored_bytes, changed.content_bytes + octet_length(changed.metadata::text)) ELSE changed.stored_bytes END), true FROM changed GROUP BY 1;
            ELSIF TG_OP = 'DELETE' THEN
                INSERT INTO storage_changes (user_id, bytes) SELECT user_id, -sum(256 + coalesce(octet_length(changed.error), 0) + CASE WHEN changed.chunk_count > changed.folded_count
        THEN greatest(changed.stored_bytes, changed.content_bytes + octet_length(changed.metadata::text)) ELSE changed.stored_bytes END) FROM changed GROUP BY 1;
            ELSE
                growth := (256 + coalesce(octet_length(NEW.error), 0) + CASE WHEN NEW.chunk_count > NEW.folded_count
        THEN greatest(NEW.stored_bytes, NEW.content_bytes + octet_length(NEW.metadata::text)) ELSE NEW.stored_bytes END) - (256 + coalesce(octet_length(OLD.error), 0) + CASE WHEN OLD.chunk_count > OLD.folded_count
        THEN greatest(OLD.stored_bytes, OLD.content_bytes + octet_length(OLD.metadata::text)) ELSE OLD.stored_bytes END);
                IF growth <> 0 THEN
                    INSERT INTO storage_changes (user_id, bytes) VALUES (NEW.user_id, growth);
                END IF;
            END IF;
            RETURN NULL;
        END $$;


--
-- Name: count_reply_requests(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.count_reply_requests() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        DECLARE
            growth bigint;
        BEGIN
            IF TG_OP = 'INSERT' THEN
                INSERT INTO storage_changes (user_id, bytes, created) SELECT user_id, sum(octet_length(changed.options::text)), true FROM changed GROUP BY 1;
            ELSIF TG_OP = 'DELETE' THEN
                INSERT INTO storage_changes (user_id, bytes) SELECT user_id, -sum(octet_length(changed.options::text)) FROM changed GROUP BY 1;
            ELSE
                growth := (octet_length(NEW.options::text)) - (octet_length(OLD.options::text));
                IF growth <> 0 THEN
                    INSERT INTO storage_changes (user_id, bytes) VALUES (NEW.user_id, growth);
                END IF;
            END IF;
            RETURN NULL;
        END $$;


--
-- Name: count_storage_of(text, text, text, text); Type: PROCEDURE; Schema: public; Owner: -
--

CREATE PROCEDURE public.count_storage_of(IN tab text, IN owner text, IN size text, IN changing text)
    LANGUAGE plpgsql
    AS $_$
BEGIN
    EXECUTE format($sql$
        CREATE FUNCTION count_%1$s() RETURNS trigger LANGUAGE plpgsql AS $$
        DECLARE
            growth bigint;
        BEGIN
            IF TG_OP = 'INSERT' THEN
                INSERT INTO storage_changes (user_id, bytes, created) SELECT %2$s, sum(%3$s), true FROM changed GROUP BY 1;
            ELSIF TG_OP = 'DELETE' THEN
                INSERT INTO storage_changes (user_id, bytes) SELECT %2$s, -sum(%3$s) FROM changed GROUP BY 1;
            ELSE
                growth := (%4$s) - (%5$s);
                IF growth <> 0 THEN
                    INSERT INTO storage_changes (user_id, bytes) VALUES (NEW.%2$s, growth);
                END IF;
            END IF;
            RETURN NULL;
        END $$;
        CREATE TRIGGER count_inserted AFTER INSERT ON %1$s REFERENCING NEW TABLE AS changed EXECUTE FUNCTION count_%1$s();
        CREATE TRIGGER count_deleted AFTER DELETE ON %1$s REFERENCING OLD TABLE AS changed EXECUTE FUNCTION count_%1$s();
        CREATE TRIGGER count_updated AFTER UPDATE OF %6$s ON %1$s FOR EACH ROW EXECUTE FUNCTION count_%1$s();
        INSERT INTO storage_changes (user_id, bytes) SELECT %2$s, sum(%3$s) FROM %1$s AS changed GROUP BY 1
        $sql$, tab, owner, replace(size, '@', 'changed'), replace(size, '@', 'NEW'), replace(size, '@', 'OLD'), changing);
END $_$;


--
-- Name: count_thinking_sessions(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.count_thinking_sessions() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        DECLARE
            growth bigint;
        BEGIN
            IF TG_OP = 'INSERT' THEN
                INSERT INTO storage_changes (user_id, bytes, created) SELECT client_user_id, sum(256 + octet_length(changed.metadata::text) + coalesce(octet_length(changed.problem_statement), 0) + coalesce(octet_length(changed.final_answer), 0)), true FROM changed GROUP BY 1;
            ELSIF TG_OP = 'DELETE' THEN
                INSERT INTO storage_changes (user_id, bytes) SELECT client_user_id, -sum(256 + octet_length(changed.metadata::text) + coalesce(octet_length(changed.problem_statement), 0) + coalesce(octet_length(changed.final_answer), 0)) FROM changed GROUP BY 1;
            ELSE
                growth := (256 + octet_length(NEW.metadata::text) + coalesce(octet_length(NEW.problem_statement), 0) + coalesce(octet_length(NEW.final_answer), 0)) - (256 + octet_length(OLD.metadata::text) + coalesce(octet_length(OLD.problem_statement), 0) + coalesce(octet_length(OLD.final_answer), 0));
                IF growth <> 0 THEN
                    INSERT INTO storage_changes (user_id, bytes) VALUES (NEW.client_user_id, growth);
                END IF;
            END IF;
            RETURN NULL;
        END $$;


--
-- Name: count_thoughts(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.count_thoughts() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        DECLARE
            growth bigint;
        BEGIN
            IF TG_OP = 'INSERT' THEN
                INSERT INTO storage_changes (user_id, bytes, created) SELECT user_id, sum(256 + octet_length(changed.thought_content) + octet_length(changed.metadata::text)), true FROM changed GROUP BY 1;
            ELSIF TG_OP = 'DELETE' THEN
                INSERT INTO storage_changes (user_id, bytes) SELECT user_id, -sum(256 + octet_length(changed.thought_content) + octet_length(changed.metadata::text)) FROM changed GROUP BY 1;
            ELSE
                growth := (256 + octet_length(NEW.thought_content) + octet_length(NEW.metadata::text)) - (256 + octet_length(OLD.thought_content) + octet_length(OLD.metadata::text));
                IF growth <> 0 THEN
                    INSERT INTO storage_changes (user_id, bytes) VALUES (NEW.user_id, growth);
                END IF;
            END IF;
            RETURN NULL;
        END $$;


--
-- Name: count_tool_results(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.count_tool_results() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        DECLARE
            growth bigint;
        BEGIN
            IF TG_OP = 'INSERT' THEN
                INSERT INTO storage_changes (user_id, bytes, created) SELECT user_id, sum(256 + octet_length(changed.part::text)), true FROM changed GROUP BY 1;
            ELSIF TG_OP = 'DELETE' THEN
                INSERT INTO storage_changes (user_id, bytes) SELECT user_id, -sum(256 + octet_length(changed.part::text)) FROM changed GROUP BY 1;
            ELSE
                growth := (256 + octet_length(NEW.part::text)) - (256 + octet_length(OLD.part::text));
                IF growth <> 0 THEN
                    INSERT INTO storage_changes (user_id, bytes) VALUES (NEW.user_id, growth);
                END IF;
            END IF;
            RETURN NULL;
        END $$;


--
-- Name: count_version_chunks(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.count_version_chunks() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
        DECLARE
            growth bigint;
        BEGIN
            IF TG_OP = 'INSERT' THEN
                INSERT INTO storage_changes (user_id, bytes, created) SELECT user_id, sum(256 + octet_length(changed.part::text)), true FROM changed GROUP BY 1;
            ELSIF TG_OP = 'DELETE' THEN
                INSERT INTO storage_changes (user_id, bytes) SELECT user_id, -sum(256 + octet_length(changed.part::text)) FROM changed GROUP BY 1;
            ELSE
                growth := (256 + octet_length(NEW.part::text)) - (256 + octet_length(OLD.part::text));
                IF growth <> 0 THEN
                    INSERT INTO storage_changes (user_id, bytes) VALUES (NEW.user_id, growth);
                END IF;
            END IF;
            RETURN NULL;
        END $$;


--
-- Name: index_metadata(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.index_metadata() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: key_digest(text, text, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.key_digest(scope text, external_id text, id uuid) RETURNS bytea
    LANGUAGE sql STABLE
    AS $$
    SELECT sha256(convert_to(scope || ' ' || coalesce(external_id, id::text), 'UTF8'))
$$;


--
-- Name: lock_for_restore(); Type: PROCEDURE; Schema: public; Owner: -
--

CREATE PROCEDURE public.lock_for_restore()
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: metadata_terms(uuid, jsonb); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.metadata_terms(owner uuid, metadata jsonb) RETURNS bigint[]
    LANGUAGE plpgsql IMMUTABLE
    SET jit TO 'off'
    AS $_$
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
END $_$;


--
-- Name: note_file_uses(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.note_file_uses() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $_$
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
END $_$;


--
-- Name: random_event_tag(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.random_event_tag() RETURNS bigint
    LANGUAGE sql
    AS $$
    SELECT uuid_hash_extended(gen_random_uuid(), 0)
$$;


--
-- Name: release_file(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.release_file() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
BEGIN
    UPDATE files SET expires_at = now() + interval '1 minute' WHERE id = OLD.file_id AND expires_at IS DISTINCT FROM now() + interval '1 minute';
    RETURN NULL;
END $$;


--
-- Name: remember_deleted_ids(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.remember_deleted_ids() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO deleted_ids (id) SELECT id FROM deleted_rows ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;


--
-- Name: remember_deleted_keys(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.remember_deleted_keys() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: require_same_conversation(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_same_conversation() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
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


--
-- Name: search_earlier_candidates(uuid, bigint[], text, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.search_earlier_candidates(owner uuid, segments bigint[], all_terms text, in_order text) RETURNS TABLE(segment bigint, id uuid, kind text, bytes integer, created_at timestamp with time zone)
    LANGUAGE sql STABLE
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    SET max_parallel_workers_per_gather TO '0'
    AS $$
    SELECT sought.segment, found.* FROM (
        SELECT segment, replace(all_terms, '#', to_hex(segment))::tsquery AS required,
            replace(nullif(in_order, ''), '#', to_hex(segment))::tsquery AS phrases
        FROM unnest(segments) AS segment OFFSET 0
    ) AS sought, LATERAL (
        SELECT id, kind, bytes, created_at FROM search_documents AS earlier
        WHERE terms @@ required AND user_id = owner AND (in_order = '' OR NOT positioned OR ts_match_vq(terms, phrases))
            AND NOT EXISTS (
                SELECT FROM search_entries WHERE (root_id, node_id, id) = (earlier.root_id, earlier.node_id, earlier.id) OFFSET 0)
        OFFSET 0
    ) AS found
$$;


--
-- Name: sequence_events(integer); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.sequence_events(batch_size integer, OUT head_position bigint, OUT head_tag bigint, OUT moved integer) RETURNS record
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
    pending boolean;
    batch_tag bigint;
BEGIN
    moved := 0;
    SELECT position, tag, (SELECT min(id) FROM event_outbox) IS NOT NULL INTO head_position, head_tag, pending FROM event_head;
    IF NOT pending THEN
        RETURN;
    END IF;

    -- A position that a subscriber has seen must survive a crash.
    IF current_setting('synchronous_commit') = 'off' THEN
        PERFORM set_config('synchronous_commit', 'on', true);
    END IF;
    PERFORM pg_advisory_xact_lock(1953000001, 2);
    SELECT position, tag INTO head_position, head_tag FROM event_head;

    batch_tag := random_event_tag();
    WITH batch AS (
        DELETE FROM event_outbox
        WHERE id = ANY (ARRAY(SELECT id FROM event_outbox ORDER BY id LIMIT batch_size))
        RETURNING *
    )
    INSERT INTO event_log (position, tag, outbox_id, kind, user_id, object_id,
                           session_id, job_key, conversation_id, data_source_id, details, occurred_at)
    SELECT head_position + row_number() OVER (ORDER BY id), batch_tag, id, kind, user_id, object_id,
           session_id, job_key, conversation_id, data_source_id, details, occurred_at
    FROM batch;
    GET DIAGNOSTICS moved = ROW_COUNT;

    IF moved > 0 THEN
        head_position := head_position + moved;
        head_tag := batch_tag;
        PERFORM pg_notify('thoughtline_events', head_position::text);
    END IF;
END $$;


--
-- Name: session_depth(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.session_depth(session uuid) RETURNS bigint
    LANGUAGE sql STABLE
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
    WITH RECURSIVE above (id) AS (
        SELECT parent_id FROM thinking_sessions WHERE id = session
        UNION ALL
        SELECT (SELECT parent_id FROM thinking_sessions WHERE id = above.id) FROM above WHERE id IS NOT NULL
    )
    SELECT count(id) FROM above
$$;


--
-- Name: storage_growth(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.storage_growth(owner uuid, OUT bytes bigint, OUT created boolean) RETURNS record
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
BEGIN
    SELECT coalesce(sum(change.bytes), 0), coalesce(bool_or(change.created), false) INTO bytes, created
    FROM storage_changes AS change WHERE user_id = owner AND xid = pg_current_xact_id_if_assigned();
END $$;


--
-- Name: storage_in_use(uuid, boolean); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.storage_in_use(owner uuid, take_turn boolean) RETURNS bigint
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET jit TO 'off'
    AS $$
BEGIN
    IF take_turn THEN
        PERFORM pg_advisory_xact_lock(1953000020, uuid_hash(owner));
    END IF;
    RETURN coalesce((SELECT bytes FROM storage_totals WHERE user_id = owner), 0)
        + coalesce((SELECT sum(bytes) FROM storage_changes WHERE user_id = owner), 0);
END $$;


--
-- Name: subject_digest(text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.subject_digest(subject text) RETURNS bytea
    LANGUAGE sql STABLE
    AS $$
    SELECT sha256(subject_secret || sha256(convert_to(subject, 'UTF8'))) FROM access_state
$$;


--
-- Name: thought_refusal(text, integer, integer, bigint); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.thought_refusal(session_status text, thought_count integer, max_thoughts integer, revises bigint) RETURNS text
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT CASE
        WHEN session_status <> 'active' THEN 'closed'
        WHEN revises NOT BETWEEN 1 AND thought_count THEN 'nothing to revise'
        WHEN thought_count >= max_thoughts THEN 'full'
    END
$$;


SET default_table_access_method = heap;

--
-- Name: access_state; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.access_state (
    only_row boolean DEFAULT true NOT NULL,
    revision bigint DEFAULT 0 NOT NULL,
    changed_users bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    subject_secret bytea NOT NULL,
    CONSTRAINT access_state_only_row_check CHECK (only_row)
);


--
-- Name: api_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.api_keys (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    name text NOT NULL,
    prefix text NOT NULL,
    secret_hash bytea NOT NULL,
    read_only boolean NOT NULL,
    acting_only boolean NOT NULL,
    created_by uuid,
    granted_role text NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    expires_at timestamp with time zone,
    last_used_at timestamp with time zone
);


--
-- Name: chat_nodes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.chat_nodes (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    conversation_id uuid NOT NULL,
    external_id text,
    kind text NOT NULL,
    role text,
    parent_id uuid,
    depth integer NOT NULL,
    sequence integer NOT NULL,
    "position" integer NOT NULL,
    on_world_line boolean NOT NULL,
    left_at_revision integer DEFAULT 0 NOT NULL,
    hidden boolean DEFAULT false NOT NULL,
    pinned boolean DEFAULT false NOT NULL,
    version_count integer NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL,
    bookmark_position integer,
    bookmark_label text,
    bookmarked_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    request_hash bytea,
    CONSTRAINT chat_nodes_check CHECK (((parent_id IS NULL) = (depth = 0))),
    CONSTRAINT chat_nodes_check1 CHECK (((kind = 'MESSAGE'::text) = (role IS NOT NULL))),
    CONSTRAINT chat_nodes_check2 CHECK (((kind = 'MESSAGE'::text) = (version_count > 0))),
    CONSTRAINT chat_nodes_check3 CHECK (((bookmark_position IS NULL) = (bookmarked_at IS NULL))),
    CONSTRAINT chat_nodes_depth_check CHECK ((depth >= 0)),
    CONSTRAINT chat_nodes_kind_check CHECK ((kind = ANY (ARRAY['MESSAGE'::text, 'SEPARATOR'::text]))),
    CONSTRAINT chat_nodes_metadata_check CHECK ((jsonb_typeof(metadata) = 'object'::text)),
    CONSTRAINT chat_nodes_role_check CHECK ((role = ANY (ARRAY['SYSTEM'::text, 'USER'::text, 'ASSISTANT'::text, 'TOOL'::text])))
);
ALTER TABLE ONLY public.chat_nodes ALTER COLUMN parent_id SET (n_distinct=-1);


--
-- Name: conversation_terms; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.conversation_terms (
    id uuid NOT NULL,
    terms bigint[] NOT NULL
);
ALTER TABLE ONLY public.conversation_terms ALTER COLUMN terms SET STATISTICS 0;


--
-- Name: conversations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.conversations (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    data_source_id uuid NOT NULL,
    external_id text,
    revision integer NOT NULL,
    title text NOT NULL,
    title_source text NOT NULL,
    system_prompt text,
    tags jsonb DEFAULT '[]'::jsonb NOT NULL,
    pinned boolean DEFAULT false NOT NULL,
    archived boolean DEFAULT false NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL,
    leaf_id uuid,
    path_length integer DEFAULT 0 NOT NULL,
    node_count integer DEFAULT 0 NOT NULL,
    last_sequence integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT statement_timestamp() NOT NULL,
    last_activity_at timestamp with time zone DEFAULT statement_timestamp() NOT NULL,
    request_hash bytea,
    CONSTRAINT conversations_check CHECK (((leaf_id IS NULL) = (path_length = 0))),
    CONSTRAINT conversations_check1 CHECK (((path_length = 0) = (node_count = 0))),
    CONSTRAINT conversations_check2 CHECK (((path_length >= 0) AND (path_length <= node_count))),
    CONSTRAINT conversations_metadata_check CHECK ((jsonb_typeof(metadata) = 'object'::text)),
    CONSTRAINT conversations_tags_check CHECK ((jsonb_typeof(tags) = 'array'::text)),
    CONSTRAINT conversations_title_source_check CHECK ((title_source = ANY (ARRAY['NONE'::text, 'EXCERPT'::text, 'MODEL'::text, 'USER'::text])))
);


--
-- Name: data_sources; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.data_sources (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    name text NOT NULL,
    is_default boolean DEFAULT false NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    request_hash bytea,
    CONSTRAINT data_sources_metadata_check CHECK ((jsonb_typeof(metadata) = 'object'::text)),
    CONSTRAINT data_sources_name_check CHECK ((name <> ''::text))
);


--
-- Name: deleted_ids; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.deleted_ids (
    id uuid NOT NULL,
    deleted_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);


--
-- Name: deleted_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.deleted_keys (
    conversation_id uuid NOT NULL,
    user_id uuid NOT NULL,
    digest bytea NOT NULL
);


--
-- Name: erased_subjects; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.erased_subjects (
    digest bytea NOT NULL,
    erased_at timestamp with time zone NOT NULL
);


--
-- Name: erasures; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.erasures (
    user_id uuid NOT NULL,
    started_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: event_consumers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.event_consumers (
    name text NOT NULL,
    "position" bigint NOT NULL,
    ran_at timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL
);


--
-- Name: event_floor; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.event_floor (
    only_row boolean DEFAULT true NOT NULL,
    "position" bigint NOT NULL,
    tag bigint NOT NULL,
    CONSTRAINT event_floor_only_row_check CHECK (only_row)
);


--
-- Name: event_log; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.event_log (
    "position" bigint NOT NULL,
    tag bigint NOT NULL,
    outbox_id bigint NOT NULL,
    kind text NOT NULL,
    user_id uuid NOT NULL,
    object_id uuid NOT NULL,
    session_id uuid,
    job_key uuid,
    conversation_id uuid,
    data_source_id uuid,
    details jsonb NOT NULL,
    occurred_at timestamp with time zone NOT NULL
);


--
-- Name: event_cursors; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.event_cursors AS
 SELECT event_log."position",
    event_log.tag
   FROM public.event_log
UNION ALL
 SELECT event_floor."position",
    event_floor.tag
   FROM public.event_floor;


--
-- Name: event_head; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.event_head AS
( SELECT event_log."position",
    event_log.tag
   FROM public.event_log
  ORDER BY event_log."position" DESC
 LIMIT 1)
UNION ALL
 SELECT event_floor."position",
    event_floor.tag
   FROM public.event_floor
  ORDER BY 1 DESC
 LIMIT 1;


--
-- Name: event_outbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.event_outbox (
    id bigint NOT NULL,
    kind text NOT NULL,
    user_id uuid NOT NULL,
    object_id uuid NOT NULL,
    session_id uuid,
    job_key uuid,
    conversation_id uuid,
    data_source_id uuid,
    details jsonb DEFAULT '{}'::jsonb NOT NULL,
    occurred_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000', vacuum_truncate='false');


--
-- Name: event_outbox_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.event_outbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.event_outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: feedback; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.feedback (
    version_id uuid NOT NULL,
    user_id uuid NOT NULL,
    rating text NOT NULL,
    comment text,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT feedback_rating_check CHECK ((rating = ANY (ARRAY['UP'::text, 'DOWN'::text])))
);


--
-- Name: file_contents; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.file_contents (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    sha256 text NOT NULL,
    size bigint NOT NULL,
    discard_at timestamp with time zone
);


--
-- Name: file_pieces; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.file_pieces (
    content_id uuid NOT NULL,
    number integer NOT NULL,
    data bytea NOT NULL
);
ALTER TABLE ONLY public.file_pieces ALTER COLUMN data SET STATISTICS 0;
ALTER TABLE ONLY public.file_pieces ALTER COLUMN data SET STORAGE EXTERNAL;


--
-- Name: file_signing_key; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.file_signing_key (
    only_row boolean DEFAULT true NOT NULL,
    secret bytea NOT NULL,
    CONSTRAINT file_signing_key_only_row_check CHECK (only_row)
);


--
-- Name: file_uses; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.file_uses (
    version_id uuid NOT NULL,
    file_id uuid NOT NULL,
    user_id uuid NOT NULL
);


--
-- Name: files; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.files (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    content_id uuid NOT NULL,
    filename text NOT NULL,
    media_type text NOT NULL,
    size bigint NOT NULL,
    sha256 text NOT NULL,
    excerpt text,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    expires_at timestamp with time zone,
    request_hash bytea
);


--
-- Name: jobs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.jobs (
    session_id uuid,
    user_id uuid,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    kind text NOT NULL,
    args jsonb DEFAULT '{}'::jsonb NOT NULL,
    CONSTRAINT jobs_args_check CHECK ((jsonb_typeof(args) = 'object'::text))
);


--
-- Name: mcp_connections; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.mcp_connections (
    user_id uuid NOT NULL,
    key uuid NOT NULL,
    session_id uuid,
    history_length bigint DEFAULT 0 NOT NULL,
    branches jsonb DEFAULT '[]'::jsonb NOT NULL,
    last_call bytea,
    used_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT mcp_connections_branches_check CHECK ((jsonb_typeof(branches) = 'array'::text))
);


--
-- Name: message_versions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.message_versions (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    conversation_id uuid NOT NULL,
    node_id uuid NOT NULL,
    "position" integer NOT NULL,
    is_current boolean NOT NULL,
    revision integer NOT NULL,
    status text NOT NULL,
    error text,
    author text,
    plain_text text,
    parts jsonb,
    input_tokens integer,
    output_tokens integer,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    request_hash bytea,
    stored_bytes integer GENERATED ALWAYS AS ((COALESCE(octet_length(plain_text), octet_length((parts)::text)) + octet_length((metadata)::text))) STORED,
    chunk_count integer DEFAULT 0 NOT NULL,
    folded_count integer DEFAULT 0 NOT NULL,
    part_count integer DEFAULT 0 NOT NULL,
    last_part_kind text DEFAULT ''::text NOT NULL,
    content_bytes bigint DEFAULT 0 NOT NULL,
    deadline timestamp with time zone,
    run integer DEFAULT 0 NOT NULL,
    external_id text,
    result_count integer DEFAULT 0 NOT NULL,
    folded_results integer DEFAULT 0 NOT NULL,
    reopened_revision integer DEFAULT 0 NOT NULL,
    cached_input_tokens integer,
    cache_write_tokens integer,
    reasoning_tokens integer,
    cost double precision,
    usage_copied boolean DEFAULT false NOT NULL,
    CONSTRAINT message_versions_check CHECK (((plain_text IS NULL) <> (parts IS NULL))),
    CONSTRAINT message_versions_check1 CHECK (((deadline IS NOT NULL) = (status = ANY (ARRAY['STREAMING'::text, 'AWAITING_TOOLS'::text])))),
    CONSTRAINT message_versions_check2 CHECK (((folded_count <= chunk_count) AND ((deadline IS NOT NULL) OR (folded_count = chunk_count)))),
    CONSTRAINT message_versions_input_tokens_check CHECK ((input_tokens >= 0)),
    CONSTRAINT message_versions_metadata_check CHECK ((jsonb_typeof(metadata) = 'object'::text)),
    CONSTRAINT message_versions_output_tokens_check CHECK ((output_tokens >= 0)),
    CONSTRAINT message_versions_parts_check CHECK ((jsonb_typeof(parts) = 'array'::text)),
    CONSTRAINT message_versions_status_check CHECK ((status = ANY (ARRAY['STREAMING'::text, 'AWAITING_TOOLS'::text, 'COMPLETE'::text, 'CANCELLED'::text, 'FAILED'::text])))
);
ALTER TABLE ONLY public.message_versions ALTER COLUMN node_id SET (n_distinct=-1);


--
-- Name: thinking_sessions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.thinking_sessions (
    id uuid NOT NULL,
    client_user_id uuid NOT NULL,
    session_name text,
    problem_statement text,
    status text DEFAULT 'active'::text NOT NULL,
    final_answer text,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT statement_timestamp() NOT NULL,
    completed_at timestamp with time zone,
    last_activity_at timestamp with time zone DEFAULT statement_timestamp() NOT NULL,
    agent text,
    job_id text,
    job_key uuid,
    version_id uuid,
    conversation_id uuid,
    data_source_id uuid,
    estimated_total_thoughts integer,
    thought_count integer DEFAULT 0 NOT NULL,
    revision_count integer DEFAULT 0 NOT NULL,
    thought_chars bigint DEFAULT 0 NOT NULL,
    thought_bytes bigint DEFAULT 0 NOT NULL,
    request_hash bytea,
    closing_hash bytea,
    external_id text,
    parent_id uuid,
    continues_id uuid,
    CONSTRAINT thinking_sessions_check CHECK (((status = 'active'::text) = (completed_at IS NULL))),
    CONSTRAINT thinking_sessions_check1 CHECK (((status = 'completed'::text) = (final_answer IS NOT NULL))),
    CONSTRAINT thinking_sessions_check2 CHECK (((job_id IS NULL) = (job_key IS NULL))),
    CONSTRAINT thinking_sessions_estimated_total_thoughts_check CHECK ((estimated_total_thoughts > 0)),
    CONSTRAINT thinking_sessions_metadata_check CHECK ((jsonb_typeof(metadata) = 'object'::text)),
    CONSTRAINT thinking_sessions_status_check CHECK ((status = ANY (ARRAY['active'::text, 'completed'::text, 'abandoned'::text])))
)
WITH (fillfactor='80');
ALTER TABLE ONLY public.thinking_sessions ALTER COLUMN parent_id SET (n_distinct=-1);


--
-- Name: thoughts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.thoughts (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    session_id uuid NOT NULL,
    thought_number integer NOT NULL,
    thought_content text NOT NULL,
    is_revision boolean DEFAULT false NOT NULL,
    revises_thought_number integer,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    request_hash bytea,
    branch text,
    branch_from integer,
    confidence double precision,
    CONSTRAINT thoughts_check CHECK ((is_revision = (revises_thought_number IS NOT NULL))),
    CONSTRAINT thoughts_check1 CHECK ((revises_thought_number < thought_number)),
    CONSTRAINT thoughts_metadata_check CHECK ((jsonb_typeof(metadata) = 'object'::text)),
    CONSTRAINT thoughts_thought_content_check CHECK ((thought_content <> ''::text)),
    CONSTRAINT thoughts_thought_number_check CHECK ((thought_number > 0))
);


--
-- Name: users; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.users (
    id uuid NOT NULL,
    subject text,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    role text DEFAULT 'MEMBER'::text NOT NULL,
    disabled boolean DEFAULT false NOT NULL,
    tokens_revoked_at timestamp with time zone,
    CONSTRAINT users_role_check CHECK ((role = ANY (ARRAY['MEMBER'::text, 'VIEWER'::text, 'ADMIN'::text])))
);


--
-- Name: objects; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.objects AS
 SELECT users.id,
    'user'::text AS kind,
    users.id AS user_id,
    NULL::bytea AS request_hash
   FROM public.users
UNION ALL
 SELECT data_sources.id,
    'data source'::text AS kind,
    data_sources.user_id,
    data_sources.request_hash
   FROM public.data_sources
UNION ALL
 SELECT conversations.id,
    'conversation'::text AS kind,
    conversations.user_id,
    conversations.request_hash
   FROM public.conversations
UNION ALL
 SELECT chat_nodes.id,
    'node'::text AS kind,
    chat_nodes.user_id,
    chat_nodes.request_hash
   FROM public.chat_nodes
UNION ALL
 SELECT message_versions.id,
    'version'::text AS kind,
    message_versions.user_id,
    message_versions.request_hash
   FROM public.message_versions
UNION ALL
 SELECT thinking_sessions.id,
    'session'::text AS kind,
    thinking_sessions.client_user_id AS user_id,
    thinking_sessions.request_hash
   FROM public.thinking_sessions
UNION ALL
 SELECT thoughts.id,
    'thought'::text AS kind,
    thoughts.user_id,
    thoughts.request_hash
   FROM public.thoughts
UNION ALL
 SELECT files.id,
    'file'::text AS kind,
    files.user_id,
    files.request_hash
   FROM public.files
UNION ALL
 SELECT deleted_ids.id,
    'deleted'::text AS kind,
    NULL::uuid AS user_id,
    NULL::bytea AS request_hash
   FROM public.deleted_ids;


--
-- Name: reply_requests; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reply_requests (
    version_id uuid NOT NULL,
    user_id uuid NOT NULL,
    options jsonb NOT NULL,
    session_id uuid
);


--
-- Name: schema_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.schema_migrations (
    version integer NOT NULL,
    name text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: search_blocks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.search_blocks (
    run bigint NOT NULL,
    bound bytea NOT NULL,
    terms bytea NOT NULL
)
WITH (toast_tuple_target='8160', autovacuum_vacuum_scale_factor='0.02', autovacuum_vacuum_threshold='1000');
ALTER TABLE ONLY public.search_blocks ALTER COLUMN terms SET STATISTICS 0;
ALTER TABLE ONLY public.search_blocks ALTER COLUMN terms SET STORAGE EXTERNAL;


--
-- Name: search_documents; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.search_documents (
    root_id uuid NOT NULL,
    node_id uuid NOT NULL,
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    digest bigint NOT NULL,
    bytes integer NOT NULL,
    positioned boolean NOT NULL,
    kind text NOT NULL,
    terms tsvector NOT NULL,
    CONSTRAINT search_documents_kind_check CHECK ((kind = ANY (ARRAY['title'::text, 'version'::text, 'session'::text, 'thought'::text])))
);
ALTER TABLE ONLY public.search_documents ALTER COLUMN terms SET STATISTICS 0;


--
-- Name: search_entries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.search_entries (
    root_id uuid NOT NULL,
    node_id uuid NOT NULL,
    id uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    digest bigint NOT NULL,
    segment bigint NOT NULL,
    ordinal integer NOT NULL,
    bytes integer NOT NULL,
    kind text NOT NULL
);


--
-- Name: search_queue; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.search_queue (
    id bigint NOT NULL,
    user_id uuid NOT NULL,
    object_id uuid NOT NULL,
    priority integer NOT NULL,
    bytes integer DEFAULT 0 NOT NULL,
    swept integer DEFAULT 0 NOT NULL,
    kind text NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000', vacuum_truncate='false');


--
-- Name: search_queue_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.search_queue ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.search_queue_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: search_rebuild; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.search_rebuild (
    only_row boolean DEFAULT true NOT NULL,
    finished boolean DEFAULT false NOT NULL,
    keep_until timestamp with time zone NOT NULL,
    CONSTRAINT search_rebuild_only_row_check CHECK (only_row)
);


--
-- Name: search_run_ids; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.search_run_ids
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: search_segment_ids; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.search_segment_ids
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: search_segments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.search_segments (
    user_id uuid NOT NULL,
    id bigint NOT NULL,
    documents integer NOT NULL,
    bytes integer NOT NULL,
    runs jsonb DEFAULT '[]'::jsonb NOT NULL,
    first_pending integer DEFAULT 0 NOT NULL,
    pending_bytes integer DEFAULT 0 NOT NULL,
    closed boolean DEFAULT false NOT NULL,
    rebuilding boolean DEFAULT false NOT NULL,
    compact_at timestamp with time zone,
    compacted_at timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL
);


--
-- Name: session_terms; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.session_terms (
    id uuid NOT NULL,
    terms bigint[] NOT NULL
);
ALTER TABLE ONLY public.session_terms ALTER COLUMN terms SET STATISTICS 0;


--
-- Name: storage_changes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.storage_changes (
    user_id uuid NOT NULL,
    xid xid8 DEFAULT pg_current_xact_id() NOT NULL,
    bytes bigint NOT NULL,
    created boolean DEFAULT false NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000', vacuum_truncate='false');


--
-- Name: storage_totals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.storage_totals (
    user_id uuid NOT NULL,
    bytes bigint NOT NULL
);


--
-- Name: tool_results; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tool_results (
    version_id uuid NOT NULL,
    user_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    sequence integer NOT NULL,
    part jsonb NOT NULL
);


--
-- Name: usage_entries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.usage_entries (
    used_at timestamp with time zone NOT NULL,
    id uuid NOT NULL,
    user_id uuid,
    input_tokens integer NOT NULL,
    cached_input_tokens integer DEFAULT 0 NOT NULL,
    cache_write_tokens integer DEFAULT 0 NOT NULL,
    output_tokens integer NOT NULL,
    reasoning_tokens integer DEFAULT 0 NOT NULL,
    by_server boolean NOT NULL,
    cost double precision,
    model text
);


--
-- Name: version_chunks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.version_chunks (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    version_id uuid NOT NULL,
    sequence integer NOT NULL,
    part_index integer NOT NULL,
    starts_part boolean NOT NULL,
    part jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT version_chunks_sequence_check CHECK ((sequence > 0))
);


--
-- Name: webhook_deliveries; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.webhook_deliveries AS
 SELECT jobs.session_id,
    jobs.user_id,
    jobs.id AS message_id,
    jobs.attempts,
    jobs.due_at,
    jobs.created_at,
    jobs.kind
   FROM public.jobs
  WHERE (jobs.kind = 'deliver-webhook'::text);


--
-- Name: webhook_deliveries kind; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhook_deliveries ALTER COLUMN kind SET DEFAULT 'deliver-webhook'::text;


--
-- Data for Name: access_state; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.access_state (only_row, revision, changed_users, subject_secret) VALUES
	(true, 6, '{3770774323,3770774323,3464902439,2991266119,2991266119,4285314609}', '\xf719afd7f6f4aad638c557b5da39bedc1d5c68d1d7851b73bbba24bc22ded0e4');


--
-- Data for Name: api_keys; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.api_keys (id, user_id, name, prefix, secret_hash, read_only, acting_only, created_by, granted_role, created_at, expires_at, last_used_at) VALUES
	('01a2d06c-df76-7da9-a913-b6027bc51b57', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'tl_d325eb', '\x606f100de6c56d3c3dfa6187c673f10867de6fdc3493b2a6f379b20df5e2e754', true, false, '01a2d06c-df6f-78db-94d3-54f3410706c8', 'MEMBER', '2027-01-01 08:45:25.751523+00', NULL, NULL),
	('01a2d06c-df83-75ed-a250-f52e9f3c69a5', '01a2d06c-df80-74fe-8689-1a26d76e15e8', 'kept', 'tl_49150d', '\x3f858bf5474fae9ba04923d14c10118cb0bd77b438865b612cf50b513cde7982', false, false, '01a2d06c-df6f-78db-94d3-54f3410706c8', 'MEMBER', '2027-01-01 08:45:25.763879+00', NULL, NULL),
	('01a2d06c-df84-7a9b-b65d-2f684ece4202', '01a2d06c-df6f-78db-94d3-54f3410706c8', 'backend', 'tl_6b3ae9', '\x24670bbbd4442667f22311402f724b10b8df768279f130943241071fc769c5c1', false, true, '01a2d06c-df6f-78db-94d3-54f3410706c8', 'ADMIN', '2027-01-01 08:45:25.765079+00', '2200-01-01 00:00:00+00', NULL);


--
-- Data for Name: chat_nodes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chat_nodes (id, user_id, conversation_id, external_id, kind, role, parent_id, depth, sequence, "position", on_world_line, left_at_revision, hidden, pinned, version_count, metadata, bookmark_position, bookmark_label, bookmarked_at, created_at, request_hash) VALUES
	('01a2d06c-ddcd-730e-bf8d-fd721ff72dc6', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2d06c-ddc8-7c7d-a0df-56868c9e4ef0', NULL, 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2027-01-01 08:45:25.327773+00', NULL),
	('01a2d06c-de1b-77c3-8313-a269341ab4fd', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', NULL, 'MESSAGE', 'USER', '0a2f3882-9358-4a69-bf71-97340744c07f', 1, 3, 3, false, 6, false, false, 1, '{}', NULL, NULL, NULL, '2027-01-01 08:45:25.408882+00', NULL),
	('0a2f3882-9358-4a69-bf71-97340744c07f', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', NULL, 'MESSAGE', 'SYSTEM', NULL, 0, 1, 1, false, 7, false, false, 1, '{}', NULL, NULL, NULL, '2027-01-01 08:45:25.393519+00', '\x243b7cadd9ef80edab804d7b3ecf9e1e'),
	('01a2d06c-de16-7c5f-ba37-496a227242d2', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', NULL, 'MESSAGE', 'USER', '0a2f3882-9358-4a69-bf71-97340744c07f', 1, 2, 2, false, 7, false, false, 1, '{}', 7, NULL, '2027-01-01 08:45:25.424624+00', '2027-01-01 08:45:25.399883+00', NULL),
	('fe1d289e-4a1d-48d6-83b1-d7816b1540c2', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'MESSAGE', 'USER', NULL, 0, 4, 4, true, 0, false, true, 1, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "﷑layout": ["0:2,0,1"], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', NULL, NULL, NULL, '2027-01-01 08:45:25.425657+00', '\xafabbf53487dc5761b5131c9b7ec17a8'),
	('e42d4387-33ec-48ba-9125-dd3be8fae0f0', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', 'answer', 'MESSAGE', 'ASSISTANT', 'fe1d289e-4a1d-48d6-83b1-d7816b1540c2', 1, 5, 5, true, 0, false, false, 2, '{}', 13, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '2027-01-01 08:45:25.465255+00', '2027-01-01 08:45:25.437818+00', '\x04b3c7dfc17631406bced7c1bed20953'),
	('01a2d06c-de5b-71d3-8af2-cbc72db00d5d', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', NULL, 'MESSAGE', 'USER', 'e42d4387-33ec-48ba-9125-dd3be8fae0f0', 2, 6, 6, false, 15, false, false, 1, '{}', NULL, NULL, NULL, '2027-01-01 08:45:25.468385+00', NULL),
	('2401ce30-14d6-41d2-a83c-1aebf47cdd1a', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', NULL, 'MESSAGE', 'USER', 'e42d4387-33ec-48ba-9125-dd3be8fae0f0', 2, 7, 7, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2027-01-01 08:45:25.473223+00', '\xb1fcda0bca879fe0c2345986b86572ff'),
	('c8458cca-7d24-48d1-b098-4ede4fbc0ba8', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', NULL, 'SEPARATOR', NULL, '2401ce30-14d6-41d2-a83c-1aebf47cdd1a', 3, 8, 8, true, 0, false, false, 0, '{}', NULL, NULL, NULL, '2027-01-01 08:45:25.478195+00', '\x504811627f4f2d8c2034b6406967f4e4'),
	('01a2d06c-de69-7801-87dc-8c23a6d7caf5', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', NULL, 'MESSAGE', 'USER', 'c8458cca-7d24-48d1-b098-4ede4fbc0ba8', 4, 9, 9, true, 0, true, false, 1, '{}', NULL, NULL, NULL, '2027-01-01 08:45:25.481967+00', NULL),
	('01a2d06c-de70-7410-a14a-b42c03cbb391', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', NULL, 'MESSAGE', 'USER', '01a2d06c-de69-7801-87dc-8c23a6d7caf5', 5, 10, 10, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2027-01-01 08:45:25.488638+00', NULL),
	('01a2d06c-de76-7e30-a59e-66d9eba5e758', '01a2d06c-ddac-7531-93a6-9864b4f443af', '16c2e778-e6a9-4c83-bcd6-d18806ac835a', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, true, 1, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "﷑layout": ["0:2,0,1"], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', NULL, NULL, NULL, '2027-01-01 08:45:25.425657+00', NULL),
	('01a2d06c-de76-7e34-bd1b-854af09dbb40', '01a2d06c-ddac-7531-93a6-9864b4f443af', '16c2e778-e6a9-4c83-bcd6-d18806ac835a', 'answer', 'MESSAGE', 'ASSISTANT', '01a2d06c-de76-7e30-a59e-66d9eba5e758', 1, 2, 2, true, 0, false, false, 2, '{}', -1, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '2027-01-01 08:45:25.465255+00', '2027-01-01 08:45:25.437818+00', NULL),
	('01a2d06c-de81-7a82-8e1f-f1f419c7b452', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-de7f-7137-8aee-f6bc53d61c27', NULL, 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2027-01-01 08:45:25.50724+00', NULL),
	('49de11e7-57db-4556-b236-172ba262aeab', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-de89-7df3-8e32-af35d7be450e', NULL, 'MESSAGE', 'ASSISTANT', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2027-01-01 08:45:25.516468+00', '\xf1c14a021feed1537fc12a2bf950471c'),
	('62a13923-3d65-48c1-9511-bab2e67f40be', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-de89-7df3-8e32-af35d7be450e', NULL, 'MESSAGE', 'ASSISTANT', '49de11e7-57db-4556-b236-172ba262aeab', 1, 2, 2, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2027-01-01 08:45:25.544095+00', '\x001f80808dbc07a126a7f9be069ecd8c'),
	('dd1a9650-bab4-4c03-ad14-94fcfd5fb7da', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-de89-7df3-8e32-af35d7be450e', NULL, 'MESSAGE', 'ASSISTANT', '62a13923-3d65-48c1-9511-bab2e67f40be', 2, 3, 3, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2027-01-01 08:45:25.566909+00', '\x5f8dc5796de2ce33ec4024e8a0e19859'),
	('70e1b50c-e758-4163-a452-c932cc887b6e', '01a2d06c-ddac-7531-93a6-9864b4f443af', '34bd9ed9-7842-4c5b-9796-afb52cddab5d', NULL, 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2020-01-01 00:00:00+00', '\xed0626e28972afbc4161f3d62184f957'),
	('e9e26735-0abb-4c0a-89e2-7007a5785457', '01a2d06c-ddac-7531-93a6-9864b4f443af', '34bd9ed9-7842-4c5b-9796-afb52cddab5d', NULL, 'MESSAGE', 'ASSISTANT', '70e1b50c-e758-4163-a452-c932cc887b6e', 1, 2, 2, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2027-01-01 08:45:25.638327+00', '\xed0626e28972afbc4161f3d62184f957'),
	('bf32ade0-0f8f-44dc-9b4b-effdda35cf79', '01a2d06c-ddac-7531-93a6-9864b4f443af', '34bd9ed9-7842-4c5b-9796-afb52cddab5d', NULL, 'MESSAGE', 'ASSISTANT', 'e9e26735-0abb-4c0a-89e2-7007a5785457', 2, 3, 3, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2027-01-01 08:45:25.638328+00', '\xed0626e28972afbc4161f3d62184f957'),
	('01a2d06c-df48-7a22-961f-912d6c7577ff', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-df45-767c-b1d2-69e717543c8b', NULL, 'MESSAGE', 'ASSISTANT', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2027-01-01 08:45:25.707024+00', NULL);


--
-- Data for Name: conversation_terms; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.conversation_terms (id, terms) VALUES
	('3747084b-c7bf-421d-90c0-591530d24191', '{-6974854163981080219,-9108488400371315299,975851824125758620,-4720331651627276636,4909392299528705564,-4433138920446581532,7020084935389425744,-3226881784465052426,-3150923174861212663,-4778248960239343199,135483425661381174}'),
	('16c2e778-e6a9-4c83-bcd6-d18806ac835a', '{-6974854163981080219,-9108488400371315299,975851824125758620,-4720331651627276636,4909392299528705564,-4433138920446581532,7020084935389425744,-3226881784465052426,-3150923174861212663,-4778248960239343199,135483425661381174}');


--
-- Data for Name: conversations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.conversations (id, user_id, data_source_id, external_id, revision, title, title_source, system_prompt, tags, pinned, archived, metadata, leaf_id, path_length, node_count, last_sequence, created_at, last_activity_at, request_hash) VALUES
	('01a2d06c-ddc8-7c7d-a0df-56868c9e4ef0', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2d06c-ddbc-74d5-b63b-3aa66474cf3d', NULL, 2, 'Kept apart', 'EXCERPT', NULL, '[]', false, false, '{}', '01a2d06c-ddcd-730e-bf8d-fd721ff72dc6', 1, 1, 1, '2027-01-01 08:45:25.322273+00', '2027-01-01 08:45:25.327773+00', NULL),
	('16c2e778-e6a9-4c83-bcd6-d18806ac835a', '01a2d06c-ddac-7531-93a6-9864b4f443af', '27811d66-bce5-49dc-81e6-f65e6701024c', NULL, 1, 'A fork', 'USER', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '["tides", "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"]', false, false, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "﷑layout": ["0:2,0,1"], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '01a2d06c-de76-7e34-bd1b-854af09dbb40', 2, 2, 2, '2027-01-01 08:45:25.495045+00', '2027-01-01 08:45:25.495045+00', '\x170e2d3826a0d1a1837df6cd94eaa9a6'),
	('01a2d06c-de7d-7805-9b1f-c8c096149263', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-ddae-73b3-a537-2dd267b99861', NULL, 1, 'New conversation', 'NONE', NULL, '[]', false, false, '{}', NULL, 0, 0, 0, '2027-01-01 08:45:25.501852+00', '2027-01-01 08:45:25.501852+00', NULL),
	('01a2d06c-de7f-7137-8aee-f6bc53d61c27', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-ddae-73b3-a537-2dd267b99861', NULL, 3, 'A title is made from this', 'EXCERPT', NULL, '[]', false, true, '{}', '01a2d06c-de81-7a82-8e1f-f1f419c7b452', 1, 1, 1, '2027-01-01 08:45:25.504001+00', '2027-01-01 08:45:25.50724+00', NULL),
	('01a2d06c-df45-767c-b1d2-69e717543c8b', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-ddae-73b3-a537-2dd267b99861', NULL, 3, 'New conversation', 'NONE', NULL, '[]', false, false, '{}', '01a2d06c-df48-7a22-961f-912d6c7577ff', 1, 1, 1, '2027-01-01 08:45:25.702122+00', '2027-01-01 08:45:25.707024+00', NULL),
	('01a2d06c-de89-7df3-8e32-af35d7be450e', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-ddae-73b3-a537-2dd267b99861', NULL, 10, 'New conversation', 'NONE', NULL, '[]', false, false, '{}', 'dd1a9650-bab4-4c03-ad14-94fcfd5fb7da', 3, 3, 3, '2027-01-01 08:45:25.514328+00', '2027-01-01 08:45:25.566909+00', NULL),
	('34bd9ed9-7842-4c5b-9796-afb52cddab5d', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-ddae-73b3-a537-2dd267b99861', 'thread_1', 4, 'New conversation', 'NONE', NULL, '[]', false, false, '{}', 'bf32ade0-0f8f-44dc-9b4b-effdda35cf79', 3, 3, 3, '2027-01-01 08:45:25.59182+00', '2027-01-01 08:45:25.638328+00', '\x7a761bb67ebef811fc3d52ddbc893e1e'),
	('3747084b-c7bf-421d-90c0-591530d24191', '01a2d06c-ddac-7531-93a6-9864b4f443af', '27811d66-bce5-49dc-81e6-f65e6701024c', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 21, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'USER', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '["tides", "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"]', true, false, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "﷑layout": ["0:2,0,1"], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '01a2d06c-de70-7410-a14a-b42c03cbb391', 6, 10, 11, '2027-01-01 08:45:25.384016+00', '2027-01-01 08:45:25.685064+00', '\x21b0f8b368810e8b6f1f8cb454f2a721');


--
-- Data for Name: data_sources; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.data_sources (id, user_id, name, is_default, metadata, created_at, request_hash) VALUES
	('01a2d06c-ddae-73b3-a537-2dd267b99861', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'Default', true, '{}', '2027-01-01 08:45:25.297971+00', NULL),
	('01a2d06c-ddbc-74d5-b63b-3aa66474cf3d', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', 'Default', true, '{}', '2027-01-01 08:45:25.309408+00', NULL),
	('27811d66-bce5-49dc-81e6-f65e6701024c', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', false, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "﷑layout": ["0:2,0,1"], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2027-01-01 08:45:25.378202+00', '\xef457c5de3ecdfaf489dbd03481d2f65'),
	('01a2d06c-df57-7793-b75a-a7d90e4d8a24', '01a2d06c-df56-7100-a350-f66374652b36', 'Default', true, '{}', '2027-01-01 08:45:25.720775+00', NULL),
	('01a2d06c-df70-7900-a78b-5c8d76f1b875', '01a2d06c-df6f-78db-94d3-54f3410706c8', 'Default', true, '{}', '2027-01-01 08:45:25.745633+00', NULL),
	('01a2d06c-df80-7e95-a493-bac47b6236cb', '01a2d06c-df80-74fe-8689-1a26d76e15e8', 'Default', true, '{}', '2027-01-01 08:45:25.762144+00', NULL);


--
-- Data for Name: deleted_ids; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.deleted_ids (id, deleted_at) VALUES
	('063444a0-bc14-4381-8654-4bc9f0238185', '2027-01-01 08:45:25.664181+00'),
	('ecf5fbcb-5301-427d-9f74-eae26041f9c8', '2027-01-01 08:45:25.671909+00'),
	('465133d3-3a36-494e-82c7-e4f0cb9045b1', '2027-01-01 08:45:25.681482+00'),
	('cf2c94a4-3497-4bd8-a7d4-fc2d518161c9', '2027-01-01 08:45:25.694754+00'),
	('01a2d06c-df32-7d25-9086-33d506bdf9f2', '2027-01-01 08:45:25.696902+00');


--
-- Data for Name: deleted_keys; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.deleted_keys (conversation_id, user_id, digest) VALUES
	('3747084b-c7bf-421d-90c0-591530d24191', '01a2d06c-ddac-7531-93a6-9864b4f443af', '\x07f8e1423d1df023c1996ed4a2e4cb02c16abe01ff9deabc25c0dc869f1d1b50');


--
-- Data for Name: erased_subjects; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.erased_subjects (digest, erased_at) VALUES
	('\xfad79d0c47fbc6a3d811739d52274a520dba21079ec6f51146e4cf221d8de9a5', '2027-01-01 08:45:25.755614+00');


--
-- Data for Name: erasures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.erasures (user_id, started_at) VALUES
	('01a2d06c-df56-7100-a350-f66374652b36', '2027-01-01 08:45:25.754331+00');


--
-- Data for Name: event_consumers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_consumers (name, "position", ran_at) VALUES
	('index-search', 99, '2027-01-01 08:45:25.792923+00');


--
-- Data for Name: event_floor; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_floor (only_row, "position", tag) VALUES
	(true, 0, 8846528227921385442);


--
-- Data for Name: event_log; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_log ("position", tag, outbox_id, kind, user_id, object_id, session_id, job_key, conversation_id, data_source_id, details, occurred_at) VALUES
	(1, -1957698312604993988, 1, 'SESSION_CREATED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2d06c-ddbf-7092-a039-78dcebbada8e', '01a2d06c-ddbf-7092-a039-78dcebbada8e', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.313341+00'),
	(2, 7660414102931899592, 2, 'THOUGHT_ADDED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2d06c-ddc2-7c51-ba96-b5a85eae8c1e', '01a2d06c-ddbf-7092-a039-78dcebbada8e', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.317278+00'),
	(3, -4972804076798862159, 3, 'CONVERSATION_CREATED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2d06c-ddc8-7c7d-a0df-56868c9e4ef0', NULL, NULL, '01a2d06c-ddc8-7c7d-a0df-56868c9e4ef0', '01a2d06c-ddbc-74d5-b63b-3aa66474cf3d', '{}', '2027-01-01 08:45:25.323891+00'),
	(4, -370760770664976420, 4, 'NODE_ADDED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2d06c-ddcd-730e-bf8d-fd721ff72dc6', NULL, NULL, '01a2d06c-ddc8-7c7d-a0df-56868c9e4ef0', '01a2d06c-ddbc-74d5-b63b-3aa66474cf3d', '{}', '2027-01-01 08:45:25.333091+00'),
	(5, -370760770664976420, 5, 'CONVERSATION_UPDATED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2d06c-ddc8-7c7d-a0df-56868c9e4ef0', NULL, NULL, '01a2d06c-ddc8-7c7d-a0df-56868c9e4ef0', '01a2d06c-ddbc-74d5-b63b-3aa66474cf3d', '{}', '2027-01-01 08:45:25.333109+00'),
	(6, 6042644465375034452, 6, 'SESSION_CREATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'db41594e-733d-4df6-8175-e868142330d0', 'db41594e-733d-4df6-8175-e868142330d0', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2027-01-01 08:45:25.342089+00'),
	(7, 8005845816706877525, 7, 'THOUGHT_ADDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '792881e8-f52b-4b9a-b8f4-bd8c5803b6cd', 'db41594e-733d-4df6-8175-e868142330d0', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2027-01-01 08:45:25.344228+00'),
	(8, 1285361355628710275, 8, 'THOUGHT_ADDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-dde3-7932-9a72-e841d15c278b', 'db41594e-733d-4df6-8175-e868142330d0', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2027-01-01 08:45:25.348114+00'),
	(9, -1136310869617739462, 9, 'THOUGHT_ADDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'f6ac0202-f0da-4455-b0d5-040cdad4f473', 'db41594e-733d-4df6-8175-e868142330d0', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2027-01-01 08:45:25.350354+00'),
	(10, 6727822799996632396, 10, 'SESSION_CREATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '8ab8aa0c-8811-4354-baf5-4c3a4056247a', '8ab8aa0c-8811-4354-baf5-4c3a4056247a', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.355248+00'),
	(11, -6709112635155781085, 11, 'THOUGHT_ADDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '45225e7b-e2af-4f88-8cf8-b455c22282ba', '8ab8aa0c-8811-4354-baf5-4c3a4056247a', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.357356+00'),
	(12, -3701470583727252598, 12, 'SESSION_CLOSED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '8ab8aa0c-8811-4354-baf5-4c3a4056247a', '8ab8aa0c-8811-4354-baf5-4c3a4056247a', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.36172+00'),
	(13, 6004494772757169141, 13, 'SESSION_CREATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-ddf2-7aa0-86eb-9512978a0304', '01a2d06c-ddf2-7aa0-86eb-9512978a0304', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.36365+00'),
	(14, -1274716149472898965, 14, 'SESSION_CLOSED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-ddf2-7aa0-86eb-9512978a0304', '01a2d06c-ddf2-7aa0-86eb-9512978a0304', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.367789+00'),
	(15, -6257390843187744221, 15, 'SESSION_CREATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-ddf9-71ea-9d78-6ca274cd690b', '01a2d06c-ddf9-71ea-9d78-6ca274cd690b', 'f90bd0c3-f370-528e-bcdd-36cba1ea591b', NULL, NULL, '{}', '2027-01-01 08:45:25.370925+00'),
	(16, 8188137973902392391, 16, 'SESSION_CLOSED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-ddf9-71ea-9d78-6ca274cd690b', '01a2d06c-ddf9-71ea-9d78-6ca274cd690b', 'f90bd0c3-f370-528e-bcdd-36cba1ea591b', NULL, NULL, '{}', '2027-01-01 08:45:25.373467+00'),
	(17, 2461346864390079221, 17, 'DATA_SOURCE_CHANGED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '27811d66-bce5-49dc-81e6-f65e6701024c', NULL, NULL, NULL, '27811d66-bce5-49dc-81e6-f65e6701024c', '{}', '2027-01-01 08:45:25.379472+00'),
	(18, -5161802472209949774, 18, 'DATA_SOURCE_CHANGED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '27811d66-bce5-49dc-81e6-f65e6701024c', NULL, NULL, NULL, '27811d66-bce5-49dc-81e6-f65e6701024c', '{}', '2027-01-01 08:45:25.382249+00'),
	(19, 8844099350887151349, 19, 'CONVERSATION_CREATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', NULL, NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{}', '2027-01-01 08:45:25.387035+00'),
	(20, 9204584627184565312, 20, 'CONVERSATION_UPDATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', NULL, NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{}', '2027-01-01 08:45:25.390592+00'),
	(21, 3186403856920161229, 21, 'NODE_ADDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '0a2f3882-9358-4a69-bf71-97340744c07f', NULL, NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{}', '2027-01-01 08:45:25.395643+00'),
	(22, -1156164492425090563, 22, 'NODE_ADDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-de16-7c5f-ba37-496a227242d2', NULL, NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{}', '2027-01-01 08:45:25.401683+00'),
	(23, 4730896304105288710, 23, 'NODE_ADDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-de1b-77c3-8313-a269341ab4fd', NULL, NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{}', '2027-01-01 08:45:25.410881+00'),
	(24, 4730896304105288710, 24, 'WORLD_LINE_SWITCHED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', NULL, NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{"leafId": "01a2d06c-de1b-77c3-8313-a269341ab4fd", "previousLeafId": "01a2d06c-de16-7c5f-ba37-496a227242d2"}', '2027-01-01 08:45:25.410894+00'),
	(25, -1383053283783553050, 25, 'WORLD_LINE_SWITCHED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', NULL, NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{"leafId": "01a2d06c-de16-7c5f-ba37-496a227242d2", "previousLeafId": "01a2d06c-de1b-77c3-8313-a269341ab4fd"}', '2027-01-01 08:45:25.417491+00'),
	(26, 2489921974650589062, 26, 'NODE_ADDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'fe1d289e-4a1d-48d6-83b1-d7816b1540c2', NULL, NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{}', '2027-01-01 08:45:25.429162+00'),
	(27, 2489921974650589062, 27, 'WORLD_LINE_SWITCHED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', NULL, NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{"leafId": "fe1d289e-4a1d-48d6-83b1-d7816b1540c2", "previousLeafId": "01a2d06c-de16-7c5f-ba37-496a227242d2"}', '2027-01-01 08:45:25.429172+00'),
	(28, 2489921974650589062, 28, 'CONVERSATION_UPDATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', NULL, NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{}', '2027-01-01 08:45:25.429175+00'),
	(29, 6884029991961654818, 29, 'NODE_UPDATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'fe1d289e-4a1d-48d6-83b1-d7816b1540c2', NULL, NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{}', '2027-01-01 08:45:25.434026+00'),
	(30, -9125751744261812389, 30, 'NODE_ADDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'e42d4387-33ec-48ba-9125-dd3be8fae0f0', NULL, NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{}', '2027-01-01 08:45:25.442541+00'),
	(31, 1793244933444344267, 31, 'SESSION_CREATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '0a6c2b70-3f14-4bc3-99ea-853336f62080', '0a6c2b70-3f14-4bc3-99ea-853336f62080', NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{}', '2027-01-01 08:45:25.445816+00'),
	(32, 2436455998485756057, 32, 'THOUGHT_ADDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-de47-74ac-abe1-5ef59e8fe894', '0a6c2b70-3f14-4bc3-99ea-853336f62080', NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{}', '2027-01-01 08:45:25.448065+00'),
	(33, -3680322559309679468, 33, 'VERSION_ADDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '0fb303d9-4bb6-403b-b738-f0b9e48187d1', NULL, NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{}', '2027-01-01 08:45:25.45331+00'),
	(34, -3680322559309679468, 34, 'NODE_UPDATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'e42d4387-33ec-48ba-9125-dd3be8fae0f0', NULL, NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{}', '2027-01-01 08:45:25.45332+00'),
	(35, -5763053771529200205, 35, 'VERSION_UPDATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '0fb303d9-4bb6-403b-b738-f0b9e48187d1', NULL, NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{"status": "COMPLETE"}', '2027-01-01 08:45:25.458072+00'),
	(36, -109956393305525446, 36, 'NODE_UPDATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'e42d4387-33ec-48ba-9125-dd3be8fae0f0', NULL, NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{}', '2027-01-01 08:45:25.461982+00'),
	(37, -2069221279318000907, 37, 'CONVERSATION_UPDATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', NULL, NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{}', '2027-01-01 08:45:25.465953+00'),
	(38, 8882601071865249897, 38, 'NODE_ADDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-de5b-71d3-8af2-cbc72db00d5d', NULL, NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{}', '2027-01-01 08:45:25.46996+00'),
	(39, -2302055554943075948, 39, 'NODE_ADDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '2401ce30-14d6-41d2-a83c-1aebf47cdd1a', NULL, NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{}', '2027-01-01 08:45:25.474934+00'),
	(40, -2302055554943075948, 40, 'WORLD_LINE_SWITCHED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', NULL, NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{"leafId": "2401ce30-14d6-41d2-a83c-1aebf47cdd1a", "previousLeafId": "01a2d06c-de5b-71d3-8af2-cbc72db00d5d"}', '2027-01-01 08:45:25.474944+00'),
	(41, -2348379701103736318, 41, 'NODE_ADDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'c8458cca-7d24-48d1-b098-4ede4fbc0ba8', NULL, NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{}', '2027-01-01 08:45:25.479763+00'),
	(42, 7565962881985538187, 42, 'NODE_ADDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-de69-7801-87dc-8c23a6d7caf5', NULL, NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{}', '2027-01-01 08:45:25.483384+00'),
	(43, 5259596496800219888, 43, 'NODE_UPDATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-de69-7801-87dc-8c23a6d7caf5', NULL, NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{}', '2027-01-01 08:45:25.487149+00'),
	(44, 4710132186336324623, 44, 'NODE_ADDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-de70-7410-a14a-b42c03cbb391', NULL, NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{}', '2027-01-01 08:45:25.490176+00'),
	(45, 8036429440998103219, 45, 'CONVERSATION_CREATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '16c2e778-e6a9-4c83-bcd6-d18806ac835a', NULL, NULL, '16c2e778-e6a9-4c83-bcd6-d18806ac835a', '27811d66-bce5-49dc-81e6-f65e6701024c', '{}', '2027-01-01 08:45:25.500392+00'),
	(46, 8086384015455056462, 46, 'CONVERSATION_CREATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-de7d-7805-9b1f-c8c096149263', NULL, NULL, '01a2d06c-de7d-7805-9b1f-c8c096149263', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.502369+00'),
	(47, -8652270809217580903, 47, 'CONVERSATION_CREATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-de7f-7137-8aee-f6bc53d61c27', NULL, NULL, '01a2d06c-de7f-7137-8aee-f6bc53d61c27', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.504693+00'),
	(48, -6080180458005965657, 48, 'NODE_ADDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-de81-7a82-8e1f-f1f419c7b452', NULL, NULL, '01a2d06c-de7f-7137-8aee-f6bc53d61c27', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.509322+00'),
	(49, -6080180458005965657, 49, 'CONVERSATION_UPDATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-de7f-7137-8aee-f6bc53d61c27', NULL, NULL, '01a2d06c-de7f-7137-8aee-f6bc53d61c27', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.509335+00'),
	(50, 1949814273616597387, 50, 'CONVERSATION_UPDATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-de7f-7137-8aee-f6bc53d61c27', NULL, NULL, '01a2d06c-de7f-7137-8aee-f6bc53d61c27', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.512986+00'),
	(51, -8441632322343034876, 51, 'CONVERSATION_CREATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-de89-7df3-8e32-af35d7be450e', NULL, NULL, '01a2d06c-de89-7df3-8e32-af35d7be450e', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.515201+00'),
	(52, 5218003805804305828, 52, 'NODE_ADDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '49de11e7-57db-4556-b236-172ba262aeab', NULL, NULL, '01a2d06c-de89-7df3-8e32-af35d7be450e', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.519321+00'),
	(53, 6438437559983961733, 53, 'CHUNK_APPENDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-de92-75bb-b789-e072fbadba97', NULL, NULL, '01a2d06c-de89-7df3-8e32-af35d7be450e', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.52398+00'),
	(54, 4894741001441638890, 54, 'CHUNK_APPENDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-de97-7098-adbf-e97c6d870e37', NULL, NULL, '01a2d06c-de89-7df3-8e32-af35d7be450e', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.528052+00'),
	(56, 6147808720336734032, 56, 'VERSION_UPDATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '30987859-3a8d-4577-a715-bea38f928780', NULL, NULL, '01a2d06c-de89-7df3-8e32-af35d7be450e', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{"status": "STREAMING"}', '2027-01-01 08:45:25.537895+00'),
	(58, 4231627274478258218, 58, 'NODE_ADDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '62a13923-3d65-48c1-9511-bab2e67f40be', NULL, NULL, '01a2d06c-de89-7df3-8e32-af35d7be450e', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.545744+00'),
	(59, 5835785450534187479, 59, 'CHUNK_APPENDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-deac-7469-9f26-04716ed3a9d0', NULL, NULL, '01a2d06c-de89-7df3-8e32-af35d7be450e', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.54925+00'),
	(60, -68431496224442083, 60, 'CHUNK_APPENDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-deaf-755a-a3c0-539cebaba97c', NULL, NULL, '01a2d06c-de89-7df3-8e32-af35d7be450e', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.552156+00'),
	(61, 702284015595714364, 61, 'CHUNK_APPENDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-deb2-7cd8-a65a-b9307b3268b9', NULL, NULL, '01a2d06c-de89-7df3-8e32-af35d7be450e', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.555626+00'),
	(62, 6776000291302087293, 62, 'VERSION_UPDATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'e9433038-9f1e-4e1c-9166-fd8e4241b485', NULL, NULL, '01a2d06c-de89-7df3-8e32-af35d7be450e', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{"status": "STREAMING"}', '2027-01-01 08:45:25.560053+00'),
	(63, -5736982488973261556, 63, 'VERSION_UPDATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'e9433038-9f1e-4e1c-9166-fd8e4241b485', NULL, NULL, '01a2d06c-de89-7df3-8e32-af35d7be450e', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{"status": "CANCELLED"}', '2027-01-01 08:45:25.56458+00'),
	(71, 3964491403617323826, 71, 'SESSION_CREATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'b702f476-c215-4edd-b76b-4816fce0cb9f', 'b702f476-c215-4edd-b76b-4816fce0cb9f', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.60315+00'),
	(72, -2049567746058390746, 72, 'SESSION_CREATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '22566a95-1e08-4980-9e48-9bb7441c6a4a', '22566a95-1e08-4980-9e48-9bb7441c6a4a', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.608712+00'),
	(73, 2754941667090273774, 73, 'THOUGHT_ADDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'c78f5747-d6fc-459b-acd4-873d93672827', '22566a95-1e08-4980-9e48-9bb7441c6a4a', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.614176+00'),
	(74, 2754941667090273774, 74, 'THOUGHT_ADDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'b9baf0c5-62a3-4b5f-a6df-90eedb26b361', '22566a95-1e08-4980-9e48-9bb7441c6a4a', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.614183+00'),
	(75, 8030057574371231362, 75, 'SESSION_CLOSED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '22566a95-1e08-4980-9e48-9bb7441c6a4a', '22566a95-1e08-4980-9e48-9bb7441c6a4a', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.622914+00'),
	(76, 5458110601052085939, 76, 'SESSION_CREATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'aaa46998-377f-4e81-a56a-41cafa7e56c4', 'aaa46998-377f-4e81-a56a-41cafa7e56c4', NULL, '34bd9ed9-7842-4c5b-9796-afb52cddab5d', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.626292+00'),
	(91, -2260107589739033227, 91, 'NODE_ADDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'cf2c94a4-3497-4bd8-a7d4-fc2d518161c9', NULL, NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{}', '2027-01-01 08:45:25.689399+00'),
	(98, 1725866618336785091, 98, 'USER_DELETED', '01a2d06c-df56-7100-a350-f66374652b36', '00000000-0000-0000-0000-000000000000', NULL, NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.756244+00'),
	(55, -1231766189227428634, 55, 'CHUNK_APPENDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-de9b-7ab0-8732-23b6b852a3f1', NULL, NULL, '01a2d06c-de89-7df3-8e32-af35d7be450e', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.532592+00'),
	(57, 4272024114939794872, 57, 'VERSION_UPDATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '30987859-3a8d-4577-a715-bea38f928780', NULL, NULL, '01a2d06c-de89-7df3-8e32-af35d7be450e', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{"status": "COMPLETE"}', '2027-01-01 08:45:25.542083+00'),
	(64, -1694539273642552550, 64, 'NODE_ADDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'dd1a9650-bab4-4c03-ad14-94fcfd5fb7da', NULL, NULL, '01a2d06c-de89-7df3-8e32-af35d7be450e', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.568497+00'),
	(65, 2608350725223376493, 65, 'CHUNK_APPENDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-dec2-7670-a4c2-21c9216e1b14', NULL, NULL, '01a2d06c-de89-7df3-8e32-af35d7be450e', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.571339+00'),
	(66, 6516103335304405987, 66, 'CHUNK_APPENDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-dec5-73ab-9cf9-5bffa9599a9e', NULL, NULL, '01a2d06c-de89-7df3-8e32-af35d7be450e', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.57412+00'),
	(67, 4390653047166617845, 67, 'CHUNK_APPENDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-dec9-71f1-9c47-7d38520acf6f', NULL, NULL, '01a2d06c-de89-7df3-8e32-af35d7be450e', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.577982+00'),
	(68, -398269612355269388, 68, 'VERSION_UPDATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '61675073-3a35-4c7e-b426-31e1f2fb4e7b', NULL, NULL, '01a2d06c-de89-7df3-8e32-af35d7be450e', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{"status": "STREAMING"}', '2027-01-01 08:45:25.582215+00'),
	(69, 6876745816985092914, 69, 'VERSION_UPDATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '61675073-3a35-4c7e-b426-31e1f2fb4e7b', NULL, NULL, '01a2d06c-de89-7df3-8e32-af35d7be450e', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{"status": "FAILED"}', '2027-01-01 08:45:25.586414+00'),
	(70, -4890316478599270641, 70, 'CONVERSATION_CREATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '34bd9ed9-7842-4c5b-9796-afb52cddab5d', NULL, NULL, '34bd9ed9-7842-4c5b-9796-afb52cddab5d', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.597434+00'),
	(77, 4081884658753012965, 77, 'NODE_ADDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '70e1b50c-e758-4163-a452-c932cc887b6e', NULL, NULL, '34bd9ed9-7842-4c5b-9796-afb52cddab5d', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.644854+00'),
	(78, 4081884658753012965, 78, 'NODE_ADDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'e9e26735-0abb-4c0a-89e2-7007a5785457', NULL, NULL, '34bd9ed9-7842-4c5b-9796-afb52cddab5d', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.644867+00'),
	(79, 4081884658753012965, 79, 'NODE_ADDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'bf32ade0-0f8f-44dc-9b4b-effdda35cf79', NULL, NULL, '34bd9ed9-7842-4c5b-9796-afb52cddab5d', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.64487+00'),
	(80, 7951078365058054567, 80, 'SESSION_UPDATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'b702f476-c215-4edd-b76b-4816fce0cb9f', 'b702f476-c215-4edd-b76b-4816fce0cb9f', NULL, '34bd9ed9-7842-4c5b-9796-afb52cddab5d', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.649426+00'),
	(81, 7951078365058054567, 81, 'SESSION_UPDATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '22566a95-1e08-4980-9e48-9bb7441c6a4a', '22566a95-1e08-4980-9e48-9bb7441c6a4a', NULL, '34bd9ed9-7842-4c5b-9796-afb52cddab5d', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.649438+00'),
	(82, -1960489817042146197, 82, 'VERSION_UPDATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'd746d0ce-3089-4f59-b189-eb3ba7cef576', NULL, NULL, '34bd9ed9-7842-4c5b-9796-afb52cddab5d', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{"status": "STREAMING"}', '2027-01-01 08:45:25.65399+00'),
	(83, -7235108854265228455, 83, 'VERSION_UPDATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'd746d0ce-3089-4f59-b189-eb3ba7cef576', NULL, NULL, '34bd9ed9-7842-4c5b-9796-afb52cddab5d', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{"status": "COMPLETE"}', '2027-01-01 08:45:25.658445+00'),
	(84, -7235108854265228455, 84, 'SESSION_CLOSED', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'b702f476-c215-4edd-b76b-4816fce0cb9f', 'b702f476-c215-4edd-b76b-4816fce0cb9f', NULL, '34bd9ed9-7842-4c5b-9796-afb52cddab5d', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.658456+00'),
	(85, -2344147200419465496, 85, 'SESSION_CREATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '063444a0-bc14-4381-8654-4bc9f0238185', '063444a0-bc14-4381-8654-4bc9f0238185', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.661615+00'),
	(86, 8480918961100893508, 86, 'SESSION_DELETED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '063444a0-bc14-4381-8654-4bc9f0238185', '063444a0-bc14-4381-8654-4bc9f0238185', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.66508+00'),
	(87, -9111320355577145295, 87, 'CONVERSATION_CREATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'ecf5fbcb-5301-427d-9f74-eae26041f9c8', NULL, NULL, 'ecf5fbcb-5301-427d-9f74-eae26041f9c8', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.66893+00'),
	(88, 3620154560817116258, 88, 'CONVERSATION_DELETED', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'ecf5fbcb-5301-427d-9f74-eae26041f9c8', NULL, NULL, 'ecf5fbcb-5301-427d-9f74-eae26041f9c8', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.673099+00'),
	(89, 6530759002792064468, 89, 'DATA_SOURCE_CHANGED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '465133d3-3a36-494e-82c7-e4f0cb9045b1', NULL, NULL, NULL, '465133d3-3a36-494e-82c7-e4f0cb9045b1', '{}', '2027-01-01 08:45:25.678528+00'),
	(90, -722857333304292736, 90, 'DATA_SOURCE_CHANGED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '465133d3-3a36-494e-82c7-e4f0cb9045b1', NULL, NULL, NULL, '465133d3-3a36-494e-82c7-e4f0cb9045b1', '{}', '2027-01-01 08:45:25.681758+00'),
	(92, -8582362182287403852, 92, 'NODES_DELETED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', NULL, NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{"nodeIds": ["cf2c94a4-3497-4bd8-a7d4-fc2d518161c9"]}', '2027-01-01 08:45:25.699934+00'),
	(93, -8582362182287403852, 93, 'WORLD_LINE_SWITCHED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', NULL, NULL, '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', '{"leafId": "01a2d06c-de70-7410-a14a-b42c03cbb391", "previousLeafId": "cf2c94a4-3497-4bd8-a7d4-fc2d518161c9"}', '2027-01-01 08:45:25.699951+00'),
	(94, 2420129625801675859, 94, 'CONVERSATION_CREATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-df45-767c-b1d2-69e717543c8b', NULL, NULL, '01a2d06c-df45-767c-b1d2-69e717543c8b', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.703379+00'),
	(95, -1400865685537433863, 95, 'NODE_ADDED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-df48-7a22-961f-912d6c7577ff', NULL, NULL, '01a2d06c-df45-767c-b1d2-69e717543c8b', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{}', '2027-01-01 08:45:25.710886+00'),
	(96, 5201959914731421942, 96, 'VERSION_UPDATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-df48-7a2c-b5a9-76ab105a79e9', NULL, NULL, '01a2d06c-df45-767c-b1d2-69e717543c8b', '01a2d06c-ddae-73b3-a537-2dd267b99861', '{"status": "COMPLETE"}', '2027-01-01 08:45:25.715872+00'),
	(97, -1584759898452738230, 97, 'SESSION_CREATED', '01a2d06c-df56-7100-a350-f66374652b36', '01a2d06c-df6b-7a1c-823f-6fce2cfec535', '01a2d06c-df6b-7a1c-823f-6fce2cfec535', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.741104+00'),
	(99, 1123283653874511628, 99, 'SESSION_CREATED', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-df8b-7c67-8a70-211c4615a4f5', '01a2d06c-df8b-7c67-8a70-211c4615a4f5', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.773379+00');


--
-- Data for Name: event_outbox; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: feedback; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.feedback (version_id, user_id, rating, comment, created_at) VALUES
	('01a2d06c-df48-7a2c-b5a9-76ab105a79e9', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'DOWN', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '2027-01-01 08:45:25.714278+00');


--
-- Data for Name: file_contents; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.file_contents (id, user_id, sha256, size, discard_at) VALUES
	('01a2d06c-defc-7653-a84a-b649f1a609e0', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'a8c938318041ff413b5be251f171ce9ea478b3b957e5fd20b00a9d4de73a541d', 7, NULL);


--
-- Data for Name: file_pieces; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.file_pieces (content_id, number, data) VALUES
	('01a2d06c-defc-7653-a84a-b649f1a609e0', 0, '\x61206368617274');


--
-- Data for Name: file_signing_key; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.file_signing_key (only_row, secret) VALUES
	(true, '\xd2bb457f9c215f976d76678f82ed878786f4541b64684b9547466d51c314296a');


--
-- Data for Name: file_uses; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.file_uses (version_id, file_id, user_id) VALUES
	('01a2d06c-df05-7511-880a-bb8dc8519c96', '01a2d06c-defb-77ff-89fc-97ecf11e59a2', '01a2d06c-ddac-7531-93a6-9864b4f443af');


--
-- Data for Name: files; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.files (id, user_id, content_id, filename, media_type, size, sha256, excerpt, created_at, expires_at, request_hash) VALUES
	('01a2d06c-defb-77ff-89fc-97ecf11e59a2', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-defc-7653-a84a-b649f1a609e0', 'chart.png', 'image/png', 7, 'a8c938318041ff413b5be251f171ce9ea478b3b957e5fd20b00a9d4de73a541d', NULL, '2027-01-01 08:45:25.632501+00', '2027-01-02 08:45:25.631212+00', NULL);


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.jobs (session_id, user_id, id, attempts, due_at, created_at, kind, args) VALUES
	(NULL, NULL, 'ddebc5aa-2d07-5972-b848-abb68229ece3', 0, '2027-01-01 08:45:25.245693+00', '2027-01-01 08:45:25.245693+00', 'fold-tool-results', '{}'),
	(NULL, NULL, 'e91bfcaf-0ad4-54ea-9278-3d1a7cfcb6a8', 0, '2027-01-01 08:45:25.254503+00', '2027-01-01 08:45:25.254503+00', 'fail-overdue-versions', '{}'),
	(NULL, NULL, '8dba8ea5-a99a-5c53-a78e-7c537b92a4c8', 0, '2027-01-01 08:45:25.261425+00', '2027-01-01 08:45:25.261425+00', 'prune-events', '{}'),
	(NULL, NULL, '26bd5e30-8fb4-5cd0-b923-7e2ced27963d', 0, '2027-01-01 08:45:25.264096+00', '2027-01-01 08:45:25.264096+00', 'forget-deleted-ids', '{}'),
	(NULL, NULL, '1bf2d58e-ffec-54d6-8ac4-e3afb567d9d6', 0, '2027-01-01 08:45:25.270857+00', '2027-01-01 08:45:25.270857+00', 'expire-abandoned-sessions', '{}'),
	(NULL, NULL, 'b06276fc-09ae-520a-ba23-7e6f153c8f46', 0, '2027-01-01 08:45:25.271816+00', '2027-01-01 08:45:25.271816+00', 'prune-chunks', '{}'),
	(NULL, NULL, '0dfa9479-baf8-5974-b857-6af526200d66', 0, '2027-01-01 08:45:25.277469+00', '2027-01-01 08:45:25.277469+00', 'expire-mcp-connections', '{}'),
	(NULL, NULL, '27459799-073b-5baa-a2e8-cf708b169b2c', 0, '2027-01-01 08:45:25.280741+00', '2027-01-01 08:45:25.280741+00', 'delete-unused-files', '{}'),
	(NULL, NULL, '0085cc19-3362-5255-8c48-5d4285401d27', 0, '2027-01-01 08:45:25.287939+00', '2027-01-01 08:45:25.287939+00', 'count-storage', '{}'),
	(NULL, NULL, 'c0a2c5b1-2c5a-5f50-b4bb-1641198c12eb', 0, '2027-01-01 08:45:25.291621+00', '2027-01-01 08:45:25.291621+00', 'erase-users', '{}');


--
-- Data for Name: mcp_connections; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: message_versions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.message_versions (id, user_id, conversation_id, node_id, "position", is_current, revision, status, error, author, plain_text, parts, input_tokens, output_tokens, metadata, created_at, request_hash, chunk_count, folded_count, part_count, last_part_kind, content_bytes, deadline, run, external_id, result_count, folded_results, reopened_revision, cached_input_tokens, cache_write_tokens, reasoning_tokens, cost, usage_copied) VALUES
	('01a2d06c-ddcd-7319-8d7c-8f0b44aba39b', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2d06c-ddc8-7c7d-a0df-56868c9e4ef0', '01a2d06c-ddcd-730e-bf8d-fd721ff72dc6', 1, true, 1, 'COMPLETE', NULL, NULL, 'Kept apart', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.327773+00', NULL, 0, 0, 1, 'text', 210, NULL, 0, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, false),
	('01a2d06c-de10-71fe-9594-6b5f68ccac77', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', '0a2f3882-9358-4a69-bf71-97340744c07f', 1, true, 1, 'COMPLETE', NULL, NULL, 'Be brief.', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.393519+00', NULL, 0, 0, 1, 'text', 209, NULL, 0, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, false),
	('01a2d06c-de16-7c67-ab16-38b4b267c8cb', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', '01a2d06c-de16-7c5f-ba37-496a227242d2', 1, true, 1, 'COMPLETE', NULL, NULL, 'When is low tide?', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.399883+00', NULL, 0, 0, 1, 'text', 217, NULL, 0, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, false),
	('01a2d06c-de1b-77cc-b66b-e75e01949f28', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', '01a2d06c-de1b-77c3-8313-a269341ab4fd', 1, true, 1, 'COMPLETE', NULL, NULL, 'When is slack water?', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.408882+00', NULL, 0, 0, 1, 'text', 220, NULL, 0, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, false),
	('01a2d06c-de2d-759f-9342-9ec6ddd4bb82', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', 'fe1d289e-4a1d-48d6-83b1-d7816b1540c2', 1, true, 1, 'COMPLETE', NULL, NULL, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.425657+00', NULL, 0, 0, 1, 'text', 304, NULL, 0, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, false),
	('01a2d06c-de79-775f-9f89-7382202787c2', '01a2d06c-ddac-7531-93a6-9864b4f443af', '16c2e778-e6a9-4c83-bcd6-d18806ac835a', '01a2d06c-de76-7e34-bd1b-854af09dbb40', 1, true, 1, 'COMPLETE', NULL, 'navigator', NULL, '[{"kind": "reasoning", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"signature": "c2lnbmVk"}}, {"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "layouts": {"metadata": "0:2,0,1"}, "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "run_query", "input": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "callId": "succeeded", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED", "layouts": {"input": "0:2,0,1", "output": "0:2,0,1"}, "metadata": {"ms": 12}}, {"kind": "toolCall", "name": "run_query", "error": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "callId": "failed", "status": "FAILED"}, {"kind": "toolCall", "name": "notify", "step": 2, "callId": "empty", "status": "SUCCEEDED"}, {"kind": "toolCall", "name": "ask_user", "step": 2, "input": "Go on?", "callId": "pending", "status": "PENDING"}, {"url": "data:text/csv,hour%2Cheight", "kind": "attachment", "filename": "tides.csv", "metadata": {"rows": 0}, "mediaType": "text/csv"}, {"data": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "kind": "data", "type": "chart", "layouts": {"data": "0:2,0,1"}, "metadata": {"width": 2}}]', 120, 45, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "﷑layout": ["0:2,0,1"], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2027-01-01 08:45:25.437818+00', NULL, 0, 0, 0, '', 0, NULL, 0, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, true),
	('0fb303d9-4bb6-403b-b738-f0b9e48187d1', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', 'e42d4387-33ec-48ba-9125-dd3be8fae0f0', 2, false, 3, 'COMPLETE', NULL, NULL, 'At one o''clock.', NULL, NULL, NULL, '{"edited": true}', '2027-01-01 08:45:25.452097+00', '\xb2e2f5a186ac1d06683348a024db9020', 0, 0, 1, 'text', 215, NULL, 0, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, false),
	('d309087c-0fbb-462f-8894-d9a4a50f69db', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', 'e42d4387-33ec-48ba-9125-dd3be8fae0f0', 1, true, 3, 'COMPLETE', NULL, 'navigator', NULL, '[{"kind": "reasoning", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"signature": "c2lnbmVk"}}, {"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "layouts": {"metadata": "0:2,0,1"}, "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "run_query", "input": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "callId": "succeeded", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED", "layouts": {"input": "0:2,0,1", "output": "0:2,0,1"}, "metadata": {"ms": 12}}, {"kind": "toolCall", "name": "run_query", "error": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "callId": "failed", "status": "FAILED"}, {"kind": "toolCall", "name": "notify", "step": 2, "callId": "empty", "status": "SUCCEEDED"}, {"kind": "toolCall", "name": "ask_user", "step": 2, "input": "Go on?", "callId": "pending", "status": "PENDING"}, {"url": "data:text/csv,hour%2Cheight", "kind": "attachment", "filename": "tides.csv", "metadata": {"rows": 0}, "mediaType": "text/csv"}, {"data": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "kind": "data", "type": "chart", "layouts": {"data": "0:2,0,1"}, "metadata": {"width": 2}}]', 120, 45, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "﷑layout": ["0:2,0,1"], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2027-01-01 08:45:25.437818+00', '\x04b3c7dfc17631406bced7c1bed20953', 0, 0, 8, 'data', 3470, NULL, 0, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, false),
	('01a2d06c-de5b-71db-a154-ece46daf6dd4', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', '01a2d06c-de5b-71d3-8af2-cbc72db00d5d', 1, true, 1, 'COMPLETE', NULL, NULL, 'A branch that is left', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.468385+00', NULL, 0, 0, 1, 'text', 221, NULL, 0, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, false),
	('01a2d06c-de5f-7ec7-a46d-22a11f40ddab', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', '2401ce30-14d6-41d2-a83c-1aebf47cdd1a', 1, true, 1, 'COMPLETE', NULL, NULL, 'Thanks', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.473223+00', NULL, 0, 0, 1, 'text', 206, NULL, 0, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, false),
	('01a2d06c-de69-780c-896e-4b1fb9f3af60', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', '01a2d06c-de69-7801-87dc-8c23a6d7caf5', 1, true, 1, 'COMPLETE', NULL, NULL, 'Off the record', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.481967+00', NULL, 0, 0, 1, 'text', 214, NULL, 0, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, false),
	('01a2d06c-de70-7417-b60a-a7c9bd830092', '01a2d06c-ddac-7531-93a6-9864b4f443af', '3747084b-c7bf-421d-90c0-591530d24191', '01a2d06c-de70-7410-a14a-b42c03cbb391', 1, true, 1, 'COMPLETE', NULL, NULL, 'And tomorrow?', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.488638+00', NULL, 0, 0, 1, 'text', 213, NULL, 0, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, false),
	('01a2d06c-de79-775e-9f1a-99ceaf6d3e5a', '01a2d06c-ddac-7531-93a6-9864b4f443af', '16c2e778-e6a9-4c83-bcd6-d18806ac835a', '01a2d06c-de76-7e30-a59e-66d9eba5e758', 1, true, 1, 'COMPLETE', NULL, NULL, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.425657+00', NULL, 0, 0, 0, '', 0, NULL, 0, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, false),
	('01a2d06c-de79-7760-8cde-6e5218d96efd', '01a2d06c-ddac-7531-93a6-9864b4f443af', '16c2e778-e6a9-4c83-bcd6-d18806ac835a', '01a2d06c-de76-7e34-bd1b-854af09dbb40', 2, false, 1, 'COMPLETE', NULL, NULL, 'At one o''clock.', NULL, NULL, NULL, '{"edited": true}', '2027-01-01 08:45:25.452097+00', NULL, 0, 0, 0, '', 0, NULL, 0, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, false),
	('01a2d06c-de81-7a89-8ccf-c6b9ce9d4d34', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-de7f-7137-8aee-f6bc53d61c27', '01a2d06c-de81-7a82-8e1f-f1f419c7b452', 1, true, 1, 'COMPLETE', NULL, NULL, 'A title is made from this', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.50724+00', NULL, 0, 0, 1, 'text', 225, NULL, 0, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, false),
	('30987859-3a8d-4577-a715-bea38f928780', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-de89-7df3-8e32-af35d7be450e', '49de11e7-57db-4556-b236-172ba262aeab', 1, true, 6, 'COMPLETE', NULL, NULL, NULL, '[{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا éNUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "layouts": {"metadata": "0:2,0,1"}, "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED", "layouts": {"output": "0:2,0,1"}}]', NULL, NULL, '{}', '2027-01-01 08:45:25.516468+00', '\xf1c14a021feed1537fc12a2bf950471c', 3, 3, 2, 'toolCall', 1325, NULL, 0, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, false),
	('d746d0ce-3089-4f59-b189-eb3ba7cef576', '01a2d06c-ddac-7531-93a6-9864b4f443af', '34bd9ed9-7842-4c5b-9796-afb52cddab5d', 'bf32ade0-0f8f-44dc-9b4b-effdda35cf79', 1, true, 3, 'COMPLETE', NULL, NULL, 'Paused', NULL, NULL, NULL, '{}', '2027-01-01 08:45:25.638328+00', '\xed0626e28972afbc4161f3d62184f957', 0, 0, 1, 'text', 206, NULL, 0, NULL, 0, 0, 2, NULL, NULL, NULL, NULL, false),
	('61675073-3a35-4c7e-b426-31e1f2fb4e7b', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-de89-7df3-8e32-af35d7be450e', 'dd1a9650-bab4-4c03-ad14-94fcfd5fb7da', 1, true, 6, 'FAILED', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', NULL, NULL, '[{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا éNUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "layouts": {"metadata": "0:2,0,1"}, "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED", "layouts": {"output": "0:2,0,1"}}]', NULL, NULL, '{}', '2027-01-01 08:45:25.566909+00', '\x5f8dc5796de2ce33ec4024e8a0e19859', 3, 3, 2, 'toolCall', 1325, NULL, 0, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, false),
	('01a2d06c-df05-7511-880a-bb8dc8519c96', '01a2d06c-ddac-7531-93a6-9864b4f443af', '34bd9ed9-7842-4c5b-9796-afb52cddab5d', '70e1b50c-e758-4163-a452-c932cc887b6e', 1, true, 1, 'COMPLETE', NULL, NULL, NULL, '[{"kind": "attachment", "fileId": "01a2d06c-defb-77ff-89fc-97ecf11e59a2", "filename": "chart.png", "mediaType": "image/png"}, {"kind": "attachment", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "filename": "notes.txt"}]', NULL, NULL, '{}', '2020-01-01 00:00:00+00', NULL, 0, 0, 2, 'attachment', 531, NULL, 0, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, false),
	('01a2d06c-df05-752a-9bf4-aae6d4ed9548', '01a2d06c-ddac-7531-93a6-9864b4f443af', '34bd9ed9-7842-4c5b-9796-afb52cddab5d', 'e9e26735-0abb-4c0a-89e2-7007a5785457', 1, true, 1, 'COMPLETE', NULL, NULL, NULL, '[{"kind": "toolCall", "name": "pay", "input": {"a": 100, "zebra": 10.50}, "callId": "exact", "output": "Paid", "status": "SUCCEEDED", "layouts": {"input": "0:1,0 2:1e2"}}]', NULL, NULL, '{}', '2027-01-01 08:45:25.638327+00', NULL, 0, 0, 1, 'toolCall', 237, NULL, 0, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, false),
	('e9433038-9f1e-4e1c-9166-fd8e4241b485', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-de89-7df3-8e32-af35d7be450e', '62a13923-3d65-48c1-9511-bab2e67f40be', 1, true, 6, 'CANCELLED', NULL, NULL, NULL, '[{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا éNUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "layouts": {"metadata": "0:2,0,1"}, "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED", "layouts": {"output": "0:2,0,1"}}]', NULL, NULL, '{}', '2027-01-01 08:45:25.544095+00', '\x001f80808dbc07a126a7f9be069ecd8c', 3, 3, 2, 'toolCall', 1325, NULL, 0, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, false),
	('01a2d06c-df48-7a2c-b5a9-76ab105a79e9', '01a2d06c-ddac-7531-93a6-9864b4f443af', '01a2d06c-df45-767c-b1d2-69e717543c8b', '01a2d06c-df48-7a22-961f-912d6c7577ff', 1, true, 2, 'COMPLETE', NULL, 'navigator', 'Rated', NULL, 9, 5, '{}', '2027-01-01 08:45:25.707024+00', NULL, 0, 0, 1, 'text', 205, NULL, 0, NULL, 0, 0, 0, 4, 1, 2, 0.25, false);


--
-- Data for Name: reply_requests; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: schema_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.schema_migrations (version, name, applied_at) VALUES
	(1, '0001_conversations.sql', '2027-01-01 08:45:24.917463+00'),
	(2, '0002_thinking.sql', '2027-01-01 08:45:24.917463+00'),
	(3, '0003_object_ids.sql', '2027-01-01 08:45:24.917463+00'),
	(4, '0004_events.sql', '2027-01-01 08:45:24.917463+00'),
	(5, '0005_background_work.sql', '2027-01-01 08:45:24.917463+00'),
	(6, '0006_streaming.sql', '2027-01-01 08:45:24.917463+00'),
	(7, '0007_mcp.sql', '2027-01-01 08:45:24.917463+00'),
	(8, '0008_webhooks.sql', '2027-01-01 08:45:24.917463+00'),
	(9, '0009_search.sql', '2027-01-01 08:45:24.917463+00'),
	(10, '0010_imports.sql', '2027-01-01 08:45:24.917463+00'),
	(11, '0011_add_thoughts.sql', '2027-01-01 08:45:24.917463+00'),
	(12, '0012_branch_index.sql', '2027-01-01 08:45:24.917463+00'),
	(13, '0013_restore_lock.sql', '2027-01-01 08:45:24.917463+00'),
	(14, '0014_background_work.sql', '2027-01-01 08:45:24.917463+00'),
	(15, '0015_shared_commits.sql', '2027-01-01 08:45:24.917463+00'),
	(16, '0016_storage_changes.sql', '2027-01-01 08:45:24.917463+00'),
	(17, '0017_search_runs.sql', '2027-01-01 08:45:24.917463+00'),
	(18, '0018_bounded_costs.sql', '2027-01-01 08:45:24.917463+00'),
	(19, '0019_agent_runs.sql', '2027-01-01 08:45:24.917463+00'),
	(20, '0020_metadata_terms.sql', '2027-01-01 08:45:24.917463+00'),
	(21, '0021_files.sql', '2027-01-01 08:45:24.917463+00'),
	(22, '0022_teams.sql', '2027-01-01 08:45:24.917463+00'),
	(23, '0023_usage_and_feedback.sql', '2027-01-01 08:45:24.917463+00');


--
-- Data for Name: search_blocks; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: search_documents; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: search_entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.search_entries (root_id, node_id, id, created_at, digest, segment, ordinal, bytes, kind) VALUES
	('01a2d06c-ddbf-7092-a039-78dcebbada8e', '01a2d06c-ddbf-7092-a039-78dcebbada8e', '01a2d06c-ddbf-7092-a039-78dcebbada8e', '2027-01-01 08:45:25.311315+00', 901300984310592933, 3, 0, 0, 'session'),
	('01a2d06c-ddbf-7092-a039-78dcebbada8e', '01a2d06c-ddbf-7092-a039-78dcebbada8e', '01a2d06c-ddc2-7c51-ba96-b5a85eae8c1e', '2027-01-01 08:45:25.317278+00', 3793993757182875495, 3, 1, 10, 'thought'),
	('01a2d06c-ddc8-7c7d-a0df-56868c9e4ef0', '01a2d06c-ddc8-7c7d-a0df-56868c9e4ef0', '01a2d06c-ddc8-7c7d-a0df-56868c9e4ef0', '2027-01-01 08:45:25.322273+00', 357305810570461345, 1099511627778, 0, 10, 'title'),
	('01a2d06c-ddc8-7c7d-a0df-56868c9e4ef0', '01a2d06c-ddcd-730e-bf8d-fd721ff72dc6', '01a2d06c-ddcd-7319-8d7c-8f0b44aba39b', '2027-01-01 08:45:25.327773+00', 357305810570461345, 3, 2, 10, 'version'),
	('db41594e-733d-4df6-8175-e868142330d0', 'db41594e-733d-4df6-8175-e868142330d0', 'db41594e-733d-4df6-8175-e868142330d0', '2027-01-01 08:45:25.338058+00', -1401676369234008347, 1, 0, 210, 'session'),
	('db41594e-733d-4df6-8175-e868142330d0', 'db41594e-733d-4df6-8175-e868142330d0', '792881e8-f52b-4b9a-b8f4-bd8c5803b6cd', '2027-01-01 08:45:25.344228+00', -5690049669638624985, 1, 1, 104, 'thought'),
	('db41594e-733d-4df6-8175-e868142330d0', 'db41594e-733d-4df6-8175-e868142330d0', '01a2d06c-dde3-7932-9a72-e841d15c278b', '2027-01-01 08:45:25.348114+00', 7338773157128435206, 1, 2, 21, 'thought'),
	('db41594e-733d-4df6-8175-e868142330d0', 'db41594e-733d-4df6-8175-e868142330d0', 'f6ac0202-f0da-4455-b0d5-040cdad4f473', '2027-01-01 08:45:25.350354+00', -5384625914318830585, 1, 3, 11, 'thought'),
	('8ab8aa0c-8811-4354-baf5-4c3a4056247a', '8ab8aa0c-8811-4354-baf5-4c3a4056247a', '8ab8aa0c-8811-4354-baf5-4c3a4056247a', '2027-01-01 08:45:25.354143+00', -5690049669638624985, 1, 4, 104, 'session'),
	('8ab8aa0c-8811-4354-baf5-4c3a4056247a', '8ab8aa0c-8811-4354-baf5-4c3a4056247a', '45225e7b-e2af-4f88-8cf8-b455c22282ba', '2027-01-01 08:45:25.357356+00', -9112119372184459194, 1, 5, 37, 'thought'),
	('01a2d06c-ddf2-7aa0-86eb-9512978a0304', '01a2d06c-ddf2-7aa0-86eb-9512978a0304', '01a2d06c-ddf2-7aa0-86eb-9512978a0304', '2027-01-01 08:45:25.363056+00', 901300984310592933, 1, 6, 0, 'session'),
	('01a2d06c-ddf9-71ea-9d78-6ca274cd690b', '01a2d06c-ddf9-71ea-9d78-6ca274cd690b', '01a2d06c-ddf9-71ea-9d78-6ca274cd690b', '2027-01-01 08:45:25.369893+00', -6710588265665863355, 1, 7, 11, 'session'),
	('3747084b-c7bf-421d-90c0-591530d24191', '3747084b-c7bf-421d-90c0-591530d24191', '3747084b-c7bf-421d-90c0-591530d24191', '2027-01-01 08:45:25.384016+00', 837807673271126437, 1099511627780, 0, 104, 'title'),
	('3747084b-c7bf-421d-90c0-591530d24191', '0a2f3882-9358-4a69-bf71-97340744c07f', '01a2d06c-de10-71fe-9594-6b5f68ccac77', '2027-01-01 08:45:25.393519+00', -7937387276056135424, 1, 8, 9, 'version'),
	('3747084b-c7bf-421d-90c0-591530d24191', '01a2d06c-de16-7c5f-ba37-496a227242d2', '01a2d06c-de16-7c67-ab16-38b4b267c8cb', '2027-01-01 08:45:25.399883+00', -696557609020709122, 1, 9, 17, 'version'),
	('3747084b-c7bf-421d-90c0-591530d24191', '01a2d06c-de1b-77c3-8313-a269341ab4fd', '01a2d06c-de1b-77cc-b66b-e75e01949f28', '2027-01-01 08:45:25.408882+00', -4330091355631534141, 1, 10, 20, 'version'),
	('3747084b-c7bf-421d-90c0-591530d24191', 'fe1d289e-4a1d-48d6-83b1-d7816b1540c2', '01a2d06c-de2d-759f-9342-9ec6ddd4bb82', '2027-01-01 08:45:25.425657+00', 837807673271126437, 1, 11, 104, 'version'),
	('3747084b-c7bf-421d-90c0-591530d24191', 'e42d4387-33ec-48ba-9125-dd3be8fae0f0', 'd309087c-0fbb-462f-8894-d9a4a50f69db', '2027-01-01 08:45:25.437818+00', 6728370027478872539, 1, 12, 1103, 'version'),
	('3747084b-c7bf-421d-90c0-591530d24191', 'e42d4387-33ec-48ba-9125-dd3be8fae0f0', '0fb303d9-4bb6-403b-b738-f0b9e48187d1', '2027-01-01 08:45:25.452097+00', 1081149809122102044, 1, 13, 15, 'version'),
	('0a6c2b70-3f14-4bc3-99ea-853336f62080', '0a6c2b70-3f14-4bc3-99ea-853336f62080', '0a6c2b70-3f14-4bc3-99ea-853336f62080', '2027-01-01 08:45:25.444918+00', 1388826158643113811, 1, 14, 0, 'session'),
	('0a6c2b70-3f14-4bc3-99ea-853336f62080', '0a6c2b70-3f14-4bc3-99ea-853336f62080', '01a2d06c-de47-74ac-abe1-5ef59e8fe894', '2027-01-01 08:45:25.448065+00', 2528528933681967649, 1, 15, 25, 'thought'),
	('3747084b-c7bf-421d-90c0-591530d24191', '01a2d06c-de5b-71d3-8af2-cbc72db00d5d', '01a2d06c-de5b-71db-a154-ece46daf6dd4', '2027-01-01 08:45:25.468385+00', -8453021528103042230, 1, 16, 21, 'version'),
	('3747084b-c7bf-421d-90c0-591530d24191', '2401ce30-14d6-41d2-a83c-1aebf47cdd1a', '01a2d06c-de5f-7ec7-a46d-22a11f40ddab', '2027-01-01 08:45:25.473223+00', 868595176321314598, 1, 17, 6, 'version'),
	('3747084b-c7bf-421d-90c0-591530d24191', '01a2d06c-de69-7801-87dc-8c23a6d7caf5', '01a2d06c-de69-780c-896e-4b1fb9f3af60', '2027-01-01 08:45:25.481967+00', 6363372786056975100, 1, 18, 14, 'version'),
	('3747084b-c7bf-421d-90c0-591530d24191', '01a2d06c-de70-7410-a14a-b42c03cbb391', '01a2d06c-de70-7417-b60a-a7c9bd830092', '2027-01-01 08:45:25.488638+00', -4366598914535496400, 1, 19, 13, 'version'),
	('16c2e778-e6a9-4c83-bcd6-d18806ac835a', '16c2e778-e6a9-4c83-bcd6-d18806ac835a', '16c2e778-e6a9-4c83-bcd6-d18806ac835a', '2027-01-01 08:45:25.495045+00', -674790620976360745, 1099511627780, 1, 6, 'title'),
	('01a2d06c-de7d-7805-9b1f-c8c096149263', '01a2d06c-de7d-7805-9b1f-c8c096149263', '01a2d06c-de7d-7805-9b1f-c8c096149263', '2027-01-01 08:45:25.501852+00', -4923407296949621223, 1099511627780, 2, 0, 'title'),
	('01a2d06c-de7f-7137-8aee-f6bc53d61c27', '01a2d06c-de7f-7137-8aee-f6bc53d61c27', '01a2d06c-de7f-7137-8aee-f6bc53d61c27', '2027-01-01 08:45:25.504001+00', 90254947793773515, 1099511627780, 3, 25, 'title'),
	('01a2d06c-de7f-7137-8aee-f6bc53d61c27', '01a2d06c-de81-7a82-8e1f-f1f419c7b452', '01a2d06c-de81-7a89-8ccf-c6b9ce9d4d34', '2027-01-01 08:45:25.50724+00', 90254947793773515, 1, 20, 25, 'version'),
	('01a2d06c-de89-7df3-8e32-af35d7be450e', '01a2d06c-de89-7df3-8e32-af35d7be450e', '01a2d06c-de89-7df3-8e32-af35d7be450e', '2027-01-01 08:45:25.514328+00', -3845649448638786493, 1099511627780, 4, 0, 'title'),
	('01a2d06c-de89-7df3-8e32-af35d7be450e', '49de11e7-57db-4556-b236-172ba262aeab', '30987859-3a8d-4577-a715-bea38f928780', '2027-01-01 08:45:25.516468+00', 439645645210504866, 1, 21, 582, 'version'),
	('01a2d06c-de89-7df3-8e32-af35d7be450e', '62a13923-3d65-48c1-9511-bab2e67f40be', 'e9433038-9f1e-4e1c-9166-fd8e4241b485', '2027-01-01 08:45:25.544095+00', 439645645210504866, 1, 22, 582, 'version'),
	('01a2d06c-de89-7df3-8e32-af35d7be450e', 'dd1a9650-bab4-4c03-ad14-94fcfd5fb7da', '61675073-3a35-4c7e-b426-31e1f2fb4e7b', '2027-01-01 08:45:25.566909+00', 439645645210504866, 1, 23, 582, 'version'),
	('34bd9ed9-7842-4c5b-9796-afb52cddab5d', '34bd9ed9-7842-4c5b-9796-afb52cddab5d', '34bd9ed9-7842-4c5b-9796-afb52cddab5d', '2027-01-01 08:45:25.59182+00', 7605050019035844284, 1099511627780, 5, 0, 'title'),
	('16c2e778-e6a9-4c83-bcd6-d18806ac835a', '01a2d06c-de76-7e30-a59e-66d9eba5e758', '01a2d06c-de79-775e-9f1a-99ceaf6d3e5a', '2027-01-01 08:45:25.425657+00', 8670714126588934372, 1, 26, 104, 'version'),
	('16c2e778-e6a9-4c83-bcd6-d18806ac835a', '01a2d06c-de76-7e34-bd1b-854af09dbb40', '01a2d06c-de79-775f-9f89-7382202787c2', '2027-01-01 08:45:25.437818+00', -615968041707803662, 1, 27, 1103, 'version'),
	('16c2e778-e6a9-4c83-bcd6-d18806ac835a', '01a2d06c-de76-7e34-bd1b-854af09dbb40', '01a2d06c-de79-7760-8cde-6e5218d96efd', '2027-01-01 08:45:25.452097+00', -2343514409745414347, 1, 28, 15, 'version'),
	('22566a95-1e08-4980-9e48-9bb7441c6a4a', '22566a95-1e08-4980-9e48-9bb7441c6a4a', 'c78f5747-d6fc-459b-acd4-873d93672827', '2027-01-01 08:45:25.614176+00', -7031467858527692722, 1, 29, 7, 'thought'),
	('22566a95-1e08-4980-9e48-9bb7441c6a4a', '22566a95-1e08-4980-9e48-9bb7441c6a4a', 'b9baf0c5-62a3-4b5f-a6df-90eedb26b361', '2027-01-01 08:45:25.614183+00', -379240171601137322, 1, 30, 114, 'thought'),
	('22566a95-1e08-4980-9e48-9bb7441c6a4a', '22566a95-1e08-4980-9e48-9bb7441c6a4a', '22566a95-1e08-4980-9e48-9bb7441c6a4a', '2027-01-01 08:45:25.607144+00', -3662662542207300666, 1, 31, 15, 'session'),
	('aaa46998-377f-4e81-a56a-41cafa7e56c4', 'aaa46998-377f-4e81-a56a-41cafa7e56c4', 'aaa46998-377f-4e81-a56a-41cafa7e56c4', '2027-01-01 08:45:25.625457+00', 7605050019035844284, 1, 32, 0, 'session'),
	('34bd9ed9-7842-4c5b-9796-afb52cddab5d', '70e1b50c-e758-4163-a452-c932cc887b6e', '01a2d06c-df05-7511-880a-bb8dc8519c96', '2020-01-01 00:00:00+00', -2445561248803834743, 1, 33, 141, 'version'),
	('34bd9ed9-7842-4c5b-9796-afb52cddab5d', 'e9e26735-0abb-4c0a-89e2-7007a5785457', '01a2d06c-df05-752a-9bf4-aae6d4ed9548', '2027-01-01 08:45:25.638327+00', 1991224669908498256, 1, 34, 36, 'version'),
	('34bd9ed9-7842-4c5b-9796-afb52cddab5d', 'bf32ade0-0f8f-44dc-9b4b-effdda35cf79', 'd746d0ce-3089-4f59-b189-eb3ba7cef576', '2027-01-01 08:45:25.638328+00', 413149547168453450, 1, 35, 6, 'version'),
	('b702f476-c215-4edd-b76b-4816fce0cb9f', 'b702f476-c215-4edd-b76b-4816fce0cb9f', 'b702f476-c215-4edd-b76b-4816fce0cb9f', '2027-01-01 08:45:25.599925+00', -293844773687048588, 1, 36, 15, 'session'),
	('01a2d06c-df45-767c-b1d2-69e717543c8b', '01a2d06c-df45-767c-b1d2-69e717543c8b', '01a2d06c-df45-767c-b1d2-69e717543c8b', '2027-01-01 08:45:25.702122+00', -2630135906349571273, 1099511627780, 6, 0, 'title'),
	('01a2d06c-df45-767c-b1d2-69e717543c8b', '01a2d06c-df48-7a22-961f-912d6c7577ff', '01a2d06c-df48-7a2c-b5a9-76ab105a79e9', '2027-01-01 08:45:25.707024+00', 4318955068549397419, 1, 37, 5, 'version'),
	('01a2d06c-df6b-7a1c-823f-6fce2cfec535', '01a2d06c-df6b-7a1c-823f-6fce2cfec535', '01a2d06c-df6b-7a1c-823f-6fce2cfec535', '2027-01-01 08:45:25.739967+00', 901300984310592933, 5, 0, 0, 'session'),
	('01a2d06c-df8b-7c67-8a70-211c4615a4f5', '01a2d06c-df8b-7c67-8a70-211c4615a4f5', '01a2d06c-df8b-7c67-8a70-211c4615a4f5', '2027-01-01 08:45:25.772044+00', 901300984310592933, 1, 38, 0, 'session');


--
-- Data for Name: search_queue; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: search_rebuild; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: search_segments; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.search_segments (user_id, id, documents, bytes, runs, first_pending, pending_bytes, closed, rebuilding, compact_at, compacted_at) VALUES
	('6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', 3, 3, 20, '[]', 0, 20, false, false, NULL, '-infinity'),
	('6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', 1099511627778, 1, 10, '[]', 0, 10, false, false, NULL, '-infinity'),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', 1099511627780, 7, 135, '[]', 0, 135, false, false, NULL, '-infinity'),
	('01a2d06c-df56-7100-a350-f66374652b36', 5, 1, 0, '[]', 0, 0, false, false, NULL, '-infinity'),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', 1, 39, 5190, '[]', 0, 5190, false, false, NULL, '-infinity');


--
-- Data for Name: session_terms; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.session_terms (id, terms) VALUES
	('db41594e-733d-4df6-8175-e868142330d0', '{-5123886028821669330,-6974854163981080219,-9108488400371315299,975851824125758620,-4720331651627276636,4909392299528705564,-4433138920446581532,7020084935389425744,-1145502365643015089,-3226881784465052426,-3150923174861212663,-4778248960239343199,135483425661381174}'),
	('01a2d06c-ddf2-7aa0-86eb-9512978a0304', '{-1659178526031324404,-7971627668998868506,135483425661381174}'),
	('01a2d06c-ddf9-71ea-9d78-6ca274cd690b', '{-3889674494157455143,-5123886028821669330,135483425661381174}');


--
-- Data for Name: storage_changes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.storage_changes (user_id, xid, bytes, created) VALUES
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '738', 0, true),
	('6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '739', 0, true),
	('6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '740', 258, true),
	('6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '741', 268, true),
	('6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '744', 260, true),
	('6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '746', 268, true),
	('6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '746', 258, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '748', 884, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '750', 744, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '752', 279, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '754', 281, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '756', 258, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '758', 295, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '760', 107, false),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '762', 258, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '764', 139, false),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '766', 282, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '768', 11, false),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '770', 637, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '774', 876, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '778', 267, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '778', 258, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '781', 275, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '781', 258, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '783', 258, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '783', 278, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '788', 258, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '788', 365, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '791', 379, false),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '794', 3301, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '794', 258, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '796', 258, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '798', 283, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '800', 265, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '802', 22, false),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '808', 279, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '808', 258, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '810', 258, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '810', 264, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '812', 258, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '814', 272, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '814', 258, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '818', 271, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '818', 258, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '820', 876, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '820', 895, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '820', 3953, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '822', 260, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '824', 260, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '826', 283, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '826', 258, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '830', 260, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '832', 260, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '832', 258, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '834', 649, false),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '834', 808, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '836', 451, false),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '836', 808, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '838', 223, false),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '838', 357, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '840', -146, false),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '844', 260, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '844', 258, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '846', 649, false),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '846', 808, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '848', 451, false),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '848', 808, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '850', 223, false),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '850', 357, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '852', -146, false),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '856', 260, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '856', 258, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '858', 649, false),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '858', 808, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '860', 451, false),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '860', 808, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '862', 223, false),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '862', 357, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '864', -146, false),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '866', 107, false),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '869', 260, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '871', 258, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '874', 258, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '876', 531, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '880', 7, false),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '882', 258, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '884', 0, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '886', 7, false),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '886', 256, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '887', 1256, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '887', 774, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '893', 6, false),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '895', 258, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '897', -258, false),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '899', 260, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '901', -260, false),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '903', 258, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '905', -258, false),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '907', 262, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '907', 258, true);
INSERT INTO public.storage_changes (user_id, xid, bytes, created) VALUES
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '909', -258, false),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '909', -262, false),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '911', 260, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '913', 263, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '913', 258, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '915', 363, true),
	('01a2d06c-df56-7100-a350-f66374652b36', '917', 0, true),
	('01a2d06c-df56-7100-a350-f66374652b36', '918', 258, true),
	('01a2d06c-df6f-78db-94d3-54f3410706c8', '920', 0, true),
	('01a2d06c-df80-74fe-8689-1a26d76e15e8', '927', 0, true),
	('01a2d06c-ddac-7531-93a6-9864b4f443af', '933', 258, true);


--
-- Data for Name: storage_totals; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: thinking_sessions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.thinking_sessions (id, client_user_id, session_name, problem_statement, status, final_answer, metadata, created_at, completed_at, last_activity_at, agent, job_id, job_key, version_id, conversation_id, data_source_id, estimated_total_thoughts, thought_count, revision_count, thought_chars, thought_bytes, request_hash, closing_hash, external_id, parent_id, continues_id) VALUES
	('01a2d06c-ddbf-7092-a039-78dcebbada8e', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', NULL, NULL, 'active', NULL, '{}', '2027-01-01 08:45:25.311315+00', NULL, '2027-01-01 08:45:25.317278+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 10, 12, NULL, NULL, NULL, NULL, NULL),
	('aaa46998-377f-4e81-a56a-41cafa7e56c4', '01a2d06c-ddac-7531-93a6-9864b4f443af', NULL, NULL, 'active', NULL, '{}', '2027-01-01 08:45:25.625457+00', NULL, '2027-01-01 08:45:25.625457+00', NULL, NULL, NULL, NULL, '34bd9ed9-7842-4c5b-9796-afb52cddab5d', '01a2d06c-ddae-73b3-a537-2dd267b99861', NULL, 0, 0, 0, 0, '\xed63a37ecd605c90ee9c506d01fa49ee', NULL, NULL, NULL, '22566a95-1e08-4980-9e48-9bb7441c6a4a'),
	('db41594e-733d-4df6-8175-e868142330d0', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'active', NULL, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "﷑layout": ["0:3,0,1,2"], "crew_job_id": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2027-01-01 08:45:25.338058+00', NULL, '2027-01-01 08:45:25.350354+00', 'navigator', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, NULL, 5, 3, 1, 119, 498, '\x4cd07dcad3b697a864e14b8396b54781', NULL, NULL, NULL, NULL),
	('22566a95-1e08-4980-9e48-9bb7441c6a4a', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'helper', NULL, 'completed', 'By sea.', '{}', '2027-01-01 08:45:25.607144+00', '2027-01-01 08:45:25.621493+00', '2027-01-01 08:45:25.621493+00', NULL, NULL, NULL, NULL, '34bd9ed9-7842-4c5b-9796-afb52cddab5d', '01a2d06c-ddae-73b3-a537-2dd267b99861', NULL, 2, 0, 15, 19, '\x964b2aeb4e04c2dee9696a03a078a74c', '\x76d24678cdd0315a5d29f2b38cd7cba2', NULL, 'b702f476-c215-4edd-b76b-4816fce0cb9f', NULL),
	('8ab8aa0c-8811-4354-baf5-4c3a4056247a', '01a2d06c-ddac-7531-93a6-9864b4f443af', NULL, NULL, 'completed', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '{}', '2027-01-01 08:45:25.354143+00', '2027-01-01 08:45:25.360431+00', '2027-01-01 08:45:25.360431+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 37, 39, '\xcb78ee056542e2d1aec436e7cf0bfe26', '\x540921523b7ea5b60156a98242b306fc', NULL, NULL, NULL),
	('01a2d06c-ddf2-7aa0-86eb-9512978a0304', '01a2d06c-ddac-7531-93a6-9864b4f443af', NULL, NULL, 'abandoned', NULL, '{"abandon_reason": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2027-01-01 08:45:25.363056+00', '2027-01-01 08:45:25.366142+00', '2027-01-01 08:45:25.366142+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL, '\x6b2764ef138fbfe98a233a6f9996438a', NULL, NULL, NULL),
	('01a2d06c-ddf9-71ea-9d78-6ca274cd690b', '01a2d06c-ddac-7531-93a6-9864b4f443af', NULL, NULL, 'completed', 'All charted', '{"crew_job_id": "nightly"}', '2027-01-01 08:45:25.369893+00', '2027-01-01 08:45:25.372971+00', '2027-01-01 08:45:25.372971+00', NULL, 'nightly', 'f90bd0c3-f370-528e-bcdd-36cba1ea591b', NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL, '\x79cc435f3fcebe3672c13e6d91cb143e', NULL, NULL, NULL),
	('0a6c2b70-3f14-4bc3-99ea-853336f62080', '01a2d06c-ddac-7531-93a6-9864b4f443af', NULL, NULL, 'active', NULL, '{}', '2027-01-01 08:45:25.444918+00', NULL, '2027-01-01 08:45:25.448065+00', NULL, NULL, NULL, 'd309087c-0fbb-462f-8894-d9a4a50f69db', '3747084b-c7bf-421d-90c0-591530d24191', '27811d66-bce5-49dc-81e6-f65e6701024c', NULL, 1, 0, 25, 27, '\xbd59217b3326db8ca9638f5d07f8db18', NULL, NULL, NULL, NULL),
	('b702f476-c215-4edd-b76b-4816fce0cb9f', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'planner', NULL, 'completed', 'Paused', '{}', '2027-01-01 08:45:25.599925+00', '2027-01-01 08:45:25.657373+00', '2027-01-01 08:45:25.657373+00', NULL, NULL, NULL, 'd746d0ce-3089-4f59-b189-eb3ba7cef576', '34bd9ed9-7842-4c5b-9796-afb52cddab5d', '01a2d06c-ddae-73b3-a537-2dd267b99861', NULL, 0, 0, 0, 0, '\x15644d2c4e6ebe7be63869718a954efb', '\xcbb633ac42636414abaa4b0f43d9738a', NULL, NULL, NULL),
	('01a2d06c-df6b-7a1c-823f-6fce2cfec535', '01a2d06c-df56-7100-a350-f66374652b36', NULL, NULL, 'active', NULL, '{}', '2027-01-01 08:45:25.739967+00', NULL, '2027-01-01 08:45:25.739967+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL),
	('01a2d06c-df8b-7c67-8a70-211c4615a4f5', '01a2d06c-ddac-7531-93a6-9864b4f443af', NULL, NULL, 'active', NULL, '{}', '2027-01-01 08:45:25.772044+00', NULL, '2027-01-01 08:45:25.772044+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: thoughts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.thoughts (id, user_id, session_id, thought_number, thought_content, is_revision, revises_thought_number, metadata, created_at, request_hash, branch, branch_from, confidence) VALUES
	('01a2d06c-ddc2-7c51-ba96-b5a85eae8c1e', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2d06c-ddbf-7092-a039-78dcebbada8e', 1, 'Kept apart', false, NULL, '{}', '2027-01-01 08:45:25.317278+00', NULL, NULL, NULL, NULL),
	('792881e8-f52b-4b9a-b8f4-bd8c5803b6cd', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'db41594e-733d-4df6-8175-e868142330d0', 1, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', false, NULL, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "﷑layout": ["0:2,0,1"], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2027-01-01 08:45:25.344228+00', '\x7361acd1598625c31a217b26eb000c4e', NULL, NULL, NULL),
	('01a2d06c-dde3-7932-9a72-e841d15c278b', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'db41594e-733d-4df6-8175-e868142330d0', 2, 'High tide is at noon.', false, NULL, '{}', '2027-01-01 08:45:25.348114+00', NULL, NULL, NULL, NULL),
	('f6ac0202-f0da-4455-b0d5-040cdad4f473', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'db41594e-733d-4df6-8175-e868142330d0', 3, 'No, at one.', true, 2, '{"sure": true}', '2027-01-01 08:45:25.350354+00', '\xf1821b05dd146958a571e5551f848802', NULL, NULL, NULL),
	('45225e7b-e2af-4f88-8cf8-b455c22282ba', '01a2d06c-ddac-7531-93a6-9864b4f443af', '8ab8aa0c-8811-4354-baf5-4c3a4056247a', 1, 'Retried after its session has closed.', false, NULL, '{}', '2027-01-01 08:45:25.357356+00', '\x434ab95b23a85be8d0d0613ba06dc538', NULL, NULL, NULL),
	('01a2d06c-de47-74ac-abe1-5ef59e8fe894', '01a2d06c-ddac-7531-93a6-9864b4f443af', '0a6c2b70-3f14-4bc3-99ea-853336f62080', 1, 'Look at the tables first.', false, NULL, '{}', '2027-01-01 08:45:25.448065+00', NULL, NULL, NULL, NULL),
	('c78f5747-d6fc-459b-acd4-873d93672827', '01a2d06c-ddac-7531-93a6-9864b4f443af', '22566a95-1e08-4980-9e48-9bb7441c6a4a', 1, 'By sea.', false, NULL, '{}', '2027-01-01 08:45:25.614176+00', '\x02cd8bb84bb7d69b43744553e3adb801', NULL, NULL, NULL),
	('b9baf0c5-62a3-4b5f-a6df-90eedb26b361', '01a2d06c-ddac-7531-93a6-9864b4f443af', '22566a95-1e08-4980-9e48-9bb7441c6a4a', 2, 'By land.', false, NULL, '{}', '2027-01-01 08:45:25.614183+00', '\x02cd8bb84bb7d69b43744553e3adb801', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', NULL, 0.25);


--
-- Data for Name: tool_results; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: usage_entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.usage_entries (used_at, id, user_id, input_tokens, cached_input_tokens, cache_write_tokens, output_tokens, reasoning_tokens, by_server, cost, model) VALUES
	('2027-01-01 08:45:25.437818+00', 'd309087c-0fbb-462f-8894-d9a4a50f69db', '01a2d06c-ddac-7531-93a6-9864b4f443af', 120, 0, 0, 45, 0, false, NULL, 'navigator'),
	('2027-01-01 08:45:25.707024+00', '01a2d06c-df48-7a2c-b5a9-76ab105a79e9', '01a2d06c-ddac-7531-93a6-9864b4f443af', 9, 4, 1, 5, 2, false, 0.25, 'navigator');


--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.users (id, subject, created_at, role, disabled, tokens_revoked_at) VALUES
	('01a2d06c-ddac-7531-93a6-9864b4f443af', 'ada', '2027-01-01 08:45:25.297744+00', 'MEMBER', false, NULL),
	('01a2d06c-df6f-78db-94d3-54f3410706c8', 'operator', '2027-01-01 08:45:25.745513+00', 'MEMBER', false, NULL),
	('6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '2027-01-01 08:45:25.309356+00', 'VIEWER', false, NULL),
	('01a2d06c-df56-7100-a350-f66374652b36', NULL, '2027-01-01 08:45:25.720697+00', 'MEMBER', true, NULL),
	('01a2d06c-df80-74fe-8689-1a26d76e15e8', 'disabled', '2027-01-01 08:45:25.762095+00', 'MEMBER', true, '2027-01-01 08:45:25.769017+00');


--
-- Data for Name: version_chunks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.version_chunks (id, user_id, version_id, sequence, part_index, starts_part, part, created_at) VALUES
	('01a2d06c-de92-75bb-b789-e072fbadba97', '01a2d06c-ddac-7531-93a6-9864b4f443af', '30987859-3a8d-4577-a715-bea38f928780', 1, 0, true, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "layouts": {"metadata": "0:2,0,1"}, "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2027-01-01 08:45:25.521698+00'),
	('01a2d06c-de97-7098-adbf-e97c6d870e37', '01a2d06c-ddac-7531-93a6-9864b4f443af', '30987859-3a8d-4577-a715-bea38f928780', 2, 0, false, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "layouts": {"metadata": "0:2,0,1"}, "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2027-01-01 08:45:25.52625+00'),
	('01a2d06c-de9b-7ab0-8732-23b6b852a3f1', '01a2d06c-ddac-7531-93a6-9864b4f443af', '30987859-3a8d-4577-a715-bea38f928780', 3, 1, true, '{"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "status": "PENDING"}', '2027-01-01 08:45:25.529974+00'),
	('01a2d06c-deac-7469-9f26-04716ed3a9d0', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'e9433038-9f1e-4e1c-9166-fd8e4241b485', 1, 0, true, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "layouts": {"metadata": "0:2,0,1"}, "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2027-01-01 08:45:25.547533+00'),
	('01a2d06c-deaf-755a-a3c0-539cebaba97c', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'e9433038-9f1e-4e1c-9166-fd8e4241b485', 2, 0, false, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "layouts": {"metadata": "0:2,0,1"}, "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2027-01-01 08:45:25.55098+00'),
	('01a2d06c-deb2-7cd8-a65a-b9307b3268b9', '01a2d06c-ddac-7531-93a6-9864b4f443af', 'e9433038-9f1e-4e1c-9166-fd8e4241b485', 3, 1, true, '{"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "status": "PENDING"}', '2027-01-01 08:45:25.553443+00'),
	('01a2d06c-dec2-7670-a4c2-21c9216e1b14', '01a2d06c-ddac-7531-93a6-9864b4f443af', '61675073-3a35-4c7e-b426-31e1f2fb4e7b', 1, 0, true, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "layouts": {"metadata": "0:2,0,1"}, "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2027-01-01 08:45:25.569869+00'),
	('01a2d06c-dec5-73ab-9cf9-5bffa9599a9e', '01a2d06c-ddac-7531-93a6-9864b4f443af', '61675073-3a35-4c7e-b426-31e1f2fb4e7b', 2, 0, false, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "layouts": {"metadata": "0:2,0,1"}, "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2027-01-01 08:45:25.572734+00'),
	('01a2d06c-dec9-71f1-9c47-7d38520acf6f', '01a2d06c-ddac-7531-93a6-9864b4f443af', '61675073-3a35-4c7e-b426-31e1f2fb4e7b', 3, 1, true, '{"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "status": "PENDING"}', '2027-01-01 08:45:25.575813+00');


--
-- Name: event_outbox_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.event_outbox_id_seq', 103, true);


--
-- Name: search_queue_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.search_queue_id_seq', 25, true);


--
-- Name: search_run_ids; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.search_run_ids', 1, false);


--
-- Name: search_segment_ids; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.search_segment_ids', 5, true);


--
-- Name: access_state access_state_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.access_state
    ADD CONSTRAINT access_state_pkey PRIMARY KEY (only_row);


--
-- Name: api_keys api_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (id);


--
-- Name: api_keys api_keys_secret_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_secret_hash_key UNIQUE (secret_hash);


--
-- Name: chat_nodes chat_nodes_conversation_id_sequence_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chat_nodes
    ADD CONSTRAINT chat_nodes_conversation_id_sequence_key UNIQUE (conversation_id, sequence);


--
-- Name: chat_nodes chat_nodes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chat_nodes
    ADD CONSTRAINT chat_nodes_pkey PRIMARY KEY (id);


--
-- Name: chat_nodes chat_nodes_world_line; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chat_nodes
    ADD CONSTRAINT chat_nodes_world_line EXCLUDE USING btree (conversation_id WITH =, depth WITH =) WHERE (on_world_line) DEFERRABLE;


--
-- Name: conversation_terms conversation_terms_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.conversation_terms
    ADD CONSTRAINT conversation_terms_pkey PRIMARY KEY (id);


--
-- Name: conversations conversations_id_user_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_id_user_id_key UNIQUE (id, user_id);


--
-- Name: conversations conversations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_pkey PRIMARY KEY (id);


--
-- Name: data_sources data_sources_id_user_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.data_sources
    ADD CONSTRAINT data_sources_id_user_id_key UNIQUE (id, user_id);


--
-- Name: data_sources data_sources_name; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.data_sources
    ADD CONSTRAINT data_sources_name UNIQUE (user_id, name);


--
-- Name: data_sources data_sources_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.data_sources
    ADD CONSTRAINT data_sources_pkey PRIMARY KEY (id);


--
-- Name: deleted_ids deleted_ids_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deleted_ids
    ADD CONSTRAINT deleted_ids_pkey PRIMARY KEY (id);


--
-- Name: deleted_keys deleted_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deleted_keys
    ADD CONSTRAINT deleted_keys_pkey PRIMARY KEY (conversation_id, digest);


--
-- Name: erased_subjects erased_subjects_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.erased_subjects
    ADD CONSTRAINT erased_subjects_pkey PRIMARY KEY (digest);


--
-- Name: erasures erasures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (user_id);


--
-- Name: event_consumers event_consumers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.event_consumers
    ADD CONSTRAINT event_consumers_pkey PRIMARY KEY (name);


--
-- Name: event_floor event_floor_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.event_floor
    ADD CONSTRAINT event_floor_pkey PRIMARY KEY (only_row);


--
-- Name: event_log event_log_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.event_log
    ADD CONSTRAINT event_log_pkey PRIMARY KEY ("position");


--
-- Name: event_outbox event_outbox_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.event_outbox
    ADD CONSTRAINT event_outbox_pkey PRIMARY KEY (id);


--
-- Name: feedback feedback_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT feedback_pkey PRIMARY KEY (version_id);


--
-- Name: file_contents file_contents_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.file_contents
    ADD CONSTRAINT file_contents_pkey PRIMARY KEY (id);


--
-- Name: file_pieces file_pieces_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.file_pieces
    ADD CONSTRAINT file_pieces_pkey PRIMARY KEY (content_id, number);


--
-- Name: file_signing_key file_signing_key_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.file_signing_key
    ADD CONSTRAINT file_signing_key_pkey PRIMARY KEY (only_row);


--
-- Name: file_uses file_uses_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.file_uses
    ADD CONSTRAINT file_uses_pkey PRIMARY KEY (version_id, file_id);


--
-- Name: files files_id_user_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.files
    ADD CONSTRAINT files_id_user_id_key UNIQUE (id, user_id);


--
-- Name: files files_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.files
    ADD CONSTRAINT files_pkey PRIMARY KEY (id);


--
-- Name: jobs jobs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);


--
-- Name: mcp_connections mcp_connections_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mcp_connections
    ADD CONSTRAINT mcp_connections_pkey PRIMARY KEY (user_id, key);


--
-- Name: message_versions message_versions_node_id_position_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.message_versions
    ADD CONSTRAINT message_versions_node_id_position_key UNIQUE (node_id, "position");


--
-- Name: message_versions message_versions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.message_versions
    ADD CONSTRAINT message_versions_pkey PRIMARY KEY (id);


--
-- Name: reply_requests reply_requests_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reply_requests
    ADD CONSTRAINT reply_requests_pkey PRIMARY KEY (version_id);


--
-- Name: schema_migrations schema_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.schema_migrations
    ADD CONSTRAINT schema_migrations_pkey PRIMARY KEY (version);


--
-- Name: search_blocks search_blocks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.search_blocks
    ADD CONSTRAINT search_blocks_pkey PRIMARY KEY (run, bound);


--
-- Name: search_documents search_documents_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.search_documents
    ADD CONSTRAINT search_documents_pkey PRIMARY KEY (root_id, node_id, id);


--
-- Name: search_entries search_entries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.search_entries
    ADD CONSTRAINT search_entries_pkey PRIMARY KEY (root_id, node_id, id);


--
-- Name: search_entries search_entries_segment_ordinal_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.search_entries
    ADD CONSTRAINT search_entries_segment_ordinal_key UNIQUE (segment, ordinal);


--
-- Name: search_queue search_queue_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.search_queue
    ADD CONSTRAINT search_queue_pkey PRIMARY KEY (user_id, priority, id);


--
-- Name: search_rebuild search_rebuild_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.search_rebuild
    ADD CONSTRAINT search_rebuild_pkey PRIMARY KEY (only_row);


--
-- Name: search_segments search_segments_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.search_segments
    ADD CONSTRAINT search_segments_id_key UNIQUE (id);


--
-- Name: search_segments search_segments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.search_segments
    ADD CONSTRAINT search_segments_pkey PRIMARY KEY (user_id, id);


--
-- Name: session_terms session_terms_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.session_terms
    ADD CONSTRAINT session_terms_pkey PRIMARY KEY (id);


--
-- Name: storage_totals storage_totals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.storage_totals
    ADD CONSTRAINT storage_totals_pkey PRIMARY KEY (user_id);


--
-- Name: thinking_sessions thinking_sessions_check3; Type: CHECK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE public.thinking_sessions
    ADD CONSTRAINT thinking_sessions_check3 CHECK ((((conversation_id IS NULL) = (data_source_id IS NULL)) AND ((version_id IS NULL) OR (conversation_id IS NOT NULL)))) NOT VALID;


--
-- Name: thinking_sessions thinking_sessions_id_client_user_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.thinking_sessions
    ADD CONSTRAINT thinking_sessions_id_client_user_id_key UNIQUE (id, client_user_id);


--
-- Name: thinking_sessions thinking_sessions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.thinking_sessions
    ADD CONSTRAINT thinking_sessions_pkey PRIMARY KEY (id);


--
-- Name: thoughts thoughts_check2; Type: CHECK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE public.thoughts
    ADD CONSTRAINT thoughts_check2 CHECK ((branch_from < thought_number)) NOT VALID;


--
-- Name: thoughts thoughts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.thoughts
    ADD CONSTRAINT thoughts_pkey PRIMARY KEY (id);


--
-- Name: thoughts thoughts_session_id_thought_number_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.thoughts
    ADD CONSTRAINT thoughts_session_id_thought_number_key UNIQUE (session_id, thought_number);


--
-- Name: tool_results tool_results_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tool_results
    ADD CONSTRAINT tool_results_pkey PRIMARY KEY (version_id, sequence);


--
-- Name: usage_entries usage_entries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.usage_entries
    ADD CONSTRAINT usage_entries_pkey PRIMARY KEY (used_at, id);


--
-- Name: users users_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);


--
-- Name: users users_subject_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_subject_key UNIQUE (subject);


--
-- Name: version_chunks version_chunks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.version_chunks
    ADD CONSTRAINT version_chunks_pkey PRIMARY KEY (id);


--
-- Name: version_chunks version_chunks_version_id_sequence_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.version_chunks
    ADD CONSTRAINT version_chunks_version_id_sequence_key UNIQUE (version_id, sequence);


--
-- Name: api_keys_of_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX api_keys_of_user ON public.api_keys USING btree (user_id);


--
-- Name: chat_nodes_bookmarks; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX chat_nodes_bookmarks ON public.chat_nodes USING btree (conversation_id, bookmark_position) WHERE (bookmark_position IS NOT NULL);


--
-- Name: chat_nodes_children; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX chat_nodes_children ON public.chat_nodes USING btree (parent_id, conversation_id);


--
-- Name: chat_nodes_external_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX chat_nodes_external_id ON public.chat_nodes USING btree (conversation_id, external_id) WHERE (external_id IS NOT NULL);


--
-- Name: chat_nodes_off_world_line; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX chat_nodes_off_world_line ON public.chat_nodes USING btree (conversation_id) WHERE (NOT on_world_line);


--
-- Name: chat_nodes_pinned; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX chat_nodes_pinned ON public.chat_nodes USING btree (conversation_id) WHERE pinned;


--
-- Name: chat_nodes_roots; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX chat_nodes_roots ON public.chat_nodes USING btree ((
CASE
    WHEN (parent_id IS NULL) THEN conversation_id
    ELSE NULL::uuid
END)) WHERE (
CASE
    WHEN (parent_id IS NULL) THEN conversation_id
    ELSE NULL::uuid
END IS NOT NULL);


--
-- Name: chat_nodes_separators; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX chat_nodes_separators ON public.chat_nodes USING btree (conversation_id, depth) WHERE (on_world_line AND (kind = 'SEPARATOR'::text));


--
-- Name: conversation_terms_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX conversation_terms_index ON public.conversation_terms USING gin (terms) WITH (fastupdate=off);


--
-- Name: conversations_across_users; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX conversations_across_users ON public.conversations USING btree (last_activity_at, id) WHERE ((id IS NOT NULL) IS TRUE);


--
-- Name: conversations_archived; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX conversations_archived ON public.conversations USING btree (user_id, last_activity_at, id) WHERE archived;


--
-- Name: conversations_by_activity; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX conversations_by_activity ON public.conversations USING btree (user_id, last_activity_at, id);


--
-- Name: conversations_external_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX conversations_external_id ON public.conversations USING btree (user_id, external_id) WHERE (external_id IS NOT NULL);


--
-- Name: conversations_of_source; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX conversations_of_source ON public.conversations USING btree (data_source_id, last_activity_at, id);


--
-- Name: conversations_pinned; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX conversations_pinned ON public.conversations USING btree (user_id, last_activity_at, id) WHERE pinned;


--
-- Name: data_sources_default; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX data_sources_default ON public.data_sources USING btree (user_id) WHERE is_default;


--
-- Name: deleted_ids_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deleted_ids_by_age ON public.deleted_ids USING btree (deleted_at);


--
-- Name: event_log_of_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX event_log_of_user ON public.event_log USING btree (user_id, "position");


--
-- Name: feedback_across_users; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX feedback_across_users ON public.feedback USING btree (created_at, version_id) WHERE ((version_id IS NOT NULL) IS TRUE);


--
-- Name: feedback_of_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX feedback_of_user ON public.feedback USING btree (user_id, created_at, version_id);


--
-- Name: file_contents_of_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX file_contents_of_user ON public.file_contents USING btree (user_id);


--
-- Name: file_contents_once; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX file_contents_once ON public.file_contents USING btree (user_id, sha256) WHERE (discard_at IS NULL);


--
-- Name: file_contents_to_discard; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX file_contents_to_discard ON public.file_contents USING btree (discard_at) WHERE (discard_at IS NOT NULL);


--
-- Name: file_uses_of_file; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX file_uses_of_file ON public.file_uses USING btree (file_id);


--
-- Name: files_expiring; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX files_expiring ON public.files USING btree (expires_at) WHERE (expires_at IS NOT NULL);


--
-- Name: files_of_content; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX files_of_content ON public.files USING btree (content_id);


--
-- Name: jobs_by_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX jobs_by_due ON public.jobs USING btree (kind, due_at);


--
-- Name: jobs_of_session; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX jobs_of_session ON public.jobs USING btree (session_id) WHERE (session_id IS NOT NULL);


--
-- Name: mcp_connections_by_use; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX mcp_connections_by_use ON public.mcp_connections USING btree (used_at);


--
-- Name: message_versions_current; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX message_versions_current ON public.message_versions USING btree (conversation_id, node_id) WHERE is_current;


--
-- Name: message_versions_open; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX message_versions_open ON public.message_versions USING btree (id) WHERE (status = ANY (ARRAY['STREAMING'::text, 'AWAITING_TOOLS'::text]));


--
-- Name: search_queue_sweeps; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX search_queue_sweeps ON public.search_queue USING btree (object_id, kind) WHERE ((priority = 2) AND (swept = 0));


--
-- Name: search_segments_to_compact; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX search_segments_to_compact ON public.search_segments USING btree (compact_at) WHERE (compact_at IS NOT NULL);


--
-- Name: search_terms; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX search_terms ON public.search_documents USING gin (terms) WITH (gin_pending_list_limit='2048');


--
-- Name: session_terms_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX session_terms_index ON public.session_terms USING gin (terms) WITH (fastupdate=off);


--
-- Name: storage_changes_of_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX storage_changes_of_user ON public.storage_changes USING btree (user_id, xid);


--
-- Name: thinking_sessions_across_users; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX thinking_sessions_across_users ON public.thinking_sessions USING btree (created_at, id) WHERE ((id IS NOT NULL) IS TRUE);


--
-- Name: thinking_sessions_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX thinking_sessions_by_age ON public.thinking_sessions USING btree (client_user_id, created_at, id);


--
-- Name: thinking_sessions_by_status; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX thinking_sessions_by_status ON public.thinking_sessions USING btree (client_user_id, status, created_at, id);


--
-- Name: thinking_sessions_children; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX thinking_sessions_children ON public.thinking_sessions USING btree (parent_id, created_at, id) WHERE (parent_id IS NOT NULL);


--
-- Name: thinking_sessions_closed_across_users; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX thinking_sessions_closed_across_users ON public.thinking_sessions USING btree (completed_at) WHERE ((completed_at IS NOT NULL) AND ((id IS NOT NULL) IS TRUE));


--
-- Name: thinking_sessions_expiring; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX thinking_sessions_expiring ON public.thinking_sessions USING btree (completed_at) WHERE ((status = 'abandoned'::text) AND (conversation_id IS NULL));


--
-- Name: thinking_sessions_external_id; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX thinking_sessions_external_id ON public.thinking_sessions USING btree (client_user_id, external_id) WHERE (external_id IS NOT NULL);


--
-- Name: thinking_sessions_of_agent; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX thinking_sessions_of_agent ON public.thinking_sessions USING btree (hashtextextended(agent, uuid_hash_extended(client_user_id, (0)::bigint)), created_at, id) WHERE (hashtextextended(agent, uuid_hash_extended(client_user_id, (0)::bigint)) IS NOT NULL);
ALTER INDEX public.thinking_sessions_of_agent ALTER COLUMN 1 SET STATISTICS 0;


--
-- Name: thinking_sessions_of_agent_across_users; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX thinking_sessions_of_agent_across_users ON public.thinking_sessions USING btree (agent, created_at, id) WHERE ((agent IS NOT NULL) AND ((id IS NOT NULL) IS TRUE));


--
-- Name: thinking_sessions_of_conversation; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX thinking_sessions_of_conversation ON public.thinking_sessions USING btree (conversation_id, created_at, id) WHERE (conversation_id IS NOT NULL);


--
-- Name: thinking_sessions_of_job; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX thinking_sessions_of_job ON public.thinking_sessions USING btree (client_user_id, job_key, created_at, id) WHERE (job_key IS NOT NULL);


--
-- Name: thinking_sessions_of_job_across_users; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX thinking_sessions_of_job_across_users ON public.thinking_sessions USING btree (job_key, created_at, id) WHERE ((job_key IS NOT NULL) AND ((id IS NOT NULL) IS TRUE));


--
-- Name: thinking_sessions_of_version; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX thinking_sessions_of_version ON public.thinking_sessions USING btree (version_id) WHERE (version_id IS NOT NULL);


--
-- Name: thinking_sessions_open_across_users; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX thinking_sessions_open_across_users ON public.thinking_sessions USING btree (status, created_at, id) WHERE ((status <> 'completed'::text) AND ((id IS NOT NULL) IS TRUE));


--
-- Name: thoughts_on_branches; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX thoughts_on_branches ON public.thoughts USING btree (session_id, thought_number) WHERE (branch IS NOT NULL);


--
-- Name: thoughts_revisions; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX thoughts_revisions ON public.thoughts USING btree (session_id, revises_thought_number) WHERE (revises_thought_number IS NOT NULL);


--
-- Name: usage_entries_of_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX usage_entries_of_user ON public.usage_entries USING btree (user_id, used_at);


--
-- Name: users_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX users_by_age ON public.users USING btree (created_at, id);


--
-- Name: version_chunks_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX version_chunks_by_age ON public.version_chunks USING btree (created_at);


--
-- Name: chat_nodes claim_ids; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER claim_ids AFTER INSERT ON public.chat_nodes REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.claim_ids('node');


--
-- Name: conversations claim_ids; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER claim_ids AFTER INSERT ON public.conversations REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.claim_ids('conversation');


--
-- Name: data_sources claim_ids; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER claim_ids AFTER INSERT ON public.data_sources REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.claim_ids('data source');


--
-- Name: files claim_ids; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER claim_ids AFTER INSERT ON public.files REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.claim_ids('file');


--
-- Name: message_versions claim_ids; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER claim_ids AFTER INSERT ON public.message_versions REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.claim_ids('version');


--
-- Name: thinking_sessions claim_ids; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER claim_ids AFTER INSERT ON public.thinking_sessions REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.claim_ids('session');


--
-- Name: thoughts claim_ids; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER claim_ids AFTER INSERT ON public.thoughts REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.claim_ids('thought');


--
-- Name: chat_nodes count_deleted; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_deleted AFTER DELETE ON public.chat_nodes REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_chat_nodes();


--
-- Name: conversations count_deleted; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_deleted AFTER DELETE ON public.conversations REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_conversations();


--
-- Name: data_sources count_deleted; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_deleted AFTER DELETE ON public.data_sources REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_data_sources();


--
-- Name: feedback count_deleted; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_deleted AFTER DELETE ON public.feedback REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_feedback();


--
-- Name: file_contents count_deleted; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_deleted AFTER DELETE ON public.file_contents REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_file_contents();


--
-- Name: files count_deleted; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_deleted AFTER DELETE ON public.files REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_files();


--
-- Name: message_versions count_deleted; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_deleted AFTER DELETE ON public.message_versions REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_message_versions();


--
-- Name: reply_requests count_deleted; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_deleted AFTER DELETE ON public.reply_requests REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_reply_requests();


--
-- Name: thinking_sessions count_deleted; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_deleted AFTER DELETE ON public.thinking_sessions REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_thinking_sessions();


--
-- Name: thoughts count_deleted; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_deleted AFTER DELETE ON public.thoughts REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_thoughts();


--
-- Name: tool_results count_deleted; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_deleted AFTER DELETE ON public.tool_results REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_tool_results();


--
-- Name: version_chunks count_deleted; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_deleted AFTER DELETE ON public.version_chunks REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_version_chunks();


--
-- Name: chat_nodes count_inserted; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_inserted AFTER INSERT ON public.chat_nodes REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_chat_nodes();


--
-- Name: conversations count_inserted; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_inserted AFTER INSERT ON public.conversations REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_conversations();


--
-- Name: data_sources count_inserted; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_inserted AFTER INSERT ON public.data_sources REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_data_sources();


--
-- Name: feedback count_inserted; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_inserted AFTER INSERT ON public.feedback REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_feedback();


--
-- Name: file_contents count_inserted; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_inserted AFTER INSERT ON public.file_contents REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_file_contents();


--
-- Name: files count_inserted; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_inserted AFTER INSERT ON public.files REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_files();


--
-- Name: message_versions count_inserted; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_inserted AFTER INSERT ON public.message_versions REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_message_versions();


--
-- Name: reply_requests count_inserted; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_inserted AFTER INSERT ON public.reply_requests REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_reply_requests();


--
-- Name: thinking_sessions count_inserted; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_inserted AFTER INSERT ON public.thinking_sessions REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_thinking_sessions();


--
-- Name: thoughts count_inserted; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_inserted AFTER INSERT ON public.thoughts REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_thoughts();


--
-- Name: tool_results count_inserted; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_inserted AFTER INSERT ON public.tool_results REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_tool_results();


--
-- Name: version_chunks count_inserted; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_inserted AFTER INSERT ON public.version_chunks REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.count_version_chunks();


--
-- Name: chat_nodes count_updated; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_updated AFTER UPDATE OF metadata ON public.chat_nodes FOR EACH ROW EXECUTE FUNCTION public.count_chat_nodes();


--
-- Name: conversations count_updated; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_updated AFTER UPDATE OF metadata, tags, system_prompt ON public.conversations FOR EACH ROW EXECUTE FUNCTION public.count_conversations();


--
-- Name: data_sources count_updated; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_updated AFTER UPDATE OF metadata ON public.data_sources FOR EACH ROW EXECUTE FUNCTION public.count_data_sources();


--
-- Name: feedback count_updated; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_updated AFTER UPDATE OF comment ON public.feedback FOR EACH ROW EXECUTE FUNCTION public.count_feedback();


--
-- Name: file_contents count_updated; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_updated AFTER UPDATE OF discard_at ON public.file_contents FOR EACH ROW EXECUTE FUNCTION public.count_file_contents();


--
-- Name: files count_updated; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_updated AFTER UPDATE OF filename ON public.files FOR EACH ROW EXECUTE FUNCTION public.count_files();


--
-- Name: message_versions count_updated; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_updated AFTER UPDATE OF plain_text, parts, metadata, error, chunk_count, folded_count, content_bytes ON public.message_versions FOR EACH ROW EXECUTE FUNCTION public.count_message_versions();


--
-- Name: reply_requests count_updated; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_updated AFTER UPDATE OF options ON public.reply_requests FOR EACH ROW EXECUTE FUNCTION public.count_reply_requests();


--
-- Name: thinking_sessions count_updated; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_updated AFTER UPDATE OF metadata, problem_statement, final_answer ON public.thinking_sessions FOR EACH ROW EXECUTE FUNCTION public.count_thinking_sessions();


--
-- Name: thoughts count_updated; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_updated AFTER UPDATE OF thought_content, metadata ON public.thoughts FOR EACH ROW EXECUTE FUNCTION public.count_thoughts();


--
-- Name: tool_results count_updated; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_updated AFTER UPDATE OF part ON public.tool_results FOR EACH ROW EXECUTE FUNCTION public.count_tool_results();


--
-- Name: version_chunks count_updated; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_updated AFTER UPDATE OF part ON public.version_chunks FOR EACH ROW EXECUTE FUNCTION public.count_version_chunks();


--
-- Name: conversations index_changed_metadata; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER index_changed_metadata AFTER UPDATE OF metadata ON public.conversations FOR EACH ROW WHEN ((new.metadata <> old.metadata)) EXECUTE FUNCTION public.index_metadata();


--
-- Name: thinking_sessions index_changed_metadata; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER index_changed_metadata AFTER UPDATE OF metadata ON public.thinking_sessions FOR EACH ROW WHEN ((new.metadata <> old.metadata)) EXECUTE FUNCTION public.index_metadata();


--
-- Name: conversations index_new_metadata; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER index_new_metadata AFTER INSERT ON public.conversations FOR EACH ROW WHEN ((new.metadata <> '{}'::jsonb)) EXECUTE FUNCTION public.index_metadata();


--
-- Name: thinking_sessions index_new_metadata; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER index_new_metadata AFTER INSERT ON public.thinking_sessions FOR EACH ROW WHEN ((new.metadata <> '{}'::jsonb)) EXECUTE FUNCTION public.index_metadata();


--
-- Name: message_versions note_changed_file_uses; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER note_changed_file_uses AFTER UPDATE OF parts ON public.message_versions FOR EACH ROW WHEN (((new.parts @? '$[*]."fileId"'::jsonpath) OR (old.parts @? '$[*]."fileId"'::jsonpath))) EXECUTE FUNCTION public.note_file_uses();


--
-- Name: message_versions note_file_uses; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER note_file_uses AFTER INSERT ON public.message_versions FOR EACH ROW WHEN ((new.parts @? '$[*]."fileId"'::jsonpath)) EXECUTE FUNCTION public.note_file_uses();


--
-- Name: version_chunks note_file_uses; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER note_file_uses AFTER INSERT ON public.version_chunks FOR EACH ROW WHEN ((new.part ? 'fileId'::text)) EXECUTE FUNCTION public.note_file_uses();


--
-- Name: file_uses release_file; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER release_file AFTER DELETE ON public.file_uses FOR EACH ROW EXECUTE FUNCTION public.release_file();


--
-- Name: chat_nodes remember_deleted_ids; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER remember_deleted_ids AFTER DELETE ON public.chat_nodes REFERENCING OLD TABLE AS deleted_rows FOR EACH STATEMENT EXECUTE FUNCTION public.remember_deleted_ids();


--
-- Name: conversations remember_deleted_ids; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER remember_deleted_ids AFTER DELETE ON public.conversations REFERENCING OLD TABLE AS deleted_rows FOR EACH STATEMENT EXECUTE FUNCTION public.remember_deleted_ids();


--
-- Name: data_sources remember_deleted_ids; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER remember_deleted_ids AFTER DELETE ON public.data_sources REFERENCING OLD TABLE AS deleted_rows FOR EACH STATEMENT EXECUTE FUNCTION public.remember_deleted_ids();


--
-- Name: files remember_deleted_ids; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER remember_deleted_ids AFTER DELETE ON public.files REFERENCING OLD TABLE AS deleted_rows FOR EACH STATEMENT EXECUTE FUNCTION public.remember_deleted_ids();


--
-- Name: message_versions remember_deleted_ids; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER remember_deleted_ids AFTER DELETE ON public.message_versions REFERENCING OLD TABLE AS deleted_rows FOR EACH STATEMENT EXECUTE FUNCTION public.remember_deleted_ids();


--
-- Name: thinking_sessions remember_deleted_ids; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER remember_deleted_ids AFTER DELETE ON public.thinking_sessions REFERENCING OLD TABLE AS deleted_rows FOR EACH STATEMENT EXECUTE FUNCTION public.remember_deleted_ids();


--
-- Name: thoughts remember_deleted_ids; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER remember_deleted_ids AFTER DELETE ON public.thoughts REFERENCING OLD TABLE AS deleted_rows FOR EACH STATEMENT EXECUTE FUNCTION public.remember_deleted_ids();


--
-- Name: chat_nodes remember_deleted_keys; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER remember_deleted_keys AFTER DELETE ON public.chat_nodes REFERENCING OLD TABLE AS deleted_rows FOR EACH STATEMENT EXECUTE FUNCTION public.remember_deleted_keys();


--
-- Name: conversations remember_deleted_keys; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER remember_deleted_keys AFTER DELETE ON public.conversations REFERENCING OLD TABLE AS deleted_rows FOR EACH STATEMENT EXECUTE FUNCTION public.remember_deleted_keys();


--
-- Name: message_versions remember_deleted_keys; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER remember_deleted_keys AFTER DELETE ON public.message_versions REFERENCING OLD TABLE AS deleted_rows FOR EACH STATEMENT EXECUTE FUNCTION public.remember_deleted_keys();


--
-- Name: thinking_sessions remember_deleted_keys; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER remember_deleted_keys AFTER DELETE ON public.thinking_sessions REFERENCING OLD TABLE AS deleted_rows FOR EACH STATEMENT EXECUTE FUNCTION public.remember_deleted_keys();


--
-- Name: chat_nodes require_same_conversation; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER require_same_conversation AFTER INSERT ON public.chat_nodes REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.require_same_conversation();


--
-- Name: message_versions require_same_conversation; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER require_same_conversation AFTER INSERT ON public.message_versions REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.require_same_conversation();


--
-- Name: api_keys api_keys_created_by_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_created_by_fkey FOREIGN KEY (created_by) REFERENCES public.users(id) ON DELETE SET NULL;


--
-- Name: api_keys api_keys_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: chat_nodes chat_nodes_conversation_id_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chat_nodes
    ADD CONSTRAINT chat_nodes_conversation_id_user_id_fkey FOREIGN KEY (conversation_id, user_id) REFERENCES public.conversations(id, user_id) ON DELETE CASCADE;


--
-- Name: chat_nodes chat_nodes_parent_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chat_nodes
    ADD CONSTRAINT chat_nodes_parent_id_fkey FOREIGN KEY (parent_id) REFERENCES public.chat_nodes(id) NOT VALID;


--
-- Name: conversation_terms conversation_terms_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.conversation_terms
    ADD CONSTRAINT conversation_terms_id_fkey FOREIGN KEY (id) REFERENCES public.conversations(id) ON DELETE CASCADE;


--
-- Name: conversations conversations_data_source_id_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_data_source_id_user_id_fkey FOREIGN KEY (data_source_id, user_id) REFERENCES public.data_sources(id, user_id);


--
-- Name: data_sources data_sources_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.data_sources
    ADD CONSTRAINT data_sources_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: feedback feedback_version_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT feedback_version_id_fkey FOREIGN KEY (version_id) REFERENCES public.message_versions(id) ON DELETE CASCADE;


--
-- Name: file_contents file_contents_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.file_contents
    ADD CONSTRAINT file_contents_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: file_uses file_uses_file; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.file_uses
    ADD CONSTRAINT file_uses_file FOREIGN KEY (file_id, user_id) REFERENCES public.files(id, user_id);


--
-- Name: file_uses file_uses_version_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.file_uses
    ADD CONSTRAINT file_uses_version_id_fkey FOREIGN KEY (version_id) REFERENCES public.message_versions(id) ON DELETE CASCADE;


--
-- Name: files files_content_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.files
    ADD CONSTRAINT files_content_id_fkey FOREIGN KEY (content_id) REFERENCES public.file_contents(id);


--
-- Name: jobs jobs_session_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.thinking_sessions(id) ON DELETE CASCADE;


--
-- Name: mcp_connections mcp_connections_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mcp_connections
    ADD CONSTRAINT mcp_connections_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: message_versions message_versions_node_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.message_versions
    ADD CONSTRAINT message_versions_node_id_fkey FOREIGN KEY (node_id) REFERENCES public.chat_nodes(id) ON DELETE CASCADE NOT VALID;


--
-- Name: reply_requests reply_requests_version_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reply_requests
    ADD CONSTRAINT reply_requests_version_id_fkey FOREIGN KEY (version_id) REFERENCES public.message_versions(id) ON DELETE CASCADE;


--
-- Name: session_terms session_terms_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.session_terms
    ADD CONSTRAINT session_terms_id_fkey FOREIGN KEY (id) REFERENCES public.thinking_sessions(id) ON DELETE CASCADE;


--
-- Name: thinking_sessions thinking_sessions_client_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.thinking_sessions
    ADD CONSTRAINT thinking_sessions_client_user_id_fkey FOREIGN KEY (client_user_id) REFERENCES public.users(id);


--
-- Name: thinking_sessions thinking_sessions_parent_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.thinking_sessions
    ADD CONSTRAINT thinking_sessions_parent_id_fkey FOREIGN KEY (parent_id) REFERENCES public.thinking_sessions(id) ON DELETE SET NULL NOT VALID;


--
-- Name: thinking_sessions thinking_sessions_version_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.thinking_sessions
    ADD CONSTRAINT thinking_sessions_version_id_fkey FOREIGN KEY (version_id) REFERENCES public.message_versions(id);


--
-- Name: thoughts thoughts_session_id_revises_thought_number_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.thoughts
    ADD CONSTRAINT thoughts_session_id_revises_thought_number_fkey FOREIGN KEY (session_id, revises_thought_number) REFERENCES public.thoughts(session_id, thought_number);


--
-- Name: thoughts thoughts_session_id_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.thoughts
    ADD CONSTRAINT thoughts_session_id_user_id_fkey FOREIGN KEY (session_id, user_id) REFERENCES public.thinking_sessions(id, client_user_id) ON DELETE CASCADE;


--
-- Name: tool_results tool_results_version_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tool_results
    ADD CONSTRAINT tool_results_version_id_fkey FOREIGN KEY (version_id) REFERENCES public.message_versions(id) ON DELETE CASCADE;


--
-- Name: usage_entries usage_entries_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.usage_entries
    ADD CONSTRAINT usage_entries_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE SET NULL;


--
-- Name: version_chunks version_chunks_version_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.version_chunks
    ADD CONSTRAINT version_chunks_version_id_fkey FOREIGN KEY (version_id) REFERENCES public.message_versions(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


