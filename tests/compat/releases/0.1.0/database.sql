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
-- Name: claim_id(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.claim_id() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(1953000002, uuid_hash(NEW.id));
    IF EXISTS (SELECT FROM objects WHERE id = NEW.id) THEN
        RAISE unique_violation USING MESSAGE = 'the id is taken', CONSTRAINT = 'objects_id';
    END IF;
    RETURN NEW;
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
-- Name: random_event_tag(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.random_event_tag() RETURNS bigint
    LANGUAGE sql
    AS $$
    SELECT uuid_hash_extended(gen_random_uuid(), 0)
$$;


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


SET default_table_access_method = heap;

--
-- Name: background_jobs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.background_jobs (
    name text NOT NULL,
    started_at timestamp with time zone NOT NULL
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
    CONSTRAINT message_versions_check CHECK (((plain_text IS NULL) <> (parts IS NULL))),
    CONSTRAINT message_versions_check1 CHECK (((deadline IS NOT NULL) = (status = ANY (ARRAY['STREAMING'::text, 'AWAITING_TOOLS'::text])))),
    CONSTRAINT message_versions_check2 CHECK (((folded_count <= chunk_count) AND ((deadline IS NOT NULL) OR (folded_count = chunk_count)))),
    CONSTRAINT message_versions_input_tokens_check CHECK ((input_tokens >= 0)),
    CONSTRAINT message_versions_metadata_check CHECK ((jsonb_typeof(metadata) = 'object'::text)),
    CONSTRAINT message_versions_output_tokens_check CHECK ((output_tokens >= 0)),
    CONSTRAINT message_versions_parts_check CHECK ((jsonb_typeof(parts) = 'array'::text)),
    CONSTRAINT message_versions_status_check CHECK ((status = ANY (ARRAY['STREAMING'::text, 'AWAITING_TOOLS'::text, 'COMPLETE'::text, 'CANCELLED'::text, 'FAILED'::text])))
);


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
    CONSTRAINT thinking_sessions_check CHECK (((status = 'active'::text) = (completed_at IS NULL))),
    CONSTRAINT thinking_sessions_check1 CHECK (((status = 'completed'::text) = (final_answer IS NOT NULL))),
    CONSTRAINT thinking_sessions_check2 CHECK (((job_id IS NULL) = (job_key IS NULL))),
    CONSTRAINT thinking_sessions_check3 CHECK ((num_nulls(version_id, conversation_id, data_source_id) = ANY (ARRAY[0, 3]))),
    CONSTRAINT thinking_sessions_estimated_total_thoughts_check CHECK ((estimated_total_thoughts > 0)),
    CONSTRAINT thinking_sessions_metadata_check CHECK ((jsonb_typeof(metadata) = 'object'::text)),
    CONSTRAINT thinking_sessions_status_check CHECK ((status = ANY (ARRAY['active'::text, 'completed'::text, 'abandoned'::text])))
)
WITH (fillfactor='80');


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
    subject text NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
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
-- Name: search_progress; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.search_progress (
    only_row boolean DEFAULT true NOT NULL,
    "position" bigint NOT NULL,
    CONSTRAINT search_progress_only_row_check CHECK (only_row)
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
    bytes integer NOT NULL
);


--
-- Name: storage_progress; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.storage_progress (
    only_row boolean DEFAULT true NOT NULL,
    "position" bigint NOT NULL,
    CONSTRAINT storage_progress_only_row_check CHECK (only_row)
);


--
-- Name: storage_shares; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.storage_shares (
    id uuid NOT NULL,
    bytes bigint NOT NULL
);


--
-- Name: storage_totals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.storage_totals (
    user_id uuid NOT NULL,
    bytes bigint NOT NULL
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
-- Name: webhook_deliveries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.webhook_deliveries (
    session_id uuid NOT NULL,
    user_id uuid NOT NULL,
    message_id uuid DEFAULT gen_random_uuid() NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Data for Name: background_jobs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.background_jobs (name, started_at) VALUES
	('prune-events', '2026-12-25 18:01:46.634882+00'),
	('count-storage', '2026-12-25 18:01:46.652848+00'),
	('expire-abandoned-sessions', '2026-12-25 18:01:46.655176+00'),
	('forget-deleted-ids', '2026-12-25 18:01:46.655401+00'),
	('prune-chunks', '2026-12-25 18:01:46.66746+00'),
	('fail-overdue-versions', '2026-12-25 18:01:46.680987+00'),
	('expire-mcp-connections', '2026-12-25 18:01:46.681511+00');


--
-- Data for Name: chat_nodes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chat_nodes (id, user_id, conversation_id, external_id, kind, role, parent_id, depth, sequence, "position", on_world_line, left_at_revision, hidden, pinned, version_count, metadata, bookmark_position, bookmark_label, bookmarked_at, created_at, request_hash) VALUES
	('01a2ae5d-b5f2-7c37-9107-ee49f29e837d', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ae5d-b5e9-7921-a1cd-63669cd9ff23', NULL, 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 18:01:46.741557+00', NULL),
	('01a2ae5d-b67c-7612-9812-05bdf63970a7', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', NULL, 'MESSAGE', 'USER', '8181aeb4-1b9c-4075-a0fd-908db3f6d060', 1, 3, 3, false, 6, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 18:01:46.879791+00', NULL),
	('8181aeb4-1b9c-4075-a0fd-908db3f6d060', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', NULL, 'MESSAGE', 'SYSTEM', NULL, 0, 1, 1, false, 7, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 18:01:46.853926+00', '\xcca4d703768d70a28e6ab3535705e671'),
	('01a2ae5d-b672-7728-bb73-304c473ba5b9', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', NULL, 'MESSAGE', 'USER', '8181aeb4-1b9c-4075-a0fd-908db3f6d060', 1, 2, 2, false, 7, false, false, 1, '{}', 7, NULL, '2026-12-25 18:01:46.90679+00', '2026-12-25 18:01:46.868718+00', NULL),
	('8c265579-c7fe-4aae-a460-7a1fbba268d1', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'MESSAGE', 'USER', NULL, 0, 4, 4, true, 0, false, true, 1, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', NULL, NULL, NULL, '2026-12-25 18:01:46.908997+00', '\xfbff7cc9bcc2488fd09753961a4c4b09'),
	('5ada0811-0d21-4c6a-a93b-89617f15fc70', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', 'answer', 'MESSAGE', 'ASSISTANT', '8c265579-c7fe-4aae-a460-7a1fbba268d1', 1, 5, 5, true, 0, false, false, 2, '{}', 13, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '2026-12-25 18:01:46.987559+00', '2026-12-25 18:01:46.933116+00', '\x8f7788c16fee0b7a88224429efadf148'),
	('01a2ae5d-b6f0-774d-8ee6-1321189375cf', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', NULL, 'MESSAGE', 'USER', '5ada0811-0d21-4c6a-a93b-89617f15fc70', 2, 6, 6, false, 15, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 18:01:46.995253+00', NULL),
	('cbb5ef6d-86d0-4a51-afed-4cc3225fb472', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', NULL, 'MESSAGE', 'USER', '5ada0811-0d21-4c6a-a93b-89617f15fc70', 2, 7, 7, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 18:01:47.005118+00', '\xfb40aa28f298e057b3a6ec709ee80e77'),
	('86ddb303-9573-4a1c-b262-839e57909959', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', NULL, 'SEPARATOR', NULL, 'cbb5ef6d-86d0-4a51-afed-4cc3225fb472', 3, 8, 8, true, 0, false, false, 0, '{}', NULL, NULL, NULL, '2026-12-25 18:01:47.014018+00', '\x7cb3e844670777ea981e583d4dce3a14'),
	('01a2ae5d-b70a-783a-91c0-da124a7e9199', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', NULL, 'MESSAGE', 'USER', '86ddb303-9573-4a1c-b262-839e57909959', 4, 9, 9, true, 0, true, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 18:01:47.020206+00', NULL),
	('01a2ae5d-b718-7f19-b995-e8fbd33aba97', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', NULL, 'MESSAGE', 'USER', '01a2ae5d-b70a-783a-91c0-da124a7e9199', 5, 10, 10, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 18:01:47.03531+00', NULL),
	('01a2ae5d-b725-78ad-a061-0352b8b2b78e', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '9eec6911-132c-4c31-9a9b-210c0d3ab4b3', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, true, 1, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', NULL, NULL, NULL, '2026-12-25 18:01:46.908997+00', NULL),
	('01a2ae5d-b725-78b7-ac9c-09ca2a7f198d', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '9eec6911-132c-4c31-9a9b-210c0d3ab4b3', 'answer', 'MESSAGE', 'ASSISTANT', '01a2ae5d-b725-78ad-a061-0352b8b2b78e', 1, 2, 2, true, 0, false, false, 2, '{}', -1, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '2026-12-25 18:01:46.987559+00', '2026-12-25 18:01:46.933116+00', NULL),
	('01a2ae5d-b73c-742f-bfc1-237838b6d6ec', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b736-7363-b85a-844390242199', NULL, 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 18:01:47.070596+00', NULL),
	('97554874-39cd-49d1-b953-d8e99a03df04', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b74a-7560-ab67-b546caf57028', NULL, 'MESSAGE', 'ASSISTANT', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 18:01:47.093053+00', '\xcb61cf5776f1a795e6c53eb06f19c2a5'),
	('e68d7c4e-63d1-4ed7-be0d-0657df5511a0', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b74a-7560-ab67-b546caf57028', NULL, 'MESSAGE', 'ASSISTANT', '97554874-39cd-49d1-b953-d8e99a03df04', 1, 2, 2, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 18:01:47.157843+00', '\xf2d8d12a305a9f588638abdeadf2157b'),
	('21de4e48-434d-4518-8fb8-d76ab491721e', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b74a-7560-ab67-b546caf57028', NULL, 'MESSAGE', 'ASSISTANT', 'e68d7c4e-63d1-4ed7-be0d-0657df5511a0', 2, 3, 3, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 18:01:47.205797+00', '\x6527a14454507a2ccd8b341823bed910');


--
-- Data for Name: conversations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.conversations (id, user_id, data_source_id, external_id, revision, title, title_source, system_prompt, tags, pinned, archived, metadata, leaf_id, path_length, node_count, last_sequence, created_at, last_activity_at, request_hash) VALUES
	('01a2ae5d-b5e9-7921-a1cd-63669cd9ff23', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ae5d-b5cf-703b-837d-0affe000dbd0', NULL, 2, 'Kept apart', 'EXCERPT', NULL, '[]', false, false, '{}', '01a2ae5d-b5f2-7c37-9107-ee49f29e837d', 1, 1, 1, '2026-12-25 18:01:46.734053+00', '2026-12-25 18:01:46.741557+00', NULL),
	('9eec6911-132c-4c31-9a9b-210c0d3ab4b3', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', NULL, 1, 'A fork', 'USER', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '["tides", "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"]', false, false, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '01a2ae5d-b725-78b7-ac9c-09ca2a7f198d', 2, 2, 2, '2026-12-25 18:01:47.045855+00', '2026-12-25 18:01:47.045855+00', '\xa0162ce5d809f8e0c83c7ac2713d951d'),
	('01a2ae5d-b72f-79d0-9efc-83cb0b38d536', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', NULL, 1, 'New conversation', 'NONE', NULL, '[]', false, false, '{}', NULL, 0, 0, 0, '2026-12-25 18:01:47.056991+00', '2026-12-25 18:01:47.056991+00', NULL),
	('01a2ae5d-b736-7363-b85a-844390242199', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', NULL, 3, 'A title is made from this', 'EXCERPT', NULL, '[]', false, true, '{}', '01a2ae5d-b73c-742f-bfc1-237838b6d6ec', 1, 1, 1, '2026-12-25 18:01:47.063297+00', '2026-12-25 18:01:47.070596+00', NULL),
	('01a2ae5d-b74a-7560-ab67-b546caf57028', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', NULL, 10, 'New conversation', 'NONE', NULL, '[]', false, false, '{}', '21de4e48-434d-4518-8fb8-d76ab491721e', 3, 3, 3, '2026-12-25 18:01:47.084894+00', '2026-12-25 18:01:47.205797+00', NULL),
	('095cf37e-17ca-43e4-b15f-81a7c3d04243', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 21, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'USER', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '["tides", "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"]', true, false, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '01a2ae5d-b718-7f19-b995-e8fbd33aba97', 6, 10, 11, '2026-12-25 18:01:46.834563+00', '2026-12-25 18:01:47.298347+00', '\xf8b266a3df55a551546c63f30f8b20e4');


--
-- Data for Name: data_sources; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.data_sources (id, user_id, name, is_default, metadata, created_at, request_hash) VALUES
	('01a2ae5d-b5bc-7b01-8c7a-4092e627995a', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', 'Default', true, '{}', '2026-12-25 18:01:46.692465+00', NULL),
	('01a2ae5d-b5cf-703b-837d-0affe000dbd0', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', 'Default', true, '{}', '2026-12-25 18:01:46.704966+00', NULL),
	('89718fd1-f4f5-47d4-9c98-a70b6ba64732', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', false, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 18:01:46.819552+00', '\xa415e9d890536b7166ae458809401ee1');


--
-- Data for Name: deleted_ids; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.deleted_ids (id, deleted_at) VALUES
	('0bf536e8-7640-4c19-a4ae-4c97f0d4dd88', '2026-12-25 18:01:47.262405+00'),
	('f29872e0-0f70-45a7-a0e8-5d881b62ccbe', '2026-12-25 18:01:47.275511+00'),
	('f1a3a8f7-385f-4557-b5bd-3ae81a431d43', '2026-12-25 18:01:47.290758+00'),
	('ff150b7a-fdc5-482c-aaeb-866bdcc272d1', '2026-12-25 18:01:47.31282+00'),
	('01a2ae5d-b81f-74eb-b02c-0b230265c3d0', '2026-12-25 18:01:47.314444+00');


--
-- Data for Name: deleted_keys; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.deleted_keys (conversation_id, user_id, digest) VALUES
	('095cf37e-17ca-43e4-b15f-81a7c3d04243', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '\xeb61bfdcf7321320505f6d4f4ff0b48cf34c483f8bec130edd2ee7c39461f994');


--
-- Data for Name: event_floor; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_floor (only_row, "position", tag) VALUES
	(true, 0, -8631321161484476029);


--
-- Data for Name: event_log; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_log ("position", tag, outbox_id, kind, user_id, object_id, session_id, job_key, conversation_id, data_source_id, details, occurred_at) VALUES
	(1, 8995158682358633104, 1, 'SESSION_CREATED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ae5d-b5d3-765b-82ba-81a903a04665', '01a2ae5d-b5d3-765b-82ba-81a903a04665', NULL, NULL, NULL, '{}', '2026-12-25 18:01:46.713447+00'),
	(2, 6656982466736170047, 2, 'THOUGHT_ADDED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ae5d-b5dd-790c-8784-17eaca8e5f94', '01a2ae5d-b5d3-765b-82ba-81a903a04665', NULL, NULL, NULL, '{}', '2026-12-25 18:01:46.724183+00'),
	(3, -296172193121770382, 3, 'CONVERSATION_CREATED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ae5d-b5e9-7921-a1cd-63669cd9ff23', NULL, NULL, '01a2ae5d-b5e9-7921-a1cd-63669cd9ff23', '01a2ae5d-b5cf-703b-837d-0affe000dbd0', '{}', '2026-12-25 18:01:46.735607+00'),
	(4, 7364551966830072075, 4, 'NODE_ADDED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ae5d-b5f2-7c37-9107-ee49f29e837d', NULL, NULL, '01a2ae5d-b5e9-7921-a1cd-63669cd9ff23', '01a2ae5d-b5cf-703b-837d-0affe000dbd0', '{}', '2026-12-25 18:01:46.744792+00'),
	(5, 7364551966830072075, 5, 'CONVERSATION_UPDATED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ae5d-b5e9-7921-a1cd-63669cd9ff23', NULL, NULL, '01a2ae5d-b5e9-7921-a1cd-63669cd9ff23', '01a2ae5d-b5cf-703b-837d-0affe000dbd0', '{}', '2026-12-25 18:01:46.744807+00'),
	(6, -8078293021731549011, 6, 'SESSION_CREATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '1add3d3b-6353-4cf8-9f89-a3b208c2762f', '1add3d3b-6353-4cf8-9f89-a3b208c2762f', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2026-12-25 18:01:46.756891+00'),
	(7, -4548555828883426656, 7, 'THOUGHT_ADDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '788edd22-0096-461e-8464-4c551aef74c6', '1add3d3b-6353-4cf8-9f89-a3b208c2762f', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2026-12-25 18:01:46.763178+00'),
	(8, 5505120635017425041, 8, 'THOUGHT_ADDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b611-7d32-986b-6aa139c914f4', '1add3d3b-6353-4cf8-9f89-a3b208c2762f', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2026-12-25 18:01:46.77142+00'),
	(9, -3688960798758140062, 9, 'THOUGHT_ADDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '9c92b02c-24b1-4335-9257-d1c260bd3d4f', '1add3d3b-6353-4cf8-9f89-a3b208c2762f', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2026-12-25 18:01:46.775453+00'),
	(10, 8236494033464773460, 10, 'SESSION_CREATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '5a109266-1871-4982-8a29-4e8501820ff5', '5a109266-1871-4982-8a29-4e8501820ff5', NULL, NULL, NULL, '{}', '2026-12-25 18:01:46.780917+00'),
	(11, 1074859779137654868, 11, 'THOUGHT_ADDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '1ff95e93-cb77-41f9-8860-a156a96c5372', '5a109266-1871-4982-8a29-4e8501820ff5', NULL, NULL, NULL, '{}', '2026-12-25 18:01:46.783767+00'),
	(12, -5769068390805538799, 12, 'SESSION_CLOSED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '5a109266-1871-4982-8a29-4e8501820ff5', '5a109266-1871-4982-8a29-4e8501820ff5', NULL, NULL, NULL, '{}', '2026-12-25 18:01:46.789551+00'),
	(13, 2328735255296716760, 13, 'SESSION_CREATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b627-7898-a43b-b0a458dad595', '01a2ae5d-b627-7898-a43b-b0a458dad595', NULL, NULL, NULL, '{}', '2026-12-25 18:01:46.79416+00'),
	(14, -1142337716974720284, 14, 'SESSION_CLOSED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b627-7898-a43b-b0a458dad595', '01a2ae5d-b627-7898-a43b-b0a458dad595', NULL, NULL, NULL, '{}', '2026-12-25 18:01:46.800856+00'),
	(15, -7065064724005490888, 15, 'SESSION_CREATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b633-739d-a2b6-23a3df209536', '01a2ae5d-b633-739d-a2b6-23a3df209536', 'f90bd0c3-f370-528e-bcdd-36cba1ea591b', NULL, NULL, '{}', '2026-12-25 18:01:46.804997+00'),
	(16, -7033554628772081394, 16, 'SESSION_CLOSED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b633-739d-a2b6-23a3df209536', '01a2ae5d-b633-739d-a2b6-23a3df209536', 'f90bd0c3-f370-528e-bcdd-36cba1ea591b', NULL, NULL, '{}', '2026-12-25 18:01:46.810394+00'),
	(17, 3914762466425108191, 17, 'DATA_SOURCE_CHANGED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', NULL, NULL, NULL, '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{}', '2026-12-25 18:01:46.821496+00'),
	(18, 8348533218901478102, 18, 'DATA_SOURCE_CHANGED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', NULL, NULL, NULL, '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{}', '2026-12-25 18:01:46.828996+00'),
	(19, 104247862244989164, 19, 'CONVERSATION_CREATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', NULL, NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{}', '2026-12-25 18:01:46.837033+00'),
	(20, -543820762999543820, 20, 'CONVERSATION_UPDATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', NULL, NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{}', '2026-12-25 18:01:46.844596+00'),
	(21, 2374680458995886031, 21, 'NODE_ADDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '8181aeb4-1b9c-4075-a0fd-908db3f6d060', NULL, NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{}', '2026-12-25 18:01:46.863002+00'),
	(22, -5433050429425434302, 22, 'NODE_ADDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b672-7728-bb73-304c473ba5b9', NULL, NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{}', '2026-12-25 18:01:46.872158+00'),
	(23, -903453324933609463, 23, 'NODE_ADDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b67c-7612-9812-05bdf63970a7', NULL, NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{}', '2026-12-25 18:01:46.885156+00'),
	(24, -903453324933609463, 24, 'WORLD_LINE_SWITCHED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', NULL, NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{"leafId": "01a2ae5d-b67c-7612-9812-05bdf63970a7", "previousLeafId": "01a2ae5d-b672-7728-bb73-304c473ba5b9"}', '2026-12-25 18:01:46.885174+00'),
	(25, 8122982723222359223, 25, 'WORLD_LINE_SWITCHED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', NULL, NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{"leafId": "01a2ae5d-b672-7728-bb73-304c473ba5b9", "previousLeafId": "01a2ae5d-b67c-7612-9812-05bdf63970a7"}', '2026-12-25 18:01:46.89705+00'),
	(26, -4586697253419494379, 26, 'NODE_ADDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '8c265579-c7fe-4aae-a460-7a1fbba268d1', NULL, NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{}', '2026-12-25 18:01:46.917445+00'),
	(27, -4586697253419494379, 27, 'WORLD_LINE_SWITCHED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', NULL, NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{"leafId": "8c265579-c7fe-4aae-a460-7a1fbba268d1", "previousLeafId": "01a2ae5d-b672-7728-bb73-304c473ba5b9"}', '2026-12-25 18:01:46.917534+00'),
	(28, -4586697253419494379, 28, 'CONVERSATION_UPDATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', NULL, NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{}', '2026-12-25 18:01:46.91754+00'),
	(29, -7469917462356516598, 29, 'NODE_UPDATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '8c265579-c7fe-4aae-a460-7a1fbba268d1', NULL, NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{}', '2026-12-25 18:01:46.926126+00'),
	(30, -6684699483922206102, 30, 'NODE_ADDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '5ada0811-0d21-4c6a-a93b-89617f15fc70', NULL, NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{}', '2026-12-25 18:01:46.939213+00'),
	(31, 6713228393078772024, 31, 'SESSION_CREATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '0144535d-57fc-468f-a8ef-9bc5244e50c3', '0144535d-57fc-468f-a8ef-9bc5244e50c3', NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{}', '2026-12-25 18:01:46.947685+00'),
	(32, -6407609511381853377, 32, 'THOUGHT_ADDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b6c6-72f7-8ada-9294e69f7eb9', '0144535d-57fc-468f-a8ef-9bc5244e50c3', NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{}', '2026-12-25 18:01:46.952736+00'),
	(33, 5675847978690865012, 33, 'VERSION_ADDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '77a74436-3dc6-42da-a9fc-89abfc45a78a', NULL, NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{}', '2026-12-25 18:01:46.963992+00'),
	(34, 5675847978690865012, 34, 'NODE_UPDATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '5ada0811-0d21-4c6a-a93b-89617f15fc70', NULL, NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{}', '2026-12-25 18:01:46.964009+00'),
	(35, 2371561061435304245, 35, 'VERSION_UPDATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '77a74436-3dc6-42da-a9fc-89abfc45a78a', NULL, NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{}', '2026-12-25 18:01:46.971491+00'),
	(36, 6990997336106510059, 36, 'NODE_UPDATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '5ada0811-0d21-4c6a-a93b-89617f15fc70', NULL, NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{}', '2026-12-25 18:01:46.980918+00'),
	(37, 2482512017711009584, 37, 'CONVERSATION_UPDATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', NULL, NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{}', '2026-12-25 18:01:46.988964+00'),
	(38, -5453668189004284005, 38, 'NODE_ADDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b6f0-774d-8ee6-1321189375cf', NULL, NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{}', '2026-12-25 18:01:46.998838+00'),
	(39, 7499657275844068534, 39, 'NODE_ADDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', 'cbb5ef6d-86d0-4a51-afed-4cc3225fb472', NULL, NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{}', '2026-12-25 18:01:47.009154+00'),
	(40, 7499657275844068534, 40, 'WORLD_LINE_SWITCHED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', NULL, NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{"leafId": "cbb5ef6d-86d0-4a51-afed-4cc3225fb472", "previousLeafId": "01a2ae5d-b6f0-774d-8ee6-1321189375cf"}', '2026-12-25 18:01:47.009172+00'),
	(41, 4027256791596570753, 41, 'NODE_ADDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '86ddb303-9573-4a1c-b262-839e57909959', NULL, NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{}', '2026-12-25 18:01:47.015849+00'),
	(42, 2479559241793077992, 42, 'NODE_ADDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b70a-783a-91c0-da124a7e9199', NULL, NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{}', '2026-12-25 18:01:47.022198+00'),
	(43, 4225731847353566699, 43, 'NODE_UPDATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b70a-783a-91c0-da124a7e9199', NULL, NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{}', '2026-12-25 18:01:47.030047+00'),
	(44, -6284758565185229754, 44, 'NODE_ADDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b718-7f19-b995-e8fbd33aba97', NULL, NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{}', '2026-12-25 18:01:47.037141+00'),
	(45, -4588544213836950717, 45, 'CONVERSATION_CREATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '9eec6911-132c-4c31-9a9b-210c0d3ab4b3', NULL, NULL, '9eec6911-132c-4c31-9a9b-210c0d3ab4b3', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{}', '2026-12-25 18:01:47.052429+00'),
	(46, 3469069094861796421, 46, 'CONVERSATION_CREATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b72f-79d0-9efc-83cb0b38d536', NULL, NULL, '01a2ae5d-b72f-79d0-9efc-83cb0b38d536', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', '{}', '2026-12-25 18:01:47.058451+00'),
	(47, -6145214603477247250, 47, 'CONVERSATION_CREATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b736-7363-b85a-844390242199', NULL, NULL, '01a2ae5d-b736-7363-b85a-844390242199', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', '{}', '2026-12-25 18:01:47.064349+00'),
	(48, -4340359602339378260, 48, 'NODE_ADDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b73c-742f-bfc1-237838b6d6ec', NULL, NULL, '01a2ae5d-b736-7363-b85a-844390242199', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', '{}', '2026-12-25 18:01:47.073174+00'),
	(49, -4340359602339378260, 49, 'CONVERSATION_UPDATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b736-7363-b85a-844390242199', NULL, NULL, '01a2ae5d-b736-7363-b85a-844390242199', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', '{}', '2026-12-25 18:01:47.073195+00'),
	(50, -7473166654418089948, 50, 'CONVERSATION_UPDATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b736-7363-b85a-844390242199', NULL, NULL, '01a2ae5d-b736-7363-b85a-844390242199', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', '{}', '2026-12-25 18:01:47.079556+00'),
	(51, -4550939326652110132, 51, 'CONVERSATION_CREATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b74a-7560-ab67-b546caf57028', NULL, NULL, '01a2ae5d-b74a-7560-ab67-b546caf57028', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', '{}', '2026-12-25 18:01:47.086476+00'),
	(52, -3271565156307693511, 52, 'NODE_ADDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '97554874-39cd-49d1-b953-d8e99a03df04', NULL, NULL, '01a2ae5d-b74a-7560-ab67-b546caf57028', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', '{}', '2026-12-25 18:01:47.100439+00'),
	(53, 6834178064181048587, 53, 'CHUNK_APPENDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b766-7bf0-8c55-164406205a91', NULL, NULL, '01a2ae5d-b74a-7560-ab67-b546caf57028', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', '{}', '2026-12-25 18:01:47.114544+00'),
	(55, -9166926610938544260, 55, 'CHUNK_APPENDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b77e-7a0e-8a4a-0342dfcd9dae', NULL, NULL, '01a2ae5d-b74a-7560-ab67-b546caf57028', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', '{}', '2026-12-25 18:01:47.136236+00'),
	(60, 955190822283597056, 60, 'CHUNK_APPENDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b7a4-75a1-910a-6bffd1212b91', NULL, NULL, '01a2ae5d-b74a-7560-ab67-b546caf57028', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', '{}', '2026-12-25 18:01:47.173777+00'),
	(61, 4790572895823186925, 61, 'CHUNK_APPENDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b7ad-7309-b71b-fc3a63d719e0', NULL, NULL, '01a2ae5d-b74a-7560-ab67-b546caf57028', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', '{}', '2026-12-25 18:01:47.182294+00'),
	(67, 3623694117953853089, 67, 'CHUNK_APPENDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b7de-7926-8efd-29d5c2eb793b', NULL, NULL, '01a2ae5d-b74a-7560-ab67-b546caf57028', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', '{}', '2026-12-25 18:01:47.231696+00'),
	(68, 129205749744588149, 68, 'VERSION_UPDATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '1fa037f2-e63d-4829-ae72-5a4d25095406', NULL, NULL, '01a2ae5d-b74a-7560-ab67-b546caf57028', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', '{}', '2026-12-25 18:01:47.241606+00'),
	(69, -32682194356832077, 69, 'VERSION_UPDATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '1fa037f2-e63d-4829-ae72-5a4d25095406', NULL, NULL, '01a2ae5d-b74a-7560-ab67-b546caf57028', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', '{}', '2026-12-25 18:01:47.251036+00'),
	(71, 3353837753908424568, 71, 'SESSION_DELETED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '0bf536e8-7640-4c19-a4ae-4c97f0d4dd88', '0bf536e8-7640-4c19-a4ae-4c97f0d4dd88', NULL, NULL, NULL, '{}', '2026-12-25 18:01:47.263706+00'),
	(73, -1826065699728338609, 73, 'CONVERSATION_DELETED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', 'f29872e0-0f70-45a7-a0e8-5d881b62ccbe', NULL, NULL, 'f29872e0-0f70-45a7-a0e8-5d881b62ccbe', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', '{}', '2026-12-25 18:01:47.276866+00'),
	(77, 782834268369858044, 77, 'NODES_DELETED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', NULL, NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{"nodeIds": ["ff150b7a-fdc5-482c-aaeb-866bdcc272d1"]}', '2026-12-25 18:01:47.317604+00'),
	(78, 782834268369858044, 78, 'WORLD_LINE_SWITCHED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', NULL, NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{"leafId": "01a2ae5d-b718-7f19-b995-e8fbd33aba97", "previousLeafId": "ff150b7a-fdc5-482c-aaeb-866bdcc272d1"}', '2026-12-25 18:01:47.317623+00'),
	(79, 5082202592214114184, 79, 'SESSION_CREATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b839-730c-b4a8-f05f68fa3215', '01a2ae5d-b839-730c-b4a8-f05f68fa3215', NULL, NULL, NULL, '{}', '2026-12-25 18:01:47.322679+00'),
	(54, -7090019033622787047, 54, 'CHUNK_APPENDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b771-7600-915c-3bb792ad243a', NULL, NULL, '01a2ae5d-b74a-7560-ab67-b546caf57028', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', '{}', '2026-12-25 18:01:47.123053+00'),
	(56, -4349347311841238150, 56, 'VERSION_UPDATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '5cb59d71-a36d-4e68-abfa-ced4e3c29f0c', NULL, NULL, '01a2ae5d-b74a-7560-ab67-b546caf57028', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', '{}', '2026-12-25 18:01:47.14551+00'),
	(57, -6740581047285758414, 57, 'VERSION_UPDATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '5cb59d71-a36d-4e68-abfa-ced4e3c29f0c', NULL, NULL, '01a2ae5d-b74a-7560-ab67-b546caf57028', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', '{}', '2026-12-25 18:01:47.153782+00'),
	(58, 6272143808731994808, 58, 'NODE_ADDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', 'e68d7c4e-63d1-4ed7-be0d-0657df5511a0', NULL, NULL, '01a2ae5d-b74a-7560-ab67-b546caf57028', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', '{}', '2026-12-25 18:01:47.161908+00'),
	(59, -6980378715669104448, 59, 'CHUNK_APPENDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b79d-795d-ae08-2c77502cbb9f', NULL, NULL, '01a2ae5d-b74a-7560-ab67-b546caf57028', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', '{}', '2026-12-25 18:01:47.16683+00'),
	(62, -6338218071422158483, 62, 'VERSION_UPDATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '5e7658dc-e8e1-435a-9d5f-16b351249bd4', NULL, NULL, '01a2ae5d-b74a-7560-ab67-b546caf57028', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', '{}', '2026-12-25 18:01:47.190847+00'),
	(63, 2882260903875918321, 63, 'VERSION_UPDATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '5e7658dc-e8e1-435a-9d5f-16b351249bd4', NULL, NULL, '01a2ae5d-b74a-7560-ab67-b546caf57028', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', '{}', '2026-12-25 18:01:47.200176+00'),
	(64, 7552520946769763803, 64, 'NODE_ADDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '21de4e48-434d-4518-8fb8-d76ab491721e', NULL, NULL, '01a2ae5d-b74a-7560-ab67-b546caf57028', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', '{}', '2026-12-25 18:01:47.209805+00'),
	(65, -1267048552254166415, 65, 'CHUNK_APPENDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b7ce-79b5-8452-c9b9511aa260', NULL, NULL, '01a2ae5d-b74a-7560-ab67-b546caf57028', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', '{}', '2026-12-25 18:01:47.215891+00'),
	(66, 1258416035952149839, 66, 'CHUNK_APPENDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b7d5-7b52-8fee-15571cf30693', NULL, NULL, '01a2ae5d-b74a-7560-ab67-b546caf57028', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', '{}', '2026-12-25 18:01:47.222999+00'),
	(70, 9048369120936876255, 70, 'SESSION_CREATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '0bf536e8-7640-4c19-a4ae-4c97f0d4dd88', '0bf536e8-7640-4c19-a4ae-4c97f0d4dd88', NULL, NULL, NULL, '{}', '2026-12-25 18:01:47.256815+00'),
	(72, 1082464487581558759, 72, 'CONVERSATION_CREATED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', 'f29872e0-0f70-45a7-a0e8-5d881b62ccbe', NULL, NULL, 'f29872e0-0f70-45a7-a0e8-5d881b62ccbe', '01a2ae5d-b5bc-7b01-8c7a-4092e627995a', '{}', '2026-12-25 18:01:47.269993+00'),
	(74, 7445592177392343311, 74, 'DATA_SOURCE_CHANGED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', 'f1a3a8f7-385f-4557-b5bd-3ae81a431d43', NULL, NULL, NULL, 'f1a3a8f7-385f-4557-b5bd-3ae81a431d43', '{}', '2026-12-25 18:01:47.284409+00'),
	(75, -1847139675009162060, 75, 'DATA_SOURCE_CHANGED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', 'f1a3a8f7-385f-4557-b5bd-3ae81a431d43', NULL, NULL, NULL, 'f1a3a8f7-385f-4557-b5bd-3ae81a431d43', '{}', '2026-12-25 18:01:47.291318+00'),
	(76, -4935094448827251329, 76, 'NODE_ADDED', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', 'ff150b7a-fdc5-482c-aaeb-866bdcc272d1', NULL, NULL, '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', '{}', '2026-12-25 18:01:47.302837+00');


--
-- Data for Name: event_outbox; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: mcp_connections; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: message_versions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.message_versions (id, user_id, conversation_id, node_id, "position", is_current, revision, status, error, author, plain_text, parts, input_tokens, output_tokens, metadata, created_at, request_hash, chunk_count, folded_count, part_count, last_part_kind, content_bytes, deadline, run, external_id) VALUES
	('01a2ae5d-b5f2-7c5a-87e0-b53f5e4373be', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ae5d-b5e9-7921-a1cd-63669cd9ff23', '01a2ae5d-b5f2-7c37-9107-ee49f29e837d', 1, true, 1, 'COMPLETE', NULL, NULL, 'Kept apart', NULL, NULL, NULL, '{}', '2026-12-25 18:01:46.741557+00', NULL, 0, 0, 1, 'text', 210, NULL, 0, NULL),
	('01a2ae5d-b664-7442-badd-cc1a3999c749', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', '8181aeb4-1b9c-4075-a0fd-908db3f6d060', 1, true, 1, 'COMPLETE', NULL, NULL, 'Be brief.', NULL, NULL, NULL, '{}', '2026-12-25 18:01:46.853926+00', '\xcca4d703768d70a28e6ab3535705e671', 0, 0, 1, 'text', 209, NULL, 0, NULL),
	('01a2ae5d-b672-7750-ae89-d79d2121c146', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', '01a2ae5d-b672-7728-bb73-304c473ba5b9', 1, true, 1, 'COMPLETE', NULL, NULL, 'When is low tide?', NULL, NULL, NULL, '{}', '2026-12-25 18:01:46.868718+00', NULL, 0, 0, 1, 'text', 217, NULL, 0, NULL),
	('01a2ae5d-b67c-7639-8d78-f527ad89fa7a', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', '01a2ae5d-b67c-7612-9812-05bdf63970a7', 1, true, 1, 'COMPLETE', NULL, NULL, 'When is slack water?', NULL, NULL, NULL, '{}', '2026-12-25 18:01:46.879791+00', NULL, 0, 0, 1, 'text', 220, NULL, 0, NULL),
	('01a2ae5d-b698-7d45-a67c-551934cec318', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', '8c265579-c7fe-4aae-a460-7a1fbba268d1', 1, true, 1, 'COMPLETE', NULL, NULL, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', NULL, NULL, NULL, '{}', '2026-12-25 18:01:46.908997+00', '\xfbff7cc9bcc2488fd09753961a4c4b09', 0, 0, 1, 'text', 304, NULL, 0, NULL),
	('77a74436-3dc6-42da-a9fc-89abfc45a78a', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', '5ada0811-0d21-4c6a-a93b-89617f15fc70', 2, false, 3, 'COMPLETE', NULL, NULL, 'At one o''clock.', NULL, NULL, NULL, '{"edited": true}', '2026-12-25 18:01:46.961267+00', '\x5754b8c2c3eb2c5388e340f923bb083b', 0, 0, 1, 'text', 215, NULL, 0, NULL),
	('9bc3353b-b485-4ffb-9e6d-88295fc1e2be', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', '5ada0811-0d21-4c6a-a93b-89617f15fc70', 1, true, 3, 'COMPLETE', NULL, 'navigator', NULL, '[{"kind": "reasoning", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"signature": "c2lnbmVk"}}, {"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "run_query", "input": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "callId": "succeeded", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED", "metadata": {"ms": 12}}, {"kind": "toolCall", "name": "run_query", "error": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "callId": "failed", "status": "FAILED"}, {"kind": "toolCall", "name": "notify", "step": 2, "callId": "empty", "status": "SUCCEEDED"}, {"kind": "toolCall", "name": "ask_user", "step": 2, "input": "Go on?", "callId": "pending", "status": "PENDING"}, {"url": "data:text/csv,hour%2Cheight", "kind": "attachment", "filename": "tides.csv", "metadata": {"rows": 0}, "mediaType": "text/csv"}, {"data": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "kind": "data", "type": "chart", "metadata": {"width": 2}}]', 120, 45, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 18:01:46.933116+00', '\x8f7788c16fee0b7a88224429efadf148', 0, 0, 8, 'data', 3470, NULL, 0, NULL),
	('01a2ae5d-b6f0-7774-b619-d41d188ed3c2', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', '01a2ae5d-b6f0-774d-8ee6-1321189375cf', 1, true, 1, 'COMPLETE', NULL, NULL, 'A branch that is left', NULL, NULL, NULL, '{}', '2026-12-25 18:01:46.995253+00', NULL, 0, 0, 1, 'text', 221, NULL, 0, NULL),
	('01a2ae5d-b6fa-7570-ba81-530a7dc19baf', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', 'cbb5ef6d-86d0-4a51-afed-4cc3225fb472', 1, true, 1, 'COMPLETE', NULL, NULL, 'Thanks', NULL, NULL, NULL, '{}', '2026-12-25 18:01:47.005118+00', '\xfb40aa28f298e057b3a6ec709ee80e77', 0, 0, 1, 'text', 206, NULL, 0, NULL),
	('01a2ae5d-b70a-7861-8463-f51612a48f3a', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', '01a2ae5d-b70a-783a-91c0-da124a7e9199', 1, true, 1, 'COMPLETE', NULL, NULL, 'Off the record', NULL, NULL, NULL, '{}', '2026-12-25 18:01:47.020206+00', NULL, 0, 0, 1, 'text', 214, NULL, 0, NULL),
	('01a2ae5d-b719-7000-9c99-19d655b3e0cd', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '095cf37e-17ca-43e4-b15f-81a7c3d04243', '01a2ae5d-b718-7f19-b995-e8fbd33aba97', 1, true, 1, 'COMPLETE', NULL, NULL, 'And tomorrow?', NULL, NULL, NULL, '{}', '2026-12-25 18:01:47.03531+00', NULL, 0, 0, 1, 'text', 213, NULL, 0, NULL),
	('01a2ae5d-b728-746d-8167-5ae1a6b5fe0c', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '9eec6911-132c-4c31-9a9b-210c0d3ab4b3', '01a2ae5d-b725-78ad-a061-0352b8b2b78e', 1, true, 1, 'COMPLETE', NULL, NULL, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', NULL, NULL, NULL, '{}', '2026-12-25 18:01:46.908997+00', NULL, 0, 0, 0, '', 0, NULL, 0, NULL),
	('5e7658dc-e8e1-435a-9d5f-16b351249bd4', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b74a-7560-ab67-b546caf57028', 'e68d7c4e-63d1-4ed7-be0d-0657df5511a0', 1, true, 6, 'CANCELLED', NULL, NULL, NULL, '[{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا éNUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED"}]', NULL, NULL, '{}', '2026-12-25 18:01:47.157843+00', '\xf2d8d12a305a9f588638abdeadf2157b', 3, 3, 2, 'toolCall', 1325, NULL, 0, NULL),
	('01a2ae5d-b728-747a-98a4-9848ab0f20cc', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '9eec6911-132c-4c31-9a9b-210c0d3ab4b3', '01a2ae5d-b725-78b7-ac9c-09ca2a7f198d', 1, true, 1, 'COMPLETE', NULL, 'navigator', NULL, '[{"kind": "reasoning", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"signature": "c2lnbmVk"}}, {"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "run_query", "input": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "callId": "succeeded", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED", "metadata": {"ms": 12}}, {"kind": "toolCall", "name": "run_query", "error": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "callId": "failed", "status": "FAILED"}, {"kind": "toolCall", "name": "notify", "step": 2, "callId": "empty", "status": "SUCCEEDED"}, {"kind": "toolCall", "name": "ask_user", "step": 2, "input": "Go on?", "callId": "pending", "status": "PENDING"}, {"url": "data:text/csv,hour%2Cheight", "kind": "attachment", "filename": "tides.csv", "metadata": {"rows": 0}, "mediaType": "text/csv"}, {"data": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "kind": "data", "type": "chart", "metadata": {"width": 2}}]', 120, 45, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 18:01:46.933116+00', NULL, 0, 0, 0, '', 0, NULL, 0, NULL),
	('01a2ae5d-b728-7484-bf90-a9e5a67e4bd5', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '9eec6911-132c-4c31-9a9b-210c0d3ab4b3', '01a2ae5d-b725-78b7-ac9c-09ca2a7f198d', 2, false, 1, 'COMPLETE', NULL, NULL, 'At one o''clock.', NULL, NULL, NULL, '{"edited": true}', '2026-12-25 18:01:46.961267+00', NULL, 0, 0, 0, '', 0, NULL, 0, NULL),
	('01a2ae5d-b73c-74ad-9572-4f196739fabe', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b736-7363-b85a-844390242199', '01a2ae5d-b73c-742f-bfc1-237838b6d6ec', 1, true, 1, 'COMPLETE', NULL, NULL, 'A title is made from this', NULL, NULL, NULL, '{}', '2026-12-25 18:01:47.070596+00', NULL, 0, 0, 1, 'text', 225, NULL, 0, NULL),
	('5cb59d71-a36d-4e68-abfa-ced4e3c29f0c', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b74a-7560-ab67-b546caf57028', '97554874-39cd-49d1-b953-d8e99a03df04', 1, true, 6, 'COMPLETE', NULL, NULL, NULL, '[{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا éNUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED"}]', NULL, NULL, '{}', '2026-12-25 18:01:47.093053+00', '\xcb61cf5776f1a795e6c53eb06f19c2a5', 3, 3, 2, 'toolCall', 1325, NULL, 0, NULL),
	('1fa037f2-e63d-4829-ae72-5a4d25095406', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '01a2ae5d-b74a-7560-ab67-b546caf57028', '21de4e48-434d-4518-8fb8-d76ab491721e', 1, true, 6, 'FAILED', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', NULL, NULL, '[{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا éNUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED"}]', NULL, NULL, '{}', '2026-12-25 18:01:47.205797+00', '\x6527a14454507a2ccd8b341823bed910', 3, 3, 2, 'toolCall', 1325, NULL, 0, NULL);


--
-- Data for Name: reply_requests; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: schema_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.schema_migrations (version, name, applied_at) VALUES
	(1, '0001_conversations.sql', '2026-12-25 18:01:46.334751+00'),
	(2, '0002_thinking.sql', '2026-12-25 18:01:46.334751+00'),
	(3, '0003_object_ids.sql', '2026-12-25 18:01:46.334751+00'),
	(4, '0004_events.sql', '2026-12-25 18:01:46.334751+00'),
	(5, '0005_background_work.sql', '2026-12-25 18:01:46.334751+00'),
	(6, '0006_streaming.sql', '2026-12-25 18:01:46.334751+00'),
	(7, '0007_mcp.sql', '2026-12-25 18:01:46.334751+00'),
	(8, '0008_webhooks.sql', '2026-12-25 18:01:46.334751+00'),
	(9, '0009_search.sql', '2026-12-25 18:01:46.334751+00'),
	(10, '0010_imports.sql', '2026-12-25 18:01:46.334751+00'),
	(11, '0011_add_thoughts.sql', '2026-12-25 18:01:46.334751+00'),
	(12, '0012_branch_index.sql', '2026-12-25 18:01:46.334751+00'),
	(13, '0013_restore_lock.sql', '2026-12-25 18:01:46.334751+00');


--
-- Data for Name: search_documents; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.search_documents (root_id, node_id, id, user_id, created_at, digest, bytes, positioned, kind, terms) VALUES
	('01a2ae5d-b5e9-7921-a1cd-63669cd9ff23', '01a2ae5d-b5e9-7921-a1cd-63669cd9ff23', '01a2ae5d-b5e9-7921-a1cd-63669cd9ff23', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '2026-12-25 18:01:46.734053+00', -3650847280356285465, 10, true, 'title', '''10000000001.@AaKuXbXPcDuDfQr_4ADb0A'' ''10000000001.@AaKuXbXpeSGhzWNmnNn_Iw'' ''10000000001.apart'':2 ''10000000001.kept'':1'),
	('01a2ae5d-b5e9-7921-a1cd-63669cd9ff23', '01a2ae5d-b5f2-7c37-9107-ee49f29e837d', '01a2ae5d-b5f2-7c5a-87e0-b53f5e4373be', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '2026-12-25 18:01:46.741557+00', -3650847280356285465, 10, true, 'version', '''2.@AaKuXbXPcDuDfQr_4ADb0A'' ''2.@AaKuXbXpeSGhzWNmnNn_Iw'' ''2.apart'':2 ''2.kept'':1'),
	('01a2ae5d-b5d3-765b-82ba-81a903a04665', '01a2ae5d-b5d3-765b-82ba-81a903a04665', '01a2ae5d-b5d3-765b-82ba-81a903a04665', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '2026-12-25 18:01:46.707966+00', -3750763034362895579, 0, false, 'session', ''),
	('1add3d3b-6353-4cf8-9f89-a3b208c2762f', '1add3d3b-6353-4cf8-9f89-a3b208c2762f', '1add3d3b-6353-4cf8-9f89-a3b208c2762f', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:46.754159+00', -373972125987507099, 210, true, 'session', '''3.+1+🧵'' ''3.+e+nul'' ''3.+nul+its'' ''3.1'':9,24 ''3.back'':7,22 ''3.double'':6,21 ''3.e'':15,30 ''3.escape'':3,18 ''3.its'':2,17 ''3.nul'':1,16 ''3.single'':5,20 ''3.slash'':8,23 ''3.u0000'':4,19 ''3.مرحبا'':14,29 ''3.日本'':11,26 ''3.本語'':12,27 ''3.語'':13,28 ''3.🧵'':10,25'),
	('5a109266-1871-4982-8a29-4e8501820ff5', '5a109266-1871-4982-8a29-4e8501820ff5', '5a109266-1871-4982-8a29-4e8501820ff5', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:46.779076+00', -5369619887040899673, 104, true, 'session', '''3.+1+🧵'' ''3.+nul+its'' ''3.1'':9 ''3.back'':7 ''3.double'':6 ''3.e'':15 ''3.escape'':3 ''3.its'':2 ''3.nul'':1 ''3.single'':5 ''3.slash'':8 ''3.u0000'':4 ''3.مرحبا'':14 ''3.日本'':11 ''3.本語'':12 ''3.語'':13 ''3.🧵'':10'),
	('01a2ae5d-b627-7898-a43b-b0a458dad595', '01a2ae5d-b627-7898-a43b-b0a458dad595', '01a2ae5d-b627-7898-a43b-b0a458dad595', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:46.793372+00', -3750763034362895579, 0, false, 'session', ''),
	('01a2ae5d-b633-739d-a2b6-23a3df209536', '01a2ae5d-b633-739d-a2b6-23a3df209536', '01a2ae5d-b633-739d-a2b6-23a3df209536', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:46.804066+00', -3665390177264189755, 11, true, 'session', '''3.all'':1 ''3.charted'':2'),
	('01a2ae5d-b5d3-765b-82ba-81a903a04665', '01a2ae5d-b5d3-765b-82ba-81a903a04665', '01a2ae5d-b5dd-790c-8784-17eaca8e5f94', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '2026-12-25 18:01:46.724183+00', -3650847280356285465, 10, true, 'thought', '''2.apart'':2 ''2.kept'':1'),
	('1add3d3b-6353-4cf8-9f89-a3b208c2762f', '1add3d3b-6353-4cf8-9f89-a3b208c2762f', '788edd22-0096-461e-8464-4c551aef74c6', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:46.763178+00', -5369619887040899673, 104, true, 'thought', '''3.+1+🧵'' ''3.+nul+its'' ''3.1'':9 ''3.back'':7 ''3.double'':6 ''3.e'':15 ''3.escape'':3 ''3.its'':2 ''3.nul'':1 ''3.single'':5 ''3.slash'':8 ''3.u0000'':4 ''3.مرحبا'':14 ''3.日本'':11 ''3.本語'':12 ''3.語'':13 ''3.🧵'':10'),
	('1add3d3b-6353-4cf8-9f89-a3b208c2762f', '1add3d3b-6353-4cf8-9f89-a3b208c2762f', '01a2ae5d-b611-7d32-986b-6aa139c914f4', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:46.77142+00', -2516597158232132858, 21, true, 'thought', '''3.+at+noon'' ''3.+high+tide'' ''3.+is+at'' ''3.+tide+is'' ''3.at'':4 ''3.high'':1 ''3.is'':3 ''3.noon'':5 ''3.tide'':2'),
	('1add3d3b-6353-4cf8-9f89-a3b208c2762f', '1add3d3b-6353-4cf8-9f89-a3b208c2762f', '9c92b02c-24b1-4335-9257-d1c260bd3d4f', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:46.775453+00', 5090502818250211463, 11, true, 'thought', '''3.+at+one'' ''3.+no+at'' ''3.at'':2 ''3.no'':1 ''3.one'':3'),
	('5a109266-1871-4982-8a29-4e8501820ff5', '5a109266-1871-4982-8a29-4e8501820ff5', '1ff95e93-cb77-41f9-8860-a156a96c5372', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:46.783767+00', 9036805524980843846, 37, true, 'thought', '''3.after'':2 ''3.closed'':6 ''3.has'':5 ''3.its'':3 ''3.retried'':1 ''3.session'':4'),
	('095cf37e-17ca-43e4-b15f-81a7c3d04243', '095cf37e-17ca-43e4-b15f-81a7c3d04243', '095cf37e-17ca-43e4-b15f-81a7c3d04243', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:46.834563+00', -5369619887040899673, 104, true, 'title', '''10000000004.+1+🧵'' ''10000000004.+nul+its'' ''10000000004.1'':9 ''10000000004.@CVzzfhfKQ-SxX4Gnw9BCQw'' ''10000000004.@iXGP0fT1R9ScmKcLa6ZHMg'' ''10000000004.back'':7 ''10000000004.double'':6 ''10000000004.e'':15 ''10000000004.escape'':3 ''10000000004.its'':2 ''10000000004.nul'':1 ''10000000004.single'':5 ''10000000004.slash'':8 ''10000000004.u0000'':4 ''10000000004.مرحبا'':14 ''10000000004.日本'':11 ''10000000004.本語'':12 ''10000000004.語'':13 ''10000000004.🧵'':10'),
	('095cf37e-17ca-43e4-b15f-81a7c3d04243', '8181aeb4-1b9c-4075-a0fd-908db3f6d060', '01a2ae5d-b664-7442-badd-cc1a3999c749', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:46.853926+00', -9069813223695384782, 9, true, 'version', '''3.@CVzzfhfKQ-SxX4Gnw9BCQw'' ''3.@iXGP0fT1R9ScmKcLa6ZHMg'' ''3.be'':1 ''3.brief'':2'),
	('095cf37e-17ca-43e4-b15f-81a7c3d04243', '01a2ae5d-b672-7728-bb73-304c473ba5b9', '01a2ae5d-b672-7750-ae89-d79d2121c146', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:46.868718+00', -8630730551882475752, 17, true, 'version', '''3.+is+low'' ''3.+low+tide'' ''3.+when+is'' ''3.@CVzzfhfKQ-SxX4Gnw9BCQw'' ''3.@iXGP0fT1R9ScmKcLa6ZHMg'' ''3.is'':2 ''3.low'':3 ''3.tide'':4 ''3.when'':1'),
	('095cf37e-17ca-43e4-b15f-81a7c3d04243', '01a2ae5d-b67c-7612-9812-05bdf63970a7', '01a2ae5d-b67c-7639-8d78-f527ad89fa7a', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:46.879791+00', -7473235786009226987, 20, true, 'version', '''3.+when+is'' ''3.@CVzzfhfKQ-SxX4Gnw9BCQw'' ''3.@iXGP0fT1R9ScmKcLa6ZHMg'' ''3.is'':2 ''3.slack'':3 ''3.water'':4 ''3.when'':1'),
	('095cf37e-17ca-43e4-b15f-81a7c3d04243', '8c265579-c7fe-4aae-a460-7a1fbba268d1', '01a2ae5d-b698-7d45-a67c-551934cec318', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:46.908997+00', -5369619887040899673, 104, true, 'version', '''3.+1+🧵'' ''3.+nul+its'' ''3.1'':9 ''3.@CVzzfhfKQ-SxX4Gnw9BCQw'' ''3.@iXGP0fT1R9ScmKcLa6ZHMg'' ''3.back'':7 ''3.double'':6 ''3.e'':15 ''3.escape'':3 ''3.its'':2 ''3.nul'':1 ''3.single'':5 ''3.slash'':8 ''3.u0000'':4 ''3.مرحبا'':14 ''3.日本'':11 ''3.本語'':12 ''3.語'':13 ''3.🧵'':10'),
	('095cf37e-17ca-43e4-b15f-81a7c3d04243', '5ada0811-0d21-4c6a-a93b-89617f15fc70', '77a74436-3dc6-42da-a9fc-89abfc45a78a', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:46.961267+00', 8081737024215051478, 15, true, 'version', '''3.+at+one'' ''3.+one+o'' ''3.@CVzzfhfKQ-SxX4Gnw9BCQw'' ''3.@iXGP0fT1R9ScmKcLa6ZHMg'' ''3.at'':1 ''3.clock'':4 ''3.o'':3 ''3.one'':2'),
	('095cf37e-17ca-43e4-b15f-81a7c3d04243', '5ada0811-0d21-4c6a-a93b-89617f15fc70', '9bc3353b-b485-4ffb-9e6d-88295fc1e2be', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:46.933116+00', -2714250892658543168, 261, true, 'version', '''3.+1+🧵'' ''3.+ask+user'' ''3.+e+nul'' ''3.+e+run'' ''3.+nul+its'' ''3.1'':9,24 ''3.@CVzzfhfKQ-SxX4Gnw9BCQw'' ''3.@iXGP0fT1R9ScmKcLa6ZHMg'' ''3.ask'':36 ''3.back'':7,22 ''3.csv'':39 ''3.double'':6,21 ''3.e'':15,30 ''3.escape'':3,18 ''3.its'':2,17 ''3.notify'':35 ''3.nul'':1,16 ''3.query'':32,34 ''3.run'':31,33 ''3.single'':5,20 ''3.slash'':8,23 ''3.tides'':38 ''3.u0000'':4,19 ''3.user'':37 ''3.مرحبا'':14,29 ''3.日本'':11,26 ''3.本語'':12,27 ''3.語'':13,28 ''3.🧵'':10,25'),
	('095cf37e-17ca-43e4-b15f-81a7c3d04243', '01a2ae5d-b6f0-774d-8ee6-1321189375cf', '01a2ae5d-b6f0-7774-b619-d41d188ed3c2', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:46.995253+00', -978124343919859652, 21, true, 'version', '''3.+is+left'' ''3.+that+is'' ''3.@CVzzfhfKQ-SxX4Gnw9BCQw'' ''3.@iXGP0fT1R9ScmKcLa6ZHMg'' ''3.a'':1 ''3.branch'':2 ''3.is'':4 ''3.left'':5 ''3.that'':3'),
	('095cf37e-17ca-43e4-b15f-81a7c3d04243', 'cbb5ef6d-86d0-4a51-afed-4cc3225fb472', '01a2ae5d-b6fa-7570-ba81-530a7dc19baf', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:47.005118+00', -7619587771826074288, 6, true, 'version', '''3.@CVzzfhfKQ-SxX4Gnw9BCQw'' ''3.@iXGP0fT1R9ScmKcLa6ZHMg'' ''3.thanks'':1'),
	('095cf37e-17ca-43e4-b15f-81a7c3d04243', '01a2ae5d-b70a-783a-91c0-da124a7e9199', '01a2ae5d-b70a-7861-8463-f51612a48f3a', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:47.020206+00', -421007467969207754, 14, true, 'version', '''3.+off+the'' ''3.@CVzzfhfKQ-SxX4Gnw9BCQw'' ''3.@iXGP0fT1R9ScmKcLa6ZHMg'' ''3.off'':1 ''3.record'':3 ''3.the'':2'),
	('095cf37e-17ca-43e4-b15f-81a7c3d04243', '01a2ae5d-b718-7f19-b995-e8fbd33aba97', '01a2ae5d-b719-7000-9c99-19d655b3e0cd', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:47.03531+00', -3117540043471046494, 13, true, 'version', '''3.@CVzzfhfKQ-SxX4Gnw9BCQw'' ''3.@iXGP0fT1R9ScmKcLa6ZHMg'' ''3.and'':1 ''3.tomorrow'':2'),
	('0144535d-57fc-468f-a8ef-9bc5244e50c3', '0144535d-57fc-468f-a8ef-9bc5244e50c3', '0144535d-57fc-468f-a8ef-9bc5244e50c3', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:46.94472+00', -3750763034362895579, 0, false, 'session', '''3.@CVzzfhfKQ-SxX4Gnw9BCQw'' ''3.@iXGP0fT1R9ScmKcLa6ZHMg'''),
	('0144535d-57fc-468f-a8ef-9bc5244e50c3', '0144535d-57fc-468f-a8ef-9bc5244e50c3', '01a2ae5d-b6c6-72f7-8ada-9294e69f7eb9', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:46.952736+00', -3203887878640430469, 25, true, 'thought', '''3.+at+the'' ''3.+look+at'' ''3.@CVzzfhfKQ-SxX4Gnw9BCQw'' ''3.@iXGP0fT1R9ScmKcLa6ZHMg'' ''3.at'':2 ''3.first'':5 ''3.look'':1 ''3.tables'':4 ''3.the'':3'),
	('9eec6911-132c-4c31-9a9b-210c0d3ab4b3', '9eec6911-132c-4c31-9a9b-210c0d3ab4b3', '9eec6911-132c-4c31-9a9b-210c0d3ab4b3', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:47.045855+00', 8866852289868071760, 6, true, 'title', '''10000000004.+a+fork'' ''10000000004.@iXGP0fT1R9ScmKcLa6ZHMg'' ''10000000004.@nuxpERMsTDGamyEMDTq0sw'' ''10000000004.a'':1 ''10000000004.fork'':2'),
	('01a2ae5d-b72f-79d0-9efc-83cb0b38d536', '01a2ae5d-b72f-79d0-9efc-83cb0b38d536', '01a2ae5d-b72f-79d0-9efc-83cb0b38d536', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:47.056991+00', 25005454803819548, 16, true, 'title', '''10000000004.@AaKuXbW8ewGMekCS5ieZWg'' ''10000000004.@AaKuXbcvedCe_IPLCzjVNg'' ''10000000004.conversation'':2 ''10000000004.new'':1'),
	('01a2ae5d-b736-7363-b85a-844390242199', '01a2ae5d-b736-7363-b85a-844390242199', '01a2ae5d-b736-7363-b85a-844390242199', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:47.063297+00', -4151478084899973813, 25, true, 'title', '''10000000004.+from+this'' ''10000000004.+is+made'' ''10000000004.+made+from'' ''10000000004.@AaKuXbW8ewGMekCS5ieZWg'' ''10000000004.@AaKuXbc2c2O4WoRDkCQhmQ'' ''10000000004.a'':1 ''10000000004.from'':5 ''10000000004.is'':3 ''10000000004.made'':4 ''10000000004.this'':6 ''10000000004.title'':2'),
	('01a2ae5d-b736-7363-b85a-844390242199', '01a2ae5d-b73c-742f-bfc1-237838b6d6ec', '01a2ae5d-b73c-74ad-9572-4f196739fabe', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:47.070596+00', -4151478084899973813, 25, true, 'version', '''3.+from+this'' ''3.+is+made'' ''3.+made+from'' ''3.@AaKuXbW8ewGMekCS5ieZWg'' ''3.@AaKuXbc2c2O4WoRDkCQhmQ'' ''3.a'':1 ''3.from'':5 ''3.is'':3 ''3.made'':4 ''3.this'':6 ''3.title'':2'),
	('01a2ae5d-b74a-7560-ab67-b546caf57028', '01a2ae5d-b74a-7560-ab67-b546caf57028', '01a2ae5d-b74a-7560-ab67-b546caf57028', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:47.084894+00', 25005454803819548, 16, true, 'title', '''10000000004.@AaKuXbW8ewGMekCS5ieZWg'' ''10000000004.@AaKuXbdKdWCrZ7VGyvVwKA'' ''10000000004.conversation'':2 ''10000000004.new'':1'),
	('9eec6911-132c-4c31-9a9b-210c0d3ab4b3', '01a2ae5d-b725-78ad-a061-0352b8b2b78e', '01a2ae5d-b728-746d-8167-5ae1a6b5fe0c', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:46.908997+00', -5369619887040899673, 104, true, 'version', '''3.+1+🧵'' ''3.+nul+its'' ''3.1'':9 ''3.@iXGP0fT1R9ScmKcLa6ZHMg'' ''3.@nuxpERMsTDGamyEMDTq0sw'' ''3.back'':7 ''3.double'':6 ''3.e'':15 ''3.escape'':3 ''3.its'':2 ''3.nul'':1 ''3.single'':5 ''3.slash'':8 ''3.u0000'':4 ''3.مرحبا'':14 ''3.日本'':11 ''3.本語'':12 ''3.語'':13 ''3.🧵'':10'),
	('9eec6911-132c-4c31-9a9b-210c0d3ab4b3', '01a2ae5d-b725-78b7-ac9c-09ca2a7f198d', '01a2ae5d-b728-747a-98a4-9848ab0f20cc', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:46.933116+00', -2714250892658543168, 261, true, 'version', '''3.+1+🧵'' ''3.+ask+user'' ''3.+e+nul'' ''3.+e+run'' ''3.+nul+its'' ''3.1'':9,24 ''3.@iXGP0fT1R9ScmKcLa6ZHMg'' ''3.@nuxpERMsTDGamyEMDTq0sw'' ''3.ask'':36 ''3.back'':7,22 ''3.csv'':39 ''3.double'':6,21 ''3.e'':15,30 ''3.escape'':3,18 ''3.its'':2,17 ''3.notify'':35 ''3.nul'':1,16 ''3.query'':32,34 ''3.run'':31,33 ''3.single'':5,20 ''3.slash'':8,23 ''3.tides'':38 ''3.u0000'':4,19 ''3.user'':37 ''3.مرحبا'':14,29 ''3.日本'':11,26 ''3.本語'':12,27 ''3.語'':13,28 ''3.🧵'':10,25'),
	('9eec6911-132c-4c31-9a9b-210c0d3ab4b3', '01a2ae5d-b725-78b7-ac9c-09ca2a7f198d', '01a2ae5d-b728-7484-bf90-a9e5a67e4bd5', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:46.961267+00', 8081737024215051478, 15, true, 'version', '''3.+at+one'' ''3.+one+o'' ''3.@iXGP0fT1R9ScmKcLa6ZHMg'' ''3.@nuxpERMsTDGamyEMDTq0sw'' ''3.at'':1 ''3.clock'':4 ''3.o'':3 ''3.one'':2'),
	('01a2ae5d-b839-730c-b4a8-f05f68fa3215', '01a2ae5d-b839-730c-b4a8-f05f68fa3215', '01a2ae5d-b839-730c-b4a8-f05f68fa3215', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:47.321782+00', -3750763034362895579, 0, false, 'session', ''),
	('01a2ae5d-b74a-7560-ab67-b546caf57028', 'e68d7c4e-63d1-4ed7-be0d-0657df5511a0', '5e7658dc-e8e1-435a-9d5f-16b351249bd4', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:47.157843+00', -2931231862136517420, 218, true, 'version', '''3.+1+🧵'' ''3.+ask+user'' ''3.+e+ask'' ''3.+enul+its'' ''3.+nul+its'' ''3.1'':9,23 ''3.@AaKuXbW8ewGMekCS5ieZWg'' ''3.@AaKuXbdKdWCrZ7VGyvVwKA'' ''3.ask'':30 ''3.back'':7,21 ''3.double'':6,20 ''3.e'':29 ''3.enul'':15 ''3.escape'':3,17 ''3.its'':2,16 ''3.nul'':1 ''3.single'':5,19 ''3.slash'':8,22 ''3.u0000'':4,18 ''3.user'':31 ''3.مرحبا'':14,28 ''3.日本'':11,25 ''3.本語'':12,26 ''3.語'':13,27 ''3.🧵'':10,24'),
	('01a2ae5d-b74a-7560-ab67-b546caf57028', '97554874-39cd-49d1-b953-d8e99a03df04', '5cb59d71-a36d-4e68-abfa-ced4e3c29f0c', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:47.093053+00', -2931231862136517420, 218, true, 'version', '''3.+1+🧵'' ''3.+ask+user'' ''3.+e+ask'' ''3.+enul+its'' ''3.+nul+its'' ''3.1'':9,23 ''3.@AaKuXbW8ewGMekCS5ieZWg'' ''3.@AaKuXbdKdWCrZ7VGyvVwKA'' ''3.ask'':30 ''3.back'':7,21 ''3.double'':6,20 ''3.e'':29 ''3.enul'':15 ''3.escape'':3,17 ''3.its'':2,16 ''3.nul'':1 ''3.single'':5,19 ''3.slash'':8,22 ''3.u0000'':4,18 ''3.user'':31 ''3.مرحبا'':14,28 ''3.日本'':11,25 ''3.本語'':12,26 ''3.語'':13,27 ''3.🧵'':10,24'),
	('01a2ae5d-b74a-7560-ab67-b546caf57028', '21de4e48-434d-4518-8fb8-d76ab491721e', '1fa037f2-e63d-4829-ae72-5a4d25095406', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '2026-12-25 18:01:47.205797+00', -2931231862136517420, 218, true, 'version', '''3.+1+🧵'' ''3.+ask+user'' ''3.+e+ask'' ''3.+enul+its'' ''3.+nul+its'' ''3.1'':9,23 ''3.@AaKuXbW8ewGMekCS5ieZWg'' ''3.@AaKuXbdKdWCrZ7VGyvVwKA'' ''3.ask'':30 ''3.back'':7,21 ''3.double'':6,20 ''3.e'':29 ''3.enul'':15 ''3.escape'':3,17 ''3.its'':2,16 ''3.nul'':1 ''3.single'':5,19 ''3.slash'':8,22 ''3.u0000'':4,18 ''3.user'':31 ''3.مرحبا'':14,28 ''3.日本'':11,25 ''3.本語'':12,26 ''3.語'':13,27 ''3.🧵'':10,24');


--
-- Data for Name: search_progress; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.search_progress (only_row, "position") VALUES
	(true, 79);


--
-- Data for Name: search_queue; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: search_segments; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.search_segments (user_id, id, documents, bytes) VALUES
	('6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', 1099511627777, 1, 103),
	('6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', 2, 3, 136),
	('01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', 1099511627780, 5, 920),
	('01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', 3, 29, 7937);


--
-- Data for Name: storage_progress; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.storage_progress (only_row, "position") VALUES
	(true, 0);


--
-- Data for Name: storage_shares; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: storage_totals; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: thinking_sessions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.thinking_sessions (id, client_user_id, session_name, problem_statement, status, final_answer, metadata, created_at, completed_at, last_activity_at, agent, job_id, job_key, version_id, conversation_id, data_source_id, estimated_total_thoughts, thought_count, revision_count, thought_chars, thought_bytes, request_hash, closing_hash, external_id) VALUES
	('01a2ae5d-b5d3-765b-82ba-81a903a04665', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', NULL, NULL, 'active', NULL, '{}', '2026-12-25 18:01:46.707966+00', NULL, '2026-12-25 18:01:46.724183+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 10, 12, NULL, NULL, NULL),
	('1add3d3b-6353-4cf8-9f89-a3b208c2762f', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'active', NULL, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "crew_job_id": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 18:01:46.754159+00', NULL, '2026-12-25 18:01:46.775453+00', 'navigator', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, NULL, 5, 3, 1, 119, 498, '\xaf6f9482d0b24bba247274f2e40c8355', NULL, NULL),
	('5a109266-1871-4982-8a29-4e8501820ff5', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', NULL, NULL, 'completed', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '{}', '2026-12-25 18:01:46.779076+00', '2026-12-25 18:01:46.788315+00', '2026-12-25 18:01:46.788315+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 37, 39, '\xd391e21d4bc4e62946fcf1a3c440c967', '\x540921523b7ea5b60156a98242b306fc', NULL),
	('01a2ae5d-b627-7898-a43b-b0a458dad595', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', NULL, NULL, 'abandoned', NULL, '{"abandon_reason": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 18:01:46.793372+00', '2026-12-25 18:01:46.799686+00', '2026-12-25 18:01:46.799686+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL, '\x6b2764ef138fbfe98a233a6f9996438a', NULL),
	('01a2ae5d-b633-739d-a2b6-23a3df209536', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', NULL, NULL, 'completed', 'All charted', '{"crew_job_id": "nightly"}', '2026-12-25 18:01:46.804066+00', '2026-12-25 18:01:46.809527+00', '2026-12-25 18:01:46.809527+00', NULL, 'nightly', 'f90bd0c3-f370-528e-bcdd-36cba1ea591b', NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL, '\x79cc435f3fcebe3672c13e6d91cb143e', NULL),
	('0144535d-57fc-468f-a8ef-9bc5244e50c3', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', NULL, NULL, 'active', NULL, '{}', '2026-12-25 18:01:46.94472+00', NULL, '2026-12-25 18:01:46.952736+00', NULL, NULL, NULL, '9bc3353b-b485-4ffb-9e6d-88295fc1e2be', '095cf37e-17ca-43e4-b15f-81a7c3d04243', '89718fd1-f4f5-47d4-9c98-a70b6ba64732', NULL, 1, 0, 25, 27, '\x70fd74c334ac62f302afd11b68c1e556', NULL, NULL),
	('01a2ae5d-b839-730c-b4a8-f05f68fa3215', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', NULL, NULL, 'active', NULL, '{}', '2026-12-25 18:01:47.321782+00', NULL, '2026-12-25 18:01:47.321782+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL, NULL, NULL);


--
-- Data for Name: thoughts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.thoughts (id, user_id, session_id, thought_number, thought_content, is_revision, revises_thought_number, metadata, created_at, request_hash) VALUES
	('01a2ae5d-b5dd-790c-8784-17eaca8e5f94', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ae5d-b5d3-765b-82ba-81a903a04665', 1, 'Kept apart', false, NULL, '{}', '2026-12-25 18:01:46.724183+00', NULL),
	('788edd22-0096-461e-8464-4c551aef74c6', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '1add3d3b-6353-4cf8-9f89-a3b208c2762f', 1, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', false, NULL, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 18:01:46.763178+00', '\xfcf38cf48e5b8e750a9570e7e66cabf2'),
	('01a2ae5d-b611-7d32-986b-6aa139c914f4', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '1add3d3b-6353-4cf8-9f89-a3b208c2762f', 2, 'High tide is at noon.', false, NULL, '{}', '2026-12-25 18:01:46.77142+00', NULL),
	('9c92b02c-24b1-4335-9257-d1c260bd3d4f', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '1add3d3b-6353-4cf8-9f89-a3b208c2762f', 3, 'No, at one.', true, 2, '{"sure": true}', '2026-12-25 18:01:46.775453+00', '\x4cddbbf1c0a435a8252a904d36731718'),
	('1ff95e93-cb77-41f9-8860-a156a96c5372', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '5a109266-1871-4982-8a29-4e8501820ff5', 1, 'Retried after its session has closed.', false, NULL, '{}', '2026-12-25 18:01:46.783767+00', '\xf15505cc861c6090bde2dbd44fe5ac72'),
	('01a2ae5d-b6c6-72f7-8ada-9294e69f7eb9', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '0144535d-57fc-468f-a8ef-9bc5244e50c3', 1, 'Look at the tables first.', false, NULL, '{}', '2026-12-25 18:01:46.952736+00', NULL);


--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.users (id, subject, created_at) VALUES
	('01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', 'ada', '2026-12-25 18:01:46.692085+00'),
	('6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '2026-12-25 18:01:46.704903+00');


--
-- Data for Name: version_chunks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.version_chunks (id, user_id, version_id, sequence, part_index, starts_part, part, created_at) VALUES
	('01a2ae5d-b766-7bf0-8c55-164406205a91', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '5cb59d71-a36d-4e68-abfa-ced4e3c29f0c', 1, 0, true, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 18:01:47.107647+00'),
	('01a2ae5d-b771-7600-915c-3bb792ad243a', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '5cb59d71-a36d-4e68-abfa-ced4e3c29f0c', 2, 0, false, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 18:01:47.120456+00'),
	('01a2ae5d-b77e-7a0e-8a4a-0342dfcd9dae', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '5cb59d71-a36d-4e68-abfa-ced4e3c29f0c', 3, 1, true, '{"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "status": "PENDING"}', '2026-12-25 18:01:47.130162+00'),
	('01a2ae5d-b79d-795d-ae08-2c77502cbb9f', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '5e7658dc-e8e1-435a-9d5f-16b351249bd4', 1, 0, true, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 18:01:47.164803+00'),
	('01a2ae5d-b7a4-75a1-910a-6bffd1212b91', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '5e7658dc-e8e1-435a-9d5f-16b351249bd4', 2, 0, false, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 18:01:47.171448+00'),
	('01a2ae5d-b7ad-7309-b71b-fc3a63d719e0', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '5e7658dc-e8e1-435a-9d5f-16b351249bd4', 3, 1, true, '{"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "status": "PENDING"}', '2026-12-25 18:01:47.178346+00'),
	('01a2ae5d-b7ce-79b5-8452-c9b9511aa260', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '1fa037f2-e63d-4829-ae72-5a4d25095406', 1, 0, true, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 18:01:47.213312+00'),
	('01a2ae5d-b7d5-7b52-8fee-15571cf30693', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '1fa037f2-e63d-4829-ae72-5a4d25095406', 2, 0, false, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 18:01:47.220798+00'),
	('01a2ae5d-b7de-7926-8efd-29d5c2eb793b', '01a2ae5d-b5bc-7af0-be19-5e03f068cc6c', '1fa037f2-e63d-4829-ae72-5a4d25095406', 3, 1, true, '{"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "status": "PENDING"}', '2026-12-25 18:01:47.227477+00');


--
-- Data for Name: webhook_deliveries; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Name: event_outbox_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.event_outbox_id_seq', 83, true);


--
-- Name: search_queue_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.search_queue_id_seq', 53, true);


--
-- Name: search_segment_ids; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.search_segment_ids', 4, true);


--
-- Name: background_jobs background_jobs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.background_jobs
    ADD CONSTRAINT background_jobs_pkey PRIMARY KEY (name);


--
-- Name: chat_nodes chat_nodes_conversation_id_sequence_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chat_nodes
    ADD CONSTRAINT chat_nodes_conversation_id_sequence_key UNIQUE (conversation_id, sequence);


--
-- Name: chat_nodes chat_nodes_id_conversation_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chat_nodes
    ADD CONSTRAINT chat_nodes_id_conversation_id_key UNIQUE (id, conversation_id);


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
-- Name: search_documents search_documents_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.search_documents
    ADD CONSTRAINT search_documents_pkey PRIMARY KEY (root_id, node_id, id);


--
-- Name: search_progress search_progress_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.search_progress
    ADD CONSTRAINT search_progress_pkey PRIMARY KEY (only_row);


--
-- Name: search_queue search_queue_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.search_queue
    ADD CONSTRAINT search_queue_pkey PRIMARY KEY (user_id, priority, id);


--
-- Name: search_segments search_segments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.search_segments
    ADD CONSTRAINT search_segments_pkey PRIMARY KEY (user_id, id);


--
-- Name: storage_progress storage_progress_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.storage_progress
    ADD CONSTRAINT storage_progress_pkey PRIMARY KEY (only_row);


--
-- Name: storage_shares storage_shares_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.storage_shares
    ADD CONSTRAINT storage_shares_pkey PRIMARY KEY (id);


--
-- Name: storage_totals storage_totals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.storage_totals
    ADD CONSTRAINT storage_totals_pkey PRIMARY KEY (user_id);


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
-- Name: webhook_deliveries webhook_deliveries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_pkey PRIMARY KEY (session_id);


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
-- Name: chat_nodes_separators; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX chat_nodes_separators ON public.chat_nodes USING btree (conversation_id, depth) WHERE (on_world_line AND (kind = 'SEPARATOR'::text));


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
-- Name: mcp_connections_by_use; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX mcp_connections_by_use ON public.mcp_connections USING btree (used_at);


--
-- Name: message_versions_current; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX message_versions_current ON public.message_versions USING btree (node_id) WHERE is_current;


--
-- Name: message_versions_open; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX message_versions_open ON public.message_versions USING btree (id) WHERE (status = ANY (ARRAY['STREAMING'::text, 'AWAITING_TOOLS'::text]));


--
-- Name: search_queue_sweeps; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX search_queue_sweeps ON public.search_queue USING btree (object_id, kind) WHERE ((priority = 2) AND (swept = 0));


--
-- Name: search_terms; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX search_terms ON public.search_documents USING gin (terms) WITH (gin_pending_list_limit='2048');


--
-- Name: thinking_sessions_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX thinking_sessions_by_age ON public.thinking_sessions USING btree (client_user_id, created_at, id);


--
-- Name: thinking_sessions_by_status; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX thinking_sessions_by_status ON public.thinking_sessions USING btree (client_user_id, status, created_at, id);


--
-- Name: thinking_sessions_expiring; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX thinking_sessions_expiring ON public.thinking_sessions USING btree (completed_at) WHERE ((status = 'abandoned'::text) AND (version_id IS NULL));


--
-- Name: thinking_sessions_external_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX thinking_sessions_external_id ON public.thinking_sessions USING btree (client_user_id, external_id) WHERE ((external_id IS NOT NULL) AND (version_id IS NULL));


--
-- Name: thinking_sessions_of_conversation; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX thinking_sessions_of_conversation ON public.thinking_sessions USING btree (conversation_id, created_at, id) WHERE (conversation_id IS NOT NULL);


--
-- Name: thinking_sessions_of_job; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX thinking_sessions_of_job ON public.thinking_sessions USING btree (client_user_id, job_key, created_at, id) WHERE (job_key IS NOT NULL);


--
-- Name: thinking_sessions_of_version; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX thinking_sessions_of_version ON public.thinking_sessions USING btree (version_id) WHERE (version_id IS NOT NULL);


--
-- Name: thoughts_revisions; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX thoughts_revisions ON public.thoughts USING btree (session_id, revises_thought_number) WHERE (revises_thought_number IS NOT NULL);


--
-- Name: version_chunks_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX version_chunks_by_age ON public.version_chunks USING btree (created_at);


--
-- Name: webhook_deliveries_by_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX webhook_deliveries_by_due ON public.webhook_deliveries USING btree (due_at);


--
-- Name: chat_nodes claim_id; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER claim_id BEFORE INSERT ON public.chat_nodes FOR EACH ROW WHEN ((new.request_hash IS NOT NULL)) EXECUTE FUNCTION public.claim_id();


--
-- Name: conversations claim_id; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER claim_id BEFORE INSERT ON public.conversations FOR EACH ROW WHEN ((new.request_hash IS NOT NULL)) EXECUTE FUNCTION public.claim_id();


--
-- Name: data_sources claim_id; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER claim_id BEFORE INSERT ON public.data_sources FOR EACH ROW WHEN ((new.request_hash IS NOT NULL)) EXECUTE FUNCTION public.claim_id();


--
-- Name: message_versions claim_id; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER claim_id BEFORE INSERT ON public.message_versions FOR EACH ROW WHEN ((new.request_hash IS NOT NULL)) EXECUTE FUNCTION public.claim_id();


--
-- Name: thinking_sessions claim_id; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER claim_id BEFORE INSERT ON public.thinking_sessions FOR EACH ROW WHEN ((new.request_hash IS NOT NULL)) EXECUTE FUNCTION public.claim_id();


--
-- Name: thoughts claim_id; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER claim_id BEFORE INSERT ON public.thoughts FOR EACH ROW WHEN ((new.request_hash IS NOT NULL)) EXECUTE FUNCTION public.claim_id();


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
-- Name: chat_nodes chat_nodes_conversation_id_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chat_nodes
    ADD CONSTRAINT chat_nodes_conversation_id_user_id_fkey FOREIGN KEY (conversation_id, user_id) REFERENCES public.conversations(id, user_id) ON DELETE CASCADE;


--
-- Name: chat_nodes chat_nodes_parent_id_conversation_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chat_nodes
    ADD CONSTRAINT chat_nodes_parent_id_conversation_id_fkey FOREIGN KEY (parent_id, conversation_id) REFERENCES public.chat_nodes(id, conversation_id);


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
-- Name: mcp_connections mcp_connections_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mcp_connections
    ADD CONSTRAINT mcp_connections_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: message_versions message_versions_node_id_conversation_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.message_versions
    ADD CONSTRAINT message_versions_node_id_conversation_id_fkey FOREIGN KEY (node_id, conversation_id) REFERENCES public.chat_nodes(id, conversation_id) ON DELETE CASCADE;


--
-- Name: reply_requests reply_requests_version_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reply_requests
    ADD CONSTRAINT reply_requests_version_id_fkey FOREIGN KEY (version_id) REFERENCES public.message_versions(id) ON DELETE CASCADE;


--
-- Name: thinking_sessions thinking_sessions_client_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.thinking_sessions
    ADD CONSTRAINT thinking_sessions_client_user_id_fkey FOREIGN KEY (client_user_id) REFERENCES public.users(id);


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
-- Name: version_chunks version_chunks_version_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.version_chunks
    ADD CONSTRAINT version_chunks_version_id_fkey FOREIGN KEY (version_id) REFERENCES public.message_versions(id) ON DELETE CASCADE;


--
-- Name: webhook_deliveries webhook_deliveries_session_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.thinking_sessions(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


