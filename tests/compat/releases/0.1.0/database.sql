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
	('count-storage', '2026-12-25 11:01:51.196857+00'),
	('prune-chunks', '2026-12-25 11:01:51.202516+00'),
	('fail-overdue-versions', '2026-12-25 11:01:51.203372+00'),
	('expire-abandoned-sessions', '2026-12-25 11:01:51.208763+00'),
	('expire-mcp-connections', '2026-12-25 11:01:51.212358+00'),
	('prune-events', '2026-12-25 11:01:51.215896+00'),
	('forget-deleted-ids', '2026-12-25 11:01:51.213991+00');


--
-- Data for Name: chat_nodes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chat_nodes (id, user_id, conversation_id, external_id, kind, role, parent_id, depth, sequence, "position", on_world_line, left_at_revision, hidden, pinned, version_count, metadata, bookmark_position, bookmark_label, bookmarked_at, created_at, request_hash) VALUES
	('01a2acdd-423c-7e40-9d80-7f5f66bd76e2', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2acdd-4230-7da8-8a13-0a939fac54fd', NULL, 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 11:01:51.30065+00', NULL),
	('01a2acdd-42c3-78a2-961d-a7b90865ecdc', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', NULL, 'MESSAGE', 'USER', '69b3996e-c427-441f-96ba-2ab81635eac6', 1, 3, 3, false, 6, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 11:01:51.428988+00', NULL),
	('69b3996e-c427-441f-96ba-2ab81635eac6', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', NULL, 'MESSAGE', 'SYSTEM', NULL, 0, 1, 1, false, 7, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 11:01:51.411707+00', '\x4c0d09a8f7ecb7caf6c8ab1a84491bcf'),
	('01a2acdd-42bb-74ac-945f-64894d8c8e68', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', NULL, 'MESSAGE', 'USER', '69b3996e-c427-441f-96ba-2ab81635eac6', 1, 2, 2, false, 7, false, false, 1, '{}', 7, NULL, '2026-12-25 11:01:51.446094+00', '2026-12-25 11:01:51.419838+00', NULL),
	('4c5b00e2-a902-43a8-ab43-416c1e3b9853', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'MESSAGE', 'USER', NULL, 0, 4, 4, true, 0, false, true, 1, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', NULL, NULL, NULL, '2026-12-25 11:01:51.447192+00', '\x8f8272779d2545368cf062dd05141f60'),
	('127a2667-399f-4a4c-9040-3fef9c533894', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', 'answer', 'MESSAGE', 'ASSISTANT', '4c5b00e2-a902-43a8-ab43-416c1e3b9853', 1, 5, 5, true, 0, false, false, 2, '{}', 13, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '2026-12-25 11:01:51.503955+00', '2026-12-25 11:01:51.457218+00', '\x7c644ca949d6664978c835f8ce160dbe'),
	('01a2acdd-4313-7cb8-922c-b2059cdbab74', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', NULL, 'MESSAGE', 'USER', '127a2667-399f-4a4c-9040-3fef9c533894', 2, 6, 6, false, 15, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 11:01:51.509529+00', NULL),
	('ee3aef8c-5f34-460c-ae15-c3392687fb31', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', NULL, 'MESSAGE', 'USER', '127a2667-399f-4a4c-9040-3fef9c533894', 2, 7, 7, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 11:01:51.515514+00', '\x7fd0c76d858c6c9a3227606b29de8f10'),
	('a853ac3b-d9a2-49aa-9669-0faa01127d3f', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', NULL, 'SEPARATOR', NULL, 'ee3aef8c-5f34-460c-ae15-c3392687fb31', 3, 8, 8, true, 0, false, false, 0, '{}', NULL, NULL, NULL, '2026-12-25 11:01:51.523869+00', '\x92c4a4819bc29355a3cc4ce0eaef7d4a'),
	('01a2acdd-4328-7d72-80cc-bcd23b9c25ce', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', NULL, 'MESSAGE', 'USER', 'a853ac3b-d9a2-49aa-9669-0faa01127d3f', 4, 9, 9, true, 0, true, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 11:01:51.529978+00', NULL),
	('01a2acdd-433a-7a63-9f89-f85dc804a1d0', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', NULL, 'MESSAGE', 'USER', '01a2acdd-4328-7d72-80cc-bcd23b9c25ce', 5, 10, 10, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 11:01:51.551455+00', NULL),
	('01a2acdd-4355-76a8-83c4-5c9d53b844b0', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '76fd0e01-82fb-43f8-b993-e76e6097f61b', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, true, 1, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', NULL, NULL, NULL, '2026-12-25 11:01:51.447192+00', NULL),
	('01a2acdd-4355-76a9-b4e6-4896f8057ab4', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '76fd0e01-82fb-43f8-b993-e76e6097f61b', 'answer', 'MESSAGE', 'ASSISTANT', '01a2acdd-4355-76a8-83c4-5c9d53b844b0', 1, 2, 2, true, 0, false, false, 2, '{}', -1, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '2026-12-25 11:01:51.503955+00', '2026-12-25 11:01:51.457218+00', NULL),
	('01a2acdd-4370-7b4e-9eb8-fb2e091fc70e', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-436b-7da9-af47-67d84b4b93d5', NULL, 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 11:01:51.601723+00', NULL),
	('8fc0d7a7-e038-4731-bd55-b9abcdf027d1', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-437b-78a6-8ea5-ebc682f432b9', NULL, 'MESSAGE', 'ASSISTANT', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 11:01:51.617499+00', '\xe11b66fa95077e9758b1da9b36921bc7'),
	('ce920aef-a8b8-47a9-bc6b-e96174a39dd7', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-437b-78a6-8ea5-ebc682f432b9', NULL, 'MESSAGE', 'ASSISTANT', '8fc0d7a7-e038-4731-bd55-b9abcdf027d1', 1, 2, 2, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 11:01:51.66585+00', '\x8be761976231e230d0e4b6b022671cc1'),
	('25db860e-e3f4-47fb-871d-7a14e7b71d62', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-437b-78a6-8ea5-ebc682f432b9', NULL, 'MESSAGE', 'ASSISTANT', 'ce920aef-a8b8-47a9-bc6b-e96174a39dd7', 2, 3, 3, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 11:01:51.70156+00', '\x8a8940ccfb4c1ddc0a67fa7233963e31');


--
-- Data for Name: conversations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.conversations (id, user_id, data_source_id, external_id, revision, title, title_source, system_prompt, tags, pinned, archived, metadata, leaf_id, path_length, node_count, last_sequence, created_at, last_activity_at, request_hash) VALUES
	('01a2acdd-4230-7da8-8a13-0a939fac54fd', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2acdd-420f-7610-80b1-2c097ec48ffc', NULL, 2, 'Kept apart', 'EXCERPT', NULL, '[]', false, false, '{}', '01a2acdd-423c-7e40-9d80-7f5f66bd76e2', 1, 1, 1, '2026-12-25 11:01:51.284342+00', '2026-12-25 11:01:51.30065+00', NULL),
	('76fd0e01-82fb-43f8-b993-e76e6097f61b', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', NULL, 1, 'A fork', 'USER', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '["tides", "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"]', false, false, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '01a2acdd-4355-76a9-b4e6-4896f8057ab4', 2, 2, 2, '2026-12-25 11:01:51.574894+00', '2026-12-25 11:01:51.574894+00', '\xb2799db702d8ec351379051bfc472421'),
	('01a2acdd-4360-7dd0-8a5f-58eaad72e1a0', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', NULL, 1, 'New conversation', 'NONE', NULL, '[]', false, false, '{}', NULL, 0, 0, 0, '2026-12-25 11:01:51.586321+00', '2026-12-25 11:01:51.586321+00', NULL),
	('01a2acdd-436b-7da9-af47-67d84b4b93d5', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', NULL, 3, 'A title is made from this', 'EXCERPT', NULL, '[]', false, true, '{}', '01a2acdd-4370-7b4e-9eb8-fb2e091fc70e', 1, 1, 1, '2026-12-25 11:01:51.597381+00', '2026-12-25 11:01:51.601723+00', NULL),
	('01a2acdd-437b-78a6-8ea5-ebc682f432b9', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', NULL, 10, 'New conversation', 'NONE', NULL, '[]', false, false, '{}', '25db860e-e3f4-47fb-871d-7a14e7b71d62', 3, 3, 3, '2026-12-25 11:01:51.613548+00', '2026-12-25 11:01:51.70156+00', NULL),
	('86d41263-2ecb-4515-88a3-80d68667417d', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 21, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'USER', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '["tides", "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"]', true, false, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '01a2acdd-433a-7a63-9f89-f85dc804a1d0', 6, 10, 11, '2026-12-25 11:01:51.40375+00', '2026-12-25 11:01:51.789567+00', '\x64dd9e5b60e70e1781ff53456757a467');


--
-- Data for Name: data_sources; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.data_sources (id, user_id, name, is_default, metadata, created_at, request_hash) VALUES
	('01a2acdd-41f1-7dd0-a5ce-06211e2de68f', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', 'Default', true, '{}', '2026-12-25 11:01:51.228965+00', NULL),
	('01a2acdd-420f-7610-80b1-2c097ec48ffc', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', 'Default', true, '{}', '2026-12-25 11:01:51.249074+00', NULL),
	('f09be8eb-4e2b-4977-95ba-6a5723ba0067', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', false, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 11:01:51.391139+00', '\x03f7d0418393fe5b79d249e8a82e4f28');


--
-- Data for Name: deleted_ids; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.deleted_ids (id, deleted_at) VALUES
	('19a09619-917c-4623-b281-725e6ca0c0f2', '2026-12-25 11:01:51.759015+00'),
	('b5ce50db-2610-4a54-a518-0fc3038ada09', '2026-12-25 11:01:51.775524+00'),
	('2179ab2b-457f-4393-8dc2-97cbcec0cd70', '2026-12-25 11:01:51.78569+00'),
	('5087c25e-78ab-4694-bd26-e56ad9a28597', '2026-12-25 11:01:51.79834+00'),
	('01a2acdd-442c-7cc9-9541-2aadcde66faf', '2026-12-25 11:01:51.799304+00');


--
-- Data for Name: deleted_keys; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.deleted_keys (conversation_id, user_id, digest) VALUES
	('86d41263-2ecb-4515-88a3-80d68667417d', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '\x14ab380acf60cc8defba8bdb8c9fefebb3874cfbb943d434aad73cb516d5ec36');


--
-- Data for Name: event_floor; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_floor (only_row, "position", tag) VALUES
	(true, 0, 5629859970214429597);


--
-- Data for Name: event_log; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_log ("position", tag, outbox_id, kind, user_id, object_id, session_id, job_key, conversation_id, data_source_id, details, occurred_at) VALUES
	(1, -3510785303215052061, 1, 'SESSION_CREATED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2acdd-4217-70d6-8a22-424d18e20120', '01a2acdd-4217-70d6-8a22-424d18e20120', NULL, NULL, NULL, '{}', '2026-12-25 11:01:51.261374+00'),
	(2, -4363068939402526053, 2, 'THOUGHT_ADDED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2acdd-4220-78cb-a604-2537604dd99a', '01a2acdd-4217-70d6-8a22-424d18e20120', NULL, NULL, NULL, '{}', '2026-12-25 11:01:51.267035+00'),
	(3, 4014501004658928321, 3, 'CONVERSATION_CREATED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2acdd-4230-7da8-8a13-0a939fac54fd', NULL, NULL, '01a2acdd-4230-7da8-8a13-0a939fac54fd', '01a2acdd-420f-7610-80b1-2c097ec48ffc', '{}', '2026-12-25 11:01:51.286635+00'),
	(4, -1931924183968623425, 4, 'NODE_ADDED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2acdd-423c-7e40-9d80-7f5f66bd76e2', NULL, NULL, '01a2acdd-4230-7da8-8a13-0a939fac54fd', '01a2acdd-420f-7610-80b1-2c097ec48ffc', '{}', '2026-12-25 11:01:51.302652+00'),
	(5, -1931924183968623425, 5, 'CONVERSATION_UPDATED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2acdd-4230-7da8-8a13-0a939fac54fd', NULL, NULL, '01a2acdd-4230-7da8-8a13-0a939fac54fd', '01a2acdd-420f-7610-80b1-2c097ec48ffc', '{}', '2026-12-25 11:01:51.302664+00'),
	(6, -1791049570431205129, 6, 'SESSION_CREATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', 'f4e0ded3-5d0f-4784-a42b-c21ea8cdf531', 'f4e0ded3-5d0f-4784-a42b-c21ea8cdf531', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2026-12-25 11:01:51.316455+00'),
	(7, -1791049570431205129, 7, 'THOUGHT_ADDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '1198fbc6-42a6-4bd7-bc3d-599c5d172197', 'f4e0ded3-5d0f-4784-a42b-c21ea8cdf531', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2026-12-25 11:01:51.31812+00'),
	(8, 8199591174113325664, 8, 'THOUGHT_ADDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-4259-77ac-9ee9-076b0114a0e5', 'f4e0ded3-5d0f-4784-a42b-c21ea8cdf531', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2026-12-25 11:01:51.322333+00'),
	(9, 5358271663365573404, 9, 'THOUGHT_ADDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '4816934f-7806-4e06-a4f1-2fbacb14393f', 'f4e0ded3-5d0f-4784-a42b-c21ea8cdf531', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2026-12-25 11:01:51.326186+00'),
	(10, 9201388938342727807, 10, 'SESSION_CREATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '5b419f08-7055-4a8a-9e4e-57bf71181925', '5b419f08-7055-4a8a-9e4e-57bf71181925', NULL, NULL, NULL, '{}', '2026-12-25 11:01:51.332894+00'),
	(11, 5321832124977318579, 11, 'THOUGHT_ADDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', 'acfa1cba-f1ad-4964-b45b-329f2b0cc813', '5b419f08-7055-4a8a-9e4e-57bf71181925', NULL, NULL, NULL, '{}', '2026-12-25 11:01:51.335777+00'),
	(12, 7375779108983725722, 12, 'SESSION_CLOSED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '5b419f08-7055-4a8a-9e4e-57bf71181925', '5b419f08-7055-4a8a-9e4e-57bf71181925', NULL, NULL, NULL, '{}', '2026-12-25 11:01:51.34706+00'),
	(13, 8316876914132755915, 13, 'SESSION_CREATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-4279-7a19-816a-3433fe514b5d', '01a2acdd-4279-7a19-816a-3433fe514b5d', NULL, NULL, NULL, '{}', '2026-12-25 11:01:51.35548+00'),
	(14, -5264840956621266460, 14, 'SESSION_CLOSED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-4279-7a19-816a-3433fe514b5d', '01a2acdd-4279-7a19-816a-3433fe514b5d', NULL, NULL, NULL, '{}', '2026-12-25 11:01:51.363634+00'),
	(15, -6603766144594805928, 15, 'SESSION_CREATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-4289-7747-9ed8-a1335309629a', '01a2acdd-4289-7747-9ed8-a1335309629a', 'f90bd0c3-f370-528e-bcdd-36cba1ea591b', NULL, NULL, '{}', '2026-12-25 11:01:51.371103+00'),
	(16, -1844070411161768954, 16, 'SESSION_CLOSED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-4289-7747-9ed8-a1335309629a', '01a2acdd-4289-7747-9ed8-a1335309629a', 'f90bd0c3-f370-528e-bcdd-36cba1ea591b', NULL, NULL, '{}', '2026-12-25 11:01:51.383812+00'),
	(17, 6086675395570570631, 17, 'DATA_SOURCE_CHANGED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', NULL, NULL, NULL, 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{}', '2026-12-25 11:01:51.39255+00'),
	(18, 4879584851085072540, 18, 'DATA_SOURCE_CHANGED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', NULL, NULL, NULL, 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{}', '2026-12-25 11:01:51.396979+00'),
	(19, 7955102016352129347, 19, 'CONVERSATION_CREATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', NULL, NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{}', '2026-12-25 11:01:51.405743+00'),
	(20, -7540449784678480824, 20, 'CONVERSATION_UPDATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', NULL, NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{}', '2026-12-25 11:01:51.409452+00'),
	(21, 760558778122790634, 21, 'NODE_ADDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '69b3996e-c427-441f-96ba-2ab81635eac6', NULL, NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{}', '2026-12-25 11:01:51.41812+00'),
	(22, -1635519222611656412, 22, 'NODE_ADDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-42bb-74ac-945f-64894d8c8e68', NULL, NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{}', '2026-12-25 11:01:51.422102+00'),
	(23, 1514317904031924209, 23, 'NODE_ADDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-42c3-78a2-961d-a7b90865ecdc', NULL, NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{}', '2026-12-25 11:01:51.431391+00'),
	(24, 1514317904031924209, 24, 'WORLD_LINE_SWITCHED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', NULL, NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{"leafId": "01a2acdd-42c3-78a2-961d-a7b90865ecdc", "previousLeafId": "01a2acdd-42bb-74ac-945f-64894d8c8e68"}', '2026-12-25 11:01:51.4314+00'),
	(25, -4311031471906592427, 25, 'WORLD_LINE_SWITCHED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', NULL, NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{"leafId": "01a2acdd-42bb-74ac-945f-64894d8c8e68", "previousLeafId": "01a2acdd-42c3-78a2-961d-a7b90865ecdc"}', '2026-12-25 11:01:51.441607+00'),
	(26, 4735697766877923905, 26, 'NODE_ADDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '4c5b00e2-a902-43a8-ab43-416c1e3b9853', NULL, NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{}', '2026-12-25 11:01:51.449892+00'),
	(27, 4735697766877923905, 27, 'WORLD_LINE_SWITCHED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', NULL, NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{"leafId": "4c5b00e2-a902-43a8-ab43-416c1e3b9853", "previousLeafId": "01a2acdd-42bb-74ac-945f-64894d8c8e68"}', '2026-12-25 11:01:51.449907+00'),
	(28, 4735697766877923905, 28, 'CONVERSATION_UPDATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', NULL, NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{}', '2026-12-25 11:01:51.449911+00'),
	(29, 2529233416463066620, 29, 'NODE_UPDATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '4c5b00e2-a902-43a8-ab43-416c1e3b9853', NULL, NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{}', '2026-12-25 11:01:51.454909+00'),
	(30, 5327184666682135343, 30, 'NODE_ADDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '127a2667-399f-4a4c-9040-3fef9c533894', NULL, NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{}', '2026-12-25 11:01:51.460356+00'),
	(31, 6766292874595118110, 31, 'SESSION_CREATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '58f5f047-3551-41bc-a30b-370e1290e43e', '58f5f047-3551-41bc-a30b-370e1290e43e', NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{}', '2026-12-25 11:01:51.466802+00'),
	(32, 3528796790060852981, 32, 'THOUGHT_ADDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-42ec-77f2-af30-e8cf3d0776e7', '58f5f047-3551-41bc-a30b-370e1290e43e', NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{}', '2026-12-25 11:01:51.469924+00'),
	(33, 667853267704333423, 33, 'VERSION_ADDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '817ea745-faec-42fc-82a4-4935d24e8b85', NULL, NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{}', '2026-12-25 11:01:51.483051+00'),
	(34, 667853267704333423, 34, 'NODE_UPDATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '127a2667-399f-4a4c-9040-3fef9c533894', NULL, NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{}', '2026-12-25 11:01:51.483066+00'),
	(35, 6354883027308769720, 35, 'VERSION_UPDATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '817ea745-faec-42fc-82a4-4935d24e8b85', NULL, NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{}', '2026-12-25 11:01:51.49018+00'),
	(36, -3034529380202932724, 36, 'NODE_UPDATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '127a2667-399f-4a4c-9040-3fef9c533894', NULL, NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{}', '2026-12-25 11:01:51.499324+00'),
	(37, -5380915929062586117, 37, 'CONVERSATION_UPDATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', NULL, NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{}', '2026-12-25 11:01:51.505059+00'),
	(38, -7785467754254112724, 38, 'NODE_ADDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-4313-7cb8-922c-b2059cdbab74', NULL, NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{}', '2026-12-25 11:01:51.511076+00'),
	(39, -5674374636654545656, 39, 'NODE_ADDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', 'ee3aef8c-5f34-460c-ae15-c3392687fb31', NULL, NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{}', '2026-12-25 11:01:51.520087+00'),
	(40, -5674374636654545656, 40, 'WORLD_LINE_SWITCHED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', NULL, NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{"leafId": "ee3aef8c-5f34-460c-ae15-c3392687fb31", "previousLeafId": "01a2acdd-4313-7cb8-922c-b2059cdbab74"}', '2026-12-25 11:01:51.520098+00'),
	(41, 5764398279170429208, 41, 'NODE_ADDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', 'a853ac3b-d9a2-49aa-9669-0faa01127d3f', NULL, NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{}', '2026-12-25 11:01:51.526786+00'),
	(42, 8562764058429149861, 42, 'NODE_ADDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-4328-7d72-80cc-bcd23b9c25ce', NULL, NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{}', '2026-12-25 11:01:51.532272+00'),
	(43, -4350424897621105569, 43, 'NODE_UPDATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-4328-7d72-80cc-bcd23b9c25ce', NULL, NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{}', '2026-12-25 11:01:51.543821+00'),
	(44, -7964058742759481606, 44, 'NODE_ADDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-433a-7a63-9f89-f85dc804a1d0', NULL, NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{}', '2026-12-25 11:01:51.554518+00'),
	(45, 7899499921210634245, 45, 'CONVERSATION_CREATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '76fd0e01-82fb-43f8-b993-e76e6097f61b', NULL, NULL, '76fd0e01-82fb-43f8-b993-e76e6097f61b', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{}', '2026-12-25 11:01:51.583371+00'),
	(46, -6325090617969074392, 46, 'CONVERSATION_CREATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-4360-7dd0-8a5f-58eaad72e1a0', NULL, NULL, '01a2acdd-4360-7dd0-8a5f-58eaad72e1a0', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', '{}', '2026-12-25 11:01:51.587231+00'),
	(47, -693309859346553555, 47, 'CONVERSATION_CREATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-436b-7da9-af47-67d84b4b93d5', NULL, NULL, '01a2acdd-436b-7da9-af47-67d84b4b93d5', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', '{}', '2026-12-25 11:01:51.597822+00'),
	(48, -1067796771227436670, 48, 'NODE_ADDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-4370-7b4e-9eb8-fb2e091fc70e', NULL, NULL, '01a2acdd-436b-7da9-af47-67d84b4b93d5', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', '{}', '2026-12-25 11:01:51.604341+00'),
	(49, -1067796771227436670, 49, 'CONVERSATION_UPDATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-436b-7da9-af47-67d84b4b93d5', NULL, NULL, '01a2acdd-436b-7da9-af47-67d84b4b93d5', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', '{}', '2026-12-25 11:01:51.604354+00'),
	(50, 1690511160669703316, 50, 'CONVERSATION_UPDATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-436b-7da9-af47-67d84b4b93d5', NULL, NULL, '01a2acdd-436b-7da9-af47-67d84b4b93d5', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', '{}', '2026-12-25 11:01:51.610628+00'),
	(51, 4396448480948793808, 51, 'CONVERSATION_CREATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-437b-78a6-8ea5-ebc682f432b9', NULL, NULL, '01a2acdd-437b-78a6-8ea5-ebc682f432b9', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', '{}', '2026-12-25 11:01:51.614207+00'),
	(57, -8526797483306798922, 57, 'VERSION_UPDATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '9338dede-18ed-4cdc-8ac9-5248ed18e680', NULL, NULL, '01a2acdd-437b-78a6-8ea5-ebc682f432b9', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', '{}', '2026-12-25 11:01:51.661424+00'),
	(58, -6891040657920825912, 58, 'NODE_ADDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', 'ce920aef-a8b8-47a9-bc6b-e96174a39dd7', NULL, NULL, '01a2acdd-437b-78a6-8ea5-ebc682f432b9', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', '{}', '2026-12-25 11:01:51.666914+00'),
	(59, 7488718535258927729, 59, 'CHUNK_APPENDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-43b9-72b9-b99a-162aa3a5965a', NULL, NULL, '01a2acdd-437b-78a6-8ea5-ebc682f432b9', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', '{}', '2026-12-25 11:01:51.673804+00'),
	(60, -868583692335126115, 60, 'CHUNK_APPENDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-43be-77ec-aea5-b795a5b0c527', NULL, NULL, '01a2acdd-437b-78a6-8ea5-ebc682f432b9', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', '{}', '2026-12-25 11:01:51.679099+00'),
	(61, -1738999269865657842, 61, 'CHUNK_APPENDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-43c2-74ed-a74b-e97ed0ddee30', NULL, NULL, '01a2acdd-437b-78a6-8ea5-ebc682f432b9', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', '{}', '2026-12-25 11:01:51.682958+00'),
	(62, -2620152330681088576, 62, 'VERSION_UPDATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '1c067f48-bfef-498c-8ea3-f5625b9a81aa', NULL, NULL, '01a2acdd-437b-78a6-8ea5-ebc682f432b9', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', '{}', '2026-12-25 11:01:51.689146+00'),
	(63, 1424954183524060552, 63, 'VERSION_UPDATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '1c067f48-bfef-498c-8ea3-f5625b9a81aa', NULL, NULL, '01a2acdd-437b-78a6-8ea5-ebc682f432b9', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', '{}', '2026-12-25 11:01:51.698135+00'),
	(64, -8641321999493013229, 64, 'NODE_ADDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '25db860e-e3f4-47fb-871d-7a14e7b71d62', NULL, NULL, '01a2acdd-437b-78a6-8ea5-ebc682f432b9', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', '{}', '2026-12-25 11:01:51.703246+00'),
	(68, 1369421701075514818, 68, 'VERSION_UPDATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '06fdcff6-cf26-4421-bac1-329d4149c0f9', NULL, NULL, '01a2acdd-437b-78a6-8ea5-ebc682f432b9', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', '{}', '2026-12-25 11:01:51.730817+00'),
	(69, 8930361455816091377, 69, 'VERSION_UPDATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '06fdcff6-cf26-4421-bac1-329d4149c0f9', NULL, NULL, '01a2acdd-437b-78a6-8ea5-ebc682f432b9', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', '{}', '2026-12-25 11:01:51.740069+00'),
	(70, -9112697335000563853, 70, 'SESSION_CREATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '19a09619-917c-4623-b281-725e6ca0c0f2', '19a09619-917c-4623-b281-725e6ca0c0f2', NULL, NULL, NULL, '{}', '2026-12-25 11:01:51.748077+00'),
	(71, -2510780074096333056, 71, 'SESSION_DELETED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '19a09619-917c-4623-b281-725e6ca0c0f2', '19a09619-917c-4623-b281-725e6ca0c0f2', NULL, NULL, NULL, '{}', '2026-12-25 11:01:51.759779+00'),
	(73, 7706280636591141773, 73, 'CONVERSATION_DELETED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', 'b5ce50db-2610-4a54-a518-0fc3038ada09', NULL, NULL, 'b5ce50db-2610-4a54-a518-0fc3038ada09', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', '{}', '2026-12-25 11:01:51.777336+00'),
	(74, -5733249887564862311, 74, 'DATA_SOURCE_CHANGED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2179ab2b-457f-4393-8dc2-97cbcec0cd70', NULL, NULL, NULL, '2179ab2b-457f-4393-8dc2-97cbcec0cd70', '{}', '2026-12-25 11:01:51.782614+00'),
	(75, -2944941760527712742, 75, 'DATA_SOURCE_CHANGED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2179ab2b-457f-4393-8dc2-97cbcec0cd70', NULL, NULL, NULL, '2179ab2b-457f-4393-8dc2-97cbcec0cd70', '{}', '2026-12-25 11:01:51.786453+00'),
	(76, 6480588934286265201, 76, 'NODE_ADDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '5087c25e-78ab-4694-bd26-e56ad9a28597', NULL, NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{}', '2026-12-25 11:01:51.792226+00'),
	(77, 2873297185607259808, 77, 'NODES_DELETED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', NULL, NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{"nodeIds": ["5087c25e-78ab-4694-bd26-e56ad9a28597"]}', '2026-12-25 11:01:51.801864+00'),
	(78, 2873297185607259808, 78, 'WORLD_LINE_SWITCHED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', NULL, NULL, '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', '{"leafId": "01a2acdd-433a-7a63-9f89-f85dc804a1d0", "previousLeafId": "5087c25e-78ab-4694-bd26-e56ad9a28597"}', '2026-12-25 11:01:51.801878+00'),
	(52, -3590743958606600121, 52, 'NODE_ADDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '8fc0d7a7-e038-4731-bd55-b9abcdf027d1', NULL, NULL, '01a2acdd-437b-78a6-8ea5-ebc682f432b9', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', '{}', '2026-12-25 11:01:51.622304+00'),
	(53, 4677748007373951188, 53, 'CHUNK_APPENDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-438c-76e9-863c-96bfe485254e', NULL, NULL, '01a2acdd-437b-78a6-8ea5-ebc682f432b9', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', '{}', '2026-12-25 11:01:51.636402+00'),
	(54, -5581304308205774537, 54, 'CHUNK_APPENDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-439a-7605-9be3-e29c7b0637f4', NULL, NULL, '01a2acdd-437b-78a6-8ea5-ebc682f432b9', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', '{}', '2026-12-25 11:01:51.643125+00'),
	(55, 6421217167219502314, 55, 'CHUNK_APPENDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-439f-7855-81ff-a0982ec11d54', NULL, NULL, '01a2acdd-437b-78a6-8ea5-ebc682f432b9', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', '{}', '2026-12-25 11:01:51.651081+00'),
	(56, 8131317881190841742, 56, 'VERSION_UPDATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '9338dede-18ed-4cdc-8ac9-5248ed18e680', NULL, NULL, '01a2acdd-437b-78a6-8ea5-ebc682f432b9', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', '{}', '2026-12-25 11:01:51.65636+00'),
	(65, -7592460454326307427, 65, 'CHUNK_APPENDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-43df-75b9-ad9a-7a399416ae38', NULL, NULL, '01a2acdd-437b-78a6-8ea5-ebc682f432b9', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', '{}', '2026-12-25 11:01:51.712066+00'),
	(66, -1810462059904012858, 66, 'CHUNK_APPENDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-43e2-75c2-849d-c80280450f98', NULL, NULL, '01a2acdd-437b-78a6-8ea5-ebc682f432b9', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', '{}', '2026-12-25 11:01:51.715515+00'),
	(67, -500513787464350351, 67, 'CHUNK_APPENDED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-43eb-733d-819e-6af6f24f2836', NULL, NULL, '01a2acdd-437b-78a6-8ea5-ebc682f432b9', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', '{}', '2026-12-25 11:01:51.723705+00'),
	(72, -3990980682889608384, 72, 'CONVERSATION_CREATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', 'b5ce50db-2610-4a54-a518-0fc3038ada09', NULL, NULL, 'b5ce50db-2610-4a54-a518-0fc3038ada09', '01a2acdd-41f1-7dd0-a5ce-06211e2de68f', '{}', '2026-12-25 11:01:51.767996+00'),
	(79, -9052308061987274365, 79, 'SESSION_CREATED', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-443b-719e-90ef-1ae0c34215c4', '01a2acdd-443b-719e-90ef-1ae0c34215c4', NULL, NULL, NULL, '{}', '2026-12-25 11:01:51.80503+00');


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
	('01a2acdd-423c-7e4d-b80f-62f503a7b3aa', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2acdd-4230-7da8-8a13-0a939fac54fd', '01a2acdd-423c-7e40-9d80-7f5f66bd76e2', 1, true, 1, 'COMPLETE', NULL, NULL, 'Kept apart', NULL, NULL, NULL, '{}', '2026-12-25 11:01:51.30065+00', NULL, 0, 0, 1, 'text', 210, NULL, 0, NULL),
	('01a2acdd-42b3-7396-b5b9-73bbdf8f4539', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', '69b3996e-c427-441f-96ba-2ab81635eac6', 1, true, 1, 'COMPLETE', NULL, NULL, 'Be brief.', NULL, NULL, NULL, '{}', '2026-12-25 11:01:51.411707+00', '\x4c0d09a8f7ecb7caf6c8ab1a84491bcf', 0, 0, 1, 'text', 209, NULL, 0, NULL),
	('01a2acdd-42bb-74b5-814b-87b630e7b770', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', '01a2acdd-42bb-74ac-945f-64894d8c8e68', 1, true, 1, 'COMPLETE', NULL, NULL, 'When is low tide?', NULL, NULL, NULL, '{}', '2026-12-25 11:01:51.419838+00', NULL, 0, 0, 1, 'text', 217, NULL, 0, NULL),
	('01a2acdd-42c3-78ab-8c6b-b976cf3fcb8d', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', '01a2acdd-42c3-78a2-961d-a7b90865ecdc', 1, true, 1, 'COMPLETE', NULL, NULL, 'When is slack water?', NULL, NULL, NULL, '{}', '2026-12-25 11:01:51.428988+00', NULL, 0, 0, 1, 'text', 220, NULL, 0, NULL),
	('01a2acdd-42d5-7056-9fca-9aeac1837829', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', '4c5b00e2-a902-43a8-ab43-416c1e3b9853', 1, true, 1, 'COMPLETE', NULL, NULL, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', NULL, NULL, NULL, '{}', '2026-12-25 11:01:51.447192+00', '\x8f8272779d2545368cf062dd05141f60', 0, 0, 1, 'text', 304, NULL, 0, NULL),
	('817ea745-faec-42fc-82a4-4935d24e8b85', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', '127a2667-399f-4a4c-9040-3fef9c533894', 2, false, 3, 'COMPLETE', NULL, NULL, 'At one o''clock.', NULL, NULL, NULL, '{"edited": true}', '2026-12-25 11:01:51.479951+00', '\x897f6f44f4f060342aa24e3837bf1dc8', 0, 0, 1, 'text', 215, NULL, 0, NULL),
	('3b778976-82ef-41d5-8176-8fd41ec25e5d', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', '127a2667-399f-4a4c-9040-3fef9c533894', 1, true, 3, 'COMPLETE', NULL, 'navigator', NULL, '[{"kind": "reasoning", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"signature": "c2lnbmVk"}}, {"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "run_query", "input": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "callId": "succeeded", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED", "metadata": {"ms": 12}}, {"kind": "toolCall", "name": "run_query", "error": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "callId": "failed", "status": "FAILED"}, {"kind": "toolCall", "name": "notify", "step": 2, "callId": "empty", "status": "SUCCEEDED"}, {"kind": "toolCall", "name": "ask_user", "step": 2, "input": "Go on?", "callId": "pending", "status": "PENDING"}, {"url": "data:text/csv,hour%2Cheight", "kind": "attachment", "filename": "tides.csv", "metadata": {"rows": 0}, "mediaType": "text/csv"}, {"data": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "kind": "data", "type": "chart", "metadata": {"width": 2}}]', 120, 45, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 11:01:51.457218+00', '\x7c644ca949d6664978c835f8ce160dbe', 0, 0, 8, 'data', 3470, NULL, 0, NULL),
	('01a2acdd-4313-7cbf-8f76-dd6a3d60ff68', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', '01a2acdd-4313-7cb8-922c-b2059cdbab74', 1, true, 1, 'COMPLETE', NULL, NULL, 'A branch that is left', NULL, NULL, NULL, '{}', '2026-12-25 11:01:51.509529+00', NULL, 0, 0, 1, 'text', 221, NULL, 0, NULL),
	('01a2acdd-4319-7773-be2d-3c2e35d18c9b', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', 'ee3aef8c-5f34-460c-ae15-c3392687fb31', 1, true, 1, 'COMPLETE', NULL, NULL, 'Thanks', NULL, NULL, NULL, '{}', '2026-12-25 11:01:51.515514+00', '\x7fd0c76d858c6c9a3227606b29de8f10', 0, 0, 1, 'text', 206, NULL, 0, NULL),
	('01a2acdd-4328-7d79-ad6d-da3b86432cae', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', '01a2acdd-4328-7d72-80cc-bcd23b9c25ce', 1, true, 1, 'COMPLETE', NULL, NULL, 'Off the record', NULL, NULL, NULL, '{}', '2026-12-25 11:01:51.529978+00', NULL, 0, 0, 1, 'text', 214, NULL, 0, NULL),
	('01a2acdd-433a-7a6d-bac9-79a2e757ed38', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '86d41263-2ecb-4515-88a3-80d68667417d', '01a2acdd-433a-7a63-9f89-f85dc804a1d0', 1, true, 1, 'COMPLETE', NULL, NULL, 'And tomorrow?', NULL, NULL, NULL, '{}', '2026-12-25 11:01:51.551455+00', NULL, 0, 0, 1, 'text', 213, NULL, 0, NULL),
	('01a2acdd-4358-7312-af14-ae948b60e440', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '76fd0e01-82fb-43f8-b993-e76e6097f61b', '01a2acdd-4355-76a8-83c4-5c9d53b844b0', 1, true, 1, 'COMPLETE', NULL, NULL, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', NULL, NULL, NULL, '{}', '2026-12-25 11:01:51.447192+00', NULL, 0, 0, 0, '', 0, NULL, 0, NULL),
	('01a2acdd-4358-7313-bbb2-8d704eab0154', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '76fd0e01-82fb-43f8-b993-e76e6097f61b', '01a2acdd-4355-76a9-b4e6-4896f8057ab4', 2, false, 1, 'COMPLETE', NULL, NULL, 'At one o''clock.', NULL, NULL, NULL, '{"edited": true}', '2026-12-25 11:01:51.479951+00', NULL, 0, 0, 0, '', 0, NULL, 0, NULL),
	('01a2acdd-4358-7314-9f71-ec63603260aa', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '76fd0e01-82fb-43f8-b993-e76e6097f61b', '01a2acdd-4355-76a9-b4e6-4896f8057ab4', 1, true, 1, 'COMPLETE', NULL, 'navigator', NULL, '[{"kind": "reasoning", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"signature": "c2lnbmVk"}}, {"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "run_query", "input": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "callId": "succeeded", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED", "metadata": {"ms": 12}}, {"kind": "toolCall", "name": "run_query", "error": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "callId": "failed", "status": "FAILED"}, {"kind": "toolCall", "name": "notify", "step": 2, "callId": "empty", "status": "SUCCEEDED"}, {"kind": "toolCall", "name": "ask_user", "step": 2, "input": "Go on?", "callId": "pending", "status": "PENDING"}, {"url": "data:text/csv,hour%2Cheight", "kind": "attachment", "filename": "tides.csv", "metadata": {"rows": 0}, "mediaType": "text/csv"}, {"data": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "kind": "data", "type": "chart", "metadata": {"width": 2}}]', 120, 45, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 11:01:51.457218+00', NULL, 0, 0, 0, '', 0, NULL, 0, NULL),
	('01a2acdd-4370-7b55-a2f7-a80d95363a34', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-436b-7da9-af47-67d84b4b93d5', '01a2acdd-4370-7b4e-9eb8-fb2e091fc70e', 1, true, 1, 'COMPLETE', NULL, NULL, 'A title is made from this', NULL, NULL, NULL, '{}', '2026-12-25 11:01:51.601723+00', NULL, 0, 0, 1, 'text', 225, NULL, 0, NULL),
	('9338dede-18ed-4cdc-8ac9-5248ed18e680', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-437b-78a6-8ea5-ebc682f432b9', '8fc0d7a7-e038-4731-bd55-b9abcdf027d1', 1, true, 6, 'COMPLETE', NULL, NULL, NULL, '[{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا éNUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED"}]', NULL, NULL, '{}', '2026-12-25 11:01:51.617499+00', '\xe11b66fa95077e9758b1da9b36921bc7', 3, 3, 2, 'toolCall', 1325, NULL, 0, NULL),
	('1c067f48-bfef-498c-8ea3-f5625b9a81aa', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-437b-78a6-8ea5-ebc682f432b9', 'ce920aef-a8b8-47a9-bc6b-e96174a39dd7', 1, true, 6, 'CANCELLED', NULL, NULL, NULL, '[{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا éNUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED"}]', NULL, NULL, '{}', '2026-12-25 11:01:51.66585+00', '\x8be761976231e230d0e4b6b022671cc1', 3, 3, 2, 'toolCall', 1325, NULL, 0, NULL),
	('06fdcff6-cf26-4421-bac1-329d4149c0f9', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '01a2acdd-437b-78a6-8ea5-ebc682f432b9', '25db860e-e3f4-47fb-871d-7a14e7b71d62', 1, true, 6, 'FAILED', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', NULL, NULL, '[{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا éNUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED"}]', NULL, NULL, '{}', '2026-12-25 11:01:51.70156+00', '\x8a8940ccfb4c1ddc0a67fa7233963e31', 3, 3, 2, 'toolCall', 1325, NULL, 0, NULL);


--
-- Data for Name: reply_requests; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: schema_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.schema_migrations (version, name, applied_at) VALUES
	(1, '0001_conversations.sql', '2026-12-25 11:01:50.97048+00'),
	(2, '0002_thinking.sql', '2026-12-25 11:01:50.97048+00'),
	(3, '0003_object_ids.sql', '2026-12-25 11:01:50.97048+00'),
	(4, '0004_events.sql', '2026-12-25 11:01:50.97048+00'),
	(5, '0005_background_work.sql', '2026-12-25 11:01:50.97048+00'),
	(6, '0006_streaming.sql', '2026-12-25 11:01:50.97048+00'),
	(7, '0007_mcp.sql', '2026-12-25 11:01:50.97048+00'),
	(8, '0008_webhooks.sql', '2026-12-25 11:01:50.97048+00'),
	(9, '0009_search.sql', '2026-12-25 11:01:50.97048+00'),
	(10, '0010_imports.sql', '2026-12-25 11:01:50.97048+00'),
	(11, '0011_add_thoughts.sql', '2026-12-25 11:01:50.97048+00');


--
-- Data for Name: search_documents; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.search_documents (root_id, node_id, id, user_id, created_at, digest, bytes, positioned, kind, terms) VALUES
	('01a2acdd-4230-7da8-8a13-0a939fac54fd', '01a2acdd-4230-7da8-8a13-0a939fac54fd', '01a2acdd-4230-7da8-8a13-0a939fac54fd', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '2026-12-25 11:01:51.284342+00', -3650847280356285465, 10, true, 'title', '''10000000001.@AaKs3UIPdhCAsSwJfsSP_A'' ''10000000001.@AaKs3UIwfaiKEwqTn6xU_Q'' ''10000000001.apart'':2 ''10000000001.kept'':1'),
	('01a2acdd-4230-7da8-8a13-0a939fac54fd', '01a2acdd-423c-7e40-9d80-7f5f66bd76e2', '01a2acdd-423c-7e4d-b80f-62f503a7b3aa', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '2026-12-25 11:01:51.30065+00', -3650847280356285465, 10, true, 'version', '''2.@AaKs3UIPdhCAsSwJfsSP_A'' ''2.@AaKs3UIwfaiKEwqTn6xU_Q'' ''2.apart'':2 ''2.kept'':1'),
	('01a2acdd-4217-70d6-8a22-424d18e20120', '01a2acdd-4217-70d6-8a22-424d18e20120', '01a2acdd-4217-70d6-8a22-424d18e20120', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '2026-12-25 11:01:51.25585+00', -3750763034362895579, 0, false, 'session', ''),
	('f4e0ded3-5d0f-4784-a42b-c21ea8cdf531', 'f4e0ded3-5d0f-4784-a42b-c21ea8cdf531', 'f4e0ded3-5d0f-4784-a42b-c21ea8cdf531', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.314294+00', -373972125987507099, 210, true, 'session', '''3.+1+🧵'' ''3.+e+nul'' ''3.+nul+its'' ''3.1'':9,24 ''3.back'':7,22 ''3.double'':6,21 ''3.e'':15,30 ''3.escape'':3,18 ''3.its'':2,17 ''3.nul'':1,16 ''3.single'':5,20 ''3.slash'':8,23 ''3.u0000'':4,19 ''3.مرحبا'':14,29 ''3.日本'':11,26 ''3.本語'':12,27 ''3.語'':13,28 ''3.🧵'':10,25'),
	('5b419f08-7055-4a8a-9e4e-57bf71181925', '5b419f08-7055-4a8a-9e4e-57bf71181925', '5b419f08-7055-4a8a-9e4e-57bf71181925', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.331163+00', -5369619887040899673, 104, true, 'session', '''3.+1+🧵'' ''3.+nul+its'' ''3.1'':9 ''3.back'':7 ''3.double'':6 ''3.e'':15 ''3.escape'':3 ''3.its'':2 ''3.nul'':1 ''3.single'':5 ''3.slash'':8 ''3.u0000'':4 ''3.مرحبا'':14 ''3.日本'':11 ''3.本語'':12 ''3.語'':13 ''3.🧵'':10'),
	('01a2acdd-4217-70d6-8a22-424d18e20120', '01a2acdd-4217-70d6-8a22-424d18e20120', '01a2acdd-4220-78cb-a604-2537604dd99a', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '2026-12-25 11:01:51.267035+00', -3650847280356285465, 10, true, 'thought', '''2.apart'':2 ''2.kept'':1'),
	('f4e0ded3-5d0f-4784-a42b-c21ea8cdf531', 'f4e0ded3-5d0f-4784-a42b-c21ea8cdf531', '1198fbc6-42a6-4bd7-bc3d-599c5d172197', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.31812+00', -5369619887040899673, 104, true, 'thought', '''3.+1+🧵'' ''3.+nul+its'' ''3.1'':9 ''3.back'':7 ''3.double'':6 ''3.e'':15 ''3.escape'':3 ''3.its'':2 ''3.nul'':1 ''3.single'':5 ''3.slash'':8 ''3.u0000'':4 ''3.مرحبا'':14 ''3.日本'':11 ''3.本語'':12 ''3.語'':13 ''3.🧵'':10'),
	('f4e0ded3-5d0f-4784-a42b-c21ea8cdf531', 'f4e0ded3-5d0f-4784-a42b-c21ea8cdf531', '01a2acdd-4259-77ac-9ee9-076b0114a0e5', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.322333+00', -2516597158232132858, 21, true, 'thought', '''3.+at+noon'' ''3.+high+tide'' ''3.+is+at'' ''3.+tide+is'' ''3.at'':4 ''3.high'':1 ''3.is'':3 ''3.noon'':5 ''3.tide'':2'),
	('f4e0ded3-5d0f-4784-a42b-c21ea8cdf531', 'f4e0ded3-5d0f-4784-a42b-c21ea8cdf531', '4816934f-7806-4e06-a4f1-2fbacb14393f', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.326186+00', 5090502818250211463, 11, true, 'thought', '''3.+at+one'' ''3.+no+at'' ''3.at'':2 ''3.no'':1 ''3.one'':3'),
	('01a2acdd-4279-7a19-816a-3433fe514b5d', '01a2acdd-4279-7a19-816a-3433fe514b5d', '01a2acdd-4279-7a19-816a-3433fe514b5d', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.354767+00', -3750763034362895579, 0, false, 'session', ''),
	('5b419f08-7055-4a8a-9e4e-57bf71181925', '5b419f08-7055-4a8a-9e4e-57bf71181925', 'acfa1cba-f1ad-4964-b45b-329f2b0cc813', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.335777+00', 9036805524980843846, 37, true, 'thought', '''3.after'':2 ''3.closed'':6 ''3.has'':5 ''3.its'':3 ''3.retried'':1 ''3.session'':4'),
	('86d41263-2ecb-4515-88a3-80d68667417d', '86d41263-2ecb-4515-88a3-80d68667417d', '86d41263-2ecb-4515-88a3-80d68667417d', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.40375+00', -5369619887040899673, 104, true, 'title', '''10000000004.+1+🧵'' ''10000000004.+nul+its'' ''10000000004.1'':9 ''10000000004.@8Jvo604rSXeVumpXI7oAZw'' ''10000000004.@htQSYy7LRRWIo4DWhmdBfQ'' ''10000000004.back'':7 ''10000000004.double'':6 ''10000000004.e'':15 ''10000000004.escape'':3 ''10000000004.its'':2 ''10000000004.nul'':1 ''10000000004.single'':5 ''10000000004.slash'':8 ''10000000004.u0000'':4 ''10000000004.مرحبا'':14 ''10000000004.日本'':11 ''10000000004.本語'':12 ''10000000004.語'':13 ''10000000004.🧵'':10'),
	('86d41263-2ecb-4515-88a3-80d68667417d', '69b3996e-c427-441f-96ba-2ab81635eac6', '01a2acdd-42b3-7396-b5b9-73bbdf8f4539', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.411707+00', -9069813223695384782, 9, true, 'version', '''3.@8Jvo604rSXeVumpXI7oAZw'' ''3.@htQSYy7LRRWIo4DWhmdBfQ'' ''3.be'':1 ''3.brief'':2'),
	('86d41263-2ecb-4515-88a3-80d68667417d', '01a2acdd-42bb-74ac-945f-64894d8c8e68', '01a2acdd-42bb-74b5-814b-87b630e7b770', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.419838+00', -8630730551882475752, 17, true, 'version', '''3.+is+low'' ''3.+low+tide'' ''3.+when+is'' ''3.@8Jvo604rSXeVumpXI7oAZw'' ''3.@htQSYy7LRRWIo4DWhmdBfQ'' ''3.is'':2 ''3.low'':3 ''3.tide'':4 ''3.when'':1'),
	('86d41263-2ecb-4515-88a3-80d68667417d', '01a2acdd-42c3-78a2-961d-a7b90865ecdc', '01a2acdd-42c3-78ab-8c6b-b976cf3fcb8d', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.428988+00', -7473235786009226987, 20, true, 'version', '''3.+when+is'' ''3.@8Jvo604rSXeVumpXI7oAZw'' ''3.@htQSYy7LRRWIo4DWhmdBfQ'' ''3.is'':2 ''3.slack'':3 ''3.water'':4 ''3.when'':1'),
	('86d41263-2ecb-4515-88a3-80d68667417d', '4c5b00e2-a902-43a8-ab43-416c1e3b9853', '01a2acdd-42d5-7056-9fca-9aeac1837829', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.447192+00', -5369619887040899673, 104, true, 'version', '''3.+1+🧵'' ''3.+nul+its'' ''3.1'':9 ''3.@8Jvo604rSXeVumpXI7oAZw'' ''3.@htQSYy7LRRWIo4DWhmdBfQ'' ''3.back'':7 ''3.double'':6 ''3.e'':15 ''3.escape'':3 ''3.its'':2 ''3.nul'':1 ''3.single'':5 ''3.slash'':8 ''3.u0000'':4 ''3.مرحبا'':14 ''3.日本'':11 ''3.本語'':12 ''3.語'':13 ''3.🧵'':10'),
	('86d41263-2ecb-4515-88a3-80d68667417d', '127a2667-399f-4a4c-9040-3fef9c533894', '817ea745-faec-42fc-82a4-4935d24e8b85', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.479951+00', 8081737024215051478, 15, true, 'version', '''3.+at+one'' ''3.+one+o'' ''3.@8Jvo604rSXeVumpXI7oAZw'' ''3.@htQSYy7LRRWIo4DWhmdBfQ'' ''3.at'':1 ''3.clock'':4 ''3.o'':3 ''3.one'':2'),
	('86d41263-2ecb-4515-88a3-80d68667417d', '127a2667-399f-4a4c-9040-3fef9c533894', '3b778976-82ef-41d5-8176-8fd41ec25e5d', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.457218+00', -2714250892658543168, 261, true, 'version', '''3.+1+🧵'' ''3.+ask+user'' ''3.+e+nul'' ''3.+e+run'' ''3.+nul+its'' ''3.1'':9,24 ''3.@8Jvo604rSXeVumpXI7oAZw'' ''3.@htQSYy7LRRWIo4DWhmdBfQ'' ''3.ask'':36 ''3.back'':7,22 ''3.csv'':39 ''3.double'':6,21 ''3.e'':15,30 ''3.escape'':3,18 ''3.its'':2,17 ''3.notify'':35 ''3.nul'':1,16 ''3.query'':32,34 ''3.run'':31,33 ''3.single'':5,20 ''3.slash'':8,23 ''3.tides'':38 ''3.u0000'':4,19 ''3.user'':37 ''3.مرحبا'':14,29 ''3.日本'':11,26 ''3.本語'':12,27 ''3.語'':13,28 ''3.🧵'':10,25'),
	('86d41263-2ecb-4515-88a3-80d68667417d', '01a2acdd-4313-7cb8-922c-b2059cdbab74', '01a2acdd-4313-7cbf-8f76-dd6a3d60ff68', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.509529+00', -978124343919859652, 21, true, 'version', '''3.+is+left'' ''3.+that+is'' ''3.@8Jvo604rSXeVumpXI7oAZw'' ''3.@htQSYy7LRRWIo4DWhmdBfQ'' ''3.a'':1 ''3.branch'':2 ''3.is'':4 ''3.left'':5 ''3.that'':3'),
	('86d41263-2ecb-4515-88a3-80d68667417d', 'ee3aef8c-5f34-460c-ae15-c3392687fb31', '01a2acdd-4319-7773-be2d-3c2e35d18c9b', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.515514+00', -7619587771826074288, 6, true, 'version', '''3.@8Jvo604rSXeVumpXI7oAZw'' ''3.@htQSYy7LRRWIo4DWhmdBfQ'' ''3.thanks'':1'),
	('86d41263-2ecb-4515-88a3-80d68667417d', '01a2acdd-4328-7d72-80cc-bcd23b9c25ce', '01a2acdd-4328-7d79-ad6d-da3b86432cae', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.529978+00', -421007467969207754, 14, true, 'version', '''3.+off+the'' ''3.@8Jvo604rSXeVumpXI7oAZw'' ''3.@htQSYy7LRRWIo4DWhmdBfQ'' ''3.off'':1 ''3.record'':3 ''3.the'':2'),
	('01a2acdd-4289-7747-9ed8-a1335309629a', '01a2acdd-4289-7747-9ed8-a1335309629a', '01a2acdd-4289-7747-9ed8-a1335309629a', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.370487+00', -3665390177264189755, 11, true, 'session', '''3.all'':1 ''3.charted'':2'),
	('58f5f047-3551-41bc-a30b-370e1290e43e', '58f5f047-3551-41bc-a30b-370e1290e43e', '58f5f047-3551-41bc-a30b-370e1290e43e', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.46492+00', -3750763034362895579, 0, false, 'session', '''3.@8Jvo604rSXeVumpXI7oAZw'' ''3.@htQSYy7LRRWIo4DWhmdBfQ'''),
	('58f5f047-3551-41bc-a30b-370e1290e43e', '58f5f047-3551-41bc-a30b-370e1290e43e', '01a2acdd-42ec-77f2-af30-e8cf3d0776e7', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.469924+00', -3203887878640430469, 25, true, 'thought', '''3.+at+the'' ''3.+look+at'' ''3.@8Jvo604rSXeVumpXI7oAZw'' ''3.@htQSYy7LRRWIo4DWhmdBfQ'' ''3.at'':2 ''3.first'':5 ''3.look'':1 ''3.tables'':4 ''3.the'':3'),
	('86d41263-2ecb-4515-88a3-80d68667417d', '01a2acdd-433a-7a63-9f89-f85dc804a1d0', '01a2acdd-433a-7a6d-bac9-79a2e757ed38', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.551455+00', -3117540043471046494, 13, true, 'version', '''3.@8Jvo604rSXeVumpXI7oAZw'' ''3.@htQSYy7LRRWIo4DWhmdBfQ'' ''3.and'':1 ''3.tomorrow'':2'),
	('76fd0e01-82fb-43f8-b993-e76e6097f61b', '76fd0e01-82fb-43f8-b993-e76e6097f61b', '76fd0e01-82fb-43f8-b993-e76e6097f61b', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.574894+00', 8866852289868071760, 6, true, 'title', '''10000000004.+a+fork'' ''10000000004.@8Jvo604rSXeVumpXI7oAZw'' ''10000000004.@dv0OAYL7Q_i5k-duYJf2Gw'' ''10000000004.a'':1 ''10000000004.fork'':2'),
	('01a2acdd-4360-7dd0-8a5f-58eaad72e1a0', '01a2acdd-4360-7dd0-8a5f-58eaad72e1a0', '01a2acdd-4360-7dd0-8a5f-58eaad72e1a0', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.586321+00', 25005454803819548, 16, true, 'title', '''10000000004.@AaKs3UHxfdClzgYhHi3mjw'' ''10000000004.@AaKs3UNgfdCKX1jqrXLhoA'' ''10000000004.conversation'':2 ''10000000004.new'':1'),
	('01a2acdd-436b-7da9-af47-67d84b4b93d5', '01a2acdd-436b-7da9-af47-67d84b4b93d5', '01a2acdd-436b-7da9-af47-67d84b4b93d5', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.597381+00', -4151478084899973813, 25, true, 'title', '''10000000004.+from+this'' ''10000000004.+is+made'' ''10000000004.+made+from'' ''10000000004.@AaKs3UHxfdClzgYhHi3mjw'' ''10000000004.@AaKs3UNrfamvR2fYS0uT1Q'' ''10000000004.a'':1 ''10000000004.from'':5 ''10000000004.is'':3 ''10000000004.made'':4 ''10000000004.this'':6 ''10000000004.title'':2'),
	('01a2acdd-437b-78a6-8ea5-ebc682f432b9', '01a2acdd-437b-78a6-8ea5-ebc682f432b9', '01a2acdd-437b-78a6-8ea5-ebc682f432b9', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.613548+00', 25005454803819548, 16, true, 'title', '''10000000004.@AaKs3UHxfdClzgYhHi3mjw'' ''10000000004.@AaKs3UN7eKaOpevGgvQyuQ'' ''10000000004.conversation'':2 ''10000000004.new'':1'),
	('01a2acdd-436b-7da9-af47-67d84b4b93d5', '01a2acdd-4370-7b4e-9eb8-fb2e091fc70e', '01a2acdd-4370-7b55-a2f7-a80d95363a34', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.601723+00', -4151478084899973813, 25, true, 'version', '''3.+from+this'' ''3.+is+made'' ''3.+made+from'' ''3.@AaKs3UHxfdClzgYhHi3mjw'' ''3.@AaKs3UNrfamvR2fYS0uT1Q'' ''3.a'':1 ''3.from'':5 ''3.is'':3 ''3.made'':4 ''3.this'':6 ''3.title'':2'),
	('01a2acdd-437b-78a6-8ea5-ebc682f432b9', '8fc0d7a7-e038-4731-bd55-b9abcdf027d1', '9338dede-18ed-4cdc-8ac9-5248ed18e680', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.617499+00', -2931231862136517420, 218, true, 'version', '''3.+1+🧵'' ''3.+ask+user'' ''3.+e+ask'' ''3.+enul+its'' ''3.+nul+its'' ''3.1'':9,23 ''3.@AaKs3UHxfdClzgYhHi3mjw'' ''3.@AaKs3UN7eKaOpevGgvQyuQ'' ''3.ask'':30 ''3.back'':7,21 ''3.double'':6,20 ''3.e'':29 ''3.enul'':15 ''3.escape'':3,17 ''3.its'':2,16 ''3.nul'':1 ''3.single'':5,19 ''3.slash'':8,22 ''3.u0000'':4,18 ''3.user'':31 ''3.مرحبا'':14,28 ''3.日本'':11,25 ''3.本語'':12,26 ''3.語'':13,27 ''3.🧵'':10,24'),
	('01a2acdd-437b-78a6-8ea5-ebc682f432b9', 'ce920aef-a8b8-47a9-bc6b-e96174a39dd7', '1c067f48-bfef-498c-8ea3-f5625b9a81aa', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.66585+00', -2931231862136517420, 218, true, 'version', '''3.+1+🧵'' ''3.+ask+user'' ''3.+e+ask'' ''3.+enul+its'' ''3.+nul+its'' ''3.1'':9,23 ''3.@AaKs3UHxfdClzgYhHi3mjw'' ''3.@AaKs3UN7eKaOpevGgvQyuQ'' ''3.ask'':30 ''3.back'':7,21 ''3.double'':6,20 ''3.e'':29 ''3.enul'':15 ''3.escape'':3,17 ''3.its'':2,16 ''3.nul'':1 ''3.single'':5,19 ''3.slash'':8,22 ''3.u0000'':4,18 ''3.user'':31 ''3.مرحبا'':14,28 ''3.日本'':11,25 ''3.本語'':12,26 ''3.語'':13,27 ''3.🧵'':10,24'),
	('01a2acdd-437b-78a6-8ea5-ebc682f432b9', '25db860e-e3f4-47fb-871d-7a14e7b71d62', '06fdcff6-cf26-4421-bac1-329d4149c0f9', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.70156+00', -2931231862136517420, 218, true, 'version', '''3.+1+🧵'' ''3.+ask+user'' ''3.+e+ask'' ''3.+enul+its'' ''3.+nul+its'' ''3.1'':9,23 ''3.@AaKs3UHxfdClzgYhHi3mjw'' ''3.@AaKs3UN7eKaOpevGgvQyuQ'' ''3.ask'':30 ''3.back'':7,21 ''3.double'':6,20 ''3.e'':29 ''3.enul'':15 ''3.escape'':3,17 ''3.its'':2,16 ''3.nul'':1 ''3.single'':5,19 ''3.slash'':8,22 ''3.u0000'':4,18 ''3.user'':31 ''3.مرحبا'':14,28 ''3.日本'':11,25 ''3.本語'':12,26 ''3.語'':13,27 ''3.🧵'':10,24'),
	('76fd0e01-82fb-43f8-b993-e76e6097f61b', '01a2acdd-4355-76a8-83c4-5c9d53b844b0', '01a2acdd-4358-7312-af14-ae948b60e440', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.447192+00', -5369619887040899673, 104, true, 'version', '''3.+1+🧵'' ''3.+nul+its'' ''3.1'':9 ''3.@8Jvo604rSXeVumpXI7oAZw'' ''3.@dv0OAYL7Q_i5k-duYJf2Gw'' ''3.back'':7 ''3.double'':6 ''3.e'':15 ''3.escape'':3 ''3.its'':2 ''3.nul'':1 ''3.single'':5 ''3.slash'':8 ''3.u0000'':4 ''3.مرحبا'':14 ''3.日本'':11 ''3.本語'':12 ''3.語'':13 ''3.🧵'':10'),
	('76fd0e01-82fb-43f8-b993-e76e6097f61b', '01a2acdd-4355-76a9-b4e6-4896f8057ab4', '01a2acdd-4358-7313-bbb2-8d704eab0154', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.479951+00', 8081737024215051478, 15, true, 'version', '''3.+at+one'' ''3.+one+o'' ''3.@8Jvo604rSXeVumpXI7oAZw'' ''3.@dv0OAYL7Q_i5k-duYJf2Gw'' ''3.at'':1 ''3.clock'':4 ''3.o'':3 ''3.one'':2'),
	('76fd0e01-82fb-43f8-b993-e76e6097f61b', '01a2acdd-4355-76a9-b4e6-4896f8057ab4', '01a2acdd-4358-7314-9f71-ec63603260aa', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.457218+00', -2714250892658543168, 261, true, 'version', '''3.+1+🧵'' ''3.+ask+user'' ''3.+e+nul'' ''3.+e+run'' ''3.+nul+its'' ''3.1'':9,24 ''3.@8Jvo604rSXeVumpXI7oAZw'' ''3.@dv0OAYL7Q_i5k-duYJf2Gw'' ''3.ask'':36 ''3.back'':7,22 ''3.csv'':39 ''3.double'':6,21 ''3.e'':15,30 ''3.escape'':3,18 ''3.its'':2,17 ''3.notify'':35 ''3.nul'':1,16 ''3.query'':32,34 ''3.run'':31,33 ''3.single'':5,20 ''3.slash'':8,23 ''3.tides'':38 ''3.u0000'':4,19 ''3.user'':37 ''3.مرحبا'':14,29 ''3.日本'':11,26 ''3.本語'':12,27 ''3.語'':13,28 ''3.🧵'':10,25'),
	('01a2acdd-443b-719e-90ef-1ae0c34215c4', '01a2acdd-443b-719e-90ef-1ae0c34215c4', '01a2acdd-443b-719e-90ef-1ae0c34215c4', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '2026-12-25 11:01:51.803917+00', -3750763034362895579, 0, false, 'session', '');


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
	('01a2acdd-41f1-7dcd-b11c-b8145783bd7c', 1099511627780, 5, 920),
	('01a2acdd-41f1-7dcd-b11c-b8145783bd7c', 3, 29, 7851);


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
	('01a2acdd-4217-70d6-8a22-424d18e20120', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', NULL, NULL, 'active', NULL, '{}', '2026-12-25 11:01:51.25585+00', NULL, '2026-12-25 11:01:51.267035+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 10, 12, NULL, NULL, NULL),
	('f4e0ded3-5d0f-4784-a42b-c21ea8cdf531', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'active', NULL, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "crew_job_id": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 11:01:51.314294+00', NULL, '2026-12-25 11:01:51.326186+00', 'navigator', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, NULL, 5, 3, 1, 119, 498, '\x8bcdb4bef980054efd63dd4b9d875ea6', NULL, NULL),
	('5b419f08-7055-4a8a-9e4e-57bf71181925', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', NULL, NULL, 'completed', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '{}', '2026-12-25 11:01:51.331163+00', '2026-12-25 11:01:51.346345+00', '2026-12-25 11:01:51.346345+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 37, 39, '\xbe9ff4aa3fe24b8d8ac1b4172c2e9847', '\x540921523b7ea5b60156a98242b306fc', NULL),
	('01a2acdd-4279-7a19-816a-3433fe514b5d', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', NULL, NULL, 'abandoned', NULL, '{"abandon_reason": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 11:01:51.354767+00', '2026-12-25 11:01:51.362126+00', '2026-12-25 11:01:51.362126+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL, '\x6b2764ef138fbfe98a233a6f9996438a', NULL),
	('01a2acdd-4289-7747-9ed8-a1335309629a', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', NULL, NULL, 'completed', 'All charted', '{"crew_job_id": "nightly"}', '2026-12-25 11:01:51.370487+00', '2026-12-25 11:01:51.376185+00', '2026-12-25 11:01:51.376185+00', NULL, 'nightly', 'f90bd0c3-f370-528e-bcdd-36cba1ea591b', NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL, '\x79cc435f3fcebe3672c13e6d91cb143e', NULL),
	('58f5f047-3551-41bc-a30b-370e1290e43e', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', NULL, NULL, 'active', NULL, '{}', '2026-12-25 11:01:51.46492+00', NULL, '2026-12-25 11:01:51.469924+00', NULL, NULL, NULL, '3b778976-82ef-41d5-8176-8fd41ec25e5d', '86d41263-2ecb-4515-88a3-80d68667417d', 'f09be8eb-4e2b-4977-95ba-6a5723ba0067', NULL, 1, 0, 25, 27, '\x66d9205849e8c54aa7291e587abba72e', NULL, NULL),
	('01a2acdd-443b-719e-90ef-1ae0c34215c4', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', NULL, NULL, 'active', NULL, '{}', '2026-12-25 11:01:51.803917+00', NULL, '2026-12-25 11:01:51.803917+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL, NULL, NULL);


--
-- Data for Name: thoughts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.thoughts (id, user_id, session_id, thought_number, thought_content, is_revision, revises_thought_number, metadata, created_at, request_hash) VALUES
	('01a2acdd-4220-78cb-a604-2537604dd99a', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2acdd-4217-70d6-8a22-424d18e20120', 1, 'Kept apart', false, NULL, '{}', '2026-12-25 11:01:51.267035+00', NULL),
	('1198fbc6-42a6-4bd7-bc3d-599c5d172197', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', 'f4e0ded3-5d0f-4784-a42b-c21ea8cdf531', 1, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', false, NULL, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 11:01:51.31812+00', '\x4199519f9c07bd637e8b6188b559d0b0'),
	('01a2acdd-4259-77ac-9ee9-076b0114a0e5', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', 'f4e0ded3-5d0f-4784-a42b-c21ea8cdf531', 2, 'High tide is at noon.', false, NULL, '{}', '2026-12-25 11:01:51.322333+00', NULL),
	('4816934f-7806-4e06-a4f1-2fbacb14393f', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', 'f4e0ded3-5d0f-4784-a42b-c21ea8cdf531', 3, 'No, at one.', true, 2, '{"sure": true}', '2026-12-25 11:01:51.326186+00', '\x10009e978e41c7059229fc61e7a57082'),
	('acfa1cba-f1ad-4964-b45b-329f2b0cc813', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '5b419f08-7055-4a8a-9e4e-57bf71181925', 1, 'Retried after its session has closed.', false, NULL, '{}', '2026-12-25 11:01:51.335777+00', '\xd3021ff68977ca3fc1d0709e9dbe7604'),
	('01a2acdd-42ec-77f2-af30-e8cf3d0776e7', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '58f5f047-3551-41bc-a30b-370e1290e43e', 1, 'Look at the tables first.', false, NULL, '{}', '2026-12-25 11:01:51.469924+00', NULL);


--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.users (id, subject, created_at) VALUES
	('01a2acdd-41f1-7dcd-b11c-b8145783bd7c', 'ada', '2026-12-25 11:01:51.228817+00'),
	('6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '2026-12-25 11:01:51.249031+00');


--
-- Data for Name: version_chunks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.version_chunks (id, user_id, version_id, sequence, part_index, starts_part, part, created_at) VALUES
	('01a2acdd-438c-76e9-863c-96bfe485254e', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '9338dede-18ed-4cdc-8ac9-5248ed18e680', 1, 0, true, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 11:01:51.626847+00'),
	('01a2acdd-439a-7605-9be3-e29c7b0637f4', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '9338dede-18ed-4cdc-8ac9-5248ed18e680', 2, 0, false, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 11:01:51.641922+00'),
	('01a2acdd-439f-7855-81ff-a0982ec11d54', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '9338dede-18ed-4cdc-8ac9-5248ed18e680', 3, 1, true, '{"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "status": "PENDING"}', '2026-12-25 11:01:51.645778+00'),
	('01a2acdd-43b9-72b9-b99a-162aa3a5965a', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '1c067f48-bfef-498c-8ea3-f5625b9a81aa', 1, 0, true, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 11:01:51.672577+00'),
	('01a2acdd-43be-77ec-aea5-b795a5b0c527', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '1c067f48-bfef-498c-8ea3-f5625b9a81aa', 2, 0, false, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 11:01:51.678057+00'),
	('01a2acdd-43c2-74ed-a74b-e97ed0ddee30', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '1c067f48-bfef-498c-8ea3-f5625b9a81aa', 3, 1, true, '{"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "status": "PENDING"}', '2026-12-25 11:01:51.680818+00'),
	('01a2acdd-43df-75b9-ad9a-7a399416ae38', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '06fdcff6-cf26-4421-bac1-329d4149c0f9', 1, 0, true, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 11:01:51.710641+00'),
	('01a2acdd-43e2-75c2-849d-c80280450f98', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '06fdcff6-cf26-4421-bac1-329d4149c0f9', 2, 0, false, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 11:01:51.713982+00'),
	('01a2acdd-43eb-733d-819e-6af6f24f2836', '01a2acdd-41f1-7dcd-b11c-b8145783bd7c', '06fdcff6-cf26-4421-bac1-329d4149c0f9', 3, 1, true, '{"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "status": "PENDING"}', '2026-12-25 11:01:51.721917+00');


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

SELECT pg_catalog.setval('public.search_queue_id_seq', 54, true);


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


