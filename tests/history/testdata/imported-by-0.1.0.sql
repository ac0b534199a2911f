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
	('forget-deleted-ids', '2026-12-26 10:18:48.173627+00'),
	('prune-events', '2026-12-26 10:18:48.193729+00'),
	('count-storage', '2026-12-26 10:18:48.196563+00'),
	('prune-chunks', '2026-12-26 10:18:48.208557+00'),
	('expire-abandoned-sessions', '2026-12-26 10:18:48.216102+00'),
	('expire-mcp-connections', '2026-12-26 10:18:48.226913+00'),
	('fail-overdue-versions', '2026-12-26 10:18:51.982903+00');


--
-- Data for Name: chat_nodes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chat_nodes (id, user_id, conversation_id, external_id, kind, role, parent_id, depth, sequence, "position", on_world_line, left_at_revision, hidden, pinned, version_count, metadata, bookmark_position, bookmark_label, bookmarked_at, created_at, request_hash) VALUES
	('01a2b1dc-3795-70b1-bbfc-bb4ea49d8de0', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3795-7071-bc48-dac6095a3f4d', '6885902063fabdda320df34a4c9dca0b', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.107037+00', NULL),
	('01a2b1dc-3795-70c0-af48-31d0ea41438e', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3795-7071-bc48-dac6095a3f4d', '5700c65c05c614b255350e3b075226d5', 'MESSAGE', 'ASSISTANT', '01a2b1dc-3795-70b1-bbfc-bb4ea49d8de0', 1, 2, 2, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.107037+00', NULL),
	('01a2b1dc-3795-70c8-817e-25f8dfc95f14', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3795-7071-bc48-dac6095a3f4d', '4c8e86ef15740eca3d26f3c2607c2d6f', 'MESSAGE', 'TOOL', '01a2b1dc-3795-70c0-af48-31d0ea41438e', 2, 3, 3, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.107037+00', NULL),
	('01a2b1dc-3795-70cc-be8d-fb97b74c8c13', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3795-7071-bc48-dac6095a3f4d', 'e23f7ff80bfd1df1575883a678f81313', 'MESSAGE', 'ASSISTANT', '01a2b1dc-3795-70c8-817e-25f8dfc95f14', 3, 4, 4, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.107037+00', NULL),
	('01a2b1dc-3795-70d1-a14b-f2555f02d4ab', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3795-7071-bc48-dac6095a3f4d', '4c4a774de93bd03c8b8639cfc9b92399', 'MESSAGE', 'USER', '01a2b1dc-3795-70cc-be8d-fb97b74c8c13', 4, 5, 5, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.107037+00', NULL),
	('01a2b1dc-37ac-72e5-b5cc-ad3d8dff6db4', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-37ac-72d0-8703-4bc8549b5469', 'f380a02a2160e14d3f50b151a9741dc8', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.131144+00', NULL),
	('01a2b1dc-37ac-72f7-a645-5caf6bb32875', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-37ac-72d0-8703-4bc8549b5469', 'ff5480148d0a79825c37007831b3dad7', 'MESSAGE', 'ASSISTANT', '01a2b1dc-37ac-72e5-b5cc-ad3d8dff6db4', 1, 2, 2, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.131144+00', NULL),
	('01a2b1dc-37bb-70b8-bced-871e08e1ff16', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-37bb-70a7-9dcc-32cdad9bd797', 'cv1-1', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-02-25 06:13:20+00', NULL),
	('01a2b1dc-37bb-70c8-a9c3-448d7fe318c0', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-37bb-70a7-9dcc-32cdad9bd797', 'cv1-2', 'MESSAGE', 'ASSISTANT', '01a2b1dc-37bb-70b8-bced-871e08e1ff16', 1, 2, 2, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-02-25 06:13:21+00', NULL),
	('01a2b1dc-37cf-7293-9474-47f3236f59c9', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-37cf-7282-b1e9-24167b5c8538', 'dr1-1', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-02-25 06:13:20+00', NULL),
	('01a2b1dc-37cf-72a3-b75b-bd7f4f7c2635', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-37cf-7282-b1e9-24167b5c8538', 'dr1-2', 'MESSAGE', 'ASSISTANT', '01a2b1dc-37cf-7293-9474-47f3236f59c9', 1, 2, 2, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-02-25 06:13:21+00', NULL),
	('01a2b1dc-37e1-7c2a-87fa-5d0cdb8e7cb4', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-37e1-7c19-9ce1-0a659e4c82a8', 'es1-1', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-02-25 06:13:20+00', NULL),
	('01a2b1dc-37e1-7c3c-bc1d-d44c0df4cca3', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-37e1-7c19-9ce1-0a659e4c82a8', 'es1-2', 'MESSAGE', 'ASSISTANT', '01a2b1dc-37e1-7c2a-87fa-5d0cdb8e7cb4', 1, 2, 2, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-02-25 06:13:21+00', NULL),
	('01a2b1dc-37e1-7c40-9d03-4d047eb889b6', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-37e1-7c19-9ce1-0a659e4c82a8', 'es1-3', 'MESSAGE', 'ASSISTANT', '01a2b1dc-37e1-7c3c-bc1d-d44c0df4cca3', 2, 3, 3, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-02-25 06:13:22+00', NULL),
	('01a2b1dc-37f3-76a0-a5c0-d4cd0cd5e5c6', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-37f3-7690-9adf-fc2957c17afe', 'fw1-1', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-02-25 06:13:20+00', NULL),
	('01a2b1dc-37f3-76ae-b97d-8ef96cde51ee', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-37f3-7690-9adf-fc2957c17afe', 'fw1-2', 'MESSAGE', 'ASSISTANT', '01a2b1dc-37f3-76a0-a5c0-d4cd0cd5e5c6', 1, 2, 2, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-02-25 06:13:21+00', NULL),
	('01a2b1dc-3801-7212-968c-c2df015fac35', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3801-7202-b6b3-4a68e090d9b4', 'gc1-1', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-02-25 06:13:20+00', NULL),
	('01a2b1dc-3801-722d-a090-a0c01ce31652', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3801-7202-b6b3-4a68e090d9b4', 'gc1-2', 'MESSAGE', 'ASSISTANT', '01a2b1dc-3801-7212-968c-c2df015fac35', 1, 2, 2, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-02-25 06:13:21+00', NULL),
	('01a2b1dc-3815-775f-91a1-bd5c00d35602', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3815-774d-817c-eb6f3ab563f3', 'ln-1', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-02-25 06:13:20+00', NULL),
	('01a2b1dc-3815-776e-a1f6-8bedae384b14', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3815-774d-817c-eb6f3ab563f3', 'ln-2', 'MESSAGE', 'ASSISTANT', '01a2b1dc-3815-775f-91a1-bd5c00d35602', 1, 2, 2, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-02-25 06:13:21+00', NULL),
	('01a2b1dc-382c-7e10-91f1-adf53dc4a86a', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-382c-7dfb-975b-1f9e94a49259', 'o1-1', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-02-25 06:13:20+00', NULL),
	('01a2b1dc-382c-7e22-807d-709fa0e50904', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-382c-7dfb-975b-1f9e94a49259', 'o1-2', 'MESSAGE', 'ASSISTANT', '01a2b1dc-382c-7e10-91f1-adf53dc4a86a', 1, 2, 2, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-02-25 06:13:21+00', NULL),
	('01a2b1dc-382c-7e27-98c5-6688151e4d26', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-382c-7dfb-975b-1f9e94a49259', 'o1-3', 'MESSAGE', 'TOOL', '01a2b1dc-382c-7e22-807d-709fa0e50904', 2, 3, 3, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-02-25 06:13:22+00', NULL),
	('01a2b1dc-382c-7e2c-8825-ea0ebd9f3235', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-382c-7dfb-975b-1f9e94a49259', 'o1-4', 'MESSAGE', 'ASSISTANT', '01a2b1dc-382c-7e27-98c5-6688151e4d26', 3, 4, 4, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-02-25 06:13:23+00', NULL),
	('01a2b1dc-382c-7e30-9d57-82cb01a73052', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-382c-7dfb-975b-1f9e94a49259', 'o1-5', 'MESSAGE', 'USER', '01a2b1dc-382c-7e2c-8825-ea0ebd9f3235', 4, 5, 5, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-02-25 06:13:24+00', NULL),
	('01a2b1dc-382c-7e37-8019-2622db91afdf', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-382c-7dfb-975b-1f9e94a49259', 'o1-6', 'MESSAGE', 'ASSISTANT', '01a2b1dc-382c-7e30-9d57-82cb01a73052', 5, 6, 6, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-02-25 06:13:25+00', NULL),
	('01a2b1dc-384a-7cb8-85a1-529e9b2ee60f', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-384a-7c9f-9d00-2d7c83e920ff', 'zi1-1', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-02-25 06:13:20+00', NULL),
	('01a2b1dc-384a-7ccd-af1a-0f16a4214f62', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-384a-7c9f-9d00-2d7c83e920ff', 'zi1-2', 'MESSAGE', 'ASSISTANT', '01a2b1dc-384a-7cb8-85a1-529e9b2ee60f', 1, 2, 2, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-02-25 06:13:21+00', NULL),
	('01a2b1dc-3869-769f-a398-1768195de219', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3869-768c-a157-a8df80c1de65', 'cp1-1', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-03-02 09:00:00+00', NULL),
	('01a2b1dc-3869-76b2-ac38-2c4344f06bed', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3869-768c-a157-a8df80c1de65', 'cp1-2', 'MESSAGE', 'ASSISTANT', '01a2b1dc-3869-769f-a398-1768195de219', 1, 2, 2, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-03-02 09:01:00+00', NULL),
	('01a2b1dc-3882-7b11-a65c-c58907612aa5', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3882-7af7-839e-980a19f11d39', 'pj1-1', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-03-02 09:00:00+00', NULL),
	('01a2b1dc-3882-7b24-bb7a-e20101d94e6b', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3882-7af7-839e-980a19f11d39', 'pj1-2', 'MESSAGE', 'ASSISTANT', '01a2b1dc-3882-7b11-a65c-c58907612aa5', 1, 2, 2, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-03-02 09:01:00+00', NULL),
	('01a2b1dc-38a4-74c4-9dd9-d9bcb5accb9c', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38a4-74b2-a4fa-d4ecd674a785', '1', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.378452+00', NULL),
	('01a2b1dc-38a4-74d2-9f81-1837705a71c9', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38a4-74b2-a4fa-d4ecd674a785', '2', 'MESSAGE', 'ASSISTANT', '01a2b1dc-38a4-74c4-9dd9-d9bcb5accb9c', 1, 2, 2, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.378452+00', NULL),
	('01a2b1dc-38bc-7d3c-94f0-e5fbf28840c0', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38bc-7d28-a035-6a998724b28a', '18faba3746f4d1f11761c445848acc3d', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-03-01 08:00:00+00', NULL),
	('01a2b1dc-38bc-7d4f-a3fa-a6c759169b80', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38bc-7d28-a035-6a998724b28a', '9ba9d89f27e7e6eb07a3f581650e0595', 'MESSAGE', 'ASSISTANT', '01a2b1dc-38bc-7d3c-94f0-e5fbf28840c0', 1, 2, 2, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-03-01 08:01:00+00', NULL),
	('01a2b1dc-38d9-76df-9dac-9f09927c0e7f', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38d9-76c8-ba60-03c0ac86db1e', '8030d1393456c950a11dafbb486a7124', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.429583+00', NULL),
	('01a2b1dc-38d9-76f1-aabd-a60ef6231e80', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38d9-76c8-ba60-03c0ac86db1e', '97cc853786786f8c9f7c0688c7150865', 'MESSAGE', 'ASSISTANT', '01a2b1dc-38d9-76df-9dac-9f09927c0e7f', 1, 2, 2, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.429583+00', NULL),
	('01a2b1dc-38d9-76f7-9e56-f54b0ec30a9f', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38d9-76c8-ba60-03c0ac86db1e', '5f160eb730d5760084ca01d7b7be1b4a', 'MESSAGE', 'USER', '01a2b1dc-38d9-76f1-aabd-a60ef6231e80', 2, 3, 3, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.429583+00', NULL),
	('01a2b1dc-38d9-76fb-9a6c-1fef51216b9e', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38d9-76c8-ba60-03c0ac86db1e', 'cac8753da8d4c1237b0f1f0188f26588', 'MESSAGE', 'ASSISTANT', '01a2b1dc-38d9-76f7-9e56-f54b0ec30a9f', 3, 4, 4, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.429583+00', NULL),
	('01a2b1dc-38d9-7712-85dc-9dd0aba0f496', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38d9-770c-a84b-9db4029f6a59', '8030d1393456c950a11dafbb486a7124', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.429583+00', NULL),
	('01a2b1dc-38d9-7716-b3d1-d10f3a80e27f', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38d9-770c-a84b-9db4029f6a59', '97cc853786786f8c9f7c0688c7150865', 'MESSAGE', 'ASSISTANT', '01a2b1dc-38d9-7712-85dc-9dd0aba0f496', 1, 2, 2, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.429583+00', NULL),
	('01a2b1dc-38d9-771a-b645-85598c714d4d', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38d9-770c-a84b-9db4029f6a59', 'd9c61220af40531daa4f2a5154e88334', 'MESSAGE', 'USER', '01a2b1dc-38d9-7716-b3d1-d10f3a80e27f', 2, 3, 3, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.429583+00', NULL),
	('01a2b1dc-38d9-771f-bd38-63dff208f4ce', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38d9-770c-a84b-9db4029f6a59', '887d94ef61f9e923def0b4f17a1f1363', 'MESSAGE', 'ASSISTANT', '01a2b1dc-38d9-771a-b645-85598c714d4d', 3, 4, 4, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.429583+00', NULL),
	('01a2b1dc-38f5-7d6d-bb85-e8ba17442aec', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38f5-7d58-9f93-0a4a948c3c35', '1bfa695faf480e53226de7448091237d', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.456561+00', NULL),
	('01a2b1dc-38f5-7d7e-a3d8-1dbb49088237', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38f5-7d58-9f93-0a4a948c3c35', 'ee0a15f3bc5f2f27e204b6795158fb33', 'MESSAGE', 'ASSISTANT', '01a2b1dc-38f5-7d6d-bb85-e8ba17442aec', 1, 2, 2, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.456561+00', NULL),
	('01a2b1dc-3944-7c59-b0e5-a307ccafadf3', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3944-7c44-b03b-0483b9fe528a', 'q', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-02-25 06:13:20+00', NULL),
	('01a2b1dc-38f5-7d83-a718-76c5d100aad2', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38f5-7d58-9f93-0a4a948c3c35', '6ae051d632f3873e790929c36eead691', 'MESSAGE', 'USER', '01a2b1dc-38f5-7d7e-a3d8-1dbb49088237', 2, 3, 3, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.456561+00', NULL),
	('01a2b1dc-38f5-7d8a-b53a-56d4fc232052', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38f5-7d58-9f93-0a4a948c3c35', 'aa4de329641504249df9b5299698861d', 'MESSAGE', 'ASSISTANT', '01a2b1dc-38f5-7d83-a718-76c5d100aad2', 3, 4, 4, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.456561+00', NULL),
	('01a2b1dc-390f-7943-9971-337392cae9ac', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-390f-7932-acba-8329c88afc43', 'fd51cde70914cb45d5e9ba613c326573', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.486497+00', NULL),
	('01a2b1dc-390f-7958-8066-8e5729821aee', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-390f-7932-acba-8329c88afc43', '6e429a7c16c771c16bbbc8a3b7a49f2b', 'MESSAGE', 'ASSISTANT', '01a2b1dc-390f-7943-9971-337392cae9ac', 1, 2, 2, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.486497+00', NULL),
	('01a2b1dc-391f-7c95-892e-516290172779', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38f5-7d58-9f93-0a4a948c3c35', 'b2d9c083f7301df82bc990fe60ae1322', 'MESSAGE', 'USER', '01a2b1dc-38f5-7d7e-a3d8-1dbb49088237', 2, 5, 5, false, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.497796+00', NULL),
	('01a2b1dc-391f-7ca2-8755-87fdbbb44e71', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38f5-7d58-9f93-0a4a948c3c35', '5499263028cabb6e2461f4a01ba6991a', 'MESSAGE', 'ASSISTANT', '01a2b1dc-391f-7c95-892e-516290172779', 3, 6, 6, false, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.497796+00', NULL),
	('01a2b1dc-392f-7279-8517-bf0e367f20a9', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-392f-7266-84f5-66ce8279ee51', 'b13eb1f44c1315495f7a77c071c5f044', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.517366+00', NULL),
	('01a2b1dc-392f-728a-9c73-455d74dff69c', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-392f-7266-84f5-66ce8279ee51', 'f38d448b3fff0de957ab7b5748098192', 'MESSAGE', 'ASSISTANT', '01a2b1dc-392f-7279-8517-bf0e367f20a9', 1, 2, 2, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.517366+00', NULL),
	('01a2b1dc-392f-728f-8e49-beccbde9f956', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-392f-7266-84f5-66ce8279ee51', '9abd219f123412bcbf38b096b31a024c', 'MESSAGE', 'USER', '01a2b1dc-392f-728a-9c73-455d74dff69c', 2, 3, 3, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.517366+00', NULL),
	('01a2b1dc-392f-7294-a663-b1002d01dc95', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-392f-7266-84f5-66ce8279ee51', 'b2242905ae005f37bbdca5c007cc4bc1', 'MESSAGE', 'ASSISTANT', '01a2b1dc-392f-728f-8e49-beccbde9f956', 3, 4, 4, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-26 10:18:49.517366+00', NULL),
	('01a2b1dc-3944-7cf1-a173-3fef8ad4392e', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3944-7c44-b03b-0483b9fe528a', 'a0', 'MESSAGE', 'ASSISTANT', '01a2b1dc-3944-7c59-b0e5-a307ccafadf3', 1, 2, 2, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-02-25 06:13:21+00', NULL),
	('01a2b1dc-394d-7b70-9df6-5cbfcf5a59a4', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-394d-7b5e-b695-d0a2e1db7675', 'q', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-02-25 06:13:20+00', NULL),
	('01a2b1dc-394d-7b80-945f-7b4468d6d21c', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-394d-7b5e-b695-d0a2e1db7675', 'a0', 'MESSAGE', 'ASSISTANT', '01a2b1dc-394d-7b70-9df6-5cbfcf5a59a4', 1, 2, 2, false, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-02-25 06:13:21+00', NULL),
	('01a2b1dc-394d-7b86-970d-4f12e066b27d', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-394d-7b5e-b695-d0a2e1db7675', 'a1', 'MESSAGE', 'ASSISTANT', '01a2b1dc-394d-7b70-9df6-5cbfcf5a59a4', 1, 3, 3, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-02-25 06:13:21+00', NULL);


--
-- Data for Name: conversations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.conversations (id, user_id, data_source_id, external_id, revision, title, title_source, system_prompt, tags, pinned, archived, metadata, leaf_id, path_length, node_count, last_sequence, created_at, last_activity_at, request_hash) VALUES
	('01a2b1dc-3795-7071-bc48-dac6095a3f4d', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', 'ace27bf43cc542f91c6ab2138a7483bc', 1, 'Weather in Hull?', 'EXCERPT', NULL, '[]', false, false, '{}', '01a2b1dc-3795-70d1-a14b-f2555f02d4ab', 5, 5, 5, '2026-12-26 10:18:49.107037+00', '2026-12-26 10:18:49.107037+00', NULL),
	('01a2b1dc-37ac-72d0-8703-4bc8549b5469', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', '38e091424839704554469a193b89578c', 1, 'New conversation', 'NONE', NULL, '[]', false, false, '{}', '01a2b1dc-37ac-72f7-a645-5caf6bb32875', 2, 2, 2, '2026-12-26 10:18:49.131144+00', '2026-12-26 10:18:49.131144+00', NULL),
	('01a2b1dc-37bb-70a7-9dcc-32cdad9bd797', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', 'cv1', 1, 'A notice', 'USER', NULL, '[]', false, false, '{}', '01a2b1dc-37bb-70c8-a9c3-448d7fe318c0', 2, 2, 2, '2026-02-25 06:13:20+00', '2026-02-25 06:14:59+00', NULL),
	('01a2b1dc-37cf-7282-b1e9-24167b5c8538', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', 'dr1', 1, 'Tide mills', 'USER', NULL, '[]', false, false, '{}', '01a2b1dc-37cf-72a3-b75b-bd7f4f7c2635', 2, 2, 2, '2026-02-25 06:13:20+00', '2026-02-25 06:14:59+00', NULL),
	('01a2b1dc-37e1-7c19-9ce1-0a659e4c82a8', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', 'es1', 1, 'Pebbles', 'USER', NULL, '[]', false, false, '{}', '01a2b1dc-37e1-7c40-9d03-4d047eb889b6', 3, 3, 3, '2026-02-25 06:13:20+00', '2026-02-25 06:14:59+00', NULL),
	('01a2b1dc-37f3-7690-9adf-fc2957c17afe', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', 'fw1', 1, 'Circle', 'USER', NULL, '[]', false, false, '{}', '01a2b1dc-37f3-76ae-b97d-8ef96cde51ee', 2, 2, 2, '2026-02-25 06:13:20+00', '2026-02-25 06:14:59+00', NULL),
	('01a2b1dc-3801-7202-b6b3-4a68e090d9b4', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', 'gc1', 1, 'Moss', 'USER', NULL, '[]', false, false, '{}', '01a2b1dc-3801-722d-a090-a0c01ce31652', 2, 2, 2, '2026-02-25 06:13:20+00', '2026-02-25 06:14:59+00', NULL),
	('01a2b1dc-3815-774d-817c-eb6f3ab563f3', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', 'ln', 1, 'Links', 'USER', NULL, '[]', false, false, '{}', '01a2b1dc-3815-776e-a1f6-8bedae384b14', 2, 2, 2, '2026-02-25 06:13:20+00', '2026-02-25 06:14:59+00', NULL),
	('01a2b1dc-382c-7dfb-975b-1f9e94a49259', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', 'o1', 1, 'Primes', 'USER', NULL, '[]', false, false, '{}', '01a2b1dc-382c-7e37-8019-2622db91afdf', 6, 6, 6, '2026-02-25 06:13:20+00', '2026-02-25 06:14:59+00', NULL),
	('01a2b1dc-384a-7c9f-9d00-2d7c83e920ff', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', 'zi1', 1, 'A red dot', 'USER', NULL, '[]', false, false, '{}', '01a2b1dc-384a-7ccd-af1a-0f16a4214f62', 2, 2, 2, '2026-02-25 06:13:20+00', '2026-02-25 06:14:59+00', NULL),
	('01a2b1dc-3869-768c-a157-a8df80c1de65', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', 'cp1', 1, 'Pasted notes', 'USER', NULL, '[]', false, false, '{}', '01a2b1dc-3869-76b2-ac38-2c4344f06bed', 2, 2, 2, '2026-03-02 09:00:00+00', '2026-03-02 09:30:00+00', NULL),
	('01a2b1dc-3882-7af7-839e-980a19f11d39', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', 'pj1', 1, 'Hello', 'USER', NULL, '[]', false, false, '{}', '01a2b1dc-3882-7b24-bb7a-e20101d94e6b', 2, 2, 2, '2026-03-02 09:00:00+00', '2026-03-02 09:30:00+00', NULL),
	('01a2b1dc-38a4-74b2-a4fa-d4ecd674a785', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', 'ds1', 1, 'Kite string', 'USER', NULL, '[]', false, false, '{}', '01a2b1dc-38a4-74d2-9f81-1837705a71c9', 2, 2, 2, '2026-12-26 10:18:49.378452+00', '2026-12-26 10:18:49.378452+00', NULL),
	('01a2b1dc-38bc-7d28-a035-6a998724b28a', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', 'lc', 1, 'Minutes', 'USER', NULL, '[]', false, false, '{}', '01a2b1dc-38bc-7d4f-a3fa-a6c759169b80', 2, 2, 2, '2026-03-01 08:00:00+00', '2026-03-01 08:01:00+00', NULL),
	('01a2b1dc-38d9-76c8-ba60-03c0ac86db1e', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', 'bfb9c953b5c9f7bb147c0a3048b15af2', 1, 'hey', 'EXCERPT', NULL, '[]', false, false, '{}', '01a2b1dc-38d9-76fb-9a6c-1fef51216b9e', 4, 4, 4, '2026-12-26 10:18:49.429583+00', '2026-12-26 10:18:49.429583+00', NULL),
	('01a2b1dc-38d9-770c-a84b-9db4029f6a59', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', 'bfb9c953b5c9f7bb147c0a3048b15af2~2', 1, 'hey', 'EXCERPT', NULL, '[]', false, false, '{}', '01a2b1dc-38d9-771f-bd38-63dff208f4ce', 4, 4, 4, '2026-12-26 10:18:49.429583+00', '2026-12-26 10:18:49.429583+00', NULL),
	('01a2b1dc-390f-7932-acba-8329c88afc43', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', '76e0e2f70ef7f3c547689387893458a4', 1, 'New conversation', 'NONE', NULL, '[]', false, false, '{}', '01a2b1dc-390f-7958-8066-8e5729821aee', 2, 2, 2, '2026-12-26 10:18:49.486497+00', '2026-12-26 10:18:49.486497+00', NULL),
	('01a2b1dc-38f5-7d58-9f93-0a4a948c3c35', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', 'b6c7a0c22b06a8d0033a34dbbbbe055e', 2, 'hi', 'EXCERPT', NULL, '[]', false, false, '{}', '01a2b1dc-38f5-7d8a-b53a-56d4fc232052', 4, 6, 6, '2026-12-26 10:18:49.456561+00', '2026-12-26 10:18:49.497796+00', NULL),
	('01a2b1dc-392f-7266-84f5-66ce8279ee51', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', '52c914ee80e9c8db1f58f0dbe6116d24', 1, 'Sing.', 'EXCERPT', NULL, '[]', false, false, '{}', '01a2b1dc-392f-7294-a663-b1002d01dc95', 4, 4, 4, '2026-12-26 10:18:49.517366+00', '2026-12-26 10:18:49.517366+00', NULL),
	('01a2b1dc-3944-7c44-b03b-0483b9fe528a', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', 'oe1', 1, 'Legs of a crab?', 'USER', NULL, '[]', false, false, '{}', '01a2b1dc-3944-7cf1-a173-3fef8ad4392e', 2, 2, 2, '2026-02-25 06:13:20+00', '2026-02-25 06:13:25+00', NULL),
	('01a2b1dc-394d-7b5e-b695-d0a2e1db7675', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', 'ow1', 1, 'Soup', 'USER', NULL, '[]', false, false, '{}', '01a2b1dc-394d-7b86-970d-4f12e066b27d', 2, 3, 3, '2026-02-25 06:13:20+00', '2026-02-25 06:13:25+00', NULL);


--
-- Data for Name: data_sources; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.data_sources (id, user_id, name, is_default, metadata, created_at, request_hash) VALUES
	('01a2b1dc-3781-7517-9812-a1785b8e0ad2', '01a2b1dc-3781-74db-baea-b6d747557eaf', 'Default', true, '{}', '2026-12-26 10:18:49.095655+00', NULL);


--
-- Data for Name: deleted_ids; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: deleted_keys; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: event_floor; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_floor (only_row, "position", tag) VALUES
	(true, 0, -3669958905387017042);


--
-- Data for Name: event_log; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_log ("position", tag, outbox_id, kind, user_id, object_id, session_id, job_key, conversation_id, data_source_id, details, occurred_at) VALUES
	(1, -6993074095908511107, 1, 'CONVERSATION_CREATED', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3795-7071-bc48-dac6095a3f4d', NULL, NULL, '01a2b1dc-3795-7071-bc48-dac6095a3f4d', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', '{}', '2026-12-26 10:18:49.116058+00'),
	(2, 820474579136275196, 2, 'CONVERSATION_CREATED', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-37ac-72d0-8703-4bc8549b5469', NULL, NULL, '01a2b1dc-37ac-72d0-8703-4bc8549b5469', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', '{}', '2026-12-26 10:18:49.134744+00'),
	(3, 3538839951527785498, 3, 'CONVERSATION_CREATED', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-37bb-70a7-9dcc-32cdad9bd797', NULL, NULL, '01a2b1dc-37bb-70a7-9dcc-32cdad9bd797', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', '{}', '2026-12-26 10:18:49.157024+00'),
	(4, -7208715015441307023, 4, 'CONVERSATION_CREATED', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-37cf-7282-b1e9-24167b5c8538', NULL, NULL, '01a2b1dc-37cf-7282-b1e9-24167b5c8538', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', '{}', '2026-12-26 10:18:49.170733+00'),
	(5, 7034184605063933238, 5, 'CONVERSATION_CREATED', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-37e1-7c19-9ce1-0a659e4c82a8', NULL, NULL, '01a2b1dc-37e1-7c19-9ce1-0a659e4c82a8', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', '{}', '2026-12-26 10:18:49.193225+00'),
	(6, -7145310312047846682, 6, 'CONVERSATION_CREATED', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-37f3-7690-9adf-fc2957c17afe', NULL, NULL, '01a2b1dc-37f3-7690-9adf-fc2957c17afe', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', '{}', '2026-12-26 10:18:49.20752+00'),
	(7, 6645178898773351720, 7, 'CONVERSATION_CREATED', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3801-7202-b6b3-4a68e090d9b4', NULL, NULL, '01a2b1dc-3801-7202-b6b3-4a68e090d9b4', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', '{}', '2026-12-26 10:18:49.224686+00'),
	(8, 5568271502865791330, 8, 'CONVERSATION_CREATED', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3815-774d-817c-eb6f3ab563f3', NULL, NULL, '01a2b1dc-3815-774d-817c-eb6f3ab563f3', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', '{}', '2026-12-26 10:18:49.242745+00'),
	(9, -7900659656205886133, 9, 'CONVERSATION_CREATED', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-382c-7dfb-975b-1f9e94a49259', NULL, NULL, '01a2b1dc-382c-7dfb-975b-1f9e94a49259', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', '{}', '2026-12-26 10:18:49.265077+00'),
	(10, -8616376257945122258, 10, 'CONVERSATION_CREATED', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-384a-7c9f-9d00-2d7c83e920ff', NULL, NULL, '01a2b1dc-384a-7c9f-9d00-2d7c83e920ff', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', '{}', '2026-12-26 10:18:49.303419+00'),
	(11, -3013052172740608567, 11, 'CONVERSATION_CREATED', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3869-768c-a157-a8df80c1de65', NULL, NULL, '01a2b1dc-3869-768c-a157-a8df80c1de65', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', '{}', '2026-12-26 10:18:49.331523+00'),
	(12, 964556856776946236, 12, 'CONVERSATION_CREATED', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3882-7af7-839e-980a19f11d39', NULL, NULL, '01a2b1dc-3882-7af7-839e-980a19f11d39', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', '{}', '2026-12-26 10:18:49.368865+00'),
	(13, -5989905202970726738, 13, 'CONVERSATION_CREATED', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38a4-74b2-a4fa-d4ecd674a785', NULL, NULL, '01a2b1dc-38a4-74b2-a4fa-d4ecd674a785', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', '{}', '2026-12-26 10:18:49.390603+00'),
	(14, 528628747080142954, 14, 'CONVERSATION_CREATED', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38bc-7d28-a035-6a998724b28a', NULL, NULL, '01a2b1dc-38bc-7d28-a035-6a998724b28a', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', '{}', '2026-12-26 10:18:49.416298+00'),
	(15, 9142619646501450461, 15, 'CONVERSATION_CREATED', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38d9-76c8-ba60-03c0ac86db1e', NULL, NULL, '01a2b1dc-38d9-76c8-ba60-03c0ac86db1e', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', '{}', '2026-12-26 10:18:49.4415+00'),
	(16, 9142619646501450461, 16, 'CONVERSATION_CREATED', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38d9-770c-a84b-9db4029f6a59', NULL, NULL, '01a2b1dc-38d9-770c-a84b-9db4029f6a59', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', '{}', '2026-12-26 10:18:49.441514+00'),
	(17, 2546388042571606442, 17, 'CONVERSATION_CREATED', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38f5-7d58-9f93-0a4a948c3c35', NULL, NULL, '01a2b1dc-38f5-7d58-9f93-0a4a948c3c35', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', '{}', '2026-12-26 10:18:49.475969+00'),
	(18, 2008617551545235876, 18, 'CONVERSATION_CREATED', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-390f-7932-acba-8329c88afc43', NULL, NULL, '01a2b1dc-390f-7932-acba-8329c88afc43', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', '{}', '2026-12-26 10:18:49.492941+00'),
	(19, 780254270441788660, 19, 'CONVERSATION_UPDATED', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38f5-7d58-9f93-0a4a948c3c35', NULL, NULL, '01a2b1dc-38f5-7d58-9f93-0a4a948c3c35', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', '{}', '2026-12-26 10:18:49.509296+00'),
	(20, -2568302434307623335, 20, 'CONVERSATION_CREATED', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-392f-7266-84f5-66ce8279ee51', NULL, NULL, '01a2b1dc-392f-7266-84f5-66ce8279ee51', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', '{}', '2026-12-26 10:18:49.526147+00'),
	(21, 8818732259650002587, 21, 'CONVERSATION_CREATED', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3944-7c44-b03b-0483b9fe528a', NULL, NULL, '01a2b1dc-3944-7c44-b03b-0483b9fe528a', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', '{}', '2026-12-26 10:18:49.54476+00'),
	(22, 2879856134835956177, 22, 'CONVERSATION_CREATED', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-394d-7b5e-b695-d0a2e1db7675', NULL, NULL, '01a2b1dc-394d-7b5e-b695-d0a2e1db7675', '01a2b1dc-3781-7517-9812-a1785b8e0ad2', '{}', '2026-12-26 10:18:49.558337+00');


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
	('01a2b1dc-3795-70b4-8e45-320a33ec0a11', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3795-7071-bc48-dac6095a3f4d', '01a2b1dc-3795-70b1-bbfc-bb4ea49d8de0', 1, true, 1, 'COMPLETE', NULL, NULL, 'Weather in Hull?', NULL, NULL, NULL, '{}', '2026-12-26 10:18:49.107037+00', NULL, 0, 0, 1, 'text', 216, NULL, 0, '5de6109796db3bd10e6322ee19b7c765'),
	('01a2b1dc-3795-70c2-9e2a-de60b39cb765', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3795-7071-bc48-dac6095a3f4d', '01a2b1dc-3795-70c0-af48-31d0ea41438e', 1, true, 1, 'COMPLETE', NULL, NULL, NULL, '[{"data": {"text": "Ask the tool.", "type": "reasoning"}, "kind": "data", "type": "reasoning"}, {"data": {"type": "tool-call", "input": {"city": "Hull"}, "toolName": "weather", "toolCallId": "c1"}, "kind": "data", "type": "tool-call"}]', NULL, NULL, '{}', '2026-12-26 10:18:49.107037+00', NULL, 0, 0, 2, 'data', 544, NULL, 0, 'e3b0c44298fc1c149afbf4c8996fb924'),
	('01a2b1dc-3795-70c9-869c-e9dc9dfab15d', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3795-7071-bc48-dac6095a3f4d', '01a2b1dc-3795-70c8-817e-25f8dfc95f14', 1, true, 1, 'COMPLETE', NULL, NULL, NULL, '[{"data": {"type": "tool-result", "output": {"type": "json", "value": {"sky": "drizzle"}}, "toolName": "weather", "toolCallId": "c1"}, "kind": "data", "type": "tool-result"}]', NULL, NULL, '{}', '2026-12-26 10:18:49.107037+00', NULL, 0, 0, 1, 'data', 323, NULL, 0, 'e3b0c44298fc1c149afbf4c8996fb924'),
	('01a2b1dc-3795-70ce-9685-75ae5e5e8cc0', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3795-7071-bc48-dac6095a3f4d', '01a2b1dc-3795-70cc-be8d-fb97b74c8c13', 1, true, 1, 'COMPLETE', NULL, NULL, 'Drizzle.', NULL, NULL, NULL, '{}', '2026-12-26 10:18:49.107037+00', NULL, 0, 0, 1, 'text', 208, NULL, 0, 'a0f34bc69fbdb86f507ff94e4ab666a4'),
	('01a2b1dc-3795-70d3-88d0-78d52efd939a', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3795-7071-bc48-dac6095a3f4d', '01a2b1dc-3795-70d1-a14b-f2555f02d4ab', 1, true, 1, 'COMPLETE', NULL, NULL, 'As ever.', NULL, NULL, NULL, '{}', '2026-12-26 10:18:49.107037+00', NULL, 0, 0, 1, 'text', 208, NULL, 0, '27ec914cfde9a4dea14c983e297949bc'),
	('01a2b1dc-37ac-72eb-a0e6-694f49e98f69', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-37ac-72d0-8703-4bc8549b5469', '01a2b1dc-37ac-72e5-b5cc-ad3d8dff6db4', 1, true, 1, 'COMPLETE', NULL, NULL, NULL, '[]', NULL, NULL, '{}', '2026-12-26 10:18:49.131144+00', NULL, 0, 0, 0, '', 0, NULL, 0, 'e3b0c44298fc1c149afbf4c8996fb924'),
	('01a2b1dc-37ac-72fa-a462-60635952c92f', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-37ac-72d0-8703-4bc8549b5469', '01a2b1dc-37ac-72f7-a645-5caf6bb32875', 1, true, 1, 'COMPLETE', NULL, NULL, NULL, '[]', NULL, NULL, '{}', '2026-12-26 10:18:49.131144+00', NULL, 0, 0, 0, '', 0, NULL, 0, 'e3b0c44298fc1c149afbf4c8996fb924'),
	('01a2b1dc-37bb-70bd-b1af-38789a60aaab', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-37bb-70a7-9dcc-32cdad9bd797', '01a2b1dc-37bb-70b8-bced-871e08e1ff16', 1, true, 1, 'COMPLETE', NULL, NULL, 'Draft a notice.', NULL, NULL, NULL, '{}', '2026-02-25 06:13:20+00', NULL, 0, 0, 1, 'text', 215, NULL, 0, 'e58b3c0cec97ac9567cf8f7261c0f1b7'),
	('01a2b1dc-37bb-70ca-b014-274630d0e896', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-37bb-70a7-9dcc-32cdad9bd797', '01a2b1dc-37bb-70c8-a9c3-448d7fe318c0', 1, true, 1, 'COMPLETE', NULL, 'gpt-5', NULL, '[{"kind": "toolCall", "name": "canmore.create_textdoc", "input": {"name": "Notice", "type": "document", "content": "# Notice\n\nThe bellringers meet on Monday.\n\nBring gloves."}, "callId": "cv1-2", "output": "Created.", "status": "SUCCEEDED"}, {"kind": "text", "text": "The notice is in the canvas."}]', NULL, NULL, '{}', '2026-02-25 06:13:21+00', NULL, 0, 0, 2, 'text', 573, NULL, 0, 'cb1bcedb8aca07472ed1cb895faf537d'),
	('01a2b1dc-37cf-7296-93c7-d51d277e083f', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-37cf-7282-b1e9-24167b5c8538', '01a2b1dc-37cf-7293-9474-47f3236f59c9', 1, true, 1, 'COMPLETE', NULL, NULL, 'Research tide mills.', NULL, NULL, NULL, '{}', '2026-02-25 06:13:20+00', NULL, 0, 0, 1, 'text', 220, NULL, 0, 'bb7bc7673a0a6ce84025a9084f6724a1'),
	('01a2b1dc-37cf-72a7-9272-e85a4cb24322', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-37cf-7282-b1e9-24167b5c8538', '01a2b1dc-37cf-72a3-b75b-bd7f4f7c2635', 1, true, 1, 'COMPLETE', NULL, 'gpt-5', NULL, '[{"kind": "toolCall", "name": "api_tool.call_tool", "input": {"args": {"user_query": "Research tide mills."}, "path": "/Deep Research App/start"}, "callId": "dr1-2", "output": {"text": "{\"session_id\":\"s1\"}", "language": "json", "content_type": "code"}, "status": "SUCCEEDED"}]', NULL, NULL, '{}', '2026-02-25 06:13:21+00', NULL, 0, 0, 1, 'toolCall', 377, NULL, 0, '229de69134a36ef8f627a13e8e2ab215'),
	('01a2b1dc-37e1-7c30-a50d-f31c707bbee2', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-37e1-7c19-9ce1-0a659e4c82a8', '01a2b1dc-37e1-7c2a-87fa-5d0cdb8e7cb4', 1, true, 1, 'COMPLETE', NULL, NULL, 'Why are pebbles round?', NULL, NULL, NULL, '{}', '2026-02-25 06:13:20+00', NULL, 0, 0, 1, 'text', 222, NULL, 0, 'd417c603d375840f3f99b99c2549d5f5'),
	('01a2b1dc-37e1-7c3d-90a3-5e7a00f5a1ef', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-37e1-7c19-9ce1-0a659e4c82a8', '01a2b1dc-37e1-7c3c-bc1d-d44c0df4cca3', 1, true, 1, 'COMPLETE', NULL, 'gpt-5', NULL, '[]', NULL, NULL, '{}', '2026-02-25 06:13:21+00', NULL, 0, 0, 0, '', 0, NULL, 0, 'e3b0c44298fc1c149afbf4c8996fb924'),
	('01a2b1dc-37e1-7c42-8725-9e3685fa89ce', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-37e1-7c19-9ce1-0a659e4c82a8', '01a2b1dc-37e1-7c40-9d03-4d047eb889b6', 1, true, 1, 'COMPLETE', NULL, 'gpt-5', 'Water tumbles them.', NULL, NULL, NULL, '{}', '2026-02-25 06:13:22+00', NULL, 0, 0, 1, 'text', 219, NULL, 0, '144fbcccafb25be9492fadef57dd8538'),
	('01a2b1dc-37f3-76a4-946a-9b04352836c0', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-37f3-7690-9adf-fc2957c17afe', '01a2b1dc-37f3-76a0-a5c0-d4cd0cd5e5c6', 1, true, 1, 'COMPLETE', NULL, NULL, 'Area of a circle?', NULL, NULL, NULL, '{}', '2026-02-25 06:13:20+00', NULL, 0, 0, 1, 'text', 217, NULL, 0, '4638ce0e6f6136ee1ebca0a9fe59499c'),
	('01a2b1dc-37f3-76b0-a7cd-f10bb4d9988f', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-37f3-7690-9adf-fc2957c17afe', '01a2b1dc-37f3-76ae-b97d-8ef96cde51ee', 1, true, 1, 'COMPLETE', NULL, 'gpt-5', 'The area is:



where r is the radius.', NULL, NULL, NULL, '{}', '2026-02-25 06:13:21+00', NULL, 0, 0, 1, 'text', 238, NULL, 0, 'e2423f6499434fc331d0dd220904ccfd'),
	('01a2b1dc-3801-7216-bcd3-197546160915', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3801-7202-b6b3-4a68e090d9b4', '01a2b1dc-3801-7212-968c-c2df015fac35', 1, true, 1, 'COMPLETE', NULL, NULL, 'Sources?', NULL, NULL, NULL, '{}', '2026-02-25 06:13:20+00', NULL, 0, 0, 1, 'text', 208, NULL, 0, '2f8b4cf11bb6cda56c881e19552a4c75'),
	('01a2b1dc-3801-722e-8544-71456deeab63', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3801-7202-b6b3-4a68e090d9b4', '01a2b1dc-3801-722d-a090-a0c01ce31652', 1, true, 1, 'COMPLETE', NULL, 'gpt-5', NULL, '[{"kind": "text", "text": "It is so. ([First](https://example.org/first))"}, {"data": [{"url": "https://example.org/first", "title": "First"}], "kind": "data", "type": "sources"}]', NULL, NULL, '{}', '2026-02-25 06:13:21+00', NULL, 0, 0, 2, 'data', 506, NULL, 0, '6a22d18b35adde88d971610a766cfcec'),
	('01a2b1dc-3815-7763-bc2c-83b278598640', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3815-774d-817c-eb6f3ab563f3', '01a2b1dc-3815-775f-91a1-bd5c00d35602', 1, true, 1, 'COMPLETE', NULL, NULL, 'What do I use?', NULL, NULL, NULL, '{}', '2026-02-25 06:13:20+00', NULL, 0, 0, 1, 'text', 214, NULL, 0, '279c11474e8a872b873adacc9ff08897'),
	('01a2b1dc-3815-776f-86e8-4c251dcc5ad8', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3815-774d-817c-eb6f3ab563f3', '01a2b1dc-3815-776e-a1f6-8bedae384b14', 1, true, 1, 'COMPLETE', NULL, 'o1', 'Use  and see .', NULL, NULL, NULL, '{}', '2026-02-25 06:13:21+00', NULL, 0, 0, 1, 'text', 214, NULL, 0, '6bc8d07e48effd2b00dd4ed78fff8d4c'),
	('01a2b1dc-382c-7e16-b5e9-8a98310c3b05', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-382c-7dfb-975b-1f9e94a49259', '01a2b1dc-382c-7e10-91f1-adf53dc4a86a', 1, true, 1, 'COMPLETE', NULL, NULL, 'Is 91 prime?', NULL, NULL, NULL, '{}', '2026-02-25 06:13:20+00', NULL, 0, 0, 1, 'text', 212, NULL, 0, 'afabf84f753b33f831861590be67670b'),
	('01a2b1dc-382c-7e24-a34a-433e22aee529', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-382c-7dfb-975b-1f9e94a49259', '01a2b1dc-382c-7e22-807d-709fa0e50904', 1, true, 1, 'COMPLETE', NULL, 'o1', NULL, '[]', NULL, NULL, '{}', '2026-02-25 06:13:21+00', NULL, 0, 0, 0, '', 0, NULL, 0, 'e3b0c44298fc1c149afbf4c8996fb924'),
	('01a2b1dc-382c-7e29-8044-8429af9b1e81', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-382c-7dfb-975b-1f9e94a49259', '01a2b1dc-382c-7e27-98c5-6688151e4d26', 1, true, 1, 'COMPLETE', NULL, 'a8km123', 'Trying seven.', NULL, NULL, NULL, '{}', '2026-02-25 06:13:22+00', NULL, 0, 0, 1, 'text', 213, NULL, 0, '13a7d1e04ae696e90c6f37e0007ee546'),
	('01a2b1dc-382c-7e2d-8f30-d097b66b017f', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-382c-7dfb-975b-1f9e94a49259', '01a2b1dc-382c-7e2c-8825-ea0ebd9f3235', 1, true, 1, 'COMPLETE', NULL, 'o1', 'No, it is 7 times 13.', NULL, NULL, NULL, '{}', '2026-02-25 06:13:23+00', NULL, 0, 0, 1, 'text', 221, NULL, 0, '7a897505722aa6dccb946f3c83b6b36c'),
	('01a2b1dc-382c-7e31-9573-dbf8fcddda99', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-382c-7dfb-975b-1f9e94a49259', '01a2b1dc-382c-7e30-9d57-82cb01a73052', 1, true, 1, 'COMPLETE', NULL, NULL, 'Thanks.', NULL, NULL, NULL, '{}', '2026-02-25 06:13:24+00', NULL, 0, 0, 1, 'text', 207, NULL, 0, 'a35e3f1c623d06ea4fd9e4aeb82125fd'),
	('01a2b1dc-382c-7e39-81c8-0deab99940ff', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-382c-7dfb-975b-1f9e94a49259', '01a2b1dc-382c-7e37-8019-2622db91afdf', 1, true, 1, 'COMPLETE', NULL, 'o1', 'Gladly.', NULL, NULL, NULL, '{}', '2026-02-25 06:13:25+00', NULL, 0, 0, 1, 'text', 207, NULL, 0, 'fd24405e8861bbaef8a4945740301743'),
	('01a2b1dc-384a-7cbc-a846-0b00af9f3214', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-384a-7c9f-9d00-2d7c83e920ff', '01a2b1dc-384a-7cb8-85a1-529e9b2ee60f', 1, true, 1, 'COMPLETE', NULL, NULL, NULL, '[{"url": "file-service://file-AAA1", "kind": "attachment", "metadata": {"width": 1, "height": 1}, "mediaType": "image/*"}, {"kind": "text", "text": "What colour is this?"}]', NULL, NULL, '{}', '2026-02-25 06:13:20+00', NULL, 0, 0, 2, 'text', 473, NULL, 0, '0132553f29cdea9ee90e4c96d3afcf45'),
	('01a2b1dc-384a-7ccf-bff4-71e280a65209', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-384a-7c9f-9d00-2d7c83e920ff', '01a2b1dc-384a-7ccd-af1a-0f16a4214f62', 1, true, 1, 'COMPLETE', NULL, 'gpt-5', 'Red.', NULL, NULL, NULL, '{}', '2026-02-25 06:13:21+00', NULL, 0, 0, 1, 'text', 204, NULL, 0, 'bd4ff40aa728e216aa9f926bf864aa95'),
	('01a2b1dc-3944-7c5e-8e45-1ea42a8ef277', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3944-7c44-b03b-0483b9fe528a', '01a2b1dc-3944-7c59-b0e5-a307ccafadf3', 1, true, 1, 'COMPLETE', NULL, NULL, 'Legs of a crab?', NULL, NULL, NULL, '{}', '2026-02-25 06:13:20+00', NULL, 0, 0, 1, 'text', 215, NULL, 0, '435bcbd375d7e7bda4b47eb8523ecb02'),
	('01a2b1dc-3869-76a5-8cea-f8755be7072a', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3869-768c-a157-a8df80c1de65', '01a2b1dc-3869-769f-a398-1768195de219', 1, true, 1, 'COMPLETE', NULL, NULL, NULL, '[{"url": "data:text/plain;charset=utf-8;base64,U2hlZCByb3RhOiB0aGUgd2hlZWxiYXJyb3cgZ29lcyB0byBwbG90IG5pbmUgb24gRnJpZGF5Lg==", "kind": "attachment", "metadata": {"file_size": 52}, "mediaType": "text/plain"}]', NULL, NULL, '{}', '2026-03-02 09:00:00+00', NULL, 0, 0, 1, 'attachment', 339, NULL, 0, '07b08ec1ef196d00502e334dd6043f03'),
	('01a2b1dc-3869-76b4-9184-a65b86c81fae', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3869-768c-a157-a8df80c1de65', '01a2b1dc-3869-76b2-ac38-2c4344f06bed', 1, true, 1, 'COMPLETE', NULL, NULL, 'Noted. What should I do with it?', NULL, NULL, NULL, '{}', '2026-03-02 09:01:00+00', NULL, 0, 0, 1, 'text', 232, NULL, 0, '458ac6581d734c80ef89e1b96e671e35'),
	('01a2b1dc-3882-7b17-ac03-eea14babe3ef', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3882-7af7-839e-980a19f11d39', '01a2b1dc-3882-7b11-a65c-c58907612aa5', 1, true, 1, 'COMPLETE', NULL, NULL, 'Hello.', NULL, NULL, NULL, '{}', '2026-03-02 09:00:00+00', NULL, 0, 0, 1, 'text', 206, NULL, 0, 'e9dc2251240ff141687a829f31316aff'),
	('01a2b1dc-3882-7b27-9739-dd5ee4f5445e', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3882-7af7-839e-980a19f11d39', '01a2b1dc-3882-7b24-bb7a-e20101d94e6b', 1, true, 1, 'COMPLETE', NULL, NULL, 'Hi.', NULL, NULL, NULL, '{}', '2026-03-02 09:01:00+00', NULL, 0, 0, 1, 'text', 203, NULL, 0, '6a1d1e2f5dfc310b05a3233ea33871a7'),
	('01a2b1dc-38a4-74ca-bc29-d8702e75050f', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38a4-74b2-a4fa-d4ecd674a785', '01a2b1dc-38a4-74c4-9dd9-d9bcb5accb9c', 1, true, 1, 'COMPLETE', NULL, NULL, NULL, '[]', NULL, NULL, '{}', '2026-12-26 10:18:49.378452+00', NULL, 0, 0, 0, '', 0, NULL, 0, 'e3b0c44298fc1c149afbf4c8996fb924'),
	('01a2b1dc-38a4-74d4-9fc2-49e4462b37d3', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38a4-74b2-a4fa-d4ecd674a785', '01a2b1dc-38a4-74d2-9f81-1837705a71c9', 1, true, 1, 'COMPLETE', NULL, NULL, NULL, '[]', NULL, NULL, '{}', '2026-12-26 10:18:49.378452+00', NULL, 0, 0, 0, '', 0, NULL, 0, 'e3b0c44298fc1c149afbf4c8996fb924'),
	('01a2b1dc-38bc-7d41-871a-a804d9a3d40a', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38bc-7d28-a035-6a998724b28a', '01a2b1dc-38bc-7d3c-94f0-e5fbf28840c0', 1, true, 1, 'COMPLETE', NULL, NULL, NULL, '[{"kind": "text", "text": "Read this."}, {"kind": "attachment", "filename": "minutes.pdf", "metadata": {"file_id": "f"}}]', NULL, NULL, '{}', '2026-03-01 08:00:00+00', NULL, 0, 0, 2, 'attachment', 436, NULL, 0, 'f123e82a273b12bca3800dc822d95608'),
	('01a2b1dc-38bc-7d52-9fcb-0d797196a83b', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38bc-7d28-a035-6a998724b28a', '01a2b1dc-38bc-7d4f-a3fa-a6c759169b80', 1, true, 1, 'COMPLETE', NULL, NULL, 'Done.', NULL, NULL, NULL, '{}', '2026-03-01 08:01:00+00', NULL, 0, 0, 1, 'text', 205, NULL, 0, '5e9f87ecf4ee14811157d485c91e0346'),
	('01a2b1dc-38d9-76e5-ad4e-906d5d798bd7', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38d9-76c8-ba60-03c0ac86db1e', '01a2b1dc-38d9-76df-9dac-9f09927c0e7f', 1, true, 1, 'COMPLETE', NULL, NULL, 'hey', NULL, NULL, NULL, '{}', '2026-12-26 10:18:49.429583+00', NULL, 0, 0, 1, 'text', 203, NULL, 0, '02f6092674c71d0677714cfee3e4d085'),
	('01a2b1dc-38d9-76f3-b3d8-a0f087d0566e', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38d9-76c8-ba60-03c0ac86db1e', '01a2b1dc-38d9-76f1-aabd-a60ef6231e80', 1, true, 1, 'COMPLETE', NULL, NULL, 'Hello!', NULL, NULL, NULL, '{}', '2026-12-26 10:18:49.429583+00', NULL, 0, 0, 1, 'text', 206, NULL, 0, '918efa444bf1c31b9e0e23ee5d6f38b1'),
	('01a2b1dc-38d9-76f8-8554-384176edf10e', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38d9-76c8-ba60-03c0ac86db1e', '01a2b1dc-38d9-76f7-9e56-f54b0ec30a9f', 1, true, 1, 'COMPLETE', NULL, NULL, 'Which owl?', NULL, NULL, NULL, '{}', '2026-12-26 10:18:49.429583+00', NULL, 0, 0, 1, 'text', 210, NULL, 0, '8e5a3e9a74cf30793c858a16424d3aa2'),
	('01a2b1dc-38d9-76fc-b168-39375a5ae8f6', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38d9-76c8-ba60-03c0ac86db1e', '01a2b1dc-38d9-76fb-9a6c-1fef51216b9e', 1, true, 1, 'COMPLETE', NULL, NULL, 'Tawny.', NULL, NULL, NULL, '{}', '2026-12-26 10:18:49.429583+00', NULL, 0, 0, 1, 'text', 206, NULL, 0, '2b347a3f13ca79cc16da9bf9b10ab7cc'),
	('01a2b1dc-38d9-7713-bda1-54c0f300907b', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38d9-770c-a84b-9db4029f6a59', '01a2b1dc-38d9-7712-85dc-9dd0aba0f496', 1, true, 1, 'COMPLETE', NULL, NULL, 'hey', NULL, NULL, NULL, '{}', '2026-12-26 10:18:49.429583+00', NULL, 0, 0, 1, 'text', 203, NULL, 0, '02f6092674c71d0677714cfee3e4d085'),
	('01a2b1dc-38d9-7718-ab2e-adf56f8ef08b', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38d9-770c-a84b-9db4029f6a59', '01a2b1dc-38d9-7716-b3d1-d10f3a80e27f', 1, true, 1, 'COMPLETE', NULL, NULL, 'Hello!', NULL, NULL, NULL, '{}', '2026-12-26 10:18:49.429583+00', NULL, 0, 0, 1, 'text', 206, NULL, 0, '918efa444bf1c31b9e0e23ee5d6f38b1'),
	('01a2b1dc-38d9-771c-bd77-2705d86687d4', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38d9-770c-a84b-9db4029f6a59', '01a2b1dc-38d9-771a-b645-85598c714d4d', 1, true, 1, 'COMPLETE', NULL, NULL, 'Which fern?', NULL, NULL, NULL, '{}', '2026-12-26 10:18:49.429583+00', NULL, 0, 0, 1, 'text', 211, NULL, 0, '9754ec952a0cf5f804828c2204aea075'),
	('01a2b1dc-38d9-7720-a41f-b498c941913f', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38d9-770c-a84b-9db4029f6a59', '01a2b1dc-38d9-771f-bd38-63dff208f4ce', 1, true, 1, 'COMPLETE', NULL, NULL, 'Bracken.', NULL, NULL, NULL, '{}', '2026-12-26 10:18:49.429583+00', NULL, 0, 0, 1, 'text', 208, NULL, 0, '03ed6df749ca7bb1170fbf5f9d24c883'),
	('01a2b1dc-38f5-7d72-9802-df2521007074', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38f5-7d58-9f93-0a4a948c3c35', '01a2b1dc-38f5-7d6d-bb85-e8ba17442aec', 1, true, 1, 'COMPLETE', NULL, NULL, 'hi', NULL, NULL, NULL, '{}', '2026-12-26 10:18:49.456561+00', NULL, 0, 0, 1, 'text', 202, NULL, 0, '238adcd2458e981a60eb6d77e39cdbd0'),
	('01a2b1dc-38f5-7d80-bed2-89d48128b483', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38f5-7d58-9f93-0a4a948c3c35', '01a2b1dc-38f5-7d7e-a3d8-1dbb49088237', 1, true, 1, 'COMPLETE', NULL, NULL, 'Hello!', NULL, NULL, NULL, '{}', '2026-12-26 10:18:49.456561+00', NULL, 0, 0, 1, 'text', 206, NULL, 0, '918efa444bf1c31b9e0e23ee5d6f38b1'),
	('01a2b1dc-38f5-7d87-99e1-4eaee0642826', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38f5-7d58-9f93-0a4a948c3c35', '01a2b1dc-38f5-7d83-a718-76c5d100aad2', 1, true, 1, 'COMPLETE', NULL, NULL, 'Which knot?', NULL, NULL, NULL, '{}', '2026-12-26 10:18:49.456561+00', NULL, 0, 0, 1, 'text', 211, NULL, 0, 'bf5c4605ee6a1c12b5710d488b4f2bd2'),
	('01a2b1dc-38f5-7d8b-9fac-09013e346557', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38f5-7d58-9f93-0a4a948c3c35', '01a2b1dc-38f5-7d8a-b53a-56d4fc232052', 1, true, 1, 'COMPLETE', NULL, NULL, 'A bowline.', NULL, NULL, NULL, '{}', '2026-12-26 10:18:49.456561+00', NULL, 0, 0, 1, 'text', 210, NULL, 0, 'a4ac474a765cc02d54c5af26a5cbcaf3'),
	('01a2b1dc-390f-7947-b5a2-2b0237540781', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-390f-7932-acba-8329c88afc43', '01a2b1dc-390f-7943-9971-337392cae9ac', 1, true, 1, 'COMPLETE', NULL, NULL, NULL, '[{"kind": "attachment", "filename": "ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff…"}]', NULL, NULL, '{}', '2026-12-26 10:18:49.486497+00', NULL, 0, 0, 1, 'attachment', 457, NULL, 0, '876a6456b981e241f4e58af974f58929'),
	('01a2b1dc-390f-795a-863f-899c440eee31', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-390f-7932-acba-8329c88afc43', '01a2b1dc-390f-7958-8066-8e5729821aee', 1, true, 1, 'COMPLETE', NULL, NULL, NULL, '[{"kind": "toolCall", "name": "nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn…", "input": {}, "callId": "1", "status": "PENDING"}]', NULL, NULL, '{}', '2026-12-26 10:18:49.486497+00', NULL, 0, 0, 1, 'toolCall', 460, NULL, 0, '279de36a17ccc855b7c2e99cfefe10b1'),
	('01a2b1dc-391f-7c9a-a9a1-be3c8a6ae2dd', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38f5-7d58-9f93-0a4a948c3c35', '01a2b1dc-391f-7c95-892e-516290172779', 1, true, 1, 'COMPLETE', NULL, NULL, 'Which tea?', NULL, NULL, NULL, '{}', '2026-12-26 10:18:49.497796+00', NULL, 0, 0, 1, 'text', 210, NULL, 0, '192838482f14414109adf63a09cc9ff8'),
	('01a2b1dc-391f-7ca4-8841-ac378a91e90c', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-38f5-7d58-9f93-0a4a948c3c35', '01a2b1dc-391f-7ca2-8755-87fdbbb44e71', 1, true, 1, 'COMPLETE', NULL, NULL, 'Sencha.', NULL, NULL, NULL, '{}', '2026-12-26 10:18:49.497796+00', NULL, 0, 0, 1, 'text', 207, NULL, 0, '647b637829a184bd1d32f35314d2f691'),
	('01a2b1dc-392f-727e-850b-99e218d4bd7b', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-392f-7266-84f5-66ce8279ee51', '01a2b1dc-392f-7279-8517-bf0e367f20a9', 1, true, 1, 'COMPLETE', NULL, NULL, 'Sing.', NULL, NULL, NULL, '{}', '2026-12-26 10:18:49.517366+00', NULL, 0, 0, 1, 'text', 205, NULL, 0, '3a5dee2289dcd875e635020e52b4fe51'),
	('01a2b1dc-392f-728b-8d72-4441358c702a', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-392f-7266-84f5-66ce8279ee51', '01a2b1dc-392f-728a-9c73-455d74dff69c', 1, true, 1, 'COMPLETE', NULL, NULL, NULL, '[{"data": {"text": "La la lullaby.", "type": "song"}, "kind": "data", "type": "song"}]', NULL, NULL, '{}', '2026-12-26 10:18:49.517366+00', NULL, 0, 0, 1, 'data', 243, NULL, 0, 'e3b0c44298fc1c149afbf4c8996fb924'),
	('01a2b1dc-392f-7291-97fd-3bef18db4e9a', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-392f-7266-84f5-66ce8279ee51', '01a2b1dc-392f-728f-8e49-beccbde9f956', 1, true, 1, 'COMPLETE', NULL, NULL, 'Again.', NULL, NULL, NULL, '{}', '2026-12-26 10:18:49.517366+00', NULL, 0, 0, 1, 'text', 206, NULL, 0, 'bbe2663387894f68b7a094f3f3052d83'),
	('01a2b1dc-392f-7295-a133-9a0cd96857db', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-392f-7266-84f5-66ce8279ee51', '01a2b1dc-392f-7294-a663-b1002d01dc95', 1, true, 1, 'COMPLETE', NULL, NULL, 'No.', NULL, NULL, NULL, '{}', '2026-12-26 10:18:49.517366+00', NULL, 0, 0, 1, 'text', 203, NULL, 0, 'f98bc0d6c8b96ec299c7788c74cc730a'),
	('01a2b1dc-3944-7cf4-9384-50fbb4413f25', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-3944-7c44-b03b-0483b9fe528a', '01a2b1dc-3944-7cf1-a173-3fef8ad4392e', 1, true, 1, 'COMPLETE', NULL, 'model-0', 'Six.', NULL, NULL, NULL, '{}', '2026-02-25 06:13:21+00', NULL, 0, 0, 1, 'text', 204, NULL, 0, '521e5d59751b07bb0c06ca5ba9740e41'),
	('01a2b1dc-394d-7b76-ac6a-916614fa1155', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-394d-7b5e-b695-d0a2e1db7675', '01a2b1dc-394d-7b70-9df6-5cbfcf5a59a4', 1, true, 1, 'COMPLETE', NULL, NULL, 'A soup for winter?', NULL, NULL, NULL, '{}', '2026-02-25 06:13:20+00', NULL, 0, 0, 1, 'text', 218, NULL, 0, '6b03ca01ed722ec4b71a8ecd8c8a72dc'),
	('01a2b1dc-394d-7b82-9057-b0c4e26aa3c2', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-394d-7b5e-b695-d0a2e1db7675', '01a2b1dc-394d-7b80-945f-7b4468d6d21c', 1, true, 1, 'COMPLETE', NULL, 'model-0', 'Leek.', NULL, NULL, NULL, '{}', '2026-02-25 06:13:21+00', NULL, 0, 0, 1, 'text', 205, NULL, 0, 'd1669c1fa5d571d38b72910822cc436b'),
	('01a2b1dc-394d-7b88-b8eb-87d59ad84a6f', '01a2b1dc-3781-74db-baea-b6d747557eaf', '01a2b1dc-394d-7b5e-b695-d0a2e1db7675', '01a2b1dc-394d-7b86-970d-4f12e066b27d', 1, true, 1, 'COMPLETE', NULL, 'model-1', 'Barley.', NULL, NULL, NULL, '{}', '2026-02-25 06:13:21+00', NULL, 0, 0, 1, 'text', 207, NULL, 0, 'fad56966148b2a6b763381f14bef3ced');


--
-- Data for Name: reply_requests; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: schema_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.schema_migrations (version, name, applied_at) VALUES
	(1, '0001_conversations.sql', '2026-12-26 10:18:47.981006+00'),
	(2, '0002_thinking.sql', '2026-12-26 10:18:47.981006+00'),
	(3, '0003_object_ids.sql', '2026-12-26 10:18:47.981006+00'),
	(4, '0004_events.sql', '2026-12-26 10:18:47.981006+00'),
	(5, '0005_background_work.sql', '2026-12-26 10:18:47.981006+00'),
	(6, '0006_streaming.sql', '2026-12-26 10:18:47.981006+00'),
	(7, '0007_mcp.sql', '2026-12-26 10:18:47.981006+00'),
	(8, '0008_webhooks.sql', '2026-12-26 10:18:47.981006+00'),
	(9, '0009_search.sql', '2026-12-26 10:18:47.981006+00'),
	(10, '0010_imports.sql', '2026-12-26 10:18:47.981006+00'),
	(11, '0011_add_thoughts.sql', '2026-12-26 10:18:47.981006+00'),
	(12, '0012_branch_index.sql', '2026-12-26 10:18:47.981006+00'),
	(13, '0013_restore_lock.sql', '2026-12-26 10:18:47.981006+00');


--
-- Data for Name: search_documents; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.search_documents (root_id, node_id, id, user_id, created_at, digest, bytes, positioned, kind, terms) VALUES
	('01a2b1dc-3795-7071-bc48-dac6095a3f4d', '01a2b1dc-3795-7071-bc48-dac6095a3f4d', '01a2b1dc-3795-7071-bc48-dac6095a3f4d', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.107037+00', -5435324417957755970, 16, true, 'title', '''10000000001.+in+hull'' ''10000000001.@AaKx3DeBdReYEqF4W44K0g'' ''10000000001.@AaKx3DeVcHG8SNrGCVo_TQ'' ''10000000001.hull'':3 ''10000000001.in'':2 ''10000000001.weather'':1'),
	('01a2b1dc-37ac-72d0-8703-4bc8549b5469', '01a2b1dc-37ac-72d0-8703-4bc8549b5469', '01a2b1dc-37ac-72d0-8703-4bc8549b5469', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.131144+00', 25005454803819548, 16, true, 'title', '''10000000001.@AaKx3DeBdReYEqF4W44K0g'' ''10000000001.@AaKx3DesctCHA0vIVJtUaQ'' ''10000000001.conversation'':2 ''10000000001.new'':1'),
	('01a2b1dc-37bb-70a7-9dcc-32cdad9bd797', '01a2b1dc-37bb-70a7-9dcc-32cdad9bd797', '01a2b1dc-37bb-70a7-9dcc-32cdad9bd797', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:20+00', -963918164767149616, 8, true, 'title', '''10000000001.@AaKx3De7cKedzDLNrZvXlw'' ''10000000001.@AaKx3DeBdReYEqF4W44K0g'' ''10000000001.a'':1 ''10000000001.notice'':2'),
	('01a2b1dc-37cf-7282-b1e9-24167b5c8538', '01a2b1dc-37cf-7282-b1e9-24167b5c8538', '01a2b1dc-37cf-7282-b1e9-24167b5c8538', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:20+00', 2571764869282544702, 10, true, 'title', '''10000000001.@AaKx3DeBdReYEqF4W44K0g'' ''10000000001.@AaKx3DfPcoKx6SQWe1yFOA'' ''10000000001.mills'':2 ''10000000001.tide'':1'),
	('01a2b1dc-37e1-7c19-9ce1-0a659e4c82a8', '01a2b1dc-37e1-7c19-9ce1-0a659e4c82a8', '01a2b1dc-37e1-7c19-9ce1-0a659e4c82a8', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:20+00', -407692056877435606, 7, true, 'title', '''10000000001.@AaKx3DeBdReYEqF4W44K0g'' ''10000000001.@AaKx3DfhfBmc4QplnkyCqA'' ''10000000001.pebbles'':1'),
	('01a2b1dc-37f3-7690-9adf-fc2957c17afe', '01a2b1dc-37f3-7690-9adf-fc2957c17afe', '01a2b1dc-37f3-7690-9adf-fc2957c17afe', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:20+00', 1496686715158347433, 6, true, 'title', '''10000000001.@AaKx3DeBdReYEqF4W44K0g'' ''10000000001.@AaKx3DfzdpCa3_wpV8F6_g'' ''10000000001.circle'':1'),
	('01a2b1dc-3801-7202-b6b3-4a68e090d9b4', '01a2b1dc-3801-7202-b6b3-4a68e090d9b4', '01a2b1dc-3801-7202-b6b3-4a68e090d9b4', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:20+00', 4010163748717139539, 4, true, 'title', '''10000000001.@AaKx3DeBdReYEqF4W44K0g'' ''10000000001.@AaKx3DgBcgK2s0po4JDZtA'' ''10000000001.moss'':1'),
	('01a2b1dc-3815-774d-817c-eb6f3ab563f3', '01a2b1dc-3815-774d-817c-eb6f3ab563f3', '01a2b1dc-3815-774d-817c-eb6f3ab563f3', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:20+00', 8672209626647792302, 5, true, 'title', '''10000000001.@AaKx3DeBdReYEqF4W44K0g'' ''10000000001.@AaKx3DgVd02BfOtvOrVj8w'' ''10000000001.links'':1'),
	('01a2b1dc-382c-7dfb-975b-1f9e94a49259', '01a2b1dc-382c-7dfb-975b-1f9e94a49259', '01a2b1dc-382c-7dfb-975b-1f9e94a49259', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:20+00', 7534431117396688009, 6, true, 'title', '''10000000001.@AaKx3DeBdReYEqF4W44K0g'' ''10000000001.@AaKx3DgsffuXWx-elKSSWQ'' ''10000000001.primes'':1'),
	('01a2b1dc-384a-7c9f-9d00-2d7c83e920ff', '01a2b1dc-384a-7c9f-9d00-2d7c83e920ff', '01a2b1dc-384a-7c9f-9d00-2d7c83e920ff', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:20+00', -9214579115379531212, 9, true, 'title', '''10000000001.+a+red'' ''10000000001.+red+dot'' ''10000000001.@AaKx3DeBdReYEqF4W44K0g'' ''10000000001.@AaKx3DhKfJ-dAC18g-kg_w'' ''10000000001.a'':1 ''10000000001.dot'':3 ''10000000001.red'':2'),
	('01a2b1dc-3869-768c-a157-a8df80c1de65', '01a2b1dc-3869-768c-a157-a8df80c1de65', '01a2b1dc-3869-768c-a157-a8df80c1de65', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-03-02 09:00:00+00', -8481035569207126223, 12, true, 'title', '''10000000001.@AaKx3DeBdReYEqF4W44K0g'' ''10000000001.@AaKx3DhpdoyhV6jfgMHeZQ'' ''10000000001.notes'':2 ''10000000001.pasted'':1'),
	('01a2b1dc-3882-7af7-839e-980a19f11d39', '01a2b1dc-3882-7af7-839e-980a19f11d39', '01a2b1dc-3882-7af7-839e-980a19f11d39', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-03-02 09:00:00+00', 7201466553693376363, 5, true, 'title', '''10000000001.@AaKx3DeBdReYEqF4W44K0g'' ''10000000001.@AaKx3DiCeveDnpgKGfEdOQ'' ''10000000001.hello'':1'),
	('01a2b1dc-3795-7071-bc48-dac6095a3f4d', '01a2b1dc-3795-70b1-bbfc-bb4ea49d8de0', '01a2b1dc-3795-70b4-8e45-320a33ec0a11', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.107037+00', -5435324417957755970, 16, true, 'version', '''2.+in+hull'' ''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DeVcHG8SNrGCVo_TQ'' ''2.hull'':3 ''2.in'':2 ''2.weather'':1'),
	('01a2b1dc-3795-7071-bc48-dac6095a3f4d', '01a2b1dc-3795-70c0-af48-31d0ea41438e', '01a2b1dc-3795-70c2-9e2a-de60b39cb765', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.107037+00', -3750763034362895579, 0, false, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DeVcHG8SNrGCVo_TQ'''),
	('01a2b1dc-3795-7071-bc48-dac6095a3f4d', '01a2b1dc-3795-70c8-817e-25f8dfc95f14', '01a2b1dc-3795-70c9-869c-e9dc9dfab15d', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.107037+00', -3750763034362895579, 0, false, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DeVcHG8SNrGCVo_TQ'''),
	('01a2b1dc-3795-7071-bc48-dac6095a3f4d', '01a2b1dc-3795-70cc-be8d-fb97b74c8c13', '01a2b1dc-3795-70ce-9685-75ae5e5e8cc0', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.107037+00', -4456125216519369799, 8, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DeVcHG8SNrGCVo_TQ'' ''2.drizzle'':1'),
	('01a2b1dc-3795-7071-bc48-dac6095a3f4d', '01a2b1dc-3795-70d1-a14b-f2555f02d4ab', '01a2b1dc-3795-70d3-88d0-78d52efd939a', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.107037+00', 3697096719639119547, 8, true, 'version', '''2.+as+ever'' ''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DeVcHG8SNrGCVo_TQ'' ''2.as'':1 ''2.ever'':2'),
	('01a2b1dc-37ac-72d0-8703-4bc8549b5469', '01a2b1dc-37ac-72e5-b5cc-ad3d8dff6db4', '01a2b1dc-37ac-72eb-a0e6-694f49e98f69', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.131144+00', -3750763034362895579, 0, false, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DesctCHA0vIVJtUaQ'''),
	('01a2b1dc-37ac-72d0-8703-4bc8549b5469', '01a2b1dc-37ac-72f7-a645-5caf6bb32875', '01a2b1dc-37ac-72fa-a462-60635952c92f', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.131144+00', -3750763034362895579, 0, false, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DesctCHA0vIVJtUaQ'''),
	('01a2b1dc-37bb-70a7-9dcc-32cdad9bd797', '01a2b1dc-37bb-70b8-bced-871e08e1ff16', '01a2b1dc-37bb-70bd-b1af-38789a60aaab', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:20+00', -5728894173353886683, 15, true, 'version', '''2.@AaKx3De7cKedzDLNrZvXlw'' ''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.a'':2 ''2.draft'':1 ''2.notice'':3'),
	('01a2b1dc-37bb-70a7-9dcc-32cdad9bd797', '01a2b1dc-37bb-70c8-a9c3-448d7fe318c0', '01a2b1dc-37bb-70ca-b014-274630d0e896', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:21+00', 7745666672614377413, 52, true, 'version', '''2.+in+the'' ''2.+is+in'' ''2.@AaKx3De7cKedzDLNrZvXlw'' ''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.canmore'':1 ''2.canvas'':9 ''2.create'':2 ''2.in'':7 ''2.is'':6 ''2.notice'':5 ''2.textdoc'':3 ''2.the'':4,8'),
	('01a2b1dc-37cf-7282-b1e9-24167b5c8538', '01a2b1dc-37cf-7293-9474-47f3236f59c9', '01a2b1dc-37cf-7296-93c7-d51d277e083f', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:20+00', 2030158160357452551, 20, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DfPcoKx6SQWe1yFOA'' ''2.mills'':3 ''2.research'':1 ''2.tide'':2'),
	('01a2b1dc-37cf-7282-b1e9-24167b5c8538', '01a2b1dc-37cf-72a3-b75b-bd7f4f7c2635', '01a2b1dc-37cf-72a7-9272-e85a4cb24322', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:21+00', -5095235299241968365, 18, true, 'version', '''2.+api+tool'' ''2.+call+tool'' ''2.+tool+call'' ''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DfPcoKx6SQWe1yFOA'' ''2.api'':1 ''2.call'':3 ''2.tool'':2,4'),
	('01a2b1dc-37e1-7c19-9ce1-0a659e4c82a8', '01a2b1dc-37e1-7c2a-87fa-5d0cdb8e7cb4', '01a2b1dc-37e1-7c30-a50d-f31c707bbee2', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:20+00', -8227157222163622033, 22, true, 'version', '''2.+why+are'' ''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DfhfBmc4QplnkyCqA'' ''2.are'':2 ''2.pebbles'':3 ''2.round'':4 ''2.why'':1'),
	('01a2b1dc-37e1-7c19-9ce1-0a659e4c82a8', '01a2b1dc-37e1-7c3c-bc1d-d44c0df4cca3', '01a2b1dc-37e1-7c3d-90a3-5e7a00f5a1ef', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:21+00', -3750763034362895579, 0, false, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DfhfBmc4QplnkyCqA'''),
	('01a2b1dc-37e1-7c19-9ce1-0a659e4c82a8', '01a2b1dc-37e1-7c40-9d03-4d047eb889b6', '01a2b1dc-37e1-7c42-8725-9e3685fa89ce', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:22+00', 4670366381598879556, 19, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DfhfBmc4QplnkyCqA'' ''2.them'':3 ''2.tumbles'':2 ''2.water'':1'),
	('01a2b1dc-37f3-7690-9adf-fc2957c17afe', '01a2b1dc-37f3-76a0-a5c0-d4cd0cd5e5c6', '01a2b1dc-37f3-76a4-946a-9b04352836c0', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:20+00', -5895186909653240605, 17, true, 'version', '''2.+area+of'' ''2.+of+a'' ''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DfzdpCa3_wpV8F6_g'' ''2.a'':3 ''2.area'':1 ''2.circle'':4 ''2.of'':2'),
	('01a2b1dc-37f3-7690-9adf-fc2957c17afe', '01a2b1dc-37f3-76ae-b97d-8ef96cde51ee', '01a2b1dc-37f3-76b0-a7cd-f10bb4d9988f', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:21+00', -4848810182688404857, 38, true, 'version', '''2.+area+is'' ''2.+is+the'' ''2.+r+is'' ''2.+the+area'' ''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DfzdpCa3_wpV8F6_g'' ''2.area'':2 ''2.is'':3,6 ''2.r'':5 ''2.radius'':8 ''2.the'':1,7 ''2.where'':4'),
	('01a2b1dc-3801-7202-b6b3-4a68e090d9b4', '01a2b1dc-3801-7212-968c-c2df015fac35', '01a2b1dc-3801-7216-bcd3-197546160915', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:20+00', 2810212990631253994, 8, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DgBcgK2s0po4JDZtA'' ''2.sources'':1'),
	('01a2b1dc-3801-7202-b6b3-4a68e090d9b4', '01a2b1dc-3801-722d-a090-a0c01ce31652', '01a2b1dc-3801-722e-8544-71456deeab63', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:21+00', -1980981504260612696, 46, true, 'version', '''2.+is+so'' ''2.+it+is'' ''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DgBcgK2s0po4JDZtA'' ''2.example'':6 ''2.first'':4,8 ''2.https'':5 ''2.is'':2 ''2.it'':1 ''2.org'':7 ''2.so'':3'),
	('01a2b1dc-3815-774d-817c-eb6f3ab563f3', '01a2b1dc-3815-775f-91a1-bd5c00d35602', '01a2b1dc-3815-7763-bc2c-83b278598640', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:20+00', -7931670091928695599, 14, true, 'version', '''2.+do+i'' ''2.+i+use'' ''2.+what+do'' ''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DgVd02BfOtvOrVj8w'' ''2.do'':2 ''2.i'':3 ''2.use'':4 ''2.what'':1'),
	('01a2b1dc-3815-774d-817c-eb6f3ab563f3', '01a2b1dc-3815-776e-a1f6-8bedae384b14', '01a2b1dc-3815-776f-86e8-4c251dcc5ad8', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:21+00', -3638795206779651800, 14, true, 'version', '''2.+and+see'' ''2.+use+and'' ''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DgVd02BfOtvOrVj8w'' ''2.and'':2 ''2.see'':3 ''2.use'':1'),
	('01a2b1dc-382c-7dfb-975b-1f9e94a49259', '01a2b1dc-382c-7e10-91f1-adf53dc4a86a', '01a2b1dc-382c-7e16-b5e9-8a98310c3b05', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:20+00', 6257708423773955339, 12, true, 'version', '''2.+is+91'' ''2.91'':2 ''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DgsffuXWx-elKSSWQ'' ''2.is'':1 ''2.prime'':3'),
	('01a2b1dc-382c-7dfb-975b-1f9e94a49259', '01a2b1dc-382c-7e22-807d-709fa0e50904', '01a2b1dc-382c-7e24-a34a-433e22aee529', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:21+00', -3750763034362895579, 0, false, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DgsffuXWx-elKSSWQ'''),
	('01a2b1dc-382c-7dfb-975b-1f9e94a49259', '01a2b1dc-382c-7e27-98c5-6688151e4d26', '01a2b1dc-382c-7e29-8044-8429af9b1e81', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:22+00', -4096355774757522753, 13, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DgsffuXWx-elKSSWQ'' ''2.seven'':2 ''2.trying'':1'),
	('01a2b1dc-382c-7dfb-975b-1f9e94a49259', '01a2b1dc-382c-7e2c-8825-ea0ebd9f3235', '01a2b1dc-382c-7e2d-8f30-d097b66b017f', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:23+00', -218449310036355276, 21, true, 'version', '''2.+is+7'' ''2.+it+is'' ''2.+no+it'' ''2.13'':6 ''2.7'':4 ''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DgsffuXWx-elKSSWQ'' ''2.is'':3 ''2.it'':2 ''2.no'':1 ''2.times'':5'),
	('01a2b1dc-382c-7dfb-975b-1f9e94a49259', '01a2b1dc-382c-7e30-9d57-82cb01a73052', '01a2b1dc-382c-7e31-9573-dbf8fcddda99', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:24+00', -5235848042320532198, 7, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DgsffuXWx-elKSSWQ'' ''2.thanks'':1'),
	('01a2b1dc-382c-7dfb-975b-1f9e94a49259', '01a2b1dc-382c-7e37-8019-2622db91afdf', '01a2b1dc-382c-7e39-81c8-0deab99940ff', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:25+00', -1640977274079950002, 7, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DgsffuXWx-elKSSWQ'' ''2.gladly'':1'),
	('01a2b1dc-38a4-74b2-a4fa-d4ecd674a785', '01a2b1dc-38a4-74b2-a4fa-d4ecd674a785', '01a2b1dc-38a4-74b2-a4fa-d4ecd674a785', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.378452+00', 504504397277306171, 11, true, 'title', '''10000000001.@AaKx3DeBdReYEqF4W44K0g'' ''10000000001.@AaKx3DikdLKk-tTs1nSnhQ'' ''10000000001.kite'':1 ''10000000001.string'':2'),
	('01a2b1dc-38bc-7d28-a035-6a998724b28a', '01a2b1dc-38bc-7d28-a035-6a998724b28a', '01a2b1dc-38bc-7d28-a035-6a998724b28a', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-03-01 08:00:00+00', -1292882189335295986, 7, true, 'title', '''10000000001.@AaKx3DeBdReYEqF4W44K0g'' ''10000000001.@AaKx3Di8fSigNWqZhySyig'' ''10000000001.minutes'':1'),
	('01a2b1dc-384a-7c9f-9d00-2d7c83e920ff', '01a2b1dc-384a-7cb8-85a1-529e9b2ee60f', '01a2b1dc-384a-7cbc-a846-0b00af9f3214', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:20+00', 3822183546184266550, 20, true, 'version', '''2.+is+this'' ''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DhKfJ-dAC18g-kg_w'' ''2.colour'':2 ''2.is'':3 ''2.this'':4 ''2.what'':1'),
	('01a2b1dc-384a-7c9f-9d00-2d7c83e920ff', '01a2b1dc-384a-7ccd-af1a-0f16a4214f62', '01a2b1dc-384a-7ccf-bff4-71e280a65209', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:21+00', 8365357330882260054, 4, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DhKfJ-dAC18g-kg_w'' ''2.red'':1'),
	('01a2b1dc-3869-768c-a157-a8df80c1de65', '01a2b1dc-3869-769f-a398-1768195de219', '01a2b1dc-3869-76a5-8cea-f8755be7072a', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-03-02 09:00:00+00', -3750763034362895579, 0, false, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DhpdoyhV6jfgMHeZQ'''),
	('01a2b1dc-3869-768c-a157-a8df80c1de65', '01a2b1dc-3869-76b2-ac38-2c4344f06bed', '01a2b1dc-3869-76b4-9184-a65b86c81fae', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-03-02 09:01:00+00', -8246403467224535532, 32, true, 'version', '''2.+do+with'' ''2.+i+do'' ''2.+with+it'' ''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DhpdoyhV6jfgMHeZQ'' ''2.do'':5 ''2.i'':4 ''2.it'':7 ''2.noted'':1 ''2.should'':3 ''2.what'':2 ''2.with'':6'),
	('01a2b1dc-3882-7af7-839e-980a19f11d39', '01a2b1dc-3882-7b11-a65c-c58907612aa5', '01a2b1dc-3882-7b17-ac03-eea14babe3ef', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-03-02 09:00:00+00', -7915929701479484865, 6, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DiCeveDnpgKGfEdOQ'' ''2.hello'':1'),
	('01a2b1dc-3882-7af7-839e-980a19f11d39', '01a2b1dc-3882-7b24-bb7a-e20101d94e6b', '01a2b1dc-3882-7b27-9739-dd5ee4f5445e', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-03-02 09:01:00+00', 5295122765869689468, 3, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DiCeveDnpgKGfEdOQ'' ''2.hi'':1'),
	('01a2b1dc-38d9-76c8-ba60-03c0ac86db1e', '01a2b1dc-38d9-76c8-ba60-03c0ac86db1e', '01a2b1dc-38d9-76c8-ba60-03c0ac86db1e', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.429583+00', 3695807234318759549, 3, true, 'title', '''10000000001.@AaKx3DeBdReYEqF4W44K0g'' ''10000000001.@AaKx3DjZdsi6YAPArIbbHg'' ''10000000001.hey'':1'),
	('01a2b1dc-38d9-770c-a84b-9db4029f6a59', '01a2b1dc-38d9-770c-a84b-9db4029f6a59', '01a2b1dc-38d9-770c-a84b-9db4029f6a59', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.429583+00', 3695807234318759549, 3, true, 'title', '''10000000001.@AaKx3DeBdReYEqF4W44K0g'' ''10000000001.@AaKx3DjZdwyoS520Ap9qWQ'' ''10000000001.hey'':1'),
	('01a2b1dc-38f5-7d58-9f93-0a4a948c3c35', '01a2b1dc-38f5-7d58-9f93-0a4a948c3c35', '01a2b1dc-38f5-7d58-9f93-0a4a948c3c35', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.456561+00', 628919584683901914, 2, true, 'title', '''10000000001.@AaKx3DeBdReYEqF4W44K0g'' ''10000000001.@AaKx3Dj1fVifkwpKlIw8NQ'' ''10000000001.hi'':1'),
	('01a2b1dc-38a4-74b2-a4fa-d4ecd674a785', '01a2b1dc-38a4-74c4-9dd9-d9bcb5accb9c', '01a2b1dc-38a4-74ca-bc29-d8702e75050f', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.378452+00', -3750763034362895579, 0, false, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DikdLKk-tTs1nSnhQ'''),
	('01a2b1dc-38a4-74b2-a4fa-d4ecd674a785', '01a2b1dc-38a4-74d2-9f81-1837705a71c9', '01a2b1dc-38a4-74d4-9fc2-49e4462b37d3', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.378452+00', -3750763034362895579, 0, false, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DikdLKk-tTs1nSnhQ'''),
	('01a2b1dc-38bc-7d28-a035-6a998724b28a', '01a2b1dc-38bc-7d3c-94f0-e5fbf28840c0', '01a2b1dc-38bc-7d41-871a-a804d9a3d40a', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-03-01 08:00:00+00', -1041304717104007040, 23, true, 'version', '''2.+read+this'' ''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3Di8fSigNWqZhySyig'' ''2.minutes'':3 ''2.pdf'':4 ''2.read'':1 ''2.this'':2'),
	('01a2b1dc-38bc-7d28-a035-6a998724b28a', '01a2b1dc-38bc-7d4f-a3fa-a6c759169b80', '01a2b1dc-38bc-7d52-9fcb-0d797196a83b', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-03-01 08:01:00+00', 8287000502881287277, 5, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3Di8fSigNWqZhySyig'' ''2.done'':1'),
	('01a2b1dc-390f-7932-acba-8329c88afc43', '01a2b1dc-390f-7932-acba-8329c88afc43', '01a2b1dc-390f-7932-acba-8329c88afc43', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.486497+00', 25005454803819548, 16, true, 'title', '''10000000001.@AaKx3DeBdReYEqF4W44K0g'' ''10000000001.@AaKx3DkPeTKsuoMpyIr8Qw'' ''10000000001.conversation'':2 ''10000000001.new'':1'),
	('01a2b1dc-38d9-76c8-ba60-03c0ac86db1e', '01a2b1dc-38d9-76df-9dac-9f09927c0e7f', '01a2b1dc-38d9-76e5-ad4e-906d5d798bd7', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.429583+00', 3695807234318759549, 3, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DjZdsi6YAPArIbbHg'' ''2.hey'':1'),
	('01a2b1dc-38d9-76c8-ba60-03c0ac86db1e', '01a2b1dc-38d9-76f1-aabd-a60ef6231e80', '01a2b1dc-38d9-76f3-b3d8-a0f087d0566e', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.429583+00', -7915924203921343810, 6, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DjZdsi6YAPArIbbHg'' ''2.hello'':1'),
	('01a2b1dc-38d9-76c8-ba60-03c0ac86db1e', '01a2b1dc-38d9-76f7-9e56-f54b0ec30a9f', '01a2b1dc-38d9-76f8-8554-384176edf10e', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.429583+00', -7416241502215294571, 10, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DjZdsi6YAPArIbbHg'' ''2.owl'':2 ''2.which'':1'),
	('01a2b1dc-38d9-76c8-ba60-03c0ac86db1e', '01a2b1dc-38d9-76fb-9a6c-1fef51216b9e', '01a2b1dc-38d9-76fc-b168-39375a5ae8f6', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.429583+00', 9057339576420703532, 6, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DjZdsi6YAPArIbbHg'' ''2.tawny'':1'),
	('01a2b1dc-38d9-770c-a84b-9db4029f6a59', '01a2b1dc-38d9-7712-85dc-9dd0aba0f496', '01a2b1dc-38d9-7713-bda1-54c0f300907b', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.429583+00', 3695807234318759549, 3, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DjZdwyoS520Ap9qWQ'' ''2.hey'':1'),
	('01a2b1dc-38d9-770c-a84b-9db4029f6a59', '01a2b1dc-38d9-7716-b3d1-d10f3a80e27f', '01a2b1dc-38d9-7718-ab2e-adf56f8ef08b', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.429583+00', -7915924203921343810, 6, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DjZdwyoS520Ap9qWQ'' ''2.hello'':1'),
	('01a2b1dc-38d9-770c-a84b-9db4029f6a59', '01a2b1dc-38d9-771a-b645-85598c714d4d', '01a2b1dc-38d9-771c-bd77-2705d86687d4', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.429583+00', 4136445471668465836, 11, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DjZdwyoS520Ap9qWQ'' ''2.fern'':2 ''2.which'':1'),
	('01a2b1dc-38d9-770c-a84b-9db4029f6a59', '01a2b1dc-38d9-771f-bd38-63dff208f4ce', '01a2b1dc-38d9-7720-a41f-b498c941913f', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.429583+00', -2840400551401753443, 8, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DjZdwyoS520Ap9qWQ'' ''2.bracken'':1'),
	('01a2b1dc-38f5-7d58-9f93-0a4a948c3c35', '01a2b1dc-38f5-7d6d-bb85-e8ba17442aec', '01a2b1dc-38f5-7d72-9802-df2521007074', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.456561+00', 628919584683901914, 2, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3Dj1fVifkwpKlIw8NQ'' ''2.hi'':1'),
	('01a2b1dc-38f5-7d58-9f93-0a4a948c3c35', '01a2b1dc-38f5-7d7e-a3d8-1dbb49088237', '01a2b1dc-38f5-7d80-bed2-89d48128b483', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.456561+00', -7915924203921343810, 6, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3Dj1fVifkwpKlIw8NQ'' ''2.hello'':1'),
	('01a2b1dc-38f5-7d58-9f93-0a4a948c3c35', '01a2b1dc-38f5-7d83-a718-76c5d100aad2', '01a2b1dc-38f5-7d87-99e1-4eaee0642826', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.456561+00', 6542089019118303557, 11, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3Dj1fVifkwpKlIw8NQ'' ''2.knot'':2 ''2.which'':1'),
	('01a2b1dc-38f5-7d58-9f93-0a4a948c3c35', '01a2b1dc-38f5-7d8a-b53a-56d4fc232052', '01a2b1dc-38f5-7d8b-9fac-09013e346557', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.456561+00', 2100483848023956588, 10, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3Dj1fVifkwpKlIw8NQ'' ''2.a'':1 ''2.bowline'':2'),
	('01a2b1dc-390f-7932-acba-8329c88afc43', '01a2b1dc-390f-7943-9971-337392cae9ac', '01a2b1dc-390f-7947-b5a2-2b0237540781', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.486497+00', 5186407100408684643, 257, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DkPeTKsuoMpyIr8Qw'' ''2.ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff'':1'),
	('01a2b1dc-390f-7932-acba-8329c88afc43', '01a2b1dc-390f-7958-8066-8e5729821aee', '01a2b1dc-390f-795a-863f-899c440eee31', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.486497+00', -3024699810892342333, 257, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DkPeTKsuoMpyIr8Qw'' ''2.nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn'':1'),
	('01a2b1dc-38f5-7d58-9f93-0a4a948c3c35', '01a2b1dc-391f-7c95-892e-516290172779', '01a2b1dc-391f-7c9a-a9a1-be3c8a6ae2dd', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.497796+00', 3951919589711442341, 10, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3Dj1fVifkwpKlIw8NQ'' ''2.tea'':2 ''2.which'':1'),
	('01a2b1dc-38f5-7d58-9f93-0a4a948c3c35', '01a2b1dc-391f-7ca2-8755-87fdbbb44e71', '01a2b1dc-391f-7ca4-8841-ac378a91e90c', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.497796+00', -6861178119219253571, 7, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3Dj1fVifkwpKlIw8NQ'' ''2.sencha'':1'),
	('01a2b1dc-392f-7266-84f5-66ce8279ee51', '01a2b1dc-392f-7266-84f5-66ce8279ee51', '01a2b1dc-392f-7266-84f5-66ce8279ee51', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.517366+00', -1498509322964719984, 5, true, 'title', '''10000000001.@AaKx3DeBdReYEqF4W44K0g'' ''10000000001.@AaKx3DkvcmaE9WbOgnnuUQ'' ''10000000001.sing'':1'),
	('01a2b1dc-3944-7c44-b03b-0483b9fe528a', '01a2b1dc-3944-7c44-b03b-0483b9fe528a', '01a2b1dc-3944-7c44-b03b-0483b9fe528a', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:20+00', -6192466693189405211, 15, true, 'title', '''10000000001.+a+crab'' ''10000000001.+legs+of'' ''10000000001.+of+a'' ''10000000001.@AaKx3DeBdReYEqF4W44K0g'' ''10000000001.@AaKx3DlEfESwOwSDuf5Sig'' ''10000000001.a'':3 ''10000000001.crab'':4 ''10000000001.legs'':1 ''10000000001.of'':2'),
	('01a2b1dc-394d-7b5e-b695-d0a2e1db7675', '01a2b1dc-394d-7b5e-b695-d0a2e1db7675', '01a2b1dc-394d-7b5e-b695-d0a2e1db7675', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:20+00', -8470742974825348190, 4, true, 'title', '''10000000001.@AaKx3DeBdReYEqF4W44K0g'' ''10000000001.@AaKx3DlNe162ldCi4dt2dQ'' ''10000000001.soup'':1'),
	('01a2b1dc-3944-7c44-b03b-0483b9fe528a', '01a2b1dc-3944-7c59-b0e5-a307ccafadf3', '01a2b1dc-3944-7c5e-8e45-1ea42a8ef277', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:20+00', -6192466693189405211, 15, true, 'version', '''2.+a+crab'' ''2.+legs+of'' ''2.+of+a'' ''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DlEfESwOwSDuf5Sig'' ''2.a'':3 ''2.crab'':4 ''2.legs'':1 ''2.of'':2'),
	('01a2b1dc-392f-7266-84f5-66ce8279ee51', '01a2b1dc-392f-7279-8517-bf0e367f20a9', '01a2b1dc-392f-727e-850b-99e218d4bd7b', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.517366+00', -1498509322964719984, 5, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DkvcmaE9WbOgnnuUQ'' ''2.sing'':1'),
	('01a2b1dc-392f-7266-84f5-66ce8279ee51', '01a2b1dc-392f-728a-9c73-455d74dff69c', '01a2b1dc-392f-728b-8d72-4441358c702a', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.517366+00', -3750763034362895579, 0, false, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DkvcmaE9WbOgnnuUQ'''),
	('01a2b1dc-392f-7266-84f5-66ce8279ee51', '01a2b1dc-392f-728f-8e49-beccbde9f956', '01a2b1dc-392f-7291-97fd-3bef18db4e9a', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.517366+00', -4680708505080339789, 6, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DkvcmaE9WbOgnnuUQ'' ''2.again'':1'),
	('01a2b1dc-392f-7266-84f5-66ce8279ee51', '01a2b1dc-392f-7294-a663-b1002d01dc95', '01a2b1dc-392f-7295-a133-9a0cd96857db', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-12-26 10:18:49.517366+00', 3991381251105235612, 3, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DkvcmaE9WbOgnnuUQ'' ''2.no'':1'),
	('01a2b1dc-3944-7c44-b03b-0483b9fe528a', '01a2b1dc-3944-7cf1-a173-3fef8ad4392e', '01a2b1dc-3944-7cf4-9384-50fbb4413f25', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:21+00', 8678790683189998335, 4, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DlEfESwOwSDuf5Sig'' ''2.six'':1'),
	('01a2b1dc-394d-7b5e-b695-d0a2e1db7675', '01a2b1dc-394d-7b70-9df6-5cbfcf5a59a4', '01a2b1dc-394d-7b76-ac6a-916614fa1155', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:20+00', -765086632382834938, 18, true, 'version', '''2.+a+soup'' ''2.+soup+for'' ''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DlNe162ldCi4dt2dQ'' ''2.a'':1 ''2.for'':3 ''2.soup'':2 ''2.winter'':4'),
	('01a2b1dc-394d-7b5e-b695-d0a2e1db7675', '01a2b1dc-394d-7b80-945f-7b4468d6d21c', '01a2b1dc-394d-7b82-9057-b0c4e26aa3c2', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:21+00', 4232203987968228100, 5, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DlNe162ldCi4dt2dQ'' ''2.leek'':1'),
	('01a2b1dc-394d-7b5e-b695-d0a2e1db7675', '01a2b1dc-394d-7b86-970d-4f12e066b27d', '01a2b1dc-394d-7b88-b8eb-87d59ad84a6f', '01a2b1dc-3781-74db-baea-b6d747557eaf', '2026-02-25 06:13:21+00', -4453198639247772018, 7, true, 'version', '''2.@AaKx3DeBdReYEqF4W44K0g'' ''2.@AaKx3DlNe162ldCi4dt2dQ'' ''2.barley'':1');


--
-- Data for Name: search_progress; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.search_progress (only_row, "position") VALUES
	(true, 22);


--
-- Data for Name: search_queue; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: search_segments; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.search_segments (user_id, id, documents, bytes) VALUES
	('01a2b1dc-3781-74db-baea-b6d747557eaf', 1099511627777, 21, 2146),
	('01a2b1dc-3781-74db-baea-b6d747557eaf', 2, 61, 7087);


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



--
-- Data for Name: thoughts; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.users (id, subject, created_at) VALUES
	('01a2b1dc-3781-74db-baea-b6d747557eaf', 'ada', '2026-12-26 10:18:49.095463+00');


--
-- Data for Name: version_chunks; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: webhook_deliveries; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Name: event_outbox_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.event_outbox_id_seq', 22, true);


--
-- Name: search_queue_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.search_queue_id_seq', 105, true);


--
-- Name: search_segment_ids; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.search_segment_ids', 2, true);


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


