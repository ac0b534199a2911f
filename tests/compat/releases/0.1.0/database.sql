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
	('count-storage', '2026-12-25 07:41:58.096415+00'),
	('prune-events', '2026-12-25 07:41:58.106206+00'),
	('fail-overdue-versions', '2026-12-25 07:41:58.112148+00'),
	('prune-chunks', '2026-12-25 07:41:58.112891+00'),
	('expire-mcp-connections', '2026-12-25 07:41:58.113576+00'),
	('forget-deleted-ids', '2026-12-25 07:41:58.114594+00'),
	('expire-abandoned-sessions', '2026-12-25 07:41:58.115788+00');


--
-- Data for Name: chat_nodes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chat_nodes (id, user_id, conversation_id, external_id, kind, role, parent_id, depth, sequence, "position", on_world_line, left_at_revision, hidden, pinned, version_count, metadata, bookmark_position, bookmark_label, bookmarked_at, created_at, request_hash) VALUES
	('01a2ac26-41f5-7e62-a739-752bc1d9a67d', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ac26-41f3-7bec-90db-1fffb75832f1', NULL, 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 07:41:58.136623+00', NULL),
	('01a2ac26-4221-7e43-8129-a1e9e84a65bf', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', NULL, 'MESSAGE', 'USER', 'fd362e0f-7e68-4041-b380-857c26c344d0', 1, 3, 3, false, 6, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 07:41:58.179318+00', NULL),
	('fd362e0f-7e68-4041-b380-857c26c344d0', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', NULL, 'MESSAGE', 'SYSTEM', NULL, 0, 1, 1, false, 7, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 07:41:58.172175+00', '\x3a7567bfda23e31282d74ad672f7913e'),
	('01a2ac26-421e-7b0f-87c3-6e56b8aa2a85', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', NULL, 'MESSAGE', 'USER', 'fd362e0f-7e68-4041-b380-857c26c344d0', 1, 2, 2, false, 7, false, false, 1, '{}', 7, NULL, '2026-12-25 07:41:58.186102+00', '2026-12-25 07:41:58.175675+00', NULL),
	('14166609-ee81-4baf-a28d-49263b33c40d', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'MESSAGE', 'USER', NULL, 0, 4, 4, true, 0, false, true, 1, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', NULL, NULL, NULL, '2026-12-25 07:41:58.186715+00', '\x0b44ce94df1c93290c7f39152f2476d8'),
	('332d9eee-97b2-49ee-8c2a-da96d8fafd51', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'answer', 'MESSAGE', 'ASSISTANT', '14166609-ee81-4baf-a28d-49263b33c40d', 1, 5, 5, true, 0, false, false, 2, '{}', 13, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '2026-12-25 07:41:58.207967+00', '2026-12-25 07:41:58.192586+00', '\x1bf3b1a35c156d9964b521808374d033'),
	('01a2ac26-4241-7156-a6f6-afd7cf66556a', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', NULL, 'MESSAGE', 'USER', '332d9eee-97b2-49ee-8c2a-da96d8fafd51', 2, 6, 6, false, 15, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 07:41:58.209627+00', NULL),
	('ea5d0774-1aed-48c5-8ae7-4d6066d458c4', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', NULL, 'MESSAGE', 'USER', '332d9eee-97b2-49ee-8c2a-da96d8fafd51', 2, 7, 7, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 07:41:58.212636+00', '\x4ff25d8115112bad1cb5b4edf9db5fdd'),
	('c5408243-dc9b-4f4b-af32-4dd885a20d7a', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', NULL, 'SEPARATOR', NULL, 'ea5d0774-1aed-48c5-8ae7-4d6066d458c4', 3, 8, 8, true, 0, false, false, 0, '{}', NULL, NULL, NULL, '2026-12-25 07:41:58.215642+00', '\xcbdb8c197d708b0558be917871f3e2a0'),
	('01a2ac26-4249-75f4-9f21-82a4438bbc32', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', NULL, 'MESSAGE', 'USER', 'c5408243-dc9b-4f4b-af32-4dd885a20d7a', 4, 9, 9, true, 0, true, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 07:41:58.218507+00', NULL),
	('01a2ac26-424f-751a-86b8-c47efc9ec122', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', NULL, 'MESSAGE', 'USER', '01a2ac26-4249-75f4-9f21-82a4438bbc32', 5, 10, 10, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 07:41:58.223826+00', NULL),
	('01a2ac26-4253-724a-9e88-442ae56e5c1c', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'ffe47151-a4a1-44b7-8d5f-704dea969db8', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, true, 1, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', NULL, NULL, NULL, '2026-12-25 07:41:58.186715+00', NULL),
	('01a2ac26-4253-724c-8d4a-5873d289e5c4', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'ffe47151-a4a1-44b7-8d5f-704dea969db8', 'answer', 'MESSAGE', 'ASSISTANT', '01a2ac26-4253-724a-9e88-442ae56e5c1c', 1, 2, 2, true, 0, false, false, 2, '{}', -1, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '2026-12-25 07:41:58.207967+00', '2026-12-25 07:41:58.192586+00', NULL),
	('01a2ac26-4259-7101-9c8e-a3ee1837b760', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-4257-7b00-8282-8e230387cae9', NULL, 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 07:41:58.233742+00', NULL),
	('cee46255-ea62-4dae-8781-c3ca0a812e72', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-425d-7342-8289-fbc73e740997', NULL, 'MESSAGE', 'ASSISTANT', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 07:41:58.239029+00', '\xf5957264713779b28446f33681733730'),
	('63168569-a144-47c1-b65a-3779b78388cc', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-425d-7342-8289-fbc73e740997', NULL, 'MESSAGE', 'ASSISTANT', 'cee46255-ea62-4dae-8781-c3ca0a812e72', 1, 2, 2, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 07:41:58.258075+00', '\x36e678d43b8fcbf64b27fdcc5656cc6a'),
	('39cbfe17-8f97-4170-a5fb-e824dd1948a6', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-425d-7342-8289-fbc73e740997', NULL, 'MESSAGE', 'ASSISTANT', '63168569-a144-47c1-b65a-3779b78388cc', 2, 3, 3, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 07:41:58.273709+00', '\x236839b8076c69de75cec08a2b7e1ff5');


--
-- Data for Name: conversations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.conversations (id, user_id, data_source_id, external_id, revision, title, title_source, system_prompt, tags, pinned, archived, metadata, leaf_id, path_length, node_count, last_sequence, created_at, last_activity_at, request_hash) VALUES
	('01a2ac26-41f3-7bec-90db-1fffb75832f1', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ac26-41ec-7e1c-842c-fd4224cd5fe1', NULL, 2, 'Kept apart', 'EXCERPT', NULL, '[]', false, false, '{}', '01a2ac26-41f5-7e62-a739-752bc1d9a67d', 1, 1, 1, '2026-12-25 07:41:58.132282+00', '2026-12-25 07:41:58.136623+00', NULL),
	('ffe47151-a4a1-44b7-8d5f-704dea969db8', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'b58f179f-1e69-481a-9658-7a32c7a121d8', NULL, 1, 'A fork', 'USER', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '["tides", "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"]', false, false, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '01a2ac26-4253-724c-8d4a-5873d289e5c4', 2, 2, 2, '2026-12-25 07:41:58.227196+00', '2026-12-25 07:41:58.227196+00', '\x482d43d454b45ef65b4fbdf2da2d3a94'),
	('01a2ac26-4256-74d0-a31c-a0660a8e1d2a', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', NULL, 1, 'New conversation', 'NONE', NULL, '[]', false, false, '{}', NULL, 0, 0, 0, '2026-12-25 07:41:58.230676+00', '2026-12-25 07:41:58.230676+00', NULL),
	('01a2ac26-4257-7b00-8282-8e230387cae9', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', NULL, 3, 'A title is made from this', 'EXCERPT', NULL, '[]', false, true, '{}', '01a2ac26-4259-7101-9c8e-a3ee1837b760', 1, 1, 1, '2026-12-25 07:41:58.232099+00', '2026-12-25 07:41:58.233742+00', NULL),
	('01a2ac26-425d-7342-8289-fbc73e740997', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', NULL, 10, 'New conversation', 'NONE', NULL, '[]', false, false, '{}', '39cbfe17-8f97-4170-a5fb-e824dd1948a6', 3, 3, 3, '2026-12-25 07:41:58.237578+00', '2026-12-25 07:41:58.273709+00', NULL),
	('642f60bf-86dc-4f25-a4bb-6686ce129dd5', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'b58f179f-1e69-481a-9658-7a32c7a121d8', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 21, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'USER', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '["tides", "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"]', true, false, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '01a2ac26-424f-751a-86b8-c47efc9ec122', 6, 10, 11, '2026-12-25 07:41:58.166865+00', '2026-12-25 07:41:58.305482+00', '\xe658fe5d156f7de03545623f09d1f0da');


--
-- Data for Name: data_sources; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.data_sources (id, user_id, name, is_default, metadata, created_at, request_hash) VALUES
	('01a2ac26-41df-78a9-a1dc-7920f1cb230d', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'Default', true, '{}', '2026-12-25 07:41:58.119162+00', NULL),
	('01a2ac26-41ec-7e1c-842c-fd4224cd5fe1', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', 'Default', true, '{}', '2026-12-25 07:41:58.12757+00', NULL),
	('b58f179f-1e69-481a-9658-7a32c7a121d8', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', false, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 07:41:58.163391+00', '\x1125c3eb9a721b33b4a535bc44c7c81b');


--
-- Data for Name: deleted_ids; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.deleted_ids (id, deleted_at) VALUES
	('07d9d8c5-8d71-4d17-8a30-42c65be08b92', '2026-12-25 07:41:58.29326+00'),
	('774c00a1-39eb-470f-a1a4-d829a9fa87b9', '2026-12-25 07:41:58.298283+00'),
	('28650380-df48-44de-bfcf-3feaf1711f98', '2026-12-25 07:41:58.303842+00'),
	('fdc4a4d2-ef77-41eb-88d1-849f21b34fcd', '2026-12-25 07:41:58.3102+00'),
	('01a2ac26-42a0-7b18-a84e-57b6eadc53c2', '2026-12-25 07:41:58.310734+00');


--
-- Data for Name: event_floor; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_floor (only_row, "position", tag) VALUES
	(true, 0, -6789328213678196675);


--
-- Data for Name: event_log; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_log ("position", tag, outbox_id, kind, user_id, object_id, session_id, job_key, conversation_id, data_source_id, details, occurred_at) VALUES
	(1, 5070445375771359823, 1, 'SESSION_CREATED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ac26-41f0-76f4-afd7-6d6ad5f9b68a', '01a2ac26-41f0-76f4-afd7-6d6ad5f9b68a', NULL, NULL, NULL, '{}', '2026-12-25 07:41:58.129591+00'),
	(2, -5721680401860120959, 2, 'THOUGHT_ADDED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ac26-41f2-7455-95ff-6a6db7a5daff', '01a2ac26-41f0-76f4-afd7-6d6ad5f9b68a', NULL, NULL, NULL, '{}', '2026-12-25 07:41:58.130815+00'),
	(3, -2297300891410903522, 3, 'CONVERSATION_CREATED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ac26-41f3-7bec-90db-1fffb75832f1', NULL, NULL, '01a2ac26-41f3-7bec-90db-1fffb75832f1', '01a2ac26-41ec-7e1c-842c-fd4224cd5fe1', '{}', '2026-12-25 07:41:58.13314+00'),
	(4, 4218734509911892673, 4, 'NODE_ADDED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ac26-41f5-7e62-a739-752bc1d9a67d', NULL, NULL, '01a2ac26-41f3-7bec-90db-1fffb75832f1', '01a2ac26-41ec-7e1c-842c-fd4224cd5fe1', '{}', '2026-12-25 07:41:58.139936+00'),
	(5, 4218734509911892673, 5, 'CONVERSATION_UPDATED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ac26-41f3-7bec-90db-1fffb75832f1', NULL, NULL, '01a2ac26-41f3-7bec-90db-1fffb75832f1', '01a2ac26-41ec-7e1c-842c-fd4224cd5fe1', '{}', '2026-12-25 07:41:58.139944+00'),
	(6, -4916732542555687129, 6, 'SESSION_CREATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '49b0d572-399d-4ad8-a73e-eecb7b411c2c', '49b0d572-399d-4ad8-a73e-eecb7b411c2c', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2026-12-25 07:41:58.143869+00'),
	(7, 7039096662661542865, 7, 'THOUGHT_ADDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '3575d768-5ac8-44d3-bfbb-998b0d31e8a3', '49b0d572-399d-4ad8-a73e-eecb7b411c2c', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2026-12-25 07:41:58.145391+00'),
	(8, -2240215349001533684, 8, 'THOUGHT_ADDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-4203-70eb-94de-8afee6b14bdb', '49b0d572-399d-4ad8-a73e-eecb7b411c2c', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2026-12-25 07:41:58.147342+00'),
	(9, 8432568919791616758, 9, 'THOUGHT_ADDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'c8226072-280d-4011-a749-53c3f24832f5', '49b0d572-399d-4ad8-a73e-eecb7b411c2c', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2026-12-25 07:41:58.148683+00'),
	(10, -6482143819876725422, 10, 'SESSION_CREATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'a209aa1f-ce7f-4f1d-a62c-388347960b91', 'a209aa1f-ce7f-4f1d-a62c-388347960b91', NULL, NULL, NULL, '{}', '2026-12-25 07:41:58.151598+00'),
	(11, -459410897291707064, 11, 'THOUGHT_ADDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '0e81eebd-51d0-41ca-81aa-d5ac5785f15d', 'a209aa1f-ce7f-4f1d-a62c-388347960b91', NULL, NULL, NULL, '{}', '2026-12-25 07:41:58.152872+00'),
	(12, -8675430545249011008, 12, 'SESSION_CLOSED', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'a209aa1f-ce7f-4f1d-a62c-388347960b91', 'a209aa1f-ce7f-4f1d-a62c-388347960b91', NULL, NULL, NULL, '{}', '2026-12-25 07:41:58.155314+00'),
	(13, -1029883902701999860, 13, 'SESSION_CREATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-420c-7456-823f-98ad4501a864', '01a2ac26-420c-7456-823f-98ad4501a864', NULL, NULL, NULL, '{}', '2026-12-25 07:41:58.156926+00'),
	(14, -5930901281710592186, 14, 'SESSION_CLOSED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-420c-7456-823f-98ad4501a864', '01a2ac26-420c-7456-823f-98ad4501a864', NULL, NULL, NULL, '{}', '2026-12-25 07:41:58.158503+00'),
	(15, 4446181695599959119, 15, 'SESSION_CREATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-420f-721b-b353-b521156c2a15', '01a2ac26-420f-721b-b353-b521156c2a15', 'f90bd0c3-f370-528e-bcdd-36cba1ea591b', NULL, NULL, '{}', '2026-12-25 07:41:58.159736+00'),
	(16, 4887067806539610385, 16, 'SESSION_CLOSED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-420f-721b-b353-b521156c2a15', '01a2ac26-420f-721b-b353-b521156c2a15', 'f90bd0c3-f370-528e-bcdd-36cba1ea591b', NULL, NULL, '{}', '2026-12-25 07:41:58.161411+00'),
	(17, -6577734030095498413, 17, 'DATA_SOURCE_CHANGED', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'b58f179f-1e69-481a-9658-7a32c7a121d8', NULL, NULL, NULL, 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{}', '2026-12-25 07:41:58.16414+00'),
	(18, 2769703580585044298, 18, 'DATA_SOURCE_CHANGED', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'b58f179f-1e69-481a-9658-7a32c7a121d8', NULL, NULL, NULL, 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{}', '2026-12-25 07:41:58.165861+00'),
	(19, -522166693076372689, 19, 'CONVERSATION_CREATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', NULL, NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{}', '2026-12-25 07:41:58.168395+00'),
	(20, -4918373010593621508, 20, 'CONVERSATION_UPDATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', NULL, NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{}', '2026-12-25 07:41:58.170558+00'),
	(21, -3692237667418236938, 21, 'NODE_ADDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'fd362e0f-7e68-4041-b380-857c26c344d0', NULL, NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{}', '2026-12-25 07:41:58.173986+00'),
	(22, -1467511748884005364, 22, 'NODE_ADDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-421e-7b0f-87c3-6e56b8aa2a85', NULL, NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{}', '2026-12-25 07:41:58.176568+00'),
	(23, 2013718866243879420, 23, 'NODE_ADDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-4221-7e43-8129-a1e9e84a65bf', NULL, NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{}', '2026-12-25 07:41:58.18107+00'),
	(24, 2013718866243879420, 24, 'WORLD_LINE_SWITCHED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', NULL, NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{"leafId": "01a2ac26-4221-7e43-8129-a1e9e84a65bf", "previousLeafId": "01a2ac26-421e-7b0f-87c3-6e56b8aa2a85"}', '2026-12-25 07:41:58.181079+00'),
	(25, -1948134709446398140, 25, 'WORLD_LINE_SWITCHED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', NULL, NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{"leafId": "01a2ac26-421e-7b0f-87c3-6e56b8aa2a85", "previousLeafId": "01a2ac26-4221-7e43-8129-a1e9e84a65bf"}', '2026-12-25 07:41:58.184005+00'),
	(26, 2005430876276820190, 26, 'NODE_ADDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '14166609-ee81-4baf-a28d-49263b33c40d', NULL, NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{}', '2026-12-25 07:41:58.188492+00'),
	(27, 2005430876276820190, 27, 'WORLD_LINE_SWITCHED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', NULL, NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{"leafId": "14166609-ee81-4baf-a28d-49263b33c40d", "previousLeafId": "01a2ac26-421e-7b0f-87c3-6e56b8aa2a85"}', '2026-12-25 07:41:58.1885+00'),
	(28, 2005430876276820190, 28, 'CONVERSATION_UPDATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', NULL, NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{}', '2026-12-25 07:41:58.188503+00'),
	(29, 4530598605604710009, 29, 'NODE_UPDATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '14166609-ee81-4baf-a28d-49263b33c40d', NULL, NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{}', '2026-12-25 07:41:58.190803+00'),
	(30, 465237318206121420, 30, 'NODE_ADDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '332d9eee-97b2-49ee-8c2a-da96d8fafd51', NULL, NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{}', '2026-12-25 07:41:58.194676+00'),
	(31, -4859229778519301537, 31, 'SESSION_CREATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '61cdfc95-f263-4dff-86f2-5425c4262b30', '61cdfc95-f263-4dff-86f2-5425c4262b30', NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{}', '2026-12-25 07:41:58.197055+00'),
	(32, -5131113193917171582, 32, 'THOUGHT_ADDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-4235-79c4-b423-d28b2f7bdcb0', '61cdfc95-f263-4dff-86f2-5425c4262b30', NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{}', '2026-12-25 07:41:58.197986+00'),
	(33, 6791006964898629239, 33, 'VERSION_ADDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'eef551d5-089e-4adb-ad8b-c638edf0610d', NULL, NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{}', '2026-12-25 07:41:58.201497+00'),
	(34, 6791006964898629239, 34, 'NODE_UPDATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '332d9eee-97b2-49ee-8c2a-da96d8fafd51', NULL, NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{}', '2026-12-25 07:41:58.201506+00'),
	(35, 4951447625035306102, 35, 'VERSION_UPDATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'eef551d5-089e-4adb-ad8b-c638edf0610d', NULL, NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{}', '2026-12-25 07:41:58.20385+00'),
	(36, -8687664494899201363, 36, 'NODE_UPDATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '332d9eee-97b2-49ee-8c2a-da96d8fafd51', NULL, NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{}', '2026-12-25 07:41:58.20643+00'),
	(37, -2505570974459991006, 37, 'CONVERSATION_UPDATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', NULL, NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{}', '2026-12-25 07:41:58.20848+00'),
	(38, 119201982852788580, 38, 'NODE_ADDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-4241-7156-a6f6-afd7cf66556a', NULL, NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{}', '2026-12-25 07:41:58.210581+00'),
	(39, -2121699017454493533, 39, 'NODE_ADDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'ea5d0774-1aed-48c5-8ae7-4d6066d458c4', NULL, NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{}', '2026-12-25 07:41:58.214409+00'),
	(40, -2121699017454493533, 40, 'WORLD_LINE_SWITCHED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', NULL, NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{"leafId": "ea5d0774-1aed-48c5-8ae7-4d6066d458c4", "previousLeafId": "01a2ac26-4241-7156-a6f6-afd7cf66556a"}', '2026-12-25 07:41:58.214418+00'),
	(41, 1820546938495044164, 41, 'NODE_ADDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'c5408243-dc9b-4f4b-af32-4dd885a20d7a', NULL, NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{}', '2026-12-25 07:41:58.216809+00'),
	(42, 7196605808789608900, 42, 'NODE_ADDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-4249-75f4-9f21-82a4438bbc32', NULL, NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{}', '2026-12-25 07:41:58.219886+00'),
	(43, 6368941714210593715, 43, 'NODE_UPDATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-4249-75f4-9f21-82a4438bbc32', NULL, NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{}', '2026-12-25 07:41:58.222781+00'),
	(44, -4511594541302244879, 44, 'NODE_ADDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-424f-751a-86b8-c47efc9ec122', NULL, NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{}', '2026-12-25 07:41:58.224607+00'),
	(45, -7070866100544543846, 45, 'CONVERSATION_CREATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'ffe47151-a4a1-44b7-8d5f-704dea969db8', NULL, NULL, 'ffe47151-a4a1-44b7-8d5f-704dea969db8', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{}', '2026-12-25 07:41:58.229754+00'),
	(46, -2446263158050202905, 46, 'CONVERSATION_CREATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-4256-74d0-a31c-a0660a8e1d2a', NULL, NULL, '01a2ac26-4256-74d0-a31c-a0660a8e1d2a', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', '{}', '2026-12-25 07:41:58.231133+00'),
	(47, -4155060685933437110, 47, 'CONVERSATION_CREATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-4257-7b00-8282-8e230387cae9', NULL, NULL, '01a2ac26-4257-7b00-8282-8e230387cae9', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', '{}', '2026-12-25 07:41:58.232484+00'),
	(48, 7297186924094397258, 48, 'NODE_ADDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-4259-7101-9c8e-a3ee1837b760', NULL, NULL, '01a2ac26-4257-7b00-8282-8e230387cae9', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', '{}', '2026-12-25 07:41:58.234533+00'),
	(49, 7297186924094397258, 49, 'CONVERSATION_UPDATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-4257-7b00-8282-8e230387cae9', NULL, NULL, '01a2ac26-4257-7b00-8282-8e230387cae9', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', '{}', '2026-12-25 07:41:58.234542+00'),
	(50, 3155784928222793592, 50, 'CONVERSATION_UPDATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-4257-7b00-8282-8e230387cae9', NULL, NULL, '01a2ac26-4257-7b00-8282-8e230387cae9', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', '{}', '2026-12-25 07:41:58.236667+00'),
	(51, 573492361491329617, 51, 'CONVERSATION_CREATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-425d-7342-8289-fbc73e740997', NULL, NULL, '01a2ac26-425d-7342-8289-fbc73e740997', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', '{}', '2026-12-25 07:41:58.237885+00'),
	(54, 2201835297533516444, 54, 'CHUNK_APPENDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-4265-7f38-9cea-1f72600f55ed', NULL, NULL, '01a2ac26-425d-7342-8289-fbc73e740997', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', '{}', '2026-12-25 07:41:58.246748+00'),
	(57, -3615618200286500977, 57, 'VERSION_UPDATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '5902a4c2-dddb-40f0-9733-c03759b23f75', NULL, NULL, '01a2ac26-425d-7342-8289-fbc73e740997', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', '{}', '2026-12-25 07:41:58.256391+00'),
	(60, -5795854497470439256, 60, 'CHUNK_APPENDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-4277-7ac6-b63d-776af571edda', NULL, NULL, '01a2ac26-425d-7342-8289-fbc73e740997', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', '{}', '2026-12-25 07:41:58.264422+00'),
	(61, 2234828870229939619, 61, 'CHUNK_APPENDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-427a-74ac-b21e-6f6671eb9e75', NULL, NULL, '01a2ac26-425d-7342-8289-fbc73e740997', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', '{}', '2026-12-25 07:41:58.266769+00'),
	(62, -6138662867359856439, 62, 'VERSION_UPDATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'cbe016d7-130f-4c96-a1e6-2dd0acbdf801', NULL, NULL, '01a2ac26-425d-7342-8289-fbc73e740997', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', '{}', '2026-12-25 07:41:58.269759+00'),
	(66, 4801119997648694450, 66, 'CHUNK_APPENDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-4286-73da-84c1-3731a0d6ff4a', NULL, NULL, '01a2ac26-425d-7342-8289-fbc73e740997', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', '{}', '2026-12-25 07:41:58.278719+00'),
	(69, -6431444508508583178, 69, 'VERSION_UPDATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '61c39b68-4b34-4444-9815-96321c2e389a', NULL, NULL, '01a2ac26-425d-7342-8289-fbc73e740997', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', '{}', '2026-12-25 07:41:58.288227+00'),
	(73, 746978448491881347, 73, 'CONVERSATION_DELETED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '774c00a1-39eb-470f-a1a4-d829a9fa87b9', NULL, NULL, '774c00a1-39eb-470f-a1a4-d829a9fa87b9', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', '{}', '2026-12-25 07:41:58.298663+00'),
	(74, -7864542343687326974, 74, 'DATA_SOURCE_CHANGED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '28650380-df48-44de-bfcf-3feaf1711f98', NULL, NULL, NULL, '28650380-df48-44de-bfcf-3feaf1711f98', '{}', '2026-12-25 07:41:58.301695+00'),
	(76, -341982929467793032, 76, 'NODE_ADDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'fdc4a4d2-ef77-41eb-88d1-849f21b34fcd', NULL, NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{}', '2026-12-25 07:41:58.306637+00'),
	(79, 6441139616335628740, 79, 'SESSION_CREATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-42a8-7904-94ed-fecb6f28adcf', '01a2ac26-42a8-7904-94ed-fecb6f28adcf', NULL, NULL, NULL, '{}', '2026-12-25 07:41:58.313432+00'),
	(52, -8856736063618898483, 52, 'NODE_ADDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'cee46255-ea62-4dae-8781-c3ca0a812e72', NULL, NULL, '01a2ac26-425d-7342-8289-fbc73e740997', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', '{}', '2026-12-25 07:41:58.24138+00'),
	(53, 2977701749371026008, 53, 'CHUNK_APPENDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-4262-7db5-8f56-f3fb6ac08210', NULL, NULL, '01a2ac26-425d-7342-8289-fbc73e740997', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', '{}', '2026-12-25 07:41:58.244089+00'),
	(55, 2975508910231989165, 55, 'CHUNK_APPENDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-4269-74a3-b68d-4e2ebcdeb465', NULL, NULL, '01a2ac26-425d-7342-8289-fbc73e740997', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', '{}', '2026-12-25 07:41:58.249835+00'),
	(56, -143197447109145053, 56, 'VERSION_UPDATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '5902a4c2-dddb-40f0-9733-c03759b23f75', NULL, NULL, '01a2ac26-425d-7342-8289-fbc73e740997', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', '{}', '2026-12-25 07:41:58.253223+00'),
	(58, 5728957832130845988, 58, 'NODE_ADDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '63168569-a144-47c1-b65a-3779b78388cc', NULL, NULL, '01a2ac26-425d-7342-8289-fbc73e740997', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', '{}', '2026-12-25 07:41:58.259105+00'),
	(59, 6943357011362293136, 59, 'CHUNK_APPENDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-4274-7d56-955b-fc879fd2c1d0', NULL, NULL, '01a2ac26-425d-7342-8289-fbc73e740997', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', '{}', '2026-12-25 07:41:58.261729+00'),
	(63, 8326093037935425821, 63, 'VERSION_UPDATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'cbe016d7-130f-4c96-a1e6-2dd0acbdf801', NULL, NULL, '01a2ac26-425d-7342-8289-fbc73e740997', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', '{}', '2026-12-25 07:41:58.272636+00'),
	(64, 3647368773925467367, 64, 'NODE_ADDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '39cbfe17-8f97-4170-a5fb-e824dd1948a6', NULL, NULL, '01a2ac26-425d-7342-8289-fbc73e740997', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', '{}', '2026-12-25 07:41:58.274756+00'),
	(65, -6117247019359090984, 65, 'CHUNK_APPENDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-4283-7c26-9c8c-b599fedd0a4f', NULL, NULL, '01a2ac26-425d-7342-8289-fbc73e740997', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', '{}', '2026-12-25 07:41:58.276356+00'),
	(67, 7868764190343324450, 67, 'CHUNK_APPENDED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-4288-7e3f-8d0d-7b8a4daf201a', NULL, NULL, '01a2ac26-425d-7342-8289-fbc73e740997', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', '{}', '2026-12-25 07:41:58.281388+00'),
	(68, -3552362674475582737, 68, 'VERSION_UPDATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '61c39b68-4b34-4444-9815-96321c2e389a', NULL, NULL, '01a2ac26-425d-7342-8289-fbc73e740997', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', '{}', '2026-12-25 07:41:58.284476+00'),
	(70, 4295220339903332101, 70, 'SESSION_CREATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '07d9d8c5-8d71-4d17-8a30-42c65be08b92', '07d9d8c5-8d71-4d17-8a30-42c65be08b92', NULL, NULL, NULL, '{}', '2026-12-25 07:41:58.290455+00'),
	(71, -7867249675214337204, 71, 'SESSION_DELETED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '07d9d8c5-8d71-4d17-8a30-42c65be08b92', '07d9d8c5-8d71-4d17-8a30-42c65be08b92', NULL, NULL, NULL, '{}', '2026-12-25 07:41:58.293685+00'),
	(72, -4465133518209086802, 72, 'CONVERSATION_CREATED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '774c00a1-39eb-470f-a1a4-d829a9fa87b9', NULL, NULL, '774c00a1-39eb-470f-a1a4-d829a9fa87b9', '01a2ac26-41df-78a9-a1dc-7920f1cb230d', '{}', '2026-12-25 07:41:58.296477+00'),
	(75, 8603933198606547852, 75, 'DATA_SOURCE_CHANGED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '28650380-df48-44de-bfcf-3feaf1711f98', NULL, NULL, NULL, '28650380-df48-44de-bfcf-3feaf1711f98', '{}', '2026-12-25 07:41:58.304055+00'),
	(77, -4167563447886566156, 77, 'NODES_DELETED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', NULL, NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{"nodeIds": ["fdc4a4d2-ef77-41eb-88d1-849f21b34fcd"]}', '2026-12-25 07:41:58.31192+00'),
	(78, -4167563447886566156, 78, 'WORLD_LINE_SWITCHED', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', NULL, NULL, '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', '{"leafId": "01a2ac26-424f-751a-86b8-c47efc9ec122", "previousLeafId": "fdc4a4d2-ef77-41eb-88d1-849f21b34fcd"}', '2026-12-25 07:41:58.311932+00');


--
-- Data for Name: event_outbox; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: mcp_connections; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: message_versions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.message_versions (id, user_id, conversation_id, node_id, "position", is_current, revision, status, error, author, plain_text, parts, input_tokens, output_tokens, metadata, created_at, request_hash, chunk_count, folded_count, part_count, last_part_kind, content_bytes, deadline, run) VALUES
	('01a2ac26-41f5-7e67-945c-d84bda8b31bd', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ac26-41f3-7bec-90db-1fffb75832f1', '01a2ac26-41f5-7e62-a739-752bc1d9a67d', 1, true, 1, 'COMPLETE', NULL, NULL, 'Kept apart', NULL, NULL, NULL, '{}', '2026-12-25 07:41:58.136623+00', NULL, 0, 0, 1, 'text', 210, NULL, 0),
	('01a2ac26-421b-7384-a2d1-ffeb1f0a8a0b', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'fd362e0f-7e68-4041-b380-857c26c344d0', 1, true, 1, 'COMPLETE', NULL, NULL, 'Be brief.', NULL, NULL, NULL, '{}', '2026-12-25 07:41:58.172175+00', '\x3a7567bfda23e31282d74ad672f7913e', 0, 0, 1, 'text', 209, NULL, 0),
	('01a2ac26-421e-7b11-80fa-3ce88a86e7c9', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', '01a2ac26-421e-7b0f-87c3-6e56b8aa2a85', 1, true, 1, 'COMPLETE', NULL, NULL, 'When is low tide?', NULL, NULL, NULL, '{}', '2026-12-25 07:41:58.175675+00', NULL, 0, 0, 1, 'text', 217, NULL, 0),
	('01a2ac26-4221-7e48-a7a2-c91f808a7b37', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', '01a2ac26-4221-7e43-8129-a1e9e84a65bf', 1, true, 1, 'COMPLETE', NULL, NULL, 'When is slack water?', NULL, NULL, NULL, '{}', '2026-12-25 07:41:58.179318+00', NULL, 0, 0, 1, 'text', 220, NULL, 0),
	('01a2ac26-4229-799f-99cb-8bbb78be2eee', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', '14166609-ee81-4baf-a28d-49263b33c40d', 1, true, 1, 'COMPLETE', NULL, NULL, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', NULL, NULL, NULL, '{}', '2026-12-25 07:41:58.186715+00', '\x0b44ce94df1c93290c7f39152f2476d8', 0, 0, 1, 'text', 304, NULL, 0),
	('eef551d5-089e-4adb-ad8b-c638edf0610d', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', '332d9eee-97b2-49ee-8c2a-da96d8fafd51', 2, false, 3, 'COMPLETE', NULL, NULL, 'At one o''clock.', NULL, NULL, NULL, '{"edited": true}', '2026-12-25 07:41:58.200409+00', '\xd9d6e0ffd09d68467d8baa1c1ef82635', 0, 0, 1, 'text', 215, NULL, 0),
	('dc489d45-2d0d-45e4-8a4c-6f78e1a5f9d8', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', '332d9eee-97b2-49ee-8c2a-da96d8fafd51', 1, true, 3, 'COMPLETE', NULL, 'navigator', NULL, '[{"kind": "reasoning", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"signature": "c2lnbmVk"}}, {"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "run_query", "input": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "callId": "succeeded", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED", "metadata": {"ms": 12}}, {"kind": "toolCall", "name": "run_query", "error": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "callId": "failed", "status": "FAILED"}, {"kind": "toolCall", "name": "notify", "step": 2, "callId": "empty", "status": "SUCCEEDED"}, {"kind": "toolCall", "name": "ask_user", "step": 2, "input": "Go on?", "callId": "pending", "status": "PENDING"}, {"url": "data:text/csv,hour%2Cheight", "kind": "attachment", "filename": "tides.csv", "metadata": {"rows": 0}, "mediaType": "text/csv"}, {"data": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "kind": "data", "type": "chart", "metadata": {"width": 2}}]', 120, 45, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 07:41:58.192586+00', '\x1bf3b1a35c156d9964b521808374d033', 0, 0, 8, 'data', 3470, NULL, 0),
	('01a2ac26-4241-7158-b6bb-93d235836622', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', '01a2ac26-4241-7156-a6f6-afd7cf66556a', 1, true, 1, 'COMPLETE', NULL, NULL, 'A branch that is left', NULL, NULL, NULL, '{}', '2026-12-25 07:41:58.209627+00', NULL, 0, 0, 1, 'text', 221, NULL, 0),
	('01a2ac26-4243-7910-b58a-0a3542ed6460', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'ea5d0774-1aed-48c5-8ae7-4d6066d458c4', 1, true, 1, 'COMPLETE', NULL, NULL, 'Thanks', NULL, NULL, NULL, '{}', '2026-12-25 07:41:58.212636+00', '\x4ff25d8115112bad1cb5b4edf9db5fdd', 0, 0, 1, 'text', 206, NULL, 0),
	('01a2ac26-4249-75f8-a9d5-dbc664ea5f95', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', '01a2ac26-4249-75f4-9f21-82a4438bbc32', 1, true, 1, 'COMPLETE', NULL, NULL, 'Off the record', NULL, NULL, NULL, '{}', '2026-12-25 07:41:58.218507+00', NULL, 0, 0, 1, 'text', 214, NULL, 0),
	('01a2ac26-424f-751d-a0ec-6065793cf41c', '01a2ac26-41df-78a6-9121-b5acccf767d6', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', '01a2ac26-424f-751a-86b8-c47efc9ec122', 1, true, 1, 'COMPLETE', NULL, NULL, 'And tomorrow?', NULL, NULL, NULL, '{}', '2026-12-25 07:41:58.223826+00', NULL, 0, 0, 1, 'text', 213, NULL, 0),
	('01a2ac26-4254-7093-b27a-a6d504d9043a', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'ffe47151-a4a1-44b7-8d5f-704dea969db8', '01a2ac26-4253-724a-9e88-442ae56e5c1c', 1, true, 1, 'COMPLETE', NULL, NULL, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', NULL, NULL, NULL, '{}', '2026-12-25 07:41:58.186715+00', NULL, 0, 0, 0, '', 0, NULL, 0),
	('01a2ac26-4254-7094-a774-ff92e8b1ad44', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'ffe47151-a4a1-44b7-8d5f-704dea969db8', '01a2ac26-4253-724c-8d4a-5873d289e5c4', 2, false, 1, 'COMPLETE', NULL, NULL, 'At one o''clock.', NULL, NULL, NULL, '{"edited": true}', '2026-12-25 07:41:58.200409+00', NULL, 0, 0, 0, '', 0, NULL, 0),
	('01a2ac26-4254-7095-9c70-c767c341a0f7', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'ffe47151-a4a1-44b7-8d5f-704dea969db8', '01a2ac26-4253-724c-8d4a-5873d289e5c4', 1, true, 1, 'COMPLETE', NULL, 'navigator', NULL, '[{"kind": "reasoning", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"signature": "c2lnbmVk"}}, {"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "run_query", "input": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "callId": "succeeded", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED", "metadata": {"ms": 12}}, {"kind": "toolCall", "name": "run_query", "error": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "callId": "failed", "status": "FAILED"}, {"kind": "toolCall", "name": "notify", "step": 2, "callId": "empty", "status": "SUCCEEDED"}, {"kind": "toolCall", "name": "ask_user", "step": 2, "input": "Go on?", "callId": "pending", "status": "PENDING"}, {"url": "data:text/csv,hour%2Cheight", "kind": "attachment", "filename": "tides.csv", "metadata": {"rows": 0}, "mediaType": "text/csv"}, {"data": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "kind": "data", "type": "chart", "metadata": {"width": 2}}]', 120, 45, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 07:41:58.192586+00', NULL, 0, 0, 0, '', 0, NULL, 0),
	('01a2ac26-4259-7104-a131-3dd2899f2f68', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-4257-7b00-8282-8e230387cae9', '01a2ac26-4259-7101-9c8e-a3ee1837b760', 1, true, 1, 'COMPLETE', NULL, NULL, 'A title is made from this', NULL, NULL, NULL, '{}', '2026-12-25 07:41:58.233742+00', NULL, 0, 0, 1, 'text', 225, NULL, 0),
	('5902a4c2-dddb-40f0-9733-c03759b23f75', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-425d-7342-8289-fbc73e740997', 'cee46255-ea62-4dae-8781-c3ca0a812e72', 1, true, 6, 'COMPLETE', NULL, NULL, NULL, '[{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا éNUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED"}]', NULL, NULL, '{}', '2026-12-25 07:41:58.239029+00', '\xf5957264713779b28446f33681733730', 3, 3, 2, 'toolCall', 1325, NULL, 0),
	('cbe016d7-130f-4c96-a1e6-2dd0acbdf801', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-425d-7342-8289-fbc73e740997', '63168569-a144-47c1-b65a-3779b78388cc', 1, true, 6, 'CANCELLED', NULL, NULL, NULL, '[{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا éNUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED"}]', NULL, NULL, '{}', '2026-12-25 07:41:58.258075+00', '\x36e678d43b8fcbf64b27fdcc5656cc6a', 3, 3, 2, 'toolCall', 1325, NULL, 0),
	('61c39b68-4b34-4444-9815-96321c2e389a', '01a2ac26-41df-78a6-9121-b5acccf767d6', '01a2ac26-425d-7342-8289-fbc73e740997', '39cbfe17-8f97-4170-a5fb-e824dd1948a6', 1, true, 6, 'FAILED', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', NULL, NULL, '[{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا éNUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED"}]', NULL, NULL, '{}', '2026-12-25 07:41:58.273709+00', '\x236839b8076c69de75cec08a2b7e1ff5', 3, 3, 2, 'toolCall', 1325, NULL, 0);


--
-- Data for Name: reply_requests; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: schema_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.schema_migrations (version, name, applied_at) VALUES
	(1, '0001_conversations.sql', '2026-12-25 07:41:57.977214+00'),
	(2, '0002_thinking.sql', '2026-12-25 07:41:57.977214+00'),
	(3, '0003_object_ids.sql', '2026-12-25 07:41:57.977214+00'),
	(4, '0004_events.sql', '2026-12-25 07:41:57.977214+00'),
	(5, '0005_background_work.sql', '2026-12-25 07:41:57.977214+00'),
	(6, '0006_streaming.sql', '2026-12-25 07:41:57.977214+00'),
	(7, '0007_mcp.sql', '2026-12-25 07:41:57.977214+00'),
	(8, '0008_webhooks.sql', '2026-12-25 07:41:57.977214+00');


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

INSERT INTO public.thinking_sessions (id, client_user_id, session_name, problem_statement, status, final_answer, metadata, created_at, completed_at, last_activity_at, agent, job_id, job_key, version_id, conversation_id, data_source_id, estimated_total_thoughts, thought_count, revision_count, thought_chars, thought_bytes, request_hash, closing_hash) VALUES
	('01a2ac26-41f0-76f4-afd7-6d6ad5f9b68a', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', NULL, NULL, 'active', NULL, '{}', '2026-12-25 07:41:58.128596+00', NULL, '2026-12-25 07:41:58.130815+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 10, 12, NULL, NULL),
	('49b0d572-399d-4ad8-a73e-eecb7b411c2c', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'active', NULL, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "crew_job_id": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 07:41:58.141736+00', NULL, '2026-12-25 07:41:58.148683+00', 'navigator', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, NULL, 5, 3, 1, 119, 498, '\x729122a51e54bcdbf65eeb509c99d904', NULL),
	('a209aa1f-ce7f-4f1d-a62c-388347960b91', '01a2ac26-41df-78a6-9121-b5acccf767d6', NULL, NULL, 'completed', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '{}', '2026-12-25 07:41:58.150749+00', '2026-12-25 07:41:58.154916+00', '2026-12-25 07:41:58.154916+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 37, 39, '\x08ed367f5b7d750ce12259d91128b0ee', '\x540921523b7ea5b60156a98242b306fc'),
	('01a2ac26-420c-7456-823f-98ad4501a864', '01a2ac26-41df-78a6-9121-b5acccf767d6', NULL, NULL, 'abandoned', NULL, '{"abandon_reason": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 07:41:58.156421+00', '2026-12-25 07:41:58.15793+00', '2026-12-25 07:41:58.15793+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL, '\x6b2764ef138fbfe98a233a6f9996438a'),
	('01a2ac26-420f-721b-b353-b521156c2a15', '01a2ac26-41df-78a6-9121-b5acccf767d6', NULL, NULL, 'completed', 'All charted', '{"crew_job_id": "nightly"}', '2026-12-25 07:41:58.159268+00', '2026-12-25 07:41:58.160955+00', '2026-12-25 07:41:58.160955+00', NULL, 'nightly', 'f90bd0c3-f370-528e-bcdd-36cba1ea591b', NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL, '\x79cc435f3fcebe3672c13e6d91cb143e'),
	('61cdfc95-f263-4dff-86f2-5425c4262b30', '01a2ac26-41df-78a6-9121-b5acccf767d6', NULL, NULL, 'active', NULL, '{}', '2026-12-25 07:41:58.196042+00', NULL, '2026-12-25 07:41:58.197986+00', NULL, NULL, NULL, 'dc489d45-2d0d-45e4-8a4c-6f78e1a5f9d8', '642f60bf-86dc-4f25-a4bb-6686ce129dd5', 'b58f179f-1e69-481a-9658-7a32c7a121d8', NULL, 1, 0, 25, 27, '\xd4540b2dd0036f18af1ac7812a2621a1', NULL),
	('01a2ac26-42a8-7904-94ed-fecb6f28adcf', '01a2ac26-41df-78a6-9121-b5acccf767d6', NULL, NULL, 'active', NULL, '{}', '2026-12-25 07:41:58.312762+00', NULL, '2026-12-25 07:41:58.312762+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL, NULL);


--
-- Data for Name: thoughts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.thoughts (id, user_id, session_id, thought_number, thought_content, is_revision, revises_thought_number, metadata, created_at, request_hash) VALUES
	('01a2ac26-41f2-7455-95ff-6a6db7a5daff', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ac26-41f0-76f4-afd7-6d6ad5f9b68a', 1, 'Kept apart', false, NULL, '{}', '2026-12-25 07:41:58.130815+00', NULL),
	('3575d768-5ac8-44d3-bfbb-998b0d31e8a3', '01a2ac26-41df-78a6-9121-b5acccf767d6', '49b0d572-399d-4ad8-a73e-eecb7b411c2c', 1, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', false, NULL, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 07:41:58.145391+00', '\x9b6ba36f574e55f7467025b777a8f873'),
	('01a2ac26-4203-70eb-94de-8afee6b14bdb', '01a2ac26-41df-78a6-9121-b5acccf767d6', '49b0d572-399d-4ad8-a73e-eecb7b411c2c', 2, 'High tide is at noon.', false, NULL, '{}', '2026-12-25 07:41:58.147342+00', NULL),
	('c8226072-280d-4011-a749-53c3f24832f5', '01a2ac26-41df-78a6-9121-b5acccf767d6', '49b0d572-399d-4ad8-a73e-eecb7b411c2c', 3, 'No, at one.', true, 2, '{"sure": true}', '2026-12-25 07:41:58.148683+00', '\x0b2a4d8e8cabf090bfec5bce14f3ace9'),
	('0e81eebd-51d0-41ca-81aa-d5ac5785f15d', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'a209aa1f-ce7f-4f1d-a62c-388347960b91', 1, 'Retried after its session has closed.', false, NULL, '{}', '2026-12-25 07:41:58.152872+00', '\xf58b18a92efa833108a6af257c4e92b9'),
	('01a2ac26-4235-79c4-b423-d28b2f7bdcb0', '01a2ac26-41df-78a6-9121-b5acccf767d6', '61cdfc95-f263-4dff-86f2-5425c4262b30', 1, 'Look at the tables first.', false, NULL, '{}', '2026-12-25 07:41:58.197986+00', NULL);


--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.users (id, subject, created_at) VALUES
	('01a2ac26-41df-78a6-9121-b5acccf767d6', 'ada', '2026-12-25 07:41:58.118902+00'),
	('6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '2026-12-25 07:41:58.127519+00');


--
-- Data for Name: version_chunks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.version_chunks (id, user_id, version_id, sequence, part_index, starts_part, part, created_at) VALUES
	('01a2ac26-4262-7db5-8f56-f3fb6ac08210', '01a2ac26-41df-78a6-9121-b5acccf767d6', '5902a4c2-dddb-40f0-9733-c03759b23f75', 1, 0, true, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 07:41:58.242176+00'),
	('01a2ac26-4265-7f38-9cea-1f72600f55ed', '01a2ac26-41df-78a6-9121-b5acccf767d6', '5902a4c2-dddb-40f0-9733-c03759b23f75', 2, 0, false, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 07:41:58.245626+00'),
	('01a2ac26-4269-74a3-b68d-4e2ebcdeb465', '01a2ac26-41df-78a6-9121-b5acccf767d6', '5902a4c2-dddb-40f0-9733-c03759b23f75', 3, 1, true, '{"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "status": "PENDING"}', '2026-12-25 07:41:58.247942+00'),
	('01a2ac26-4274-7d56-955b-fc879fd2c1d0', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'cbe016d7-130f-4c96-a1e6-2dd0acbdf801', 1, 0, true, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 07:41:58.25971+00'),
	('01a2ac26-4277-7ac6-b63d-776af571edda', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'cbe016d7-130f-4c96-a1e6-2dd0acbdf801', 2, 0, false, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 07:41:58.263392+00'),
	('01a2ac26-427a-74ac-b21e-6f6671eb9e75', '01a2ac26-41df-78a6-9121-b5acccf767d6', 'cbe016d7-130f-4c96-a1e6-2dd0acbdf801', 3, 1, true, '{"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "status": "PENDING"}', '2026-12-25 07:41:58.265406+00'),
	('01a2ac26-4283-7c26-9c8c-b599fedd0a4f', '01a2ac26-41df-78a6-9121-b5acccf767d6', '61c39b68-4b34-4444-9815-96321c2e389a', 1, 0, true, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 07:41:58.275388+00'),
	('01a2ac26-4286-73da-84c1-3731a0d6ff4a', '01a2ac26-41df-78a6-9121-b5acccf767d6', '61c39b68-4b34-4444-9815-96321c2e389a', 2, 0, false, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 07:41:58.277567+00'),
	('01a2ac26-4288-7e3f-8d0d-7b8a4daf201a', '01a2ac26-41df-78a6-9121-b5acccf767d6', '61c39b68-4b34-4444-9815-96321c2e389a', 3, 1, true, '{"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "status": "PENDING"}', '2026-12-25 07:41:58.279681+00');


--
-- Data for Name: webhook_deliveries; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Name: event_outbox_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.event_outbox_id_seq', 81, true);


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


