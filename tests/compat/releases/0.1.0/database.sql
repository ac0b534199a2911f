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
	('forget-deleted-ids', '2026-12-25 08:06:07.269131+00'),
	('prune-chunks', '2026-12-25 08:06:07.281585+00'),
	('expire-abandoned-sessions', '2026-12-25 08:06:07.282398+00'),
	('fail-overdue-versions', '2026-12-25 08:06:07.28281+00'),
	('expire-mcp-connections', '2026-12-25 08:06:07.28368+00'),
	('count-storage', '2026-12-25 08:06:07.290437+00'),
	('prune-events', '2026-12-25 08:06:07.29137+00');


--
-- Data for Name: chat_nodes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chat_nodes (id, user_id, conversation_id, external_id, kind, role, parent_id, depth, sequence, "position", on_world_line, left_at_revision, hidden, pinned, version_count, metadata, bookmark_position, bookmark_label, bookmarked_at, created_at, request_hash) VALUES
	('01a2ac3c-5ecb-7856-a389-fe2d60c0e8da', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ac3c-5ec9-734e-a176-57c680688812', NULL, 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 08:06:07.310473+00', NULL),
	('01a2ac3c-5ef9-736d-9090-c353ac0d687c', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', NULL, 'MESSAGE', 'USER', '0386efa8-f5b1-4297-9b1a-e0a333f26719', 1, 3, 3, false, 6, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 08:06:07.354582+00', NULL),
	('0386efa8-f5b1-4297-9b1a-e0a333f26719', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', NULL, 'MESSAGE', 'SYSTEM', NULL, 0, 1, 1, false, 7, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 08:06:07.346981+00', '\x0d8dcfe82a6d512576ab45aa8788591d'),
	('01a2ac3c-5ef5-7dcb-92f4-5c5ec608c0fe', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', NULL, 'MESSAGE', 'USER', '0386efa8-f5b1-4297-9b1a-e0a333f26719', 1, 2, 2, false, 7, false, false, 1, '{}', 7, NULL, '2026-12-25 08:06:07.362396+00', '2026-12-25 08:06:07.350732+00', NULL),
	('b8cb3d43-52a2-4fda-9e70-1bf8aec14cde', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'MESSAGE', 'USER', NULL, 0, 4, 4, true, 0, false, true, 1, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', NULL, NULL, NULL, '2026-12-25 08:06:07.363372+00', '\xd90b84e4f842ab1f92a53887a025b1b2'),
	('83d6417e-8c2f-429f-96a2-c4730a4d9371', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', 'answer', 'MESSAGE', 'ASSISTANT', 'b8cb3d43-52a2-4fda-9e70-1bf8aec14cde', 1, 5, 5, true, 0, false, false, 2, '{}', 13, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '2026-12-25 08:06:07.388976+00', '2026-12-25 08:06:07.371717+00', '\xe1949a886514c02ea9d14daf2f933899'),
	('01a2ac3c-5f1e-73b7-8d0d-caae16260bb9', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', NULL, 'MESSAGE', 'USER', '83d6417e-8c2f-429f-96a2-c4730a4d9371', 2, 6, 6, false, 15, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 08:06:07.391055+00', NULL),
	('e4090751-2fef-4b1b-a88f-1e8f130701b6', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', NULL, 'MESSAGE', 'USER', '83d6417e-8c2f-429f-96a2-c4730a4d9371', 2, 7, 7, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 08:06:07.394491+00', '\xb34e0faf91a01a4dab828f1622819042'),
	('5ebcb5ff-8357-4c63-895f-b810c1f6de5b', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', NULL, 'SEPARATOR', NULL, 'e4090751-2fef-4b1b-a88f-1e8f130701b6', 3, 8, 8, true, 0, false, false, 0, '{}', NULL, NULL, NULL, '2026-12-25 08:06:07.397793+00', '\x216a5eccd244cfdc6ca644f785e918d2'),
	('01a2ac3c-5f27-7ac9-b348-5310203451a3', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', NULL, 'MESSAGE', 'USER', '5ebcb5ff-8357-4c63-895f-b810c1f6de5b', 4, 9, 9, true, 0, true, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 08:06:07.400525+00', NULL),
	('01a2ac3c-5f2c-792a-96f7-e52faa508144', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', NULL, 'MESSAGE', 'USER', '01a2ac3c-5f27-7ac9-b348-5310203451a3', 5, 10, 10, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 08:06:07.405443+00', NULL),
	('01a2ac3c-5f31-7144-adf1-6dd7e1604327', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '6082a025-6b7f-439f-a389-6d90398669eb', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, true, 1, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', NULL, NULL, NULL, '2026-12-25 08:06:07.363372+00', NULL),
	('01a2ac3c-5f31-7146-a8c5-17fa1e85dda2', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '6082a025-6b7f-439f-a389-6d90398669eb', 'answer', 'MESSAGE', 'ASSISTANT', '01a2ac3c-5f31-7144-adf1-6dd7e1604327', 1, 2, 2, true, 0, false, false, 2, '{}', -1, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '2026-12-25 08:06:07.388976+00', '2026-12-25 08:06:07.371717+00', NULL),
	('01a2ac3c-5f39-77d1-8b77-b7e5e6beeb31', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f37-7a9b-9df3-543fb6e494b7', NULL, 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 08:06:07.418187+00', NULL),
	('70f56161-e079-4af2-afdb-973a040f74fe', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', NULL, 'MESSAGE', 'ASSISTANT', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 08:06:07.425245+00', '\x42c8a53edbb5903331653d7094c78079'),
	('fb297543-7c53-432c-9c05-6e8ab1fbaa51', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', NULL, 'MESSAGE', 'ASSISTANT', '70f56161-e079-4af2-afdb-973a040f74fe', 1, 2, 2, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 08:06:07.44764+00', '\x20b59e3abd42da42de6d70e767eff8dc'),
	('695eac2e-ff09-4bcf-81d4-3918d3a458e5', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', NULL, 'MESSAGE', 'ASSISTANT', 'fb297543-7c53-432c-9c05-6e8ab1fbaa51', 2, 3, 3, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 08:06:07.472508+00', '\x57d7239f51301ad003b8a36c47f8faae');


--
-- Data for Name: conversations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.conversations (id, user_id, data_source_id, external_id, revision, title, title_source, system_prompt, tags, pinned, archived, metadata, leaf_id, path_length, node_count, last_sequence, created_at, last_activity_at, request_hash) VALUES
	('01a2ac3c-5ec9-734e-a176-57c680688812', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ac3c-5ebb-70d8-8062-b122a70105b1', NULL, 2, 'Kept apart', 'EXCERPT', NULL, '[]', false, false, '{}', '01a2ac3c-5ecb-7856-a389-fe2d60c0e8da', 1, 1, 1, '2026-12-25 08:06:07.305749+00', '2026-12-25 08:06:07.310473+00', NULL),
	('6082a025-6b7f-439f-a389-6d90398669eb', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', NULL, 1, 'A fork', 'USER', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '["tides", "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"]', false, false, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '01a2ac3c-5f31-7146-a8c5-17fa1e85dda2', 2, 2, 2, '2026-12-25 08:06:07.409169+00', '2026-12-25 08:06:07.409169+00', '\xbce6a2a4e7a435716f5fede569263864'),
	('01a2ac3c-5f35-77c4-b7fd-01b98ea0131d', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', NULL, 1, 'New conversation', 'NONE', NULL, '[]', false, false, '{}', NULL, 0, 0, 0, '2026-12-25 08:06:07.414477+00', '2026-12-25 08:06:07.414477+00', NULL),
	('01a2ac3c-5f37-7a9b-9df3-543fb6e494b7', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', NULL, 3, 'A title is made from this', 'EXCERPT', NULL, '[]', false, true, '{}', '01a2ac3c-5f39-77d1-8b77-b7e5e6beeb31', 1, 1, 1, '2026-12-25 08:06:07.416162+00', '2026-12-25 08:06:07.418187+00', NULL),
	('01a2ac3c-5f3e-78d2-8868-ecca32e4253e', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', NULL, 10, 'New conversation', 'NONE', NULL, '[]', false, false, '{}', '695eac2e-ff09-4bcf-81d4-3918d3a458e5', 3, 3, 3, '2026-12-25 08:06:07.423238+00', '2026-12-25 08:06:07.472508+00', NULL),
	('2225db0b-9024-465f-ab57-cb19eab8e795', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 21, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'USER', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '["tides", "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"]', true, false, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '01a2ac3c-5f2c-792a-96f7-e52faa508144', 6, 10, 11, '2026-12-25 08:06:07.341326+00', '2026-12-25 08:06:07.506613+00', '\x96e696157e77db60dd8aa7338b6d15d0');


--
-- Data for Name: data_sources; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.data_sources (id, user_id, name, is_default, metadata, created_at, request_hash) VALUES
	('01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 'Default', true, '{}', '2026-12-25 08:06:07.280374+00', NULL),
	('01a2ac3c-5ebb-70d8-8062-b122a70105b1', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', 'Default', true, '{}', '2026-12-25 08:06:07.299741+00', NULL),
	('db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', false, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 08:06:07.337277+00', '\x7cdaf6d239ed8f7bc9b528e7ae95109a');


--
-- Data for Name: deleted_ids; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.deleted_ids (id, deleted_at) VALUES
	('4be2de4a-a862-43e4-9ed1-1a8c6a0b52d6', '2026-12-25 08:06:07.49375+00'),
	('55e42f3a-e5d6-4593-89bd-2a35cb5bc6cc', '2026-12-25 08:06:07.49919+00'),
	('57fb37f3-5f78-4794-9c60-01d125e69880', '2026-12-25 08:06:07.505083+00'),
	('d3fef352-39b1-46a4-95ec-6cdfa85359fd', '2026-12-25 08:06:07.512019+00'),
	('01a2ac3c-5f92-712c-9ede-e2dbef9653a7', '2026-12-25 08:06:07.512947+00');


--
-- Data for Name: deleted_keys; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.deleted_keys (conversation_id, user_id, digest) VALUES
	('2225db0b-9024-465f-ab57-cb19eab8e795', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '\xd95ea8fc3dcc999b6eb5ca0c44720dfe5930e1c7f417252edd718247502f69ca');


--
-- Data for Name: event_floor; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_floor (only_row, "position", tag) VALUES
	(true, 0, 6173648860290990729);


--
-- Data for Name: event_log; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_log ("position", tag, outbox_id, kind, user_id, object_id, session_id, job_key, conversation_id, data_source_id, details, occurred_at) VALUES
	(1, -8031378204824925876, 1, 'SESSION_CREATED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ac3c-5ec4-7b91-8d0c-ef3d66e459c8', '01a2ac3c-5ec4-7b91-8d0c-ef3d66e459c8', NULL, NULL, NULL, '{}', '2026-12-25 08:06:07.302089+00'),
	(2, 1451209320182680982, 2, 'THOUGHT_ADDED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ac3c-5ec6-7e0d-8e3c-065bea73d9f5', '01a2ac3c-5ec4-7b91-8d0c-ef3d66e459c8', NULL, NULL, NULL, '{}', '2026-12-25 08:06:07.303552+00'),
	(3, -5057664561949298591, 3, 'CONVERSATION_CREATED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ac3c-5ec9-734e-a176-57c680688812', NULL, NULL, '01a2ac3c-5ec9-734e-a176-57c680688812', '01a2ac3c-5ebb-70d8-8062-b122a70105b1', '{}', '2026-12-25 08:06:07.306629+00'),
	(4, -513590941292451577, 4, 'NODE_ADDED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ac3c-5ecb-7856-a389-fe2d60c0e8da', NULL, NULL, '01a2ac3c-5ec9-734e-a176-57c680688812', '01a2ac3c-5ebb-70d8-8062-b122a70105b1', '{}', '2026-12-25 08:06:07.311969+00'),
	(5, -513590941292451577, 5, 'CONVERSATION_UPDATED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ac3c-5ec9-734e-a176-57c680688812', NULL, NULL, '01a2ac3c-5ec9-734e-a176-57c680688812', '01a2ac3c-5ebb-70d8-8062-b122a70105b1', '{}', '2026-12-25 08:06:07.311978+00'),
	(6, -6103996747981704517, 6, 'SESSION_CREATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 'f21bad00-0787-4789-8da4-bb9caa8b6df3', 'f21bad00-0787-4789-8da4-bb9caa8b6df3', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2026-12-25 08:06:07.316573+00'),
	(7, 1006179108333764356, 7, 'THOUGHT_ADDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 'a2a92816-cfe5-466b-be83-b38ce00d0c7d', 'f21bad00-0787-4789-8da4-bb9caa8b6df3', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2026-12-25 08:06:07.31822+00'),
	(8, 5525558584052431698, 8, 'THOUGHT_ADDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5ed7-7cb1-8605-3be5cec943e3', 'f21bad00-0787-4789-8da4-bb9caa8b6df3', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2026-12-25 08:06:07.320156+00'),
	(9, -1087297251756455079, 9, 'THOUGHT_ADDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '69453fe9-aefb-45e1-9430-827fff0b77bd', 'f21bad00-0787-4789-8da4-bb9caa8b6df3', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2026-12-25 08:06:07.321219+00'),
	(10, 4118039772205905849, 10, 'SESSION_CREATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 'e846d842-f138-404f-8734-35d3327f8815', 'e846d842-f138-404f-8734-35d3327f8815', NULL, NULL, NULL, '{}', '2026-12-25 08:06:07.324646+00'),
	(11, 5655988591009979500, 11, 'THOUGHT_ADDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2dcc54b8-e818-4fc8-9e7f-f07cde4f750d', 'e846d842-f138-404f-8734-35d3327f8815', NULL, NULL, NULL, '{}', '2026-12-25 08:06:07.325837+00'),
	(12, -427975192382758074, 12, 'SESSION_CLOSED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 'e846d842-f138-404f-8734-35d3327f8815', 'e846d842-f138-404f-8734-35d3327f8815', NULL, NULL, NULL, '{}', '2026-12-25 08:06:07.328265+00'),
	(13, 5637574273354289623, 13, 'SESSION_CREATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5ee0-7c8c-b7f0-64a555172953', '01a2ac3c-5ee0-7c8c-b7f0-64a555172953', NULL, NULL, NULL, '{}', '2026-12-25 08:06:07.329459+00'),
	(14, 8918318345441260803, 14, 'SESSION_CLOSED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5ee0-7c8c-b7f0-64a555172953', '01a2ac3c-5ee0-7c8c-b7f0-64a555172953', NULL, NULL, NULL, '{}', '2026-12-25 08:06:07.331248+00'),
	(15, -7955173699050032285, 15, 'SESSION_CREATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5ee3-7d81-95bb-20b77ecbe7b7', '01a2ac3c-5ee3-7d81-95bb-20b77ecbe7b7', 'f90bd0c3-f370-528e-bcdd-36cba1ea591b', NULL, NULL, '{}', '2026-12-25 08:06:07.33237+00'),
	(16, -5259869882106469723, 16, 'SESSION_CLOSED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5ee3-7d81-95bb-20b77ecbe7b7', '01a2ac3c-5ee3-7d81-95bb-20b77ecbe7b7', 'f90bd0c3-f370-528e-bcdd-36cba1ea591b', NULL, NULL, '{}', '2026-12-25 08:06:07.334596+00'),
	(17, 3931861791344698790, 17, 'DATA_SOURCE_CHANGED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', NULL, NULL, NULL, 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{}', '2026-12-25 08:06:07.338044+00'),
	(18, 3476692346498296442, 18, 'DATA_SOURCE_CHANGED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', NULL, NULL, NULL, 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{}', '2026-12-25 08:06:07.339802+00'),
	(19, -5385166748147735767, 19, 'CONVERSATION_CREATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', NULL, NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{}', '2026-12-25 08:06:07.342655+00'),
	(20, -514038894082939758, 20, 'CONVERSATION_UPDATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', NULL, NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{}', '2026-12-25 08:06:07.345222+00'),
	(21, 6330407131110473658, 21, 'NODE_ADDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '0386efa8-f5b1-4297-9b1a-e0a333f26719', NULL, NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{}', '2026-12-25 08:06:07.349232+00'),
	(22, -8951596470901832040, 22, 'NODE_ADDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5ef5-7dcb-92f4-5c5ec608c0fe', NULL, NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{}', '2026-12-25 08:06:07.351895+00'),
	(23, 1737330633371196521, 23, 'NODE_ADDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5ef9-736d-9090-c353ac0d687c', NULL, NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{}', '2026-12-25 08:06:07.355456+00'),
	(24, 1737330633371196521, 24, 'WORLD_LINE_SWITCHED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', NULL, NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{"leafId": "01a2ac3c-5ef9-736d-9090-c353ac0d687c", "previousLeafId": "01a2ac3c-5ef5-7dcb-92f4-5c5ec608c0fe"}', '2026-12-25 08:06:07.355464+00'),
	(25, -5944229958153142329, 25, 'WORLD_LINE_SWITCHED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', NULL, NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{"leafId": "01a2ac3c-5ef5-7dcb-92f4-5c5ec608c0fe", "previousLeafId": "01a2ac3c-5ef9-736d-9090-c353ac0d687c"}', '2026-12-25 08:06:07.358684+00'),
	(26, 2057530842417787540, 26, 'NODE_ADDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 'b8cb3d43-52a2-4fda-9e70-1bf8aec14cde', NULL, NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{}', '2026-12-25 08:06:07.367519+00'),
	(27, 2057530842417787540, 27, 'WORLD_LINE_SWITCHED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', NULL, NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{"leafId": "b8cb3d43-52a2-4fda-9e70-1bf8aec14cde", "previousLeafId": "01a2ac3c-5ef5-7dcb-92f4-5c5ec608c0fe"}', '2026-12-25 08:06:07.367529+00'),
	(28, 2057530842417787540, 28, 'CONVERSATION_UPDATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', NULL, NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{}', '2026-12-25 08:06:07.367532+00'),
	(29, -5733192705861046124, 29, 'NODE_UPDATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 'b8cb3d43-52a2-4fda-9e70-1bf8aec14cde', NULL, NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{}', '2026-12-25 08:06:07.37009+00'),
	(30, 8043166758413173571, 30, 'NODE_ADDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '83d6417e-8c2f-429f-96a2-c4730a4d9371', NULL, NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{}', '2026-12-25 08:06:07.373973+00'),
	(31, 3543856432139041993, 31, 'SESSION_CREATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '1d1a88c0-92e9-4ea1-9785-d13949f437ee', '1d1a88c0-92e9-4ea1-9785-d13949f437ee', NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{}', '2026-12-25 08:06:07.376607+00'),
	(32, -7375747231106878183, 32, 'THOUGHT_ADDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f11-7635-adfe-aabc4d2713a3', '1d1a88c0-92e9-4ea1-9785-d13949f437ee', NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{}', '2026-12-25 08:06:07.377755+00'),
	(33, -2881055745068646545, 33, 'VERSION_ADDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '33ee37c4-2c31-4f3d-b769-9d7cac4da737', NULL, NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{}', '2026-12-25 08:06:07.381841+00'),
	(34, -2881055745068646545, 34, 'NODE_UPDATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '83d6417e-8c2f-429f-96a2-c4730a4d9371', NULL, NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{}', '2026-12-25 08:06:07.38185+00'),
	(35, 5066172052765460916, 35, 'VERSION_UPDATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '33ee37c4-2c31-4f3d-b769-9d7cac4da737', NULL, NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{}', '2026-12-25 08:06:07.384333+00'),
	(36, -1015616814514797886, 36, 'NODE_UPDATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '83d6417e-8c2f-429f-96a2-c4730a4d9371', NULL, NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{}', '2026-12-25 08:06:07.386989+00'),
	(37, 5598446418163018481, 37, 'CONVERSATION_UPDATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', NULL, NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{}', '2026-12-25 08:06:07.389608+00'),
	(38, -165455959146565462, 38, 'NODE_ADDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f1e-73b7-8d0d-caae16260bb9', NULL, NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{}', '2026-12-25 08:06:07.392024+00'),
	(39, 8905879242929472501, 39, 'NODE_ADDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 'e4090751-2fef-4b1b-a88f-1e8f130701b6', NULL, NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{}', '2026-12-25 08:06:07.396342+00'),
	(40, 8905879242929472501, 40, 'WORLD_LINE_SWITCHED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', NULL, NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{"leafId": "e4090751-2fef-4b1b-a88f-1e8f130701b6", "previousLeafId": "01a2ac3c-5f1e-73b7-8d0d-caae16260bb9"}', '2026-12-25 08:06:07.39635+00'),
	(41, -3985662022909978266, 41, 'NODE_ADDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '5ebcb5ff-8357-4c63-895f-b810c1f6de5b', NULL, NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{}', '2026-12-25 08:06:07.39898+00'),
	(42, 1896606741949503922, 42, 'NODE_ADDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f27-7ac9-b348-5310203451a3', NULL, NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{}', '2026-12-25 08:06:07.401383+00'),
	(43, 4626732608609057933, 43, 'NODE_UPDATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f27-7ac9-b348-5310203451a3', NULL, NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{}', '2026-12-25 08:06:07.403893+00'),
	(44, 7679396172235310671, 44, 'NODE_ADDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f2c-792a-96f7-e52faa508144', NULL, NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{}', '2026-12-25 08:06:07.406256+00'),
	(45, -589986975843646898, 45, 'CONVERSATION_CREATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '6082a025-6b7f-439f-a389-6d90398669eb', NULL, NULL, '6082a025-6b7f-439f-a389-6d90398669eb', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{}', '2026-12-25 08:06:07.412494+00'),
	(46, 6610038335721516862, 46, 'CONVERSATION_CREATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f35-77c4-b7fd-01b98ea0131d', NULL, NULL, '01a2ac3c-5f35-77c4-b7fd-01b98ea0131d', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', '{}', '2026-12-25 08:06:07.415029+00'),
	(47, -512027455650323476, 47, 'CONVERSATION_CREATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f37-7a9b-9df3-543fb6e494b7', NULL, NULL, '01a2ac3c-5f37-7a9b-9df3-543fb6e494b7', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', '{}', '2026-12-25 08:06:07.416744+00'),
	(48, -5971334792565120437, 48, 'NODE_ADDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f39-77d1-8b77-b7e5e6beeb31', NULL, NULL, '01a2ac3c-5f37-7a9b-9df3-543fb6e494b7', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', '{}', '2026-12-25 08:06:07.419232+00'),
	(49, -5971334792565120437, 49, 'CONVERSATION_UPDATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f37-7a9b-9df3-543fb6e494b7', NULL, NULL, '01a2ac3c-5f37-7a9b-9df3-543fb6e494b7', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', '{}', '2026-12-25 08:06:07.419242+00'),
	(50, -4398839939706195956, 50, 'CONVERSATION_UPDATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f37-7a9b-9df3-543fb6e494b7', NULL, NULL, '01a2ac3c-5f37-7a9b-9df3-543fb6e494b7', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', '{}', '2026-12-25 08:06:07.421943+00'),
	(51, -4878768763606558040, 51, 'CONVERSATION_CREATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', NULL, NULL, '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', '{}', '2026-12-25 08:06:07.423645+00'),
	(52, 6948593112625138569, 52, 'NODE_ADDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '70f56161-e079-4af2-afdb-973a040f74fe', NULL, NULL, '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', '{}', '2026-12-25 08:06:07.427611+00'),
	(54, -7056954919137773036, 54, 'CHUNK_APPENDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f48-73ee-97e2-8e8b11fefd89', NULL, NULL, '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', '{}', '2026-12-25 08:06:07.432754+00'),
	(56, 7196908766173368974, 56, 'VERSION_UPDATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '1550cbe5-07d2-45ec-9a50-6c6f64fdd44d', NULL, NULL, '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', '{}', '2026-12-25 08:06:07.438778+00'),
	(57, -3973435552596420727, 57, 'VERSION_UPDATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '1550cbe5-07d2-45ec-9a50-6c6f64fdd44d', NULL, NULL, '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', '{}', '2026-12-25 08:06:07.442085+00'),
	(62, 3015798413121264369, 62, 'VERSION_UPDATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '85986992-2d18-4ad2-b8da-a1b9df25adfc', NULL, NULL, '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', '{}', '2026-12-25 08:06:07.467397+00'),
	(63, -3383742411578579112, 63, 'VERSION_UPDATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '85986992-2d18-4ad2-b8da-a1b9df25adfc', NULL, NULL, '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', '{}', '2026-12-25 08:06:07.471022+00'),
	(67, -6083641489384726988, 67, 'CHUNK_APPENDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f79-7224-9469-75784e29bc70', NULL, NULL, '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', '{}', '2026-12-25 08:06:07.481911+00'),
	(68, 7396331540978187489, 68, 'VERSION_UPDATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 'f6a71e5a-4033-42c2-9528-4bd635b41e0d', NULL, NULL, '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', '{}', '2026-12-25 08:06:07.484868+00'),
	(69, -2275247637037999110, 69, 'VERSION_UPDATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 'f6a71e5a-4033-42c2-9528-4bd635b41e0d', NULL, NULL, '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', '{}', '2026-12-25 08:06:07.487734+00'),
	(71, 7557537064462526642, 71, 'SESSION_DELETED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '4be2de4a-a862-43e4-9ed1-1a8c6a0b52d6', '4be2de4a-a862-43e4-9ed1-1a8c6a0b52d6', NULL, NULL, NULL, '{}', '2026-12-25 08:06:07.494462+00'),
	(72, 1445718874280237433, 72, 'CONVERSATION_CREATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '55e42f3a-e5d6-4593-89bd-2a35cb5bc6cc', NULL, NULL, '55e42f3a-e5d6-4593-89bd-2a35cb5bc6cc', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', '{}', '2026-12-25 08:06:07.497292+00'),
	(74, -3188498331901888139, 74, 'DATA_SOURCE_CHANGED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '57fb37f3-5f78-4794-9c60-01d125e69880', NULL, NULL, NULL, '57fb37f3-5f78-4794-9c60-01d125e69880', '{}', '2026-12-25 08:06:07.50327+00'),
	(76, 4110358540109826256, 76, 'NODE_ADDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 'd3fef352-39b1-46a4-95ec-6cdfa85359fd', NULL, NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{}', '2026-12-25 08:06:07.508988+00'),
	(79, -8863342754498210496, 79, 'SESSION_CREATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f9a-7cbf-bef6-f274e466a57c', '01a2ac3c-5f9a-7cbf-bef6-f274e466a57c', NULL, NULL, NULL, '{}', '2026-12-25 08:06:07.515712+00'),
	(53, -3774048539494304710, 53, 'CHUNK_APPENDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f45-717a-b978-b13ad1b1855b', NULL, NULL, '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', '{}', '2026-12-25 08:06:07.43033+00'),
	(55, 1162363207139088536, 55, 'CHUNK_APPENDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f4b-7310-9436-d2103a7b4cdb', NULL, NULL, '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', '{}', '2026-12-25 08:06:07.435691+00'),
	(58, -7844805959425050540, 58, 'NODE_ADDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 'fb297543-7c53-432c-9c05-6e8ab1fbaa51', NULL, NULL, '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', '{}', '2026-12-25 08:06:07.449224+00'),
	(59, 2894446499269691450, 59, 'CHUNK_APPENDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f5a-7e0a-bd1f-116e930bb653', NULL, NULL, '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', '{}', '2026-12-25 08:06:07.452827+00'),
	(60, -8865102988139724773, 60, 'CHUNK_APPENDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f62-79e7-8580-553f04e0c49c', NULL, NULL, '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', '{}', '2026-12-25 08:06:07.45937+00'),
	(61, 9159364617857576480, 61, 'CHUNK_APPENDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f66-7eec-859b-21686362a28e', NULL, NULL, '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', '{}', '2026-12-25 08:06:07.463486+00'),
	(64, 3986250739977149856, 64, 'NODE_ADDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '695eac2e-ff09-4bcf-81d4-3918d3a458e5', NULL, NULL, '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', '{}', '2026-12-25 08:06:07.474081+00'),
	(65, 3107381515192056109, 65, 'CHUNK_APPENDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f73-725e-94d2-b87a526d4265', NULL, NULL, '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', '{}', '2026-12-25 08:06:07.475605+00'),
	(66, 7133213494911964878, 66, 'CHUNK_APPENDED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f75-79a0-81bf-735401a87380', NULL, NULL, '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', '{}', '2026-12-25 08:06:07.478154+00'),
	(70, -386766053332182924, 70, 'SESSION_CREATED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '4be2de4a-a862-43e4-9ed1-1a8c6a0b52d6', '4be2de4a-a862-43e4-9ed1-1a8c6a0b52d6', NULL, NULL, NULL, '{}', '2026-12-25 08:06:07.491292+00'),
	(73, 2620376770126374309, 73, 'CONVERSATION_DELETED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '55e42f3a-e5d6-4593-89bd-2a35cb5bc6cc', NULL, NULL, '55e42f3a-e5d6-4593-89bd-2a35cb5bc6cc', '01a2ac3c-5eab-75fc-af80-1ea017eb6bb6', '{}', '2026-12-25 08:06:07.5001+00'),
	(75, 7380438958714250735, 75, 'DATA_SOURCE_CHANGED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '57fb37f3-5f78-4794-9c60-01d125e69880', NULL, NULL, NULL, '57fb37f3-5f78-4794-9c60-01d125e69880', '{}', '2026-12-25 08:06:07.505395+00'),
	(77, 4126863848370878909, 77, 'NODES_DELETED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', NULL, NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{"nodeIds": ["d3fef352-39b1-46a4-95ec-6cdfa85359fd"]}', '2026-12-25 08:06:07.514137+00'),
	(78, 4126863848370878909, 78, 'WORLD_LINE_SWITCHED', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', NULL, NULL, '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', '{"leafId": "01a2ac3c-5f2c-792a-96f7-e52faa508144", "previousLeafId": "d3fef352-39b1-46a4-95ec-6cdfa85359fd"}', '2026-12-25 08:06:07.514147+00');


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
	('01a2ac3c-5ecb-785b-8bae-a422c74dd676', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ac3c-5ec9-734e-a176-57c680688812', '01a2ac3c-5ecb-7856-a389-fe2d60c0e8da', 1, true, 1, 'COMPLETE', NULL, NULL, 'Kept apart', NULL, NULL, NULL, '{}', '2026-12-25 08:06:07.310473+00', NULL, 0, 0, 1, 'text', 210, NULL, 0, NULL),
	('01a2ac3c-5ef2-7443-bfec-a71794fe64cb', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', '0386efa8-f5b1-4297-9b1a-e0a333f26719', 1, true, 1, 'COMPLETE', NULL, NULL, 'Be brief.', NULL, NULL, NULL, '{}', '2026-12-25 08:06:07.346981+00', '\x0d8dcfe82a6d512576ab45aa8788591d', 0, 0, 1, 'text', 209, NULL, 0, NULL),
	('01a2ac3c-5ef5-7dce-89d5-8bc32178d3d5', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', '01a2ac3c-5ef5-7dcb-92f4-5c5ec608c0fe', 1, true, 1, 'COMPLETE', NULL, NULL, 'When is low tide?', NULL, NULL, NULL, '{}', '2026-12-25 08:06:07.350732+00', NULL, 0, 0, 1, 'text', 217, NULL, 0, NULL),
	('01a2ac3c-5ef9-7370-ae40-8a2e29584d36', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', '01a2ac3c-5ef9-736d-9090-c353ac0d687c', 1, true, 1, 'COMPLETE', NULL, NULL, 'When is slack water?', NULL, NULL, NULL, '{}', '2026-12-25 08:06:07.354582+00', NULL, 0, 0, 1, 'text', 220, NULL, 0, NULL),
	('01a2ac3c-5f00-767e-a05d-eb3a65976f0f', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', 'b8cb3d43-52a2-4fda-9e70-1bf8aec14cde', 1, true, 1, 'COMPLETE', NULL, NULL, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', NULL, NULL, NULL, '{}', '2026-12-25 08:06:07.363372+00', '\xd90b84e4f842ab1f92a53887a025b1b2', 0, 0, 1, 'text', 304, NULL, 0, NULL),
	('33ee37c4-2c31-4f3d-b769-9d7cac4da737', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', '83d6417e-8c2f-429f-96a2-c4730a4d9371', 2, false, 3, 'COMPLETE', NULL, NULL, 'At one o''clock.', NULL, NULL, NULL, '{"edited": true}', '2026-12-25 08:06:07.380701+00', '\x6993b785b99bc4e9109015da6223ef53', 0, 0, 1, 'text', 215, NULL, 0, NULL),
	('584151cf-eeb7-4ae7-b31d-7c0c77d489df', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', '83d6417e-8c2f-429f-96a2-c4730a4d9371', 1, true, 3, 'COMPLETE', NULL, 'navigator', NULL, '[{"kind": "reasoning", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"signature": "c2lnbmVk"}}, {"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "run_query", "input": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "callId": "succeeded", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED", "metadata": {"ms": 12}}, {"kind": "toolCall", "name": "run_query", "error": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "callId": "failed", "status": "FAILED"}, {"kind": "toolCall", "name": "notify", "step": 2, "callId": "empty", "status": "SUCCEEDED"}, {"kind": "toolCall", "name": "ask_user", "step": 2, "input": "Go on?", "callId": "pending", "status": "PENDING"}, {"url": "data:text/csv,hour%2Cheight", "kind": "attachment", "filename": "tides.csv", "metadata": {"rows": 0}, "mediaType": "text/csv"}, {"data": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "kind": "data", "type": "chart", "metadata": {"width": 2}}]', 120, 45, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 08:06:07.371717+00', '\xe1949a886514c02ea9d14daf2f933899', 0, 0, 8, 'data', 3470, NULL, 0, NULL),
	('01a2ac3c-5f1e-73bb-acfc-a97c19007b28', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', '01a2ac3c-5f1e-73b7-8d0d-caae16260bb9', 1, true, 1, 'COMPLETE', NULL, NULL, 'A branch that is left', NULL, NULL, NULL, '{}', '2026-12-25 08:06:07.391055+00', NULL, 0, 0, 1, 'text', 221, NULL, 0, NULL),
	('01a2ac3c-5f21-782a-8006-0a119b5f6d3e', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', 'e4090751-2fef-4b1b-a88f-1e8f130701b6', 1, true, 1, 'COMPLETE', NULL, NULL, 'Thanks', NULL, NULL, NULL, '{}', '2026-12-25 08:06:07.394491+00', '\xb34e0faf91a01a4dab828f1622819042', 0, 0, 1, 'text', 206, NULL, 0, NULL),
	('01a2ac3c-5f27-7ad0-801c-248284529621', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', '01a2ac3c-5f27-7ac9-b348-5310203451a3', 1, true, 1, 'COMPLETE', NULL, NULL, 'Off the record', NULL, NULL, NULL, '{}', '2026-12-25 08:06:07.400525+00', NULL, 0, 0, 1, 'text', 214, NULL, 0, NULL),
	('01a2ac3c-5f2c-792e-9c81-2eda4bd21349', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2225db0b-9024-465f-ab57-cb19eab8e795', '01a2ac3c-5f2c-792a-96f7-e52faa508144', 1, true, 1, 'COMPLETE', NULL, NULL, 'And tomorrow?', NULL, NULL, NULL, '{}', '2026-12-25 08:06:07.405443+00', NULL, 0, 0, 1, 'text', 213, NULL, 0, NULL),
	('01a2ac3c-5f32-7833-b8e2-6bbc273526ed', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '6082a025-6b7f-439f-a389-6d90398669eb', '01a2ac3c-5f31-7144-adf1-6dd7e1604327', 1, true, 1, 'COMPLETE', NULL, NULL, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', NULL, NULL, NULL, '{}', '2026-12-25 08:06:07.363372+00', NULL, 0, 0, 0, '', 0, NULL, 0, NULL),
	('01a2ac3c-5f32-7834-9a50-569f160132c2', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '6082a025-6b7f-439f-a389-6d90398669eb', '01a2ac3c-5f31-7146-a8c5-17fa1e85dda2', 2, false, 1, 'COMPLETE', NULL, NULL, 'At one o''clock.', NULL, NULL, NULL, '{"edited": true}', '2026-12-25 08:06:07.380701+00', NULL, 0, 0, 0, '', 0, NULL, 0, NULL),
	('01a2ac3c-5f32-7835-8f12-017caeec69e1', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '6082a025-6b7f-439f-a389-6d90398669eb', '01a2ac3c-5f31-7146-a8c5-17fa1e85dda2', 1, true, 1, 'COMPLETE', NULL, 'navigator', NULL, '[{"kind": "reasoning", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"signature": "c2lnbmVk"}}, {"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "run_query", "input": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "callId": "succeeded", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED", "metadata": {"ms": 12}}, {"kind": "toolCall", "name": "run_query", "error": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "callId": "failed", "status": "FAILED"}, {"kind": "toolCall", "name": "notify", "step": 2, "callId": "empty", "status": "SUCCEEDED"}, {"kind": "toolCall", "name": "ask_user", "step": 2, "input": "Go on?", "callId": "pending", "status": "PENDING"}, {"url": "data:text/csv,hour%2Cheight", "kind": "attachment", "filename": "tides.csv", "metadata": {"rows": 0}, "mediaType": "text/csv"}, {"data": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "kind": "data", "type": "chart", "metadata": {"width": 2}}]', 120, 45, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 08:06:07.371717+00', NULL, 0, 0, 0, '', 0, NULL, 0, NULL),
	('01a2ac3c-5f39-77d5-b48b-5e2023ea685a', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f37-7a9b-9df3-543fb6e494b7', '01a2ac3c-5f39-77d1-8b77-b7e5e6beeb31', 1, true, 1, 'COMPLETE', NULL, NULL, 'A title is made from this', NULL, NULL, NULL, '{}', '2026-12-25 08:06:07.418187+00', NULL, 0, 0, 1, 'text', 225, NULL, 0, NULL),
	('1550cbe5-07d2-45ec-9a50-6c6f64fdd44d', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', '70f56161-e079-4af2-afdb-973a040f74fe', 1, true, 6, 'COMPLETE', NULL, NULL, NULL, '[{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا éNUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED"}]', NULL, NULL, '{}', '2026-12-25 08:06:07.425245+00', '\x42c8a53edbb5903331653d7094c78079', 3, 3, 2, 'toolCall', 1325, NULL, 0, NULL),
	('85986992-2d18-4ad2-b8da-a1b9df25adfc', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', 'fb297543-7c53-432c-9c05-6e8ab1fbaa51', 1, true, 6, 'CANCELLED', NULL, NULL, NULL, '[{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا éNUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED"}]', NULL, NULL, '{}', '2026-12-25 08:06:07.44764+00', '\x20b59e3abd42da42de6d70e767eff8dc', 3, 3, 2, 'toolCall', 1325, NULL, 0, NULL),
	('f6a71e5a-4033-42c2-9528-4bd635b41e0d', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', '695eac2e-ff09-4bcf-81d4-3918d3a458e5', 1, true, 6, 'FAILED', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', NULL, NULL, '[{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا éNUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED"}]', NULL, NULL, '{}', '2026-12-25 08:06:07.472508+00', '\x57d7239f51301ad003b8a36c47f8faae', 3, 3, 2, 'toolCall', 1325, NULL, 0, NULL);


--
-- Data for Name: reply_requests; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: schema_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.schema_migrations (version, name, applied_at) VALUES
	(1, '0001_conversations.sql', '2026-12-25 08:06:07.121019+00'),
	(2, '0002_thinking.sql', '2026-12-25 08:06:07.121019+00'),
	(3, '0003_object_ids.sql', '2026-12-25 08:06:07.121019+00'),
	(4, '0004_events.sql', '2026-12-25 08:06:07.121019+00'),
	(5, '0005_background_work.sql', '2026-12-25 08:06:07.121019+00'),
	(6, '0006_streaming.sql', '2026-12-25 08:06:07.121019+00'),
	(7, '0007_mcp.sql', '2026-12-25 08:06:07.121019+00'),
	(8, '0008_webhooks.sql', '2026-12-25 08:06:07.121019+00'),
	(9, '0009_search.sql', '2026-12-25 08:06:07.121019+00'),
	(10, '0010_imports.sql', '2026-12-25 08:06:07.121019+00');


--
-- Data for Name: search_documents; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.search_documents (root_id, node_id, id, user_id, created_at, digest, bytes, positioned, kind, terms) VALUES
	('01a2ac3c-5ec9-734e-a176-57c680688812', '01a2ac3c-5ec9-734e-a176-57c680688812', '01a2ac3c-5ec9-734e-a176-57c680688812', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '2026-12-25 08:06:07.305749+00', -3650847280356285465, 10, true, 'title', '''10000000001.@AaKsPF67cNiAYrEipwEFsQ'' ''10000000001.@AaKsPF7Jc06hdlfGgGiIEg'' ''10000000001.apart'':2 ''10000000001.kept'':1'),
	('2225db0b-9024-465f-ab57-cb19eab8e795', '2225db0b-9024-465f-ab57-cb19eab8e795', '2225db0b-9024-465f-ab57-cb19eab8e795', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.341326+00', -5369619887040899673, 104, true, 'title', '''10000000002.+1+🧵'' ''10000000002.+nul+its'' ''10000000002.1'':9 ''10000000002.@20-IzkfdTdmPzkax7ooCNQ'' ''10000000002.@IiXbC5AkRl-rV8sZ6rjnlQ'' ''10000000002.back'':7 ''10000000002.double'':6 ''10000000002.e'':15 ''10000000002.escape'':3 ''10000000002.its'':2 ''10000000002.nul'':1 ''10000000002.single'':5 ''10000000002.slash'':8 ''10000000002.u0000'':4 ''10000000002.مرحبا'':14 ''10000000002.日本'':11 ''10000000002.本語'':12 ''10000000002.語'':13 ''10000000002.🧵'':10'),
	('6082a025-6b7f-439f-a389-6d90398669eb', '6082a025-6b7f-439f-a389-6d90398669eb', '6082a025-6b7f-439f-a389-6d90398669eb', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.409169+00', 8866852289868071760, 6, true, 'title', '''10000000002.+a+fork'' ''10000000002.@20-IzkfdTdmPzkax7ooCNQ'' ''10000000002.@YIKgJWt_Q5-jiW2QOYZp6w'' ''10000000002.a'':1 ''10000000002.fork'':2'),
	('01a2ac3c-5f35-77c4-b7fd-01b98ea0131d', '01a2ac3c-5f35-77c4-b7fd-01b98ea0131d', '01a2ac3c-5f35-77c4-b7fd-01b98ea0131d', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.414477+00', 25005454803819548, 16, true, 'title', '''10000000002.@AaKsPF6rdfyvgB6gF-trtg'' ''10000000002.@AaKsPF81d8S3_QG5jqATHQ'' ''10000000002.conversation'':2 ''10000000002.new'':1'),
	('01a2ac3c-5f37-7a9b-9df3-543fb6e494b7', '01a2ac3c-5f37-7a9b-9df3-543fb6e494b7', '01a2ac3c-5f37-7a9b-9df3-543fb6e494b7', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.416162+00', -4151478084899973813, 25, true, 'title', '''10000000002.+from+this'' ''10000000002.+is+made'' ''10000000002.+made+from'' ''10000000002.@AaKsPF6rdfyvgB6gF-trtg'' ''10000000002.@AaKsPF83epud81Q_tuSUtw'' ''10000000002.a'':1 ''10000000002.from'':5 ''10000000002.is'':3 ''10000000002.made'':4 ''10000000002.this'':6 ''10000000002.title'':2'),
	('01a2ac3c-5f3e-78d2-8868-ecca32e4253e', '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', '01a2ac3c-5f3e-78d2-8868-ecca32e4253e', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.423238+00', 25005454803819548, 16, true, 'title', '''10000000002.@AaKsPF6rdfyvgB6gF-trtg'' ''10000000002.@AaKsPF8-eNKIaOzKMuQlPg'' ''10000000002.conversation'':2 ''10000000002.new'':1'),
	('01a2ac3c-5ec9-734e-a176-57c680688812', '01a2ac3c-5ecb-7856-a389-fe2d60c0e8da', '01a2ac3c-5ecb-785b-8bae-a422c74dd676', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '2026-12-25 08:06:07.310473+00', -3650847280356285465, 10, true, 'version', '''3.@AaKsPF67cNiAYrEipwEFsQ'' ''3.@AaKsPF7Jc06hdlfGgGiIEg'' ''3.apart'':2 ''3.kept'':1'),
	('2225db0b-9024-465f-ab57-cb19eab8e795', '0386efa8-f5b1-4297-9b1a-e0a333f26719', '01a2ac3c-5ef2-7443-bfec-a71794fe64cb', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.346981+00', -9069813223695384782, 9, true, 'version', '''4.@20-IzkfdTdmPzkax7ooCNQ'' ''4.@IiXbC5AkRl-rV8sZ6rjnlQ'' ''4.be'':1 ''4.brief'':2'),
	('2225db0b-9024-465f-ab57-cb19eab8e795', '01a2ac3c-5ef5-7dcb-92f4-5c5ec608c0fe', '01a2ac3c-5ef5-7dce-89d5-8bc32178d3d5', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.350732+00', -8630730551882475752, 17, true, 'version', '''4.+is+low'' ''4.+low+tide'' ''4.+when+is'' ''4.@20-IzkfdTdmPzkax7ooCNQ'' ''4.@IiXbC5AkRl-rV8sZ6rjnlQ'' ''4.is'':2 ''4.low'':3 ''4.tide'':4 ''4.when'':1'),
	('2225db0b-9024-465f-ab57-cb19eab8e795', '01a2ac3c-5ef9-736d-9090-c353ac0d687c', '01a2ac3c-5ef9-7370-ae40-8a2e29584d36', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.354582+00', -7473235786009226987, 20, true, 'version', '''4.+when+is'' ''4.@20-IzkfdTdmPzkax7ooCNQ'' ''4.@IiXbC5AkRl-rV8sZ6rjnlQ'' ''4.is'':2 ''4.slack'':3 ''4.water'':4 ''4.when'':1'),
	('2225db0b-9024-465f-ab57-cb19eab8e795', 'b8cb3d43-52a2-4fda-9e70-1bf8aec14cde', '01a2ac3c-5f00-767e-a05d-eb3a65976f0f', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.363372+00', -5369619887040899673, 104, true, 'version', '''4.+1+🧵'' ''4.+nul+its'' ''4.1'':9 ''4.@20-IzkfdTdmPzkax7ooCNQ'' ''4.@IiXbC5AkRl-rV8sZ6rjnlQ'' ''4.back'':7 ''4.double'':6 ''4.e'':15 ''4.escape'':3 ''4.its'':2 ''4.nul'':1 ''4.single'':5 ''4.slash'':8 ''4.u0000'':4 ''4.مرحبا'':14 ''4.日本'':11 ''4.本語'':12 ''4.語'':13 ''4.🧵'':10'),
	('2225db0b-9024-465f-ab57-cb19eab8e795', '83d6417e-8c2f-429f-96a2-c4730a4d9371', '33ee37c4-2c31-4f3d-b769-9d7cac4da737', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.380701+00', 8081737024215051478, 15, true, 'version', '''4.+at+one'' ''4.+one+o'' ''4.@20-IzkfdTdmPzkax7ooCNQ'' ''4.@IiXbC5AkRl-rV8sZ6rjnlQ'' ''4.at'':1 ''4.clock'':4 ''4.o'':3 ''4.one'':2'),
	('2225db0b-9024-465f-ab57-cb19eab8e795', '83d6417e-8c2f-429f-96a2-c4730a4d9371', '584151cf-eeb7-4ae7-b31d-7c0c77d489df', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.371717+00', -2714250892658543168, 261, true, 'version', '''4.+1+🧵'' ''4.+ask+user'' ''4.+e+nul'' ''4.+e+run'' ''4.+nul+its'' ''4.1'':9,24 ''4.@20-IzkfdTdmPzkax7ooCNQ'' ''4.@IiXbC5AkRl-rV8sZ6rjnlQ'' ''4.ask'':36 ''4.back'':7,22 ''4.csv'':39 ''4.double'':6,21 ''4.e'':15,30 ''4.escape'':3,18 ''4.its'':2,17 ''4.notify'':35 ''4.nul'':1,16 ''4.query'':32,34 ''4.run'':31,33 ''4.single'':5,20 ''4.slash'':8,23 ''4.tides'':38 ''4.u0000'':4,19 ''4.user'':37 ''4.مرحبا'':14,29 ''4.日本'':11,26 ''4.本語'':12,27 ''4.語'':13,28 ''4.🧵'':10,25'),
	('2225db0b-9024-465f-ab57-cb19eab8e795', '01a2ac3c-5f1e-73b7-8d0d-caae16260bb9', '01a2ac3c-5f1e-73bb-acfc-a97c19007b28', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.391055+00', -978124343919859652, 21, true, 'version', '''4.+is+left'' ''4.+that+is'' ''4.@20-IzkfdTdmPzkax7ooCNQ'' ''4.@IiXbC5AkRl-rV8sZ6rjnlQ'' ''4.a'':1 ''4.branch'':2 ''4.is'':4 ''4.left'':5 ''4.that'':3'),
	('2225db0b-9024-465f-ab57-cb19eab8e795', 'e4090751-2fef-4b1b-a88f-1e8f130701b6', '01a2ac3c-5f21-782a-8006-0a119b5f6d3e', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.394491+00', -7619587771826074288, 6, true, 'version', '''4.@20-IzkfdTdmPzkax7ooCNQ'' ''4.@IiXbC5AkRl-rV8sZ6rjnlQ'' ''4.thanks'':1'),
	('2225db0b-9024-465f-ab57-cb19eab8e795', '01a2ac3c-5f27-7ac9-b348-5310203451a3', '01a2ac3c-5f27-7ad0-801c-248284529621', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.400525+00', -421007467969207754, 14, true, 'version', '''4.+off+the'' ''4.@20-IzkfdTdmPzkax7ooCNQ'' ''4.@IiXbC5AkRl-rV8sZ6rjnlQ'' ''4.off'':1 ''4.record'':3 ''4.the'':2'),
	('2225db0b-9024-465f-ab57-cb19eab8e795', '01a2ac3c-5f2c-792a-96f7-e52faa508144', '01a2ac3c-5f2c-792e-9c81-2eda4bd21349', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.405443+00', -3117540043471046494, 13, true, 'version', '''4.@20-IzkfdTdmPzkax7ooCNQ'' ''4.@IiXbC5AkRl-rV8sZ6rjnlQ'' ''4.and'':1 ''4.tomorrow'':2'),
	('01a2ac3c-5f37-7a9b-9df3-543fb6e494b7', '01a2ac3c-5f39-77d1-8b77-b7e5e6beeb31', '01a2ac3c-5f39-77d5-b48b-5e2023ea685a', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.418187+00', -4151478084899973813, 25, true, 'version', '''4.+from+this'' ''4.+is+made'' ''4.+made+from'' ''4.@AaKsPF6rdfyvgB6gF-trtg'' ''4.@AaKsPF83epud81Q_tuSUtw'' ''4.a'':1 ''4.from'':5 ''4.is'':3 ''4.made'':4 ''4.this'':6 ''4.title'':2'),
	('01a2ac3c-5f3e-78d2-8868-ecca32e4253e', '70f56161-e079-4af2-afdb-973a040f74fe', '1550cbe5-07d2-45ec-9a50-6c6f64fdd44d', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.425245+00', -2931231862136517420, 218, true, 'version', '''4.+1+🧵'' ''4.+ask+user'' ''4.+e+ask'' ''4.+enul+its'' ''4.+nul+its'' ''4.1'':9,23 ''4.@AaKsPF6rdfyvgB6gF-trtg'' ''4.@AaKsPF8-eNKIaOzKMuQlPg'' ''4.ask'':30 ''4.back'':7,21 ''4.double'':6,20 ''4.e'':29 ''4.enul'':15 ''4.escape'':3,17 ''4.its'':2,16 ''4.nul'':1 ''4.single'':5,19 ''4.slash'':8,22 ''4.u0000'':4,18 ''4.user'':31 ''4.مرحبا'':14,28 ''4.日本'':11,25 ''4.本語'':12,26 ''4.語'':13,27 ''4.🧵'':10,24'),
	('01a2ac3c-5ec4-7b91-8d0c-ef3d66e459c8', '01a2ac3c-5ec4-7b91-8d0c-ef3d66e459c8', '01a2ac3c-5ec4-7b91-8d0c-ef3d66e459c8', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '2026-12-25 08:06:07.300923+00', -3750763034362895579, 0, false, 'session', ''),
	('f21bad00-0787-4789-8da4-bb9caa8b6df3', 'f21bad00-0787-4789-8da4-bb9caa8b6df3', 'f21bad00-0787-4789-8da4-bb9caa8b6df3', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.314305+00', -373972125987507099, 210, true, 'session', '''4.+1+🧵'' ''4.+e+nul'' ''4.+nul+its'' ''4.1'':9,24 ''4.back'':7,22 ''4.double'':6,21 ''4.e'':15,30 ''4.escape'':3,18 ''4.its'':2,17 ''4.nul'':1,16 ''4.single'':5,20 ''4.slash'':8,23 ''4.u0000'':4,19 ''4.مرحبا'':14,29 ''4.日本'':11,26 ''4.本語'':12,27 ''4.語'':13,28 ''4.🧵'':10,25'),
	('e846d842-f138-404f-8734-35d3327f8815', 'e846d842-f138-404f-8734-35d3327f8815', 'e846d842-f138-404f-8734-35d3327f8815', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.323475+00', -5369619887040899673, 104, true, 'session', '''4.+1+🧵'' ''4.+nul+its'' ''4.1'':9 ''4.back'':7 ''4.double'':6 ''4.e'':15 ''4.escape'':3 ''4.its'':2 ''4.nul'':1 ''4.single'':5 ''4.slash'':8 ''4.u0000'':4 ''4.مرحبا'':14 ''4.日本'':11 ''4.本語'':12 ''4.語'':13 ''4.🧵'':10'),
	('01a2ac3c-5ee0-7c8c-b7f0-64a555172953', '01a2ac3c-5ee0-7c8c-b7f0-64a555172953', '01a2ac3c-5ee0-7c8c-b7f0-64a555172953', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.328978+00', -3750763034362895579, 0, false, 'session', ''),
	('01a2ac3c-5ee3-7d81-95bb-20b77ecbe7b7', '01a2ac3c-5ee3-7d81-95bb-20b77ecbe7b7', '01a2ac3c-5ee3-7d81-95bb-20b77ecbe7b7', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.331998+00', -3665390177264189755, 11, true, 'session', '''4.all'':1 ''4.charted'':2'),
	('1d1a88c0-92e9-4ea1-9785-d13949f437ee', '1d1a88c0-92e9-4ea1-9785-d13949f437ee', '1d1a88c0-92e9-4ea1-9785-d13949f437ee', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.375478+00', -3750763034362895579, 0, false, 'session', '''4.@20-IzkfdTdmPzkax7ooCNQ'' ''4.@IiXbC5AkRl-rV8sZ6rjnlQ'''),
	('01a2ac3c-5ec4-7b91-8d0c-ef3d66e459c8', '01a2ac3c-5ec4-7b91-8d0c-ef3d66e459c8', '01a2ac3c-5ec6-7e0d-8e3c-065bea73d9f5', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '2026-12-25 08:06:07.303552+00', -3650847280356285465, 10, true, 'thought', '''3.apart'':2 ''3.kept'':1'),
	('f21bad00-0787-4789-8da4-bb9caa8b6df3', 'f21bad00-0787-4789-8da4-bb9caa8b6df3', 'a2a92816-cfe5-466b-be83-b38ce00d0c7d', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.31822+00', -5369619887040899673, 104, true, 'thought', '''4.+1+🧵'' ''4.+nul+its'' ''4.1'':9 ''4.back'':7 ''4.double'':6 ''4.e'':15 ''4.escape'':3 ''4.its'':2 ''4.nul'':1 ''4.single'':5 ''4.slash'':8 ''4.u0000'':4 ''4.مرحبا'':14 ''4.日本'':11 ''4.本語'':12 ''4.語'':13 ''4.🧵'':10'),
	('f21bad00-0787-4789-8da4-bb9caa8b6df3', 'f21bad00-0787-4789-8da4-bb9caa8b6df3', '01a2ac3c-5ed7-7cb1-8605-3be5cec943e3', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.320156+00', -2516597158232132858, 21, true, 'thought', '''4.+at+noon'' ''4.+high+tide'' ''4.+is+at'' ''4.+tide+is'' ''4.at'':4 ''4.high'':1 ''4.is'':3 ''4.noon'':5 ''4.tide'':2'),
	('f21bad00-0787-4789-8da4-bb9caa8b6df3', 'f21bad00-0787-4789-8da4-bb9caa8b6df3', '69453fe9-aefb-45e1-9430-827fff0b77bd', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.321219+00', 5090502818250211463, 11, true, 'thought', '''4.+at+one'' ''4.+no+at'' ''4.at'':2 ''4.no'':1 ''4.one'':3'),
	('e846d842-f138-404f-8734-35d3327f8815', 'e846d842-f138-404f-8734-35d3327f8815', '2dcc54b8-e818-4fc8-9e7f-f07cde4f750d', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.325837+00', 9036805524980843846, 37, true, 'thought', '''4.after'':2 ''4.closed'':6 ''4.has'':5 ''4.its'':3 ''4.retried'':1 ''4.session'':4'),
	('1d1a88c0-92e9-4ea1-9785-d13949f437ee', '1d1a88c0-92e9-4ea1-9785-d13949f437ee', '01a2ac3c-5f11-7635-adfe-aabc4d2713a3', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.377755+00', -3203887878640430469, 25, true, 'thought', '''4.+at+the'' ''4.+look+at'' ''4.@20-IzkfdTdmPzkax7ooCNQ'' ''4.@IiXbC5AkRl-rV8sZ6rjnlQ'' ''4.at'':2 ''4.first'':5 ''4.look'':1 ''4.tables'':4 ''4.the'':3'),
	('6082a025-6b7f-439f-a389-6d90398669eb', '01a2ac3c-5f31-7144-adf1-6dd7e1604327', '01a2ac3c-5f32-7833-b8e2-6bbc273526ed', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.363372+00', -5369619887040899673, 104, true, 'version', '''4.+1+🧵'' ''4.+nul+its'' ''4.1'':9 ''4.@20-IzkfdTdmPzkax7ooCNQ'' ''4.@YIKgJWt_Q5-jiW2QOYZp6w'' ''4.back'':7 ''4.double'':6 ''4.e'':15 ''4.escape'':3 ''4.its'':2 ''4.nul'':1 ''4.single'':5 ''4.slash'':8 ''4.u0000'':4 ''4.مرحبا'':14 ''4.日本'':11 ''4.本語'':12 ''4.語'':13 ''4.🧵'':10'),
	('6082a025-6b7f-439f-a389-6d90398669eb', '01a2ac3c-5f31-7146-a8c5-17fa1e85dda2', '01a2ac3c-5f32-7834-9a50-569f160132c2', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.380701+00', 8081737024215051478, 15, true, 'version', '''4.+at+one'' ''4.+one+o'' ''4.@20-IzkfdTdmPzkax7ooCNQ'' ''4.@YIKgJWt_Q5-jiW2QOYZp6w'' ''4.at'':1 ''4.clock'':4 ''4.o'':3 ''4.one'':2'),
	('6082a025-6b7f-439f-a389-6d90398669eb', '01a2ac3c-5f31-7146-a8c5-17fa1e85dda2', '01a2ac3c-5f32-7835-8f12-017caeec69e1', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.371717+00', -2714250892658543168, 261, true, 'version', '''4.+1+🧵'' ''4.+ask+user'' ''4.+e+nul'' ''4.+e+run'' ''4.+nul+its'' ''4.1'':9,24 ''4.@20-IzkfdTdmPzkax7ooCNQ'' ''4.@YIKgJWt_Q5-jiW2QOYZp6w'' ''4.ask'':36 ''4.back'':7,22 ''4.csv'':39 ''4.double'':6,21 ''4.e'':15,30 ''4.escape'':3,18 ''4.its'':2,17 ''4.notify'':35 ''4.nul'':1,16 ''4.query'':32,34 ''4.run'':31,33 ''4.single'':5,20 ''4.slash'':8,23 ''4.tides'':38 ''4.u0000'':4,19 ''4.user'':37 ''4.مرحبا'':14,29 ''4.日本'':11,26 ''4.本語'':12,27 ''4.語'':13,28 ''4.🧵'':10,25'),
	('01a2ac3c-5f3e-78d2-8868-ecca32e4253e', 'fb297543-7c53-432c-9c05-6e8ab1fbaa51', '85986992-2d18-4ad2-b8da-a1b9df25adfc', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.44764+00', -2931231862136517420, 218, true, 'version', '''4.+1+🧵'' ''4.+ask+user'' ''4.+e+ask'' ''4.+enul+its'' ''4.+nul+its'' ''4.1'':9,23 ''4.@AaKsPF6rdfyvgB6gF-trtg'' ''4.@AaKsPF8-eNKIaOzKMuQlPg'' ''4.ask'':30 ''4.back'':7,21 ''4.double'':6,20 ''4.e'':29 ''4.enul'':15 ''4.escape'':3,17 ''4.its'':2,16 ''4.nul'':1 ''4.single'':5,19 ''4.slash'':8,22 ''4.u0000'':4,18 ''4.user'':31 ''4.مرحبا'':14,28 ''4.日本'':11,25 ''4.本語'':12,26 ''4.語'':13,27 ''4.🧵'':10,24'),
	('01a2ac3c-5f3e-78d2-8868-ecca32e4253e', '695eac2e-ff09-4bcf-81d4-3918d3a458e5', 'f6a71e5a-4033-42c2-9528-4bd635b41e0d', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.472508+00', -2931231862136517420, 218, true, 'version', '''4.+1+🧵'' ''4.+ask+user'' ''4.+e+ask'' ''4.+enul+its'' ''4.+nul+its'' ''4.1'':9,23 ''4.@AaKsPF6rdfyvgB6gF-trtg'' ''4.@AaKsPF8-eNKIaOzKMuQlPg'' ''4.ask'':30 ''4.back'':7,21 ''4.double'':6,20 ''4.e'':29 ''4.enul'':15 ''4.escape'':3,17 ''4.its'':2,16 ''4.nul'':1 ''4.single'':5,19 ''4.slash'':8,22 ''4.u0000'':4,18 ''4.user'':31 ''4.مرحبا'':14,28 ''4.日本'':11,25 ''4.本語'':12,26 ''4.語'':13,27 ''4.🧵'':10,24'),
	('01a2ac3c-5f9a-7cbf-bef6-f274e466a57c', '01a2ac3c-5f9a-7cbf-bef6-f274e466a57c', '01a2ac3c-5f9a-7cbf-bef6-f274e466a57c', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '2026-12-25 08:06:07.515077+00', -3750763034362895579, 0, false, 'session', '');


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
	('01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 1099511627778, 5, 920),
	('6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', 3, 3, 136),
	('01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 4, 28, 7851);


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
	('01a2ac3c-5ec4-7b91-8d0c-ef3d66e459c8', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', NULL, NULL, 'active', NULL, '{}', '2026-12-25 08:06:07.300923+00', NULL, '2026-12-25 08:06:07.303552+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 10, 12, NULL, NULL, NULL),
	('f21bad00-0787-4789-8da4-bb9caa8b6df3', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'active', NULL, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "crew_job_id": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 08:06:07.314305+00', NULL, '2026-12-25 08:06:07.321219+00', 'navigator', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, NULL, 5, 3, 1, 119, 498, '\x981a81a497a9463f7a580d0a067b9004', NULL, NULL),
	('e846d842-f138-404f-8734-35d3327f8815', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', NULL, NULL, 'completed', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '{}', '2026-12-25 08:06:07.323475+00', '2026-12-25 08:06:07.327734+00', '2026-12-25 08:06:07.327734+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 37, 39, '\xb2c7a95789f8506395b1bd3fcec801f8', '\x540921523b7ea5b60156a98242b306fc', NULL),
	('01a2ac3c-5ee0-7c8c-b7f0-64a555172953', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', NULL, NULL, 'abandoned', NULL, '{"abandon_reason": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 08:06:07.328978+00', '2026-12-25 08:06:07.330803+00', '2026-12-25 08:06:07.330803+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL, '\x6b2764ef138fbfe98a233a6f9996438a', NULL),
	('01a2ac3c-5ee3-7d81-95bb-20b77ecbe7b7', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', NULL, NULL, 'completed', 'All charted', '{"crew_job_id": "nightly"}', '2026-12-25 08:06:07.331998+00', '2026-12-25 08:06:07.334268+00', '2026-12-25 08:06:07.334268+00', NULL, 'nightly', 'f90bd0c3-f370-528e-bcdd-36cba1ea591b', NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL, '\x79cc435f3fcebe3672c13e6d91cb143e', NULL),
	('1d1a88c0-92e9-4ea1-9785-d13949f437ee', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', NULL, NULL, 'active', NULL, '{}', '2026-12-25 08:06:07.375478+00', NULL, '2026-12-25 08:06:07.377755+00', NULL, NULL, NULL, '584151cf-eeb7-4ae7-b31d-7c0c77d489df', '2225db0b-9024-465f-ab57-cb19eab8e795', 'db4f88ce-47dd-4dd9-8fce-46b1ee8a0235', NULL, 1, 0, 25, 27, '\xcb622eae74128993a38e4175bf56dcd6', NULL, NULL),
	('01a2ac3c-5f9a-7cbf-bef6-f274e466a57c', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', NULL, NULL, 'active', NULL, '{}', '2026-12-25 08:06:07.515077+00', NULL, '2026-12-25 08:06:07.515077+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL, NULL, NULL);


--
-- Data for Name: thoughts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.thoughts (id, user_id, session_id, thought_number, thought_content, is_revision, revises_thought_number, metadata, created_at, request_hash) VALUES
	('01a2ac3c-5ec6-7e0d-8e3c-065bea73d9f5', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ac3c-5ec4-7b91-8d0c-ef3d66e459c8', 1, 'Kept apart', false, NULL, '{}', '2026-12-25 08:06:07.303552+00', NULL),
	('a2a92816-cfe5-466b-be83-b38ce00d0c7d', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 'f21bad00-0787-4789-8da4-bb9caa8b6df3', 1, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', false, NULL, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 08:06:07.31822+00', '\x5c7f528ce093b5bf4eadde8fc1caaa68'),
	('01a2ac3c-5ed7-7cb1-8605-3be5cec943e3', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 'f21bad00-0787-4789-8da4-bb9caa8b6df3', 2, 'High tide is at noon.', false, NULL, '{}', '2026-12-25 08:06:07.320156+00', NULL),
	('69453fe9-aefb-45e1-9430-827fff0b77bd', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 'f21bad00-0787-4789-8da4-bb9caa8b6df3', 3, 'No, at one.', true, 2, '{"sure": true}', '2026-12-25 08:06:07.321219+00', '\xc5ce08eb9c1769b15624c7177a81443c'),
	('2dcc54b8-e818-4fc8-9e7f-f07cde4f750d', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 'e846d842-f138-404f-8734-35d3327f8815', 1, 'Retried after its session has closed.', false, NULL, '{}', '2026-12-25 08:06:07.325837+00', '\xcf307cbbbf241ca40855153f3faa144f'),
	('01a2ac3c-5f11-7635-adfe-aabc4d2713a3', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '1d1a88c0-92e9-4ea1-9785-d13949f437ee', 1, 'Look at the tables first.', false, NULL, '{}', '2026-12-25 08:06:07.377755+00', NULL);


--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.users (id, subject, created_at) VALUES
	('01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 'ada', '2026-12-25 08:06:07.280214+00'),
	('6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '2026-12-25 08:06:07.299671+00');


--
-- Data for Name: version_chunks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.version_chunks (id, user_id, version_id, sequence, part_index, starts_part, part, created_at) VALUES
	('01a2ac3c-5f45-717a-b978-b13ad1b1855b', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '1550cbe5-07d2-45ec-9a50-6c6f64fdd44d', 1, 0, true, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 08:06:07.428642+00'),
	('01a2ac3c-5f48-73ee-97e2-8e8b11fefd89', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '1550cbe5-07d2-45ec-9a50-6c6f64fdd44d', 2, 0, false, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 08:06:07.431763+00'),
	('01a2ac3c-5f4b-7310-9436-d2103a7b4cdb', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '1550cbe5-07d2-45ec-9a50-6c6f64fdd44d', 3, 1, true, '{"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "status": "PENDING"}', '2026-12-25 08:06:07.434056+00'),
	('01a2ac3c-5f5a-7e0a-bd1f-116e930bb653', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '85986992-2d18-4ad2-b8da-a1b9df25adfc', 1, 0, true, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 08:06:07.450493+00'),
	('01a2ac3c-5f62-79e7-8580-553f04e0c49c', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '85986992-2d18-4ad2-b8da-a1b9df25adfc', 2, 0, false, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 08:06:07.457861+00'),
	('01a2ac3c-5f66-7eec-859b-21686362a28e', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', '85986992-2d18-4ad2-b8da-a1b9df25adfc', 3, 1, true, '{"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "status": "PENDING"}', '2026-12-25 08:06:07.461532+00'),
	('01a2ac3c-5f73-725e-94d2-b87a526d4265', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 'f6a71e5a-4033-42c2-9528-4bd635b41e0d', 1, 0, true, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 08:06:07.474838+00'),
	('01a2ac3c-5f75-79a0-81bf-735401a87380', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 'f6a71e5a-4033-42c2-9528-4bd635b41e0d', 2, 0, false, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 08:06:07.477246+00'),
	('01a2ac3c-5f79-7224-9469-75784e29bc70', '01a2ac3c-5eab-75fa-b3eb-ce9228197ad0', 'f6a71e5a-4033-42c2-9528-4bd635b41e0d', 3, 1, true, '{"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "status": "PENDING"}', '2026-12-25 08:06:07.479832+00');


--
-- Data for Name: webhook_deliveries; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Name: event_outbox_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.event_outbox_id_seq', 81, true);


--
-- Name: search_queue_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.search_queue_id_seq', 50, true);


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


