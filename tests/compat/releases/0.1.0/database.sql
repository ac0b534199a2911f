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
    CONSTRAINT message_versions_check CHECK (((plain_text IS NULL) <> (parts IS NULL))),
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
-- Data for Name: background_jobs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.background_jobs (name, started_at) VALUES
	('count-storage', '2026-12-25 07:07:52.684965+00'),
	('prune-events', '2026-12-25 07:07:52.694572+00'),
	('expire-abandoned-sessions', '2026-12-25 07:07:52.700953+00'),
	('forget-deleted-ids', '2026-12-25 07:07:52.699185+00');


--
-- Data for Name: chat_nodes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chat_nodes (id, user_id, conversation_id, external_id, kind, role, parent_id, depth, sequence, "position", on_world_line, left_at_revision, hidden, pinned, version_count, metadata, bookmark_position, bookmark_label, bookmarked_at, created_at, request_hash) VALUES
	('01a2ac07-0c1d-7817-ace6-bf4aadea8b01', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ac07-0c16-7042-8cb1-8fdfc30a5e34', NULL, 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 07:07:52.734408+00', NULL),
	('01a2ac07-0c70-75bf-adff-0ff42ebd47cb', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', NULL, 'MESSAGE', 'USER', 'a5dc5cdb-775d-4590-9ddf-433cd2312382', 1, 3, 3, false, 6, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 07:07:52.817825+00', NULL),
	('a5dc5cdb-775d-4590-9ddf-433cd2312382', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', NULL, 'MESSAGE', 'SYSTEM', NULL, 0, 1, 1, false, 7, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 07:07:52.804712+00', '\xa359631b11dc45aca62fb60bf4acd8e1'),
	('01a2ac07-0c69-7d5a-b990-9ef8b3edc6ef', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', NULL, 'MESSAGE', 'USER', 'a5dc5cdb-775d-4590-9ddf-433cd2312382', 1, 2, 2, false, 7, false, false, 1, '{}', 7, NULL, '2026-12-25 07:07:52.830879+00', '2026-12-25 07:07:52.811863+00', NULL),
	('8e6feca4-9d10-4d67-8a49-37ad6ee294c9', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'MESSAGE', 'USER', NULL, 0, 4, 4, true, 0, false, true, 1, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', NULL, NULL, NULL, '2026-12-25 07:07:52.831784+00', '\xac6735670614c9b334dac45eea674ed5'),
	('fc412e16-9f18-4887-bcc1-93237301eca5', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', 'answer', 'MESSAGE', 'ASSISTANT', '8e6feca4-9d10-4d67-8a49-37ad6ee294c9', 1, 5, 5, true, 0, false, false, 2, '{}', 13, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '2026-12-25 07:07:52.863021+00', '2026-12-25 07:07:52.840173+00', '\x1e5bf90bc7c97d19acaf82317a21983a'),
	('01a2ac07-0ca1-7e0e-b3d4-1587729b1fdd', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', NULL, 'MESSAGE', 'USER', 'fc412e16-9f18-4887-bcc1-93237301eca5', 2, 6, 6, false, 15, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 07:07:52.86688+00', NULL),
	('8ed8661a-1390-4293-b8e4-7e10c5eb4444', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', NULL, 'MESSAGE', 'USER', 'fc412e16-9f18-4887-bcc1-93237301eca5', 2, 7, 7, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 07:07:52.872106+00', '\xc1c051782efdaefee78052315319f72e'),
	('671b173e-5282-45b9-a6df-bc553baf9356', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', NULL, 'SEPARATOR', NULL, '8ed8661a-1390-4293-b8e4-7e10c5eb4444', 3, 8, 8, true, 0, false, false, 0, '{}', NULL, NULL, NULL, '2026-12-25 07:07:52.879151+00', '\x7de17616ee4a68996027e753a35ed8f2'),
	('01a2ac07-0cb3-75a5-8a4f-bd03ec06e76a', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', NULL, 'MESSAGE', 'USER', '671b173e-5282-45b9-a6df-bc553baf9356', 4, 9, 9, true, 0, true, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 07:07:52.884142+00', NULL),
	('01a2ac07-0cbc-7225-8534-f1f82a3da141', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', NULL, 'MESSAGE', 'USER', '01a2ac07-0cb3-75a5-8a4f-bd03ec06e76a', 5, 10, 10, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 07:07:52.893995+00', NULL),
	('01a2ac07-0cc4-73ee-8fd5-767d27a1d1c4', '01a2ac07-0c01-78e2-858a-0787807aac0e', 'b8193b26-d996-4d78-ad1a-a12665031d90', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, true, 1, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', NULL, NULL, NULL, '2026-12-25 07:07:52.831784+00', NULL),
	('01a2ac07-0cc4-73f1-bd6f-a04d22f31c7a', '01a2ac07-0c01-78e2-858a-0787807aac0e', 'b8193b26-d996-4d78-ad1a-a12665031d90', 'answer', 'MESSAGE', 'ASSISTANT', '01a2ac07-0cc4-73ee-8fd5-767d27a1d1c4', 1, 2, 2, true, 0, false, false, 2, '{}', -1, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '2026-12-25 07:07:52.863021+00', '2026-12-25 07:07:52.840173+00', NULL),
	('01a2ac07-0cce-75ff-ac51-7b343d3b0e33', '01a2ac07-0c01-78e2-858a-0787807aac0e', '01a2ac07-0ccc-7198-82b9-a8de813cfc92', NULL, 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 07:07:52.911001+00', NULL);


--
-- Data for Name: conversations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.conversations (id, user_id, data_source_id, external_id, revision, title, title_source, system_prompt, tags, pinned, archived, metadata, leaf_id, path_length, node_count, last_sequence, created_at, last_activity_at, request_hash) VALUES
	('01a2ac07-0c16-7042-8cb1-8fdfc30a5e34', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ac07-0c0b-72a7-b488-4b50e209b9b7', NULL, 2, 'Kept apart', 'EXCERPT', NULL, '[]', false, false, '{}', '01a2ac07-0c1d-7817-ace6-bf4aadea8b01', 1, 1, 1, '2026-12-25 07:07:52.730547+00', '2026-12-25 07:07:52.734408+00', NULL),
	('b8193b26-d996-4d78-ad1a-a12665031d90', '01a2ac07-0c01-78e2-858a-0787807aac0e', 'fcbf454c-6223-4220-a16b-12a315e8893e', NULL, 1, 'A fork', 'USER', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '["tides", "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"]', false, false, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '01a2ac07-0cc4-73f1-bd6f-a04d22f31c7a', 2, 2, 2, '2026-12-25 07:07:52.900375+00', '2026-12-25 07:07:52.900375+00', '\x46405cb8a2b9f8b30c6895a4d152c3ed'),
	('01a2ac07-0cca-70d4-acad-7d7d5558cf13', '01a2ac07-0c01-78e2-858a-0787807aac0e', '01a2ac07-0c01-78e4-a8f9-256830662759', NULL, 1, 'New conversation', 'NONE', NULL, '[]', false, false, '{}', NULL, 0, 0, 0, '2026-12-25 07:07:52.906525+00', '2026-12-25 07:07:52.906525+00', NULL),
	('01a2ac07-0ccc-7198-82b9-a8de813cfc92', '01a2ac07-0c01-78e2-858a-0787807aac0e', '01a2ac07-0c01-78e4-a8f9-256830662759', NULL, 3, 'A title is made from this', 'EXCERPT', NULL, '[]', false, true, '{}', '01a2ac07-0cce-75ff-ac51-7b343d3b0e33', 1, 1, 1, '2026-12-25 07:07:52.90859+00', '2026-12-25 07:07:52.911001+00', NULL),
	('414e672b-78e6-444f-8c85-289ad950c221', '01a2ac07-0c01-78e2-858a-0787807aac0e', 'fcbf454c-6223-4220-a16b-12a315e8893e', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 21, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'USER', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '["tides", "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"]', true, false, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '01a2ac07-0cbc-7225-8534-f1f82a3da141', 6, 10, 11, '2026-12-25 07:07:52.797742+00', '2026-12-25 07:07:52.940538+00', '\x3e2657ebe8f1b951d028a149a32d1183');


--
-- Data for Name: data_sources; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.data_sources (id, user_id, name, is_default, metadata, created_at, request_hash) VALUES
	('01a2ac07-0c01-78e4-a8f9-256830662759', '01a2ac07-0c01-78e2-858a-0787807aac0e', 'Default', true, '{}', '2026-12-25 07:07:52.709863+00', NULL),
	('01a2ac07-0c0b-72a7-b488-4b50e209b9b7', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', 'Default', true, '{}', '2026-12-25 07:07:52.716159+00', NULL),
	('fcbf454c-6223-4220-a16b-12a315e8893e', '01a2ac07-0c01-78e2-858a-0787807aac0e', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', false, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 07:07:52.790865+00', '\xdc24f1738beb399b715d18d4c6609661');


--
-- Data for Name: deleted_ids; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.deleted_ids (id, deleted_at) VALUES
	('8db8bd98-5496-47db-a914-af77c4be3ee2', '2026-12-25 07:07:52.920539+00'),
	('64e3210b-1d32-4e7e-9309-60331a31296e', '2026-12-25 07:07:52.927077+00'),
	('2834bc45-2e92-4ade-b671-0ccbfd7efa6a', '2026-12-25 07:07:52.935839+00'),
	('d7bf8780-ea5a-4953-9ed9-523d9501baf9', '2026-12-25 07:07:52.947893+00'),
	('01a2ac07-0ce8-7ce7-b159-970b02a47fac', '2026-12-25 07:07:52.948101+00');


--
-- Data for Name: event_floor; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_floor (only_row, "position", tag) VALUES
	(true, 0, -2858120060758633174);


--
-- Data for Name: event_log; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_log ("position", tag, outbox_id, kind, user_id, object_id, session_id, job_key, conversation_id, data_source_id, details, occurred_at) VALUES
	(1, -8359994483548738955, 1, 'SESSION_CREATED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ac07-0c0e-70e6-b139-d96130b0a0f1', '01a2ac07-0c0e-70e6-b139-d96130b0a0f1', NULL, NULL, NULL, '{}', '2026-12-25 07:07:52.719613+00'),
	(2, -7572781213439246282, 2, 'THOUGHT_ADDED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ac07-0c12-781b-817a-96b89ef9b049', '01a2ac07-0c0e-70e6-b139-d96130b0a0f1', NULL, NULL, NULL, '{}', '2026-12-25 07:07:52.723266+00'),
	(3, 8837619941277177472, 3, 'CONVERSATION_CREATED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ac07-0c16-7042-8cb1-8fdfc30a5e34', NULL, NULL, '01a2ac07-0c16-7042-8cb1-8fdfc30a5e34', '01a2ac07-0c0b-72a7-b488-4b50e209b9b7', '{}', '2026-12-25 07:07:52.731397+00'),
	(4, 7621991279631233377, 4, 'NODE_ADDED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ac07-0c1d-7817-ace6-bf4aadea8b01', NULL, NULL, '01a2ac07-0c16-7042-8cb1-8fdfc30a5e34', '01a2ac07-0c0b-72a7-b488-4b50e209b9b7', '{}', '2026-12-25 07:07:52.736662+00'),
	(5, 7621991279631233377, 5, 'CONVERSATION_UPDATED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ac07-0c16-7042-8cb1-8fdfc30a5e34', NULL, NULL, '01a2ac07-0c16-7042-8cb1-8fdfc30a5e34', '01a2ac07-0c0b-72a7-b488-4b50e209b9b7', '{}', '2026-12-25 07:07:52.736677+00'),
	(6, -7855072678025430983, 6, 'SESSION_CREATED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '13c41680-6362-4c66-bec4-c76b397801fa', '13c41680-6362-4c66-bec4-c76b397801fa', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2026-12-25 07:07:52.743137+00'),
	(7, 599001082479524471, 7, 'THOUGHT_ADDED', '01a2ac07-0c01-78e2-858a-0787807aac0e', 'c295a937-4e26-4b21-9c97-a2809dc4a977', '13c41680-6362-4c66-bec4-c76b397801fa', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2026-12-25 07:07:52.746276+00'),
	(8, -5712499663843101292, 8, 'THOUGHT_ADDED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '01a2ac07-0c2e-7bcb-829c-5bb4b69768ed', '13c41680-6362-4c66-bec4-c76b397801fa', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2026-12-25 07:07:52.75131+00'),
	(9, -1324061123437656770, 9, 'THOUGHT_ADDED', '01a2ac07-0c01-78e2-858a-0787807aac0e', 'f638a499-b4d5-4375-b089-7bd809cae31a', '13c41680-6362-4c66-bec4-c76b397801fa', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2026-12-25 07:07:52.756026+00'),
	(10, 7812093790039447031, 10, 'SESSION_CREATED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '9a0a21dc-618d-4bf0-902c-858aa795696b', '9a0a21dc-618d-4bf0-902c-858aa795696b', NULL, NULL, NULL, '{}', '2026-12-25 07:07:52.76581+00'),
	(11, -4598431523727299739, 11, 'THOUGHT_ADDED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '4d1f67ce-fc7b-4352-bea4-9cd28156a1d0', '9a0a21dc-618d-4bf0-902c-858aa795696b', NULL, NULL, NULL, '{}', '2026-12-25 07:07:52.768121+00'),
	(12, -1972209234047886415, 12, 'SESSION_CLOSED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '9a0a21dc-618d-4bf0-902c-858aa795696b', '9a0a21dc-618d-4bf0-902c-858aa795696b', NULL, NULL, NULL, '{}', '2026-12-25 07:07:52.774327+00'),
	(13, 4766035588983586515, 13, 'SESSION_CREATED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '01a2ac07-0c47-7e12-8330-7bf60172c614', '01a2ac07-0c47-7e12-8330-7bf60172c614', NULL, NULL, NULL, '{}', '2026-12-25 07:07:52.777813+00'),
	(14, -635072177478328385, 14, 'SESSION_CLOSED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '01a2ac07-0c47-7e12-8330-7bf60172c614', '01a2ac07-0c47-7e12-8330-7bf60172c614', NULL, NULL, NULL, '{}', '2026-12-25 07:07:52.781088+00'),
	(15, -1942803648009211741, 15, 'SESSION_CREATED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '01a2ac07-0c4f-712e-a2f2-a2f7ecfd0c11', '01a2ac07-0c4f-712e-a2f2-a2f7ecfd0c11', 'f90bd0c3-f370-528e-bcdd-36cba1ea591b', NULL, NULL, '{}', '2026-12-25 07:07:52.784036+00'),
	(16, -3638455470697333971, 16, 'SESSION_CLOSED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '01a2ac07-0c4f-712e-a2f2-a2f7ecfd0c11', '01a2ac07-0c4f-712e-a2f2-a2f7ecfd0c11', 'f90bd0c3-f370-528e-bcdd-36cba1ea591b', NULL, NULL, '{}', '2026-12-25 07:07:52.785677+00'),
	(17, -1747285055696037485, 17, 'DATA_SOURCE_CHANGED', '01a2ac07-0c01-78e2-858a-0787807aac0e', 'fcbf454c-6223-4220-a16b-12a315e8893e', NULL, NULL, NULL, 'fcbf454c-6223-4220-a16b-12a315e8893e', '{}', '2026-12-25 07:07:52.791968+00'),
	(18, 6797878921111640647, 18, 'DATA_SOURCE_CHANGED', '01a2ac07-0c01-78e2-858a-0787807aac0e', 'fcbf454c-6223-4220-a16b-12a315e8893e', NULL, NULL, NULL, 'fcbf454c-6223-4220-a16b-12a315e8893e', '{}', '2026-12-25 07:07:52.794666+00'),
	(19, -5288008391664894532, 19, 'CONVERSATION_CREATED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', NULL, NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{}', '2026-12-25 07:07:52.799635+00'),
	(20, -226122632164145557, 20, 'CONVERSATION_UPDATED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', NULL, NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{}', '2026-12-25 07:07:52.802795+00'),
	(21, -7640079134716212370, 21, 'NODE_ADDED', '01a2ac07-0c01-78e2-858a-0787807aac0e', 'a5dc5cdb-775d-4590-9ddf-433cd2312382', NULL, NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{}', '2026-12-25 07:07:52.808793+00'),
	(22, 8530315759650741763, 22, 'NODE_ADDED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '01a2ac07-0c69-7d5a-b990-9ef8b3edc6ef', NULL, NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{}', '2026-12-25 07:07:52.813376+00'),
	(23, -4061013667428154726, 23, 'NODE_ADDED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '01a2ac07-0c70-75bf-adff-0ff42ebd47cb', NULL, NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{}', '2026-12-25 07:07:52.818999+00'),
	(24, -4061013667428154726, 24, 'WORLD_LINE_SWITCHED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', NULL, NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{"leafId": "01a2ac07-0c70-75bf-adff-0ff42ebd47cb", "previousLeafId": "01a2ac07-0c69-7d5a-b990-9ef8b3edc6ef"}', '2026-12-25 07:07:52.81901+00'),
	(25, -5870006676050431494, 25, 'WORLD_LINE_SWITCHED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', NULL, NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{"leafId": "01a2ac07-0c69-7d5a-b990-9ef8b3edc6ef", "previousLeafId": "01a2ac07-0c70-75bf-adff-0ff42ebd47cb"}', '2026-12-25 07:07:52.82617+00'),
	(26, -7165097369346793706, 26, 'NODE_ADDED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '8e6feca4-9d10-4d67-8a49-37ad6ee294c9', NULL, NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{}', '2026-12-25 07:07:52.833893+00'),
	(27, -7165097369346793706, 27, 'WORLD_LINE_SWITCHED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', NULL, NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{"leafId": "8e6feca4-9d10-4d67-8a49-37ad6ee294c9", "previousLeafId": "01a2ac07-0c69-7d5a-b990-9ef8b3edc6ef"}', '2026-12-25 07:07:52.833903+00'),
	(28, -7165097369346793706, 28, 'CONVERSATION_UPDATED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', NULL, NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{}', '2026-12-25 07:07:52.833907+00'),
	(29, -5697031631666662163, 29, 'NODE_UPDATED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '8e6feca4-9d10-4d67-8a49-37ad6ee294c9', NULL, NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{}', '2026-12-25 07:07:52.83736+00'),
	(30, 5757212055456226848, 30, 'NODE_ADDED', '01a2ac07-0c01-78e2-858a-0787807aac0e', 'fc412e16-9f18-4887-bcc1-93237301eca5', NULL, NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{}', '2026-12-25 07:07:52.843035+00'),
	(31, 6026955963608417008, 31, 'SESSION_CREATED', '01a2ac07-0c01-78e2-858a-0787807aac0e', 'a1edef42-f3a1-4848-b227-447c9824c339', 'a1edef42-f3a1-4848-b227-447c9824c339', NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{}', '2026-12-25 07:07:52.847545+00'),
	(32, -2027191250540876195, 32, 'THOUGHT_ADDED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '01a2ac07-0c91-7b03-921f-fbd453e7eb58', 'a1edef42-f3a1-4848-b227-447c9824c339', NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{}', '2026-12-25 07:07:52.850137+00'),
	(33, 4840158324224521755, 33, 'VERSION_ADDED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '5b25186f-a255-4087-bdb3-f49025db548c', NULL, NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{}', '2026-12-25 07:07:52.854991+00'),
	(34, 4840158324224521755, 34, 'NODE_UPDATED', '01a2ac07-0c01-78e2-858a-0787807aac0e', 'fc412e16-9f18-4887-bcc1-93237301eca5', NULL, NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{}', '2026-12-25 07:07:52.855002+00'),
	(35, 6086794686185075598, 35, 'VERSION_UPDATED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '5b25186f-a255-4087-bdb3-f49025db548c', NULL, NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{}', '2026-12-25 07:07:52.858054+00'),
	(36, 5867200461456446713, 36, 'NODE_UPDATED', '01a2ac07-0c01-78e2-858a-0787807aac0e', 'fc412e16-9f18-4887-bcc1-93237301eca5', NULL, NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{}', '2026-12-25 07:07:52.861434+00'),
	(37, 7451638825432613670, 37, 'CONVERSATION_UPDATED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', NULL, NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{}', '2026-12-25 07:07:52.864047+00'),
	(38, 3142758330739076705, 38, 'NODE_ADDED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '01a2ac07-0ca1-7e0e-b3d4-1587729b1fdd', NULL, NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{}', '2026-12-25 07:07:52.868065+00'),
	(39, 8343929982956973936, 39, 'NODE_ADDED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '8ed8661a-1390-4293-b8e4-7e10c5eb4444', NULL, NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{}', '2026-12-25 07:07:52.876884+00'),
	(40, 8343929982956973936, 40, 'WORLD_LINE_SWITCHED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', NULL, NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{"leafId": "8ed8661a-1390-4293-b8e4-7e10c5eb4444", "previousLeafId": "01a2ac07-0ca1-7e0e-b3d4-1587729b1fdd"}', '2026-12-25 07:07:52.876901+00'),
	(41, 9118565423156889821, 41, 'NODE_ADDED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '671b173e-5282-45b9-a6df-bc553baf9356', NULL, NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{}', '2026-12-25 07:07:52.881253+00'),
	(42, -2165388273302351803, 42, 'NODE_ADDED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '01a2ac07-0cb3-75a5-8a4f-bd03ec06e76a', NULL, NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{}', '2026-12-25 07:07:52.886383+00'),
	(43, -6030059262434462138, 43, 'NODE_UPDATED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '01a2ac07-0cb3-75a5-8a4f-bd03ec06e76a', NULL, NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{}', '2026-12-25 07:07:52.890766+00'),
	(44, -5973711373571952939, 44, 'NODE_ADDED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '01a2ac07-0cbc-7225-8534-f1f82a3da141', NULL, NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{}', '2026-12-25 07:07:52.895311+00'),
	(45, 1206996124194477921, 45, 'CONVERSATION_CREATED', '01a2ac07-0c01-78e2-858a-0787807aac0e', 'b8193b26-d996-4d78-ad1a-a12665031d90', NULL, NULL, 'b8193b26-d996-4d78-ad1a-a12665031d90', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{}', '2026-12-25 07:07:52.903892+00'),
	(46, -3872433574192842110, 46, 'CONVERSATION_CREATED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '01a2ac07-0cca-70d4-acad-7d7d5558cf13', NULL, NULL, '01a2ac07-0cca-70d4-acad-7d7d5558cf13', '01a2ac07-0c01-78e4-a8f9-256830662759', '{}', '2026-12-25 07:07:52.907068+00'),
	(47, 1736037990678119889, 47, 'CONVERSATION_CREATED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '01a2ac07-0ccc-7198-82b9-a8de813cfc92', NULL, NULL, '01a2ac07-0ccc-7198-82b9-a8de813cfc92', '01a2ac07-0c01-78e4-a8f9-256830662759', '{}', '2026-12-25 07:07:52.909187+00'),
	(48, 6197427915680564195, 48, 'NODE_ADDED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '01a2ac07-0cce-75ff-ac51-7b343d3b0e33', NULL, NULL, '01a2ac07-0ccc-7198-82b9-a8de813cfc92', '01a2ac07-0c01-78e4-a8f9-256830662759', '{}', '2026-12-25 07:07:52.912586+00'),
	(49, 6197427915680564195, 49, 'CONVERSATION_UPDATED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '01a2ac07-0ccc-7198-82b9-a8de813cfc92', NULL, NULL, '01a2ac07-0ccc-7198-82b9-a8de813cfc92', '01a2ac07-0c01-78e4-a8f9-256830662759', '{}', '2026-12-25 07:07:52.912596+00'),
	(50, -4644181545550810991, 50, 'CONVERSATION_UPDATED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '01a2ac07-0ccc-7198-82b9-a8de813cfc92', NULL, NULL, '01a2ac07-0ccc-7198-82b9-a8de813cfc92', '01a2ac07-0c01-78e4-a8f9-256830662759', '{}', '2026-12-25 07:07:52.915229+00'),
	(51, -3908104051759733402, 51, 'SESSION_CREATED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '8db8bd98-5496-47db-a914-af77c4be3ee2', '8db8bd98-5496-47db-a914-af77c4be3ee2', NULL, NULL, NULL, '{}', '2026-12-25 07:07:52.918081+00'),
	(52, -424728518314814465, 52, 'SESSION_DELETED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '8db8bd98-5496-47db-a914-af77c4be3ee2', '8db8bd98-5496-47db-a914-af77c4be3ee2', NULL, NULL, NULL, '{}', '2026-12-25 07:07:52.921042+00'),
	(55, -1402399315096812680, 55, 'DATA_SOURCE_CHANGED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '2834bc45-2e92-4ade-b671-0ccbfd7efa6a', NULL, NULL, NULL, '2834bc45-2e92-4ade-b671-0ccbfd7efa6a', '{}', '2026-12-25 07:07:52.932367+00'),
	(56, -1091756776339592985, 56, 'DATA_SOURCE_CHANGED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '2834bc45-2e92-4ade-b671-0ccbfd7efa6a', NULL, NULL, NULL, '2834bc45-2e92-4ade-b671-0ccbfd7efa6a', '{}', '2026-12-25 07:07:52.93606+00'),
	(57, -8942127649006246908, 57, 'NODE_ADDED', '01a2ac07-0c01-78e2-858a-0787807aac0e', 'd7bf8780-ea5a-4953-9ed9-523d9501baf9', NULL, NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{}', '2026-12-25 07:07:52.943068+00'),
	(58, 6953052661921033775, 58, 'NODES_DELETED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', NULL, NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{"nodeIds": ["d7bf8780-ea5a-4953-9ed9-523d9501baf9"]}', '2026-12-25 07:07:52.949173+00'),
	(59, 6953052661921033775, 59, 'WORLD_LINE_SWITCHED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', NULL, NULL, '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', '{"leafId": "01a2ac07-0cbc-7225-8534-f1f82a3da141", "previousLeafId": "d7bf8780-ea5a-4953-9ed9-523d9501baf9"}', '2026-12-25 07:07:52.949184+00'),
	(60, 2803501441196223803, 60, 'SESSION_CREATED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '01a2ac07-0cf7-729e-819d-e1d3dc04a71e', '01a2ac07-0cf7-729e-819d-e1d3dc04a71e', NULL, NULL, NULL, '{}', '2026-12-25 07:07:52.951815+00'),
	(53, -4254335550884591172, 53, 'CONVERSATION_CREATED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '64e3210b-1d32-4e7e-9309-60331a31296e', NULL, NULL, '64e3210b-1d32-4e7e-9309-60331a31296e', '01a2ac07-0c01-78e4-a8f9-256830662759', '{}', '2026-12-25 07:07:52.924839+00'),
	(54, 7228432478785905490, 54, 'CONVERSATION_DELETED', '01a2ac07-0c01-78e2-858a-0787807aac0e', '64e3210b-1d32-4e7e-9309-60331a31296e', NULL, NULL, '64e3210b-1d32-4e7e-9309-60331a31296e', '01a2ac07-0c01-78e4-a8f9-256830662759', '{}', '2026-12-25 07:07:52.927375+00');


--
-- Data for Name: event_outbox; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: message_versions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.message_versions (id, user_id, conversation_id, node_id, "position", is_current, revision, status, error, author, plain_text, parts, input_tokens, output_tokens, metadata, created_at, request_hash) VALUES
	('01a2ac07-0c1d-781d-afc1-a775f996dfde', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ac07-0c16-7042-8cb1-8fdfc30a5e34', '01a2ac07-0c1d-7817-ace6-bf4aadea8b01', 1, true, 1, 'COMPLETE', NULL, NULL, 'Kept apart', NULL, NULL, NULL, '{}', '2026-12-25 07:07:52.734408+00', NULL),
	('01a2ac07-0c63-79c1-a2e6-14b37af7f459', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', 'a5dc5cdb-775d-4590-9ddf-433cd2312382', 1, true, 1, 'COMPLETE', NULL, NULL, 'Be brief.', NULL, NULL, NULL, '{}', '2026-12-25 07:07:52.804712+00', '\xa359631b11dc45aca62fb60bf4acd8e1'),
	('01a2ac07-0c69-7d60-a442-be8df385191f', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', '01a2ac07-0c69-7d5a-b990-9ef8b3edc6ef', 1, true, 1, 'COMPLETE', NULL, NULL, 'When is low tide?', NULL, NULL, NULL, '{}', '2026-12-25 07:07:52.811863+00', NULL),
	('01a2ac07-0c70-75c3-8647-8cbef2b1a0f8', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', '01a2ac07-0c70-75bf-adff-0ff42ebd47cb', 1, true, 1, 'COMPLETE', NULL, NULL, 'When is slack water?', NULL, NULL, NULL, '{}', '2026-12-25 07:07:52.817825+00', NULL),
	('01a2ac07-0c7d-7eab-9691-c45604f0f4a9', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', '8e6feca4-9d10-4d67-8a49-37ad6ee294c9', 1, true, 1, 'COMPLETE', NULL, NULL, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', NULL, NULL, NULL, '{}', '2026-12-25 07:07:52.831784+00', '\xac6735670614c9b334dac45eea674ed5'),
	('5b25186f-a255-4087-bdb3-f49025db548c', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', 'fc412e16-9f18-4887-bcc1-93237301eca5', 2, false, 3, 'COMPLETE', NULL, NULL, 'At one o''clock.', NULL, NULL, NULL, '{"edited": true}', '2026-12-25 07:07:52.853617+00', '\xcfe9e97559a47f5d689c29ab08e977a0'),
	('393e7a0b-d874-4b0c-af45-c616f382183e', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', 'fc412e16-9f18-4887-bcc1-93237301eca5', 1, true, 3, 'COMPLETE', NULL, 'navigator', NULL, '[{"kind": "reasoning", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"signature": "c2lnbmVk"}}, {"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "run_query", "input": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "callId": "succeeded", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED", "metadata": {"ms": 12}}, {"kind": "toolCall", "name": "run_query", "error": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "callId": "failed", "status": "FAILED"}, {"kind": "toolCall", "name": "notify", "step": 2, "callId": "empty", "status": "SUCCEEDED"}, {"kind": "toolCall", "name": "ask_user", "step": 2, "input": "Go on?", "callId": "pending", "status": "PENDING"}, {"url": "data:text/csv,hour%2Cheight", "kind": "attachment", "filename": "tides.csv", "metadata": {"rows": 0}, "mediaType": "text/csv"}, {"data": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "kind": "data", "type": "chart", "metadata": {"width": 2}}]', 120, 45, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 07:07:52.840173+00', '\x1e5bf90bc7c97d19acaf82317a21983a'),
	('01a2ac07-0ca1-7e12-b3b3-6fbcb9c620d3', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', '01a2ac07-0ca1-7e0e-b3d4-1587729b1fdd', 1, true, 1, 'COMPLETE', NULL, NULL, 'A branch that is left', NULL, NULL, NULL, '{}', '2026-12-25 07:07:52.86688+00', NULL),
	('01a2ac07-0ca5-7380-9345-042652325f41', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', '8ed8661a-1390-4293-b8e4-7e10c5eb4444', 1, true, 1, 'COMPLETE', NULL, NULL, 'Thanks', NULL, NULL, NULL, '{}', '2026-12-25 07:07:52.872106+00', '\xc1c051782efdaefee78052315319f72e'),
	('01a2ac07-0cb3-75ab-bfc5-cb3a17c2fa8a', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', '01a2ac07-0cb3-75a5-8a4f-bd03ec06e76a', 1, true, 1, 'COMPLETE', NULL, NULL, 'Off the record', NULL, NULL, NULL, '{}', '2026-12-25 07:07:52.884142+00', NULL),
	('01a2ac07-0cbc-722c-8584-cfb89e4d448b', '01a2ac07-0c01-78e2-858a-0787807aac0e', '414e672b-78e6-444f-8c85-289ad950c221', '01a2ac07-0cbc-7225-8534-f1f82a3da141', 1, true, 1, 'COMPLETE', NULL, NULL, 'And tomorrow?', NULL, NULL, NULL, '{}', '2026-12-25 07:07:52.893995+00', NULL),
	('01a2ac07-0cc5-7ca2-a1b5-cea93dd4389e', '01a2ac07-0c01-78e2-858a-0787807aac0e', 'b8193b26-d996-4d78-ad1a-a12665031d90', '01a2ac07-0cc4-73ee-8fd5-767d27a1d1c4', 1, true, 1, 'COMPLETE', NULL, NULL, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', NULL, NULL, NULL, '{}', '2026-12-25 07:07:52.831784+00', NULL),
	('01a2ac07-0cc5-7ca3-8048-c397d717ca5d', '01a2ac07-0c01-78e2-858a-0787807aac0e', 'b8193b26-d996-4d78-ad1a-a12665031d90', '01a2ac07-0cc4-73f1-bd6f-a04d22f31c7a', 2, false, 1, 'COMPLETE', NULL, NULL, 'At one o''clock.', NULL, NULL, NULL, '{"edited": true}', '2026-12-25 07:07:52.853617+00', NULL),
	('01a2ac07-0cc5-7ca4-acfe-e9d3defe06c2', '01a2ac07-0c01-78e2-858a-0787807aac0e', 'b8193b26-d996-4d78-ad1a-a12665031d90', '01a2ac07-0cc4-73f1-bd6f-a04d22f31c7a', 1, true, 1, 'COMPLETE', NULL, 'navigator', NULL, '[{"kind": "reasoning", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"signature": "c2lnbmVk"}}, {"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "run_query", "input": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "callId": "succeeded", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED", "metadata": {"ms": 12}}, {"kind": "toolCall", "name": "run_query", "error": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "callId": "failed", "status": "FAILED"}, {"kind": "toolCall", "name": "notify", "step": 2, "callId": "empty", "status": "SUCCEEDED"}, {"kind": "toolCall", "name": "ask_user", "step": 2, "input": "Go on?", "callId": "pending", "status": "PENDING"}, {"url": "data:text/csv,hour%2Cheight", "kind": "attachment", "filename": "tides.csv", "metadata": {"rows": 0}, "mediaType": "text/csv"}, {"data": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "kind": "data", "type": "chart", "metadata": {"width": 2}}]', 120, 45, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 07:07:52.840173+00', NULL),
	('01a2ac07-0cce-7603-a9dd-3c1395648093', '01a2ac07-0c01-78e2-858a-0787807aac0e', '01a2ac07-0ccc-7198-82b9-a8de813cfc92', '01a2ac07-0cce-75ff-ac51-7b343d3b0e33', 1, true, 1, 'COMPLETE', NULL, NULL, 'A title is made from this', NULL, NULL, NULL, '{}', '2026-12-25 07:07:52.911001+00', NULL);


--
-- Data for Name: schema_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.schema_migrations (version, name, applied_at) VALUES
	(1, '0001_conversations.sql', '2026-12-25 07:07:52.560264+00'),
	(2, '0002_thinking.sql', '2026-12-25 07:07:52.560264+00'),
	(3, '0003_object_ids.sql', '2026-12-25 07:07:52.560264+00'),
	(4, '0004_events.sql', '2026-12-25 07:07:52.560264+00'),
	(5, '0005_background_work.sql', '2026-12-25 07:07:52.560264+00');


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
	('01a2ac07-0c0e-70e6-b139-d96130b0a0f1', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', NULL, NULL, 'active', NULL, '{}', '2026-12-25 07:07:52.718273+00', NULL, '2026-12-25 07:07:52.723266+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 10, 12, NULL, NULL),
	('13c41680-6362-4c66-bec4-c76b397801fa', '01a2ac07-0c01-78e2-858a-0787807aac0e', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'active', NULL, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "crew_job_id": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 07:07:52.740779+00', NULL, '2026-12-25 07:07:52.756026+00', 'navigator', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, NULL, 5, 3, 1, 119, 498, '\x907a8b4508869ebc4825352f3ce14fb5', NULL),
	('9a0a21dc-618d-4bf0-902c-858aa795696b', '01a2ac07-0c01-78e2-858a-0787807aac0e', NULL, NULL, 'completed', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '{}', '2026-12-25 07:07:52.764475+00', '2026-12-25 07:07:52.77329+00', '2026-12-25 07:07:52.77329+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 37, 39, '\xec7e86cd01e1cfd63a550bec9d85f0e8', '\x540921523b7ea5b60156a98242b306fc'),
	('01a2ac07-0c47-7e12-8330-7bf60172c614', '01a2ac07-0c01-78e2-858a-0787807aac0e', NULL, NULL, 'abandoned', NULL, '{"abandon_reason": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 07:07:52.776271+00', '2026-12-25 07:07:52.780146+00', '2026-12-25 07:07:52.780146+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL, '\x6b2764ef138fbfe98a233a6f9996438a'),
	('01a2ac07-0c4f-712e-a2f2-a2f7ecfd0c11', '01a2ac07-0c01-78e2-858a-0787807aac0e', NULL, NULL, 'completed', 'All charted', '{"crew_job_id": "nightly"}', '2026-12-25 07:07:52.783525+00', '2026-12-25 07:07:52.785217+00', '2026-12-25 07:07:52.785217+00', NULL, 'nightly', 'f90bd0c3-f370-528e-bcdd-36cba1ea591b', NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL, '\x79cc435f3fcebe3672c13e6d91cb143e'),
	('a1edef42-f3a1-4848-b227-447c9824c339', '01a2ac07-0c01-78e2-858a-0787807aac0e', NULL, NULL, 'active', NULL, '{}', '2026-12-25 07:07:52.846298+00', NULL, '2026-12-25 07:07:52.850137+00', NULL, NULL, NULL, '393e7a0b-d874-4b0c-af45-c616f382183e', '414e672b-78e6-444f-8c85-289ad950c221', 'fcbf454c-6223-4220-a16b-12a315e8893e', NULL, 1, 0, 25, 27, '\xb531b807fb524498b8af2ec567fe24a3', NULL),
	('01a2ac07-0cf7-729e-819d-e1d3dc04a71e', '01a2ac07-0c01-78e2-858a-0787807aac0e', NULL, NULL, 'active', NULL, '{}', '2026-12-25 07:07:52.951431+00', NULL, '2026-12-25 07:07:52.951431+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL, NULL);


--
-- Data for Name: thoughts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.thoughts (id, user_id, session_id, thought_number, thought_content, is_revision, revises_thought_number, metadata, created_at, request_hash) VALUES
	('01a2ac07-0c12-781b-817a-96b89ef9b049', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2ac07-0c0e-70e6-b139-d96130b0a0f1', 1, 'Kept apart', false, NULL, '{}', '2026-12-25 07:07:52.723266+00', NULL),
	('c295a937-4e26-4b21-9c97-a2809dc4a977', '01a2ac07-0c01-78e2-858a-0787807aac0e', '13c41680-6362-4c66-bec4-c76b397801fa', 1, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', false, NULL, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 07:07:52.746276+00', '\x2913b4c620d2f1434a4cfeb7112797f0'),
	('01a2ac07-0c2e-7bcb-829c-5bb4b69768ed', '01a2ac07-0c01-78e2-858a-0787807aac0e', '13c41680-6362-4c66-bec4-c76b397801fa', 2, 'High tide is at noon.', false, NULL, '{}', '2026-12-25 07:07:52.75131+00', NULL),
	('f638a499-b4d5-4375-b089-7bd809cae31a', '01a2ac07-0c01-78e2-858a-0787807aac0e', '13c41680-6362-4c66-bec4-c76b397801fa', 3, 'No, at one.', true, 2, '{"sure": true}', '2026-12-25 07:07:52.756026+00', '\x51674ce5d7ebf9a9b2e03bcb682541af'),
	('4d1f67ce-fc7b-4352-bea4-9cd28156a1d0', '01a2ac07-0c01-78e2-858a-0787807aac0e', '9a0a21dc-618d-4bf0-902c-858aa795696b', 1, 'Retried after its session has closed.', false, NULL, '{}', '2026-12-25 07:07:52.768121+00', '\xc214946f4665905396d87a183d9741ea'),
	('01a2ac07-0c91-7b03-921f-fbd453e7eb58', '01a2ac07-0c01-78e2-858a-0787807aac0e', 'a1edef42-f3a1-4848-b227-447c9824c339', 1, 'Look at the tables first.', false, NULL, '{}', '2026-12-25 07:07:52.850137+00', NULL);


--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.users (id, subject, created_at) VALUES
	('01a2ac07-0c01-78e2-858a-0787807aac0e', 'ada', '2026-12-25 07:07:52.709658+00'),
	('6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '2026-12-25 07:07:52.716136+00');


--
-- Name: event_outbox_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.event_outbox_id_seq', 62, true);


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
-- Name: message_versions_current; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX message_versions_current ON public.message_versions USING btree (node_id) WHERE is_current;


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
-- Name: message_versions message_versions_node_id_conversation_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.message_versions
    ADD CONSTRAINT message_versions_node_id_conversation_id_fkey FOREIGN KEY (node_id, conversation_id) REFERENCES public.chat_nodes(id, conversation_id) ON DELETE CASCADE;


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
-- PostgreSQL database dump complete
--


