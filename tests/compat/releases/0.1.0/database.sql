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
	('expire-mcp-connections', '2026-12-25 11:18:52.79755+00'),
	('forget-deleted-ids', '2026-12-25 11:18:52.820752+00'),
	('count-storage', '2026-12-25 11:18:52.820193+00'),
	('prune-chunks', '2026-12-25 11:18:52.82475+00'),
	('prune-events', '2026-12-25 11:18:52.827974+00'),
	('fail-overdue-versions', '2026-12-25 11:18:52.838903+00'),
	('expire-abandoned-sessions', '2026-12-25 11:18:52.844982+00');


--
-- Data for Name: chat_nodes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chat_nodes (id, user_id, conversation_id, external_id, kind, role, parent_id, depth, sequence, "position", on_world_line, left_at_revision, hidden, pinned, version_count, metadata, bookmark_position, bookmark_label, bookmarked_at, created_at, request_hash) VALUES
	('01a2acec-d8ee-71fb-a8fb-e441c17bc799', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2acec-d8e9-753e-987d-a1da65a32df8', NULL, 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 11:18:52.913676+00', NULL),
	('01a2acec-d9c0-7cef-b291-7dae1a11c9aa', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', NULL, 'MESSAGE', 'USER', '37002c2b-d0ec-40dd-b896-1300ea5a1789', 1, 3, 3, false, 6, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 11:18:53.127772+00', NULL),
	('37002c2b-d0ec-40dd-b896-1300ea5a1789', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', NULL, 'MESSAGE', 'SYSTEM', NULL, 0, 1, 1, false, 7, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 11:18:53.09439+00', '\x86743db2cca4285a9b0b843ad7ad2f94'),
	('01a2acec-d9b6-7183-aa6f-5545b0fac480', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', NULL, 'MESSAGE', 'USER', '37002c2b-d0ec-40dd-b896-1300ea5a1789', 1, 2, 2, false, 7, false, false, 1, '{}', 7, NULL, '2026-12-25 11:18:53.147874+00', '2026-12-25 11:18:53.11162+00', NULL),
	('62a8d883-90ca-4588-a7f4-1746d9d34e12', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'MESSAGE', 'USER', NULL, 0, 4, 4, true, 0, false, true, 1, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', NULL, NULL, NULL, '2026-12-25 11:18:53.148965+00', '\x3244f68a32d51f1277f98084803ddfc2'),
	('a444bb82-26d2-4279-bd9b-4ad3120ba82a', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', 'answer', 'MESSAGE', 'ASSISTANT', '62a8d883-90ca-4588-a7f4-1746d9d34e12', 1, 5, 5, true, 0, false, false, 2, '{}', 13, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '2026-12-25 11:18:53.257648+00', '2026-12-25 11:18:53.176351+00', '\xd236e97b4f52f1ffa55fcfd79fbe43ea'),
	('01a2acec-da53-752e-a7d0-007014233e83', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', NULL, 'MESSAGE', 'USER', 'a444bb82-26d2-4279-bd9b-4ad3120ba82a', 2, 6, 6, false, 15, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 11:18:53.270131+00', NULL),
	('6ad13e51-b4a9-4cab-a2b9-39ff3a780896', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', NULL, 'MESSAGE', 'USER', 'a444bb82-26d2-4279-bd9b-4ad3120ba82a', 2, 7, 7, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 11:18:53.287085+00', '\x1c914ba74d5e2bc5e00414185cb807d4'),
	('ced21cbe-7de3-498b-adc4-431d1a672174', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', NULL, 'SEPARATOR', NULL, '6ad13e51-b4a9-4cab-a2b9-39ff3a780896', 3, 8, 8, true, 0, false, false, 0, '{}', NULL, NULL, NULL, '2026-12-25 11:18:53.308619+00', '\x6456db4b46d7a10ae9ec694a1053832e'),
	('01a2acec-da88-737f-b4a7-ec9d42704d17', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', NULL, 'MESSAGE', 'USER', 'ced21cbe-7de3-498b-adc4-431d1a672174', 4, 9, 9, true, 0, true, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 11:18:53.321392+00', NULL),
	('01a2acec-da98-7e31-b18f-31d33ee15d59', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', NULL, 'MESSAGE', 'USER', '01a2acec-da88-737f-b4a7-ec9d42704d17', 5, 10, 10, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 11:18:53.341273+00', NULL),
	('01a2acec-daac-73c8-8d70-d336e769e95f', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '39c87fca-1d80-412b-8457-2af92267ad3a', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, true, 1, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', NULL, NULL, NULL, '2026-12-25 11:18:53.148965+00', NULL),
	('01a2acec-daac-73ca-8753-165a7bd8e3d2', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '39c87fca-1d80-412b-8457-2af92267ad3a', 'answer', 'MESSAGE', 'ASSISTANT', '01a2acec-daac-73c8-8d70-d336e769e95f', 1, 2, 2, true, 0, false, false, 2, '{}', -1, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '2026-12-25 11:18:53.257648+00', '2026-12-25 11:18:53.176351+00', NULL),
	('01a2acec-dacc-7d3c-a9df-f9888d61f6d9', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-dac2-7230-924a-361033370415', NULL, 'MESSAGE', 'USER', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 11:18:53.39044+00', NULL),
	('5dffa512-6c7b-4634-b04b-b04757f0f3e1', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-dad8-760f-baf2-70db67d85773', NULL, 'MESSAGE', 'ASSISTANT', NULL, 0, 1, 1, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 11:18:53.415876+00', '\xb19b51cf8bb2e01e41012c10c8512bc2'),
	('f05fd73f-e003-4998-b460-c3390da68c06', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-dad8-760f-baf2-70db67d85773', NULL, 'MESSAGE', 'ASSISTANT', '5dffa512-6c7b-4634-b04b-b04757f0f3e1', 1, 2, 2, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 11:18:53.515057+00', '\xbb5db164c056f23dbc9f116620cab3b8'),
	('8d7dbf2b-e955-4402-a09a-cd636fdbdb7b', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-dad8-760f-baf2-70db67d85773', NULL, 'MESSAGE', 'ASSISTANT', 'f05fd73f-e003-4998-b460-c3390da68c06', 2, 3, 3, true, 0, false, false, 1, '{}', NULL, NULL, NULL, '2026-12-25 11:18:53.602793+00', '\xedec8cc5d83aab746e11e5d72b14ebeb');


--
-- Data for Name: conversations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.conversations (id, user_id, data_source_id, external_id, revision, title, title_source, system_prompt, tags, pinned, archived, metadata, leaf_id, path_length, node_count, last_sequence, created_at, last_activity_at, request_hash) VALUES
	('01a2acec-d8e9-753e-987d-a1da65a32df8', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2acec-d8c5-765b-b330-eee3b91a62e0', NULL, 2, 'Kept apart', 'EXCERPT', NULL, '[]', false, false, '{}', '01a2acec-d8ee-71fb-a8fb-e441c17bc799', 1, 1, 1, '2026-12-25 11:18:52.907189+00', '2026-12-25 11:18:52.913676+00', NULL),
	('39c87fca-1d80-412b-8457-2af92267ad3a', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '07c35cec-10b5-4b60-9ee6-c5e278834046', NULL, 1, 'A fork', 'USER', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '["tides", "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"]', false, false, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '01a2acec-daac-73ca-8753-165a7bd8e3d2', 2, 2, 2, '2026-12-25 11:18:53.35644+00', '2026-12-25 11:18:53.35644+00', '\xcbf02b6fa0977b8155d41e2b8efcd0bb'),
	('01a2acec-dabe-7305-84ed-cf6cecfe1ee7', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-d8b6-7b81-9fef-8109edd95838', NULL, 1, 'New conversation', 'NONE', NULL, '[]', false, false, '{}', NULL, 0, 0, 0, '2026-12-25 11:18:53.375906+00', '2026-12-25 11:18:53.375906+00', NULL),
	('01a2acec-dac2-7230-924a-361033370415', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-d8b6-7b81-9fef-8109edd95838', NULL, 3, 'A title is made from this', 'EXCERPT', NULL, '[]', false, true, '{}', '01a2acec-dacc-7d3c-a9df-f9888d61f6d9', 1, 1, 1, '2026-12-25 11:18:53.383484+00', '2026-12-25 11:18:53.39044+00', NULL),
	('01a2acec-dad8-760f-baf2-70db67d85773', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-d8b6-7b81-9fef-8109edd95838', NULL, 10, 'New conversation', 'NONE', NULL, '[]', false, false, '{}', '8d7dbf2b-e955-4402-a09a-cd636fdbdb7b', 3, 3, 3, '2026-12-25 11:18:53.40561+00', '2026-12-25 11:18:53.602793+00', NULL),
	('e30ef766-f757-4e58-95a4-8a42c76fe1e8', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '07c35cec-10b5-4b60-9ee6-c5e278834046', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 21, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'USER', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '["tides", "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"]', true, false, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '01a2acec-da98-7e31-b18f-31d33ee15d59', 6, 10, 11, '2026-12-25 11:18:53.076212+00', '2026-12-25 11:18:53.769707+00', '\xd5107dc7b1e5364545513588d785ee55');


--
-- Data for Name: data_sources; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.data_sources (id, user_id, name, is_default, metadata, created_at, request_hash) VALUES
	('01a2acec-d8b6-7b81-9fef-8109edd95838', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'Default', true, '{}', '2026-12-25 11:18:52.858902+00', NULL),
	('01a2acec-d8c5-765b-b330-eee3b91a62e0', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', 'Default', true, '{}', '2026-12-25 11:18:52.873214+00', NULL),
	('07c35cec-10b5-4b60-9ee6-c5e278834046', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', false, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 11:18:53.057085+00', '\x4caade63622ad1ecf9203422e2e644be');


--
-- Data for Name: deleted_ids; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.deleted_ids (id, deleted_at) VALUES
	('96ea2635-9d16-4810-8553-f957632b5935', '2026-12-25 11:18:53.692902+00'),
	('d366a10d-97a2-49e6-b5a5-7228b0effb21', '2026-12-25 11:18:53.713777+00'),
	('1b0e1e4f-cfda-4f5e-b241-27098c2593c5', '2026-12-25 11:18:53.75131+00'),
	('4e370198-eae6-4225-af45-f6fbc86c31cc', '2026-12-25 11:18:53.790199+00'),
	('01a2acec-dc42-71f9-ba4c-552fd3cf1944', '2026-12-25 11:18:53.794059+00');


--
-- Data for Name: deleted_keys; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.deleted_keys (conversation_id, user_id, digest) VALUES
	('e30ef766-f757-4e58-95a4-8a42c76fe1e8', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '\x3db7172f0c3ad1fad3a840ed30bc16485976821ac76de03ccf1ed9ec846c66f7');


--
-- Data for Name: event_floor; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_floor (only_row, "position", tag) VALUES
	(true, 0, -1067119485611378431);


--
-- Data for Name: event_log; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_log ("position", tag, outbox_id, kind, user_id, object_id, session_id, job_key, conversation_id, data_source_id, details, occurred_at) VALUES
	(1, -1907052048134462690, 1, 'SESSION_CREATED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2acec-d8d0-72f6-ac7e-650c335987b9', '01a2acec-d8d0-72f6-ac7e-650c335987b9', NULL, NULL, NULL, '{}', '2026-12-25 11:18:52.882072+00'),
	(2, -1860530155160461681, 2, 'THOUGHT_ADDED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2acec-d8d5-71ea-86a8-fe4f038d0201', '01a2acec-d8d0-72f6-ac7e-650c335987b9', NULL, NULL, NULL, '{}', '2026-12-25 11:18:52.89187+00'),
	(3, -6395985695541716656, 3, 'CONVERSATION_CREATED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2acec-d8e9-753e-987d-a1da65a32df8', NULL, NULL, '01a2acec-d8e9-753e-987d-a1da65a32df8', '01a2acec-d8c5-765b-b330-eee3b91a62e0', '{}', '2026-12-25 11:18:52.908049+00'),
	(4, -8627834391031974424, 4, 'NODE_ADDED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2acec-d8ee-71fb-a8fb-e441c17bc799', NULL, NULL, '01a2acec-d8e9-753e-987d-a1da65a32df8', '01a2acec-d8c5-765b-b330-eee3b91a62e0', '{}', '2026-12-25 11:18:52.916811+00'),
	(5, -8627834391031974424, 5, 'CONVERSATION_UPDATED', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2acec-d8e9-753e-987d-a1da65a32df8', NULL, NULL, '01a2acec-d8e9-753e-987d-a1da65a32df8', '01a2acec-d8c5-765b-b330-eee3b91a62e0', '{}', '2026-12-25 11:18:52.916821+00'),
	(6, -8241509771762181058, 6, 'SESSION_CREATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '8706b7fa-08e3-4431-9348-69751da9e201', '8706b7fa-08e3-4431-9348-69751da9e201', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2026-12-25 11:18:52.932722+00'),
	(7, -5321536242141570400, 7, 'THOUGHT_ADDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2df8b527-5a0f-4df0-b436-1846552f2c9a', '8706b7fa-08e3-4431-9348-69751da9e201', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2026-12-25 11:18:52.938393+00'),
	(8, -5610609382395894772, 8, 'THOUGHT_ADDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-d917-75e3-a3c4-f15f6cb8907c', '8706b7fa-08e3-4431-9348-69751da9e201', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2026-12-25 11:18:52.95832+00'),
	(9, -7187447306632315334, 9, 'THOUGHT_ADDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '5ab872f7-cc91-453f-9c26-bf1a5ba7ffda', '8706b7fa-08e3-4431-9348-69751da9e201', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, '{}', '2026-12-25 11:18:52.963169+00'),
	(10, -2137712551152966700, 10, 'SESSION_CREATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'ab2f11ce-ab50-4e25-bf47-7eb7b9834b1b', 'ab2f11ce-ab50-4e25-bf47-7eb7b9834b1b', NULL, NULL, NULL, '{}', '2026-12-25 11:18:52.979135+00'),
	(11, 8193412355676473672, 11, 'THOUGHT_ADDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e818854f-be59-4a0b-9ee9-b25970945e0a', 'ab2f11ce-ab50-4e25-bf47-7eb7b9834b1b', NULL, NULL, NULL, '{}', '2026-12-25 11:18:52.989511+00'),
	(12, -8339756561086214596, 12, 'SESSION_CLOSED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'ab2f11ce-ab50-4e25-bf47-7eb7b9834b1b', 'ab2f11ce-ab50-4e25-bf47-7eb7b9834b1b', NULL, NULL, NULL, '{}', '2026-12-25 11:18:53.010684+00'),
	(13, -1531351816892880503, 13, 'SESSION_CREATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-d955-751b-8a6e-666d25e85803', '01a2acec-d955-751b-8a6e-666d25e85803', NULL, NULL, NULL, '{}', '2026-12-25 11:18:53.015918+00'),
	(14, -1108199432771268744, 14, 'SESSION_CLOSED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-d955-751b-8a6e-666d25e85803', '01a2acec-d955-751b-8a6e-666d25e85803', NULL, NULL, NULL, '{}', '2026-12-25 11:18:53.022576+00'),
	(15, -8436177110345742572, 15, 'SESSION_CREATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-d964-76e7-8f16-30a23b5c1dcb', '01a2acec-d964-76e7-8f16-30a23b5c1dcb', 'f90bd0c3-f370-528e-bcdd-36cba1ea591b', NULL, NULL, '{}', '2026-12-25 11:18:53.036915+00'),
	(16, -2372601672513155177, 16, 'SESSION_CLOSED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-d964-76e7-8f16-30a23b5c1dcb', '01a2acec-d964-76e7-8f16-30a23b5c1dcb', 'f90bd0c3-f370-528e-bcdd-36cba1ea591b', NULL, NULL, '{}', '2026-12-25 11:18:53.044705+00'),
	(17, 4041602158000209177, 17, 'DATA_SOURCE_CHANGED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '07c35cec-10b5-4b60-9ee6-c5e278834046', NULL, NULL, NULL, '07c35cec-10b5-4b60-9ee6-c5e278834046', '{}', '2026-12-25 11:18:53.059876+00'),
	(18, -4771170148705108650, 18, 'DATA_SOURCE_CHANGED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '07c35cec-10b5-4b60-9ee6-c5e278834046', NULL, NULL, NULL, '07c35cec-10b5-4b60-9ee6-c5e278834046', '{}', '2026-12-25 11:18:53.072776+00'),
	(19, -8375096947098378682, 19, 'CONVERSATION_CREATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', NULL, NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{}', '2026-12-25 11:18:53.081093+00'),
	(20, 8746188157627077562, 20, 'CONVERSATION_UPDATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', NULL, NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{}', '2026-12-25 11:18:53.089115+00'),
	(21, 373347244987077515, 21, 'NODE_ADDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '37002c2b-d0ec-40dd-b896-1300ea5a1789', NULL, NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{}', '2026-12-25 11:18:53.104271+00'),
	(22, 7208317566109197368, 22, 'NODE_ADDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-d9b6-7183-aa6f-5545b0fac480', NULL, NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{}', '2026-12-25 11:18:53.113737+00'),
	(23, -4101463698446995839, 23, 'NODE_ADDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-d9c0-7cef-b291-7dae1a11c9aa', NULL, NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{}', '2026-12-25 11:18:53.129451+00'),
	(24, -4101463698446995839, 24, 'WORLD_LINE_SWITCHED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', NULL, NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{"leafId": "01a2acec-d9c0-7cef-b291-7dae1a11c9aa", "previousLeafId": "01a2acec-d9b6-7183-aa6f-5545b0fac480"}', '2026-12-25 11:18:53.129464+00'),
	(25, 1584884336414303962, 25, 'WORLD_LINE_SWITCHED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', NULL, NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{"leafId": "01a2acec-d9b6-7183-aa6f-5545b0fac480", "previousLeafId": "01a2acec-d9c0-7cef-b291-7dae1a11c9aa"}', '2026-12-25 11:18:53.140008+00'),
	(26, -6862441253045053434, 26, 'NODE_ADDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '62a8d883-90ca-4588-a7f4-1746d9d34e12', NULL, NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{}', '2026-12-25 11:18:53.152818+00'),
	(27, -6862441253045053434, 27, 'WORLD_LINE_SWITCHED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', NULL, NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{"leafId": "62a8d883-90ca-4588-a7f4-1746d9d34e12", "previousLeafId": "01a2acec-d9b6-7183-aa6f-5545b0fac480"}', '2026-12-25 11:18:53.152835+00'),
	(28, -6862441253045053434, 28, 'CONVERSATION_UPDATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', NULL, NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{}', '2026-12-25 11:18:53.15284+00'),
	(29, 4021380632076143421, 29, 'NODE_UPDATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '62a8d883-90ca-4588-a7f4-1746d9d34e12', NULL, NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{}', '2026-12-25 11:18:53.169963+00'),
	(30, 4760950913419700066, 30, 'NODE_ADDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'a444bb82-26d2-4279-bd9b-4ad3120ba82a', NULL, NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{}', '2026-12-25 11:18:53.18426+00'),
	(31, 6167711323176133658, 31, 'SESSION_CREATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '9a83625d-1897-4c36-8c93-8fca3b6f56b3', '9a83625d-1897-4c36-8c93-8fca3b6f56b3', NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{}', '2026-12-25 11:18:53.197085+00'),
	(32, -4541737928332710051, 32, 'THOUGHT_ADDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-da13-740a-ad8e-8a3ea2d366e3', '9a83625d-1897-4c36-8c93-8fca3b6f56b3', NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{}', '2026-12-25 11:18:53.203996+00'),
	(33, 9051324765671902886, 33, 'VERSION_ADDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '99f0ed32-88d5-4b92-8302-4047b932b151', NULL, NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{}', '2026-12-25 11:18:53.219565+00'),
	(34, 9051324765671902886, 34, 'NODE_UPDATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'a444bb82-26d2-4279-bd9b-4ad3120ba82a', NULL, NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{}', '2026-12-25 11:18:53.219596+00'),
	(35, -1210943427628029966, 35, 'VERSION_UPDATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '99f0ed32-88d5-4b92-8302-4047b932b151', NULL, NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{}', '2026-12-25 11:18:53.226622+00'),
	(36, -4694279617818047405, 36, 'NODE_UPDATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'a444bb82-26d2-4279-bd9b-4ad3120ba82a', NULL, NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{}', '2026-12-25 11:18:53.244018+00'),
	(37, -2916531872609129206, 37, 'CONVERSATION_UPDATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', NULL, NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{}', '2026-12-25 11:18:53.258728+00'),
	(38, 103604814150437142, 38, 'NODE_ADDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-da53-752e-a7d0-007014233e83', NULL, NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{}', '2026-12-25 11:18:53.27485+00'),
	(39, 4830492924114676899, 39, 'NODE_ADDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '6ad13e51-b4a9-4cab-a2b9-39ff3a780896', NULL, NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{}', '2026-12-25 11:18:53.292002+00'),
	(40, 4830492924114676899, 40, 'WORLD_LINE_SWITCHED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', NULL, NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{"leafId": "6ad13e51-b4a9-4cab-a2b9-39ff3a780896", "previousLeafId": "01a2acec-da53-752e-a7d0-007014233e83"}', '2026-12-25 11:18:53.293815+00'),
	(41, -2345879910957118800, 41, 'NODE_ADDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'ced21cbe-7de3-498b-adc4-431d1a672174', NULL, NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{}', '2026-12-25 11:18:53.312752+00'),
	(42, 3028606842633387082, 42, 'NODE_ADDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-da88-737f-b4a7-ec9d42704d17', NULL, NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{}', '2026-12-25 11:18:53.324289+00'),
	(43, -7941530465523186425, 43, 'NODE_UPDATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-da88-737f-b4a7-ec9d42704d17', NULL, NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{}', '2026-12-25 11:18:53.334528+00'),
	(44, 3881008432412865042, 44, 'NODE_ADDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-da98-7e31-b18f-31d33ee15d59', NULL, NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{}', '2026-12-25 11:18:53.343938+00'),
	(45, -2440801107421227605, 45, 'CONVERSATION_CREATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '39c87fca-1d80-412b-8457-2af92267ad3a', NULL, NULL, '39c87fca-1d80-412b-8457-2af92267ad3a', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{}', '2026-12-25 11:18:53.364012+00'),
	(46, 2244450082231500662, 46, 'CONVERSATION_CREATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-dabe-7305-84ed-cf6cecfe1ee7', NULL, NULL, '01a2acec-dabe-7305-84ed-cf6cecfe1ee7', '01a2acec-d8b6-7b81-9fef-8109edd95838', '{}', '2026-12-25 11:18:53.376557+00'),
	(47, -4253662786993104402, 47, 'CONVERSATION_CREATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-dac2-7230-924a-361033370415', NULL, NULL, '01a2acec-dac2-7230-924a-361033370415', '01a2acec-d8b6-7b81-9fef-8109edd95838', '{}', '2026-12-25 11:18:53.384597+00'),
	(48, -9187629350000842498, 48, 'NODE_ADDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-dacc-7d3c-a9df-f9888d61f6d9', NULL, NULL, '01a2acec-dac2-7230-924a-361033370415', '01a2acec-d8b6-7b81-9fef-8109edd95838', '{}', '2026-12-25 11:18:53.391497+00'),
	(49, -9187629350000842498, 49, 'CONVERSATION_UPDATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-dac2-7230-924a-361033370415', NULL, NULL, '01a2acec-dac2-7230-924a-361033370415', '01a2acec-d8b6-7b81-9fef-8109edd95838', '{}', '2026-12-25 11:18:53.391509+00'),
	(50, -9091482812362699380, 50, 'CONVERSATION_UPDATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-dac2-7230-924a-361033370415', NULL, NULL, '01a2acec-dac2-7230-924a-361033370415', '01a2acec-d8b6-7b81-9fef-8109edd95838', '{}', '2026-12-25 11:18:53.396915+00'),
	(51, -4548693248096294129, 51, 'CONVERSATION_CREATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-dad8-760f-baf2-70db67d85773', NULL, NULL, '01a2acec-dad8-760f-baf2-70db67d85773', '01a2acec-d8b6-7b81-9fef-8109edd95838', '{}', '2026-12-25 11:18:53.406235+00'),
	(56, -1899970245359462024, 56, 'VERSION_UPDATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '4237c211-aecf-468d-b22c-cfd695a47e93', NULL, NULL, '01a2acec-dad8-760f-baf2-70db67d85773', '01a2acec-d8b6-7b81-9fef-8109edd95838', '{}', '2026-12-25 11:18:53.462855+00'),
	(57, -3766214451602761765, 57, 'VERSION_UPDATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '4237c211-aecf-468d-b22c-cfd695a47e93', NULL, NULL, '01a2acec-dad8-760f-baf2-70db67d85773', '01a2acec-d8b6-7b81-9fef-8109edd95838', '{}', '2026-12-25 11:18:53.479969+00'),
	(58, -1189184071596742402, 58, 'NODE_ADDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'f05fd73f-e003-4998-b460-c3390da68c06', NULL, NULL, '01a2acec-dad8-760f-baf2-70db67d85773', '01a2acec-d8b6-7b81-9fef-8109edd95838', '{}', '2026-12-25 11:18:53.537035+00'),
	(61, 3459024782889596287, 61, 'CHUNK_APPENDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-db8d-7696-8db4-b590610d81ab', NULL, NULL, '01a2acec-dad8-760f-baf2-70db67d85773', '01a2acec-d8b6-7b81-9fef-8109edd95838', '{}', '2026-12-25 11:18:53.582531+00'),
	(63, -7593979133773190948, 63, 'VERSION_UPDATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '8a964b53-b7dd-4028-b301-632840a4bf64', NULL, NULL, '01a2acec-dad8-760f-baf2-70db67d85773', '01a2acec-d8b6-7b81-9fef-8109edd95838', '{}', '2026-12-25 11:18:53.597768+00'),
	(64, 474584231177872799, 64, 'NODE_ADDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '8d7dbf2b-e955-4402-a09a-cd636fdbdb7b', NULL, NULL, '01a2acec-dad8-760f-baf2-70db67d85773', '01a2acec-d8b6-7b81-9fef-8109edd95838', '{}', '2026-12-25 11:18:53.60896+00'),
	(67, -5259273507900637481, 67, 'CHUNK_APPENDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-dbd5-74e3-8a57-e8668d7d8067', NULL, NULL, '01a2acec-dad8-760f-baf2-70db67d85773', '01a2acec-d8b6-7b81-9fef-8109edd95838', '{}', '2026-12-25 11:18:53.654444+00'),
	(68, 6360034203210511855, 68, 'VERSION_UPDATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '450d7597-16a5-421f-b260-df67429d1977', NULL, NULL, '01a2acec-dad8-760f-baf2-70db67d85773', '01a2acec-d8b6-7b81-9fef-8109edd95838', '{}', '2026-12-25 11:18:53.66742+00'),
	(71, 1525486597273986507, 71, 'SESSION_DELETED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '96ea2635-9d16-4810-8553-f957632b5935', '96ea2635-9d16-4810-8553-f957632b5935', NULL, NULL, NULL, '{}', '2026-12-25 11:18:53.697309+00'),
	(73, -1067448634345288791, 73, 'CONVERSATION_DELETED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'd366a10d-97a2-49e6-b5a5-7228b0effb21', NULL, NULL, 'd366a10d-97a2-49e6-b5a5-7228b0effb21', '01a2acec-d8b6-7b81-9fef-8109edd95838', '{}', '2026-12-25 11:18:53.717066+00'),
	(74, 7338304846678690796, 74, 'DATA_SOURCE_CHANGED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '1b0e1e4f-cfda-4f5e-b241-27098c2593c5', NULL, NULL, NULL, '1b0e1e4f-cfda-4f5e-b241-27098c2593c5', '{}', '2026-12-25 11:18:53.740394+00'),
	(76, 5529995834033560672, 76, 'NODE_ADDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '4e370198-eae6-4225-af45-f6fbc86c31cc', NULL, NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{}', '2026-12-25 11:18:53.775243+00'),
	(77, -7447782108840002541, 77, 'NODES_DELETED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', NULL, NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{"nodeIds": ["4e370198-eae6-4225-af45-f6fbc86c31cc"]}', '2026-12-25 11:18:53.803951+00'),
	(78, -7447782108840002541, 78, 'WORLD_LINE_SWITCHED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', NULL, NULL, 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', '{"leafId": "01a2acec-da98-7e31-b18f-31d33ee15d59", "previousLeafId": "4e370198-eae6-4225-af45-f6fbc86c31cc"}', '2026-12-25 11:18:53.803978+00'),
	(52, -7981361395383104694, 52, 'NODE_ADDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '5dffa512-6c7b-4634-b04b-b04757f0f3e1', NULL, NULL, '01a2acec-dad8-760f-baf2-70db67d85773', '01a2acec-d8b6-7b81-9fef-8109edd95838', '{}', '2026-12-25 11:18:53.425338+00'),
	(53, 405878615890099066, 53, 'CHUNK_APPENDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-daf4-7a5a-b6d4-f5d3db79ef43', NULL, NULL, '01a2acec-dad8-760f-baf2-70db67d85773', '01a2acec-d8b6-7b81-9fef-8109edd95838', '{}', '2026-12-25 11:18:53.431445+00'),
	(54, 7788120933783292947, 54, 'CHUNK_APPENDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-daff-7f25-ac18-2fae83fe4823', NULL, NULL, '01a2acec-dad8-760f-baf2-70db67d85773', '01a2acec-d8b6-7b81-9fef-8109edd95838', '{}', '2026-12-25 11:18:53.44096+00'),
	(55, -3229167888429244783, 55, 'CHUNK_APPENDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-db06-7e5d-86d4-d009c139f137', NULL, NULL, '01a2acec-dad8-760f-baf2-70db67d85773', '01a2acec-d8b6-7b81-9fef-8109edd95838', '{}', '2026-12-25 11:18:53.451719+00'),
	(59, 5696782052968531244, 59, 'CHUNK_APPENDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-db71-72d9-8675-7e0f53ed648d', NULL, NULL, '01a2acec-dad8-760f-baf2-70db67d85773', '01a2acec-d8b6-7b81-9fef-8109edd95838', '{}', '2026-12-25 11:18:53.556319+00'),
	(60, 4643104911058882048, 60, 'CHUNK_APPENDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-db81-7b46-87fd-efe1e857077f', NULL, NULL, '01a2acec-dad8-760f-baf2-70db67d85773', '01a2acec-d8b6-7b81-9fef-8109edd95838', '{}', '2026-12-25 11:18:53.571719+00'),
	(62, -3905890955878551191, 62, 'VERSION_UPDATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '8a964b53-b7dd-4028-b301-632840a4bf64', NULL, NULL, '01a2acec-dad8-760f-baf2-70db67d85773', '01a2acec-d8b6-7b81-9fef-8109edd95838', '{}', '2026-12-25 11:18:53.588429+00'),
	(65, -8930009259714605875, 65, 'CHUNK_APPENDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-dbb3-75b0-b393-c5a8abe9364b', NULL, NULL, '01a2acec-dad8-760f-baf2-70db67d85773', '01a2acec-d8b6-7b81-9fef-8109edd95838', '{}', '2026-12-25 11:18:53.624066+00'),
	(66, 3480798770911158319, 66, 'CHUNK_APPENDED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-dbc6-78e3-b81c-54410328b690', NULL, NULL, '01a2acec-dad8-760f-baf2-70db67d85773', '01a2acec-d8b6-7b81-9fef-8109edd95838', '{}', '2026-12-25 11:18:53.6403+00'),
	(69, -7123743465388102913, 69, 'VERSION_UPDATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '450d7597-16a5-421f-b260-df67429d1977', NULL, NULL, '01a2acec-dad8-760f-baf2-70db67d85773', '01a2acec-d8b6-7b81-9fef-8109edd95838', '{}', '2026-12-25 11:18:53.680169+00'),
	(70, -3428703132851635391, 70, 'SESSION_CREATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '96ea2635-9d16-4810-8553-f957632b5935', '96ea2635-9d16-4810-8553-f957632b5935', NULL, NULL, NULL, '{}', '2026-12-25 11:18:53.688579+00'),
	(72, 9070705158923684443, 72, 'CONVERSATION_CREATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'd366a10d-97a2-49e6-b5a5-7228b0effb21', NULL, NULL, 'd366a10d-97a2-49e6-b5a5-7228b0effb21', '01a2acec-d8b6-7b81-9fef-8109edd95838', '{}', '2026-12-25 11:18:53.705842+00'),
	(75, 7883375606966532888, 75, 'DATA_SOURCE_CHANGED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '1b0e1e4f-cfda-4f5e-b241-27098c2593c5', NULL, NULL, NULL, '1b0e1e4f-cfda-4f5e-b241-27098c2593c5', '{}', '2026-12-25 11:18:53.754836+00'),
	(79, -5250571873593335797, 79, 'SESSION_CREATED', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-dc72-7217-939f-1ad2be37933f', '01a2acec-dc72-7217-939f-1ad2be37933f', NULL, NULL, NULL, '{}', '2026-12-25 11:18:53.812331+00');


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
	('01a2acec-d8ee-7205-bdb2-31a8367b0b5e', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2acec-d8e9-753e-987d-a1da65a32df8', '01a2acec-d8ee-71fb-a8fb-e441c17bc799', 1, true, 1, 'COMPLETE', NULL, NULL, 'Kept apart', NULL, NULL, NULL, '{}', '2026-12-25 11:18:52.913676+00', NULL, 0, 0, 1, 'text', 210, NULL, 0, NULL),
	('01a2acec-d9a4-7626-86b0-e558ce4461c8', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '37002c2b-d0ec-40dd-b896-1300ea5a1789', 1, true, 1, 'COMPLETE', NULL, NULL, 'Be brief.', NULL, NULL, NULL, '{}', '2026-12-25 11:18:53.09439+00', '\x86743db2cca4285a9b0b843ad7ad2f94', 0, 0, 1, 'text', 209, NULL, 0, NULL),
	('01a2acec-d9b6-718f-bcc7-cdca18806949', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '01a2acec-d9b6-7183-aa6f-5545b0fac480', 1, true, 1, 'COMPLETE', NULL, NULL, 'When is low tide?', NULL, NULL, NULL, '{}', '2026-12-25 11:18:53.11162+00', NULL, 0, 0, 1, 'text', 217, NULL, 0, NULL),
	('01a2acec-d9c0-7cfa-a0c8-97971e27ff2a', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '01a2acec-d9c0-7cef-b291-7dae1a11c9aa', 1, true, 1, 'COMPLETE', NULL, NULL, 'When is slack water?', NULL, NULL, NULL, '{}', '2026-12-25 11:18:53.127772+00', NULL, 0, 0, 1, 'text', 220, NULL, 0, NULL),
	('01a2acec-d9da-7346-8b15-b139efdff8a3', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '62a8d883-90ca-4588-a7f4-1746d9d34e12', 1, true, 1, 'COMPLETE', NULL, NULL, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', NULL, NULL, NULL, '{}', '2026-12-25 11:18:53.148965+00', '\x3244f68a32d51f1277f98084803ddfc2', 0, 0, 1, 'text', 304, NULL, 0, NULL),
	('99f0ed32-88d5-4b92-8302-4047b932b151', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', 'a444bb82-26d2-4279-bd9b-4ad3120ba82a', 2, false, 3, 'COMPLETE', NULL, NULL, 'At one o''clock.', NULL, NULL, NULL, '{"edited": true}', '2026-12-25 11:18:53.214874+00', '\x62a01d04bc9b69dcbe883fbd252f21fe', 0, 0, 1, 'text', 215, NULL, 0, NULL),
	('bc6e73c0-4c4a-45b1-88d9-2a7d01fcbb18', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', 'a444bb82-26d2-4279-bd9b-4ad3120ba82a', 1, true, 3, 'COMPLETE', NULL, 'navigator', NULL, '[{"kind": "reasoning", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"signature": "c2lnbmVk"}}, {"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "run_query", "input": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "callId": "succeeded", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED", "metadata": {"ms": 12}}, {"kind": "toolCall", "name": "run_query", "error": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "callId": "failed", "status": "FAILED"}, {"kind": "toolCall", "name": "notify", "step": 2, "callId": "empty", "status": "SUCCEEDED"}, {"kind": "toolCall", "name": "ask_user", "step": 2, "input": "Go on?", "callId": "pending", "status": "PENDING"}, {"url": "data:text/csv,hour%2Cheight", "kind": "attachment", "filename": "tides.csv", "metadata": {"rows": 0}, "mediaType": "text/csv"}, {"data": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "kind": "data", "type": "chart", "metadata": {"width": 2}}]', 120, 45, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 11:18:53.176351+00', '\xd236e97b4f52f1ffa55fcfd79fbe43ea', 0, 0, 8, 'data', 3470, NULL, 0, NULL),
	('01a2acec-da53-753c-8662-24805b05df6a', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '01a2acec-da53-752e-a7d0-007014233e83', 1, true, 1, 'COMPLETE', NULL, NULL, 'A branch that is left', NULL, NULL, NULL, '{}', '2026-12-25 11:18:53.270131+00', NULL, 0, 0, 1, 'text', 221, NULL, 0, NULL),
	('01a2acec-da5f-7d88-a451-1591b5ea13b1', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '6ad13e51-b4a9-4cab-a2b9-39ff3a780896', 1, true, 1, 'COMPLETE', NULL, NULL, 'Thanks', NULL, NULL, NULL, '{}', '2026-12-25 11:18:53.287085+00', '\x1c914ba74d5e2bc5e00414185cb807d4', 0, 0, 1, 'text', 206, NULL, 0, NULL),
	('01a2acec-da88-738b-a0cb-cbcc179a92ed', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '01a2acec-da88-737f-b4a7-ec9d42704d17', 1, true, 1, 'COMPLETE', NULL, NULL, 'Off the record', NULL, NULL, NULL, '{}', '2026-12-25 11:18:53.321392+00', NULL, 0, 0, 1, 'text', 214, NULL, 0, NULL),
	('01a2acec-da98-7e3b-841a-6aea2594e02d', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '01a2acec-da98-7e31-b18f-31d33ee15d59', 1, true, 1, 'COMPLETE', NULL, NULL, 'And tomorrow?', NULL, NULL, NULL, '{}', '2026-12-25 11:18:53.341273+00', NULL, 0, 0, 1, 'text', 213, NULL, 0, NULL),
	('01a2acec-daae-73c9-98e0-b5684f441923', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '39c87fca-1d80-412b-8457-2af92267ad3a', '01a2acec-daac-73c8-8d70-d336e769e95f', 1, true, 1, 'COMPLETE', NULL, NULL, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', NULL, NULL, NULL, '{}', '2026-12-25 11:18:53.148965+00', NULL, 0, 0, 0, '', 0, NULL, 0, NULL),
	('01a2acec-daae-73cc-91ca-22ae8833f2e6', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '39c87fca-1d80-412b-8457-2af92267ad3a', '01a2acec-daac-73ca-8753-165a7bd8e3d2', 1, true, 1, 'COMPLETE', NULL, 'navigator', NULL, '[{"kind": "reasoning", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"signature": "c2lnbmVk"}}, {"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "run_query", "input": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "callId": "succeeded", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED", "metadata": {"ms": 12}}, {"kind": "toolCall", "name": "run_query", "error": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "callId": "failed", "status": "FAILED"}, {"kind": "toolCall", "name": "notify", "step": 2, "callId": "empty", "status": "SUCCEEDED"}, {"kind": "toolCall", "name": "ask_user", "step": 2, "input": "Go on?", "callId": "pending", "status": "PENDING"}, {"url": "data:text/csv,hour%2Cheight", "kind": "attachment", "filename": "tides.csv", "metadata": {"rows": 0}, "mediaType": "text/csv"}, {"data": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "kind": "data", "type": "chart", "metadata": {"width": 2}}]', 120, 45, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 11:18:53.176351+00', NULL, 0, 0, 0, '', 0, NULL, 0, NULL),
	('01a2acec-daae-73cd-b952-c15e28f70837', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '39c87fca-1d80-412b-8457-2af92267ad3a', '01a2acec-daac-73ca-8753-165a7bd8e3d2', 2, false, 1, 'COMPLETE', NULL, NULL, 'At one o''clock.', NULL, NULL, NULL, '{"edited": true}', '2026-12-25 11:18:53.214874+00', NULL, 0, 0, 0, '', 0, NULL, 0, NULL),
	('01a2acec-dacc-7d47-8ffc-9deb0a3a6a31', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-dac2-7230-924a-361033370415', '01a2acec-dacc-7d3c-a9df-f9888d61f6d9', 1, true, 1, 'COMPLETE', NULL, NULL, 'A title is made from this', NULL, NULL, NULL, '{}', '2026-12-25 11:18:53.39044+00', NULL, 0, 0, 1, 'text', 225, NULL, 0, NULL),
	('8a964b53-b7dd-4028-b301-632840a4bf64', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-dad8-760f-baf2-70db67d85773', 'f05fd73f-e003-4998-b460-c3390da68c06', 1, true, 6, 'CANCELLED', NULL, NULL, NULL, '[{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا éNUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED"}]', NULL, NULL, '{}', '2026-12-25 11:18:53.515057+00', '\xbb5db164c056f23dbc9f116620cab3b8', 3, 3, 2, 'toolCall', 1325, NULL, 0, NULL),
	('450d7597-16a5-421f-b260-df67429d1977', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-dad8-760f-baf2-70db67d85773', '8d7dbf2b-e955-4402-a09a-cd636fdbdb7b', 1, true, 6, 'FAILED', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', NULL, NULL, '[{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا éNUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED"}]', NULL, NULL, '{}', '2026-12-25 11:18:53.602793+00', '\xedec8cc5d83aab746e11e5d72b14ebeb', 3, 3, 2, 'toolCall', 1325, NULL, 0, NULL),
	('4237c211-aecf-468d-b22c-cfd695a47e93', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '01a2acec-dad8-760f-baf2-70db67d85773', '5dffa512-6c7b-4634-b04b-b04757f0f3e1', 1, true, 6, 'COMPLETE', NULL, NULL, NULL, '[{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا éNUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}, {"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "output": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}, "status": "SUCCEEDED"}]', NULL, NULL, '{}', '2026-12-25 11:18:53.415876+00', '\xb19b51cf8bb2e01e41012c10c8512bc2', 3, 3, 2, 'toolCall', 1325, NULL, 0, NULL);


--
-- Data for Name: reply_requests; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: schema_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.schema_migrations (version, name, applied_at) VALUES
	(1, '0001_conversations.sql', '2026-12-25 11:18:52.262686+00'),
	(2, '0002_thinking.sql', '2026-12-25 11:18:52.262686+00'),
	(3, '0003_object_ids.sql', '2026-12-25 11:18:52.262686+00'),
	(4, '0004_events.sql', '2026-12-25 11:18:52.262686+00'),
	(5, '0005_background_work.sql', '2026-12-25 11:18:52.262686+00'),
	(6, '0006_streaming.sql', '2026-12-25 11:18:52.262686+00'),
	(7, '0007_mcp.sql', '2026-12-25 11:18:52.262686+00'),
	(8, '0008_webhooks.sql', '2026-12-25 11:18:52.262686+00'),
	(9, '0009_search.sql', '2026-12-25 11:18:52.262686+00'),
	(10, '0010_imports.sql', '2026-12-25 11:18:52.262686+00'),
	(11, '0011_add_thoughts.sql', '2026-12-25 11:18:52.262686+00'),
	(12, '0012_branch_index.sql', '2026-12-25 11:18:52.262686+00');


--
-- Data for Name: search_documents; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.search_documents (root_id, node_id, id, user_id, created_at, digest, bytes, positioned, kind, terms) VALUES
	('01a2acec-d8e9-753e-987d-a1da65a32df8', '01a2acec-d8e9-753e-987d-a1da65a32df8', '01a2acec-d8e9-753e-987d-a1da65a32df8', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '2026-12-25 11:18:52.907189+00', -3650847280356285465, 10, true, 'title', '''10000000001.@AaKs7NjFdluzMO7juRpi4A'' ''10000000001.@AaKs7NjpdT6YfaHaZaMt-A'' ''10000000001.apart'':2 ''10000000001.kept'':1'),
	('01a2acec-d8e9-753e-987d-a1da65a32df8', '01a2acec-d8ee-71fb-a8fb-e441c17bc799', '01a2acec-d8ee-7205-bdb2-31a8367b0b5e', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '2026-12-25 11:18:52.913676+00', -3650847280356285465, 10, true, 'version', '''2.@AaKs7NjFdluzMO7juRpi4A'' ''2.@AaKs7NjpdT6YfaHaZaMt-A'' ''2.apart'':2 ''2.kept'':1'),
	('01a2acec-d8d0-72f6-ac7e-650c335987b9', '01a2acec-d8d0-72f6-ac7e-650c335987b9', '01a2acec-d8d0-72f6-ac7e-650c335987b9', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '2026-12-25 11:18:52.880408+00', -3750763034362895579, 0, false, 'session', ''),
	('8706b7fa-08e3-4431-9348-69751da9e201', '8706b7fa-08e3-4431-9348-69751da9e201', '8706b7fa-08e3-4431-9348-69751da9e201', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:52.923156+00', -373972125987507099, 210, true, 'session', '''3.+1+🧵'' ''3.+e+nul'' ''3.+nul+its'' ''3.1'':9,24 ''3.back'':7,22 ''3.double'':6,21 ''3.e'':15,30 ''3.escape'':3,18 ''3.its'':2,17 ''3.nul'':1,16 ''3.single'':5,20 ''3.slash'':8,23 ''3.u0000'':4,19 ''3.مرحبا'':14,29 ''3.日本'':11,26 ''3.本語'':12,27 ''3.語'':13,28 ''3.🧵'':10,25'),
	('01a2acec-d8d0-72f6-ac7e-650c335987b9', '01a2acec-d8d0-72f6-ac7e-650c335987b9', '01a2acec-d8d5-71ea-86a8-fe4f038d0201', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '2026-12-25 11:18:52.89187+00', -3650847280356285465, 10, true, 'thought', '''2.apart'':2 ''2.kept'':1'),
	('8706b7fa-08e3-4431-9348-69751da9e201', '8706b7fa-08e3-4431-9348-69751da9e201', '2df8b527-5a0f-4df0-b436-1846552f2c9a', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:52.938393+00', -5369619887040899673, 104, true, 'thought', '''3.+1+🧵'' ''3.+nul+its'' ''3.1'':9 ''3.back'':7 ''3.double'':6 ''3.e'':15 ''3.escape'':3 ''3.its'':2 ''3.nul'':1 ''3.single'':5 ''3.slash'':8 ''3.u0000'':4 ''3.مرحبا'':14 ''3.日本'':11 ''3.本語'':12 ''3.語'':13 ''3.🧵'':10'),
	('8706b7fa-08e3-4431-9348-69751da9e201', '8706b7fa-08e3-4431-9348-69751da9e201', '01a2acec-d917-75e3-a3c4-f15f6cb8907c', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:52.95832+00', -2516597158232132858, 21, true, 'thought', '''3.+at+noon'' ''3.+high+tide'' ''3.+is+at'' ''3.+tide+is'' ''3.at'':4 ''3.high'':1 ''3.is'':3 ''3.noon'':5 ''3.tide'':2'),
	('8706b7fa-08e3-4431-9348-69751da9e201', '8706b7fa-08e3-4431-9348-69751da9e201', '5ab872f7-cc91-453f-9c26-bf1a5ba7ffda', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:52.963169+00', 5090502818250211463, 11, true, 'thought', '''3.+at+one'' ''3.+no+at'' ''3.at'':2 ''3.no'':1 ''3.one'':3'),
	('ab2f11ce-ab50-4e25-bf47-7eb7b9834b1b', 'ab2f11ce-ab50-4e25-bf47-7eb7b9834b1b', 'ab2f11ce-ab50-4e25-bf47-7eb7b9834b1b', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:52.969912+00', -5369619887040899673, 104, true, 'session', '''3.+1+🧵'' ''3.+nul+its'' ''3.1'':9 ''3.back'':7 ''3.double'':6 ''3.e'':15 ''3.escape'':3 ''3.its'':2 ''3.nul'':1 ''3.single'':5 ''3.slash'':8 ''3.u0000'':4 ''3.مرحبا'':14 ''3.日本'':11 ''3.本語'':12 ''3.語'':13 ''3.🧵'':10'),
	('01a2acec-d955-751b-8a6e-666d25e85803', '01a2acec-d955-751b-8a6e-666d25e85803', '01a2acec-d955-751b-8a6e-666d25e85803', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:53.015163+00', -3750763034362895579, 0, false, 'session', ''),
	('ab2f11ce-ab50-4e25-bf47-7eb7b9834b1b', 'ab2f11ce-ab50-4e25-bf47-7eb7b9834b1b', 'e818854f-be59-4a0b-9ee9-b25970945e0a', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:52.989511+00', 9036805524980843846, 37, true, 'thought', '''3.after'':2 ''3.closed'':6 ''3.has'':5 ''3.its'':3 ''3.retried'':1 ''3.session'':4'),
	('01a2acec-d964-76e7-8f16-30a23b5c1dcb', '01a2acec-d964-76e7-8f16-30a23b5c1dcb', '01a2acec-d964-76e7-8f16-30a23b5c1dcb', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:53.028653+00', -3665390177264189755, 11, true, 'session', '''3.all'':1 ''3.charted'':2'),
	('e30ef766-f757-4e58-95a4-8a42c76fe1e8', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:53.076212+00', -5369619887040899673, 104, true, 'title', '''10000000004.+1+🧵'' ''10000000004.+nul+its'' ''10000000004.1'':9 ''10000000004.@4w73ZvdXTliVpIpCx2_h6A'' ''10000000004.@B8Nc7BC1S2Ce5sXieINARg'' ''10000000004.back'':7 ''10000000004.double'':6 ''10000000004.e'':15 ''10000000004.escape'':3 ''10000000004.its'':2 ''10000000004.nul'':1 ''10000000004.single'':5 ''10000000004.slash'':8 ''10000000004.u0000'':4 ''10000000004.مرحبا'':14 ''10000000004.日本'':11 ''10000000004.本語'':12 ''10000000004.語'':13 ''10000000004.🧵'':10'),
	('e30ef766-f757-4e58-95a4-8a42c76fe1e8', '37002c2b-d0ec-40dd-b896-1300ea5a1789', '01a2acec-d9a4-7626-86b0-e558ce4461c8', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:53.09439+00', -9069813223695384782, 9, true, 'version', '''3.@4w73ZvdXTliVpIpCx2_h6A'' ''3.@B8Nc7BC1S2Ce5sXieINARg'' ''3.be'':1 ''3.brief'':2'),
	('e30ef766-f757-4e58-95a4-8a42c76fe1e8', '01a2acec-d9b6-7183-aa6f-5545b0fac480', '01a2acec-d9b6-718f-bcc7-cdca18806949', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:53.11162+00', -8630730551882475752, 17, true, 'version', '''3.+is+low'' ''3.+low+tide'' ''3.+when+is'' ''3.@4w73ZvdXTliVpIpCx2_h6A'' ''3.@B8Nc7BC1S2Ce5sXieINARg'' ''3.is'':2 ''3.low'':3 ''3.tide'':4 ''3.when'':1'),
	('e30ef766-f757-4e58-95a4-8a42c76fe1e8', '01a2acec-d9c0-7cef-b291-7dae1a11c9aa', '01a2acec-d9c0-7cfa-a0c8-97971e27ff2a', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:53.127772+00', -7473235786009226987, 20, true, 'version', '''3.+when+is'' ''3.@4w73ZvdXTliVpIpCx2_h6A'' ''3.@B8Nc7BC1S2Ce5sXieINARg'' ''3.is'':2 ''3.slack'':3 ''3.water'':4 ''3.when'':1'),
	('e30ef766-f757-4e58-95a4-8a42c76fe1e8', '62a8d883-90ca-4588-a7f4-1746d9d34e12', '01a2acec-d9da-7346-8b15-b139efdff8a3', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:53.148965+00', -5369619887040899673, 104, true, 'version', '''3.+1+🧵'' ''3.+nul+its'' ''3.1'':9 ''3.@4w73ZvdXTliVpIpCx2_h6A'' ''3.@B8Nc7BC1S2Ce5sXieINARg'' ''3.back'':7 ''3.double'':6 ''3.e'':15 ''3.escape'':3 ''3.its'':2 ''3.nul'':1 ''3.single'':5 ''3.slash'':8 ''3.u0000'':4 ''3.مرحبا'':14 ''3.日本'':11 ''3.本語'':12 ''3.語'':13 ''3.🧵'':10'),
	('e30ef766-f757-4e58-95a4-8a42c76fe1e8', 'a444bb82-26d2-4279-bd9b-4ad3120ba82a', '99f0ed32-88d5-4b92-8302-4047b932b151', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:53.214874+00', 8081737024215051478, 15, true, 'version', '''3.+at+one'' ''3.+one+o'' ''3.@4w73ZvdXTliVpIpCx2_h6A'' ''3.@B8Nc7BC1S2Ce5sXieINARg'' ''3.at'':1 ''3.clock'':4 ''3.o'':3 ''3.one'':2'),
	('e30ef766-f757-4e58-95a4-8a42c76fe1e8', 'a444bb82-26d2-4279-bd9b-4ad3120ba82a', 'bc6e73c0-4c4a-45b1-88d9-2a7d01fcbb18', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:53.176351+00', -2714250892658543168, 261, true, 'version', '''3.+1+🧵'' ''3.+ask+user'' ''3.+e+nul'' ''3.+e+run'' ''3.+nul+its'' ''3.1'':9,24 ''3.@4w73ZvdXTliVpIpCx2_h6A'' ''3.@B8Nc7BC1S2Ce5sXieINARg'' ''3.ask'':36 ''3.back'':7,22 ''3.csv'':39 ''3.double'':6,21 ''3.e'':15,30 ''3.escape'':3,18 ''3.its'':2,17 ''3.notify'':35 ''3.nul'':1,16 ''3.query'':32,34 ''3.run'':31,33 ''3.single'':5,20 ''3.slash'':8,23 ''3.tides'':38 ''3.u0000'':4,19 ''3.user'':37 ''3.مرحبا'':14,29 ''3.日本'':11,26 ''3.本語'':12,27 ''3.語'':13,28 ''3.🧵'':10,25'),
	('9a83625d-1897-4c36-8c93-8fca3b6f56b3', '9a83625d-1897-4c36-8c93-8fca3b6f56b3', '9a83625d-1897-4c36-8c93-8fca3b6f56b3', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:53.193532+00', -3750763034362895579, 0, false, 'session', '''3.@4w73ZvdXTliVpIpCx2_h6A'' ''3.@B8Nc7BC1S2Ce5sXieINARg'''),
	('9a83625d-1897-4c36-8c93-8fca3b6f56b3', '9a83625d-1897-4c36-8c93-8fca3b6f56b3', '01a2acec-da13-740a-ad8e-8a3ea2d366e3', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:53.203996+00', -3203887878640430469, 25, true, 'thought', '''3.+at+the'' ''3.+look+at'' ''3.@4w73ZvdXTliVpIpCx2_h6A'' ''3.@B8Nc7BC1S2Ce5sXieINARg'' ''3.at'':2 ''3.first'':5 ''3.look'':1 ''3.tables'':4 ''3.the'':3'),
	('e30ef766-f757-4e58-95a4-8a42c76fe1e8', '01a2acec-da53-752e-a7d0-007014233e83', '01a2acec-da53-753c-8662-24805b05df6a', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:53.270131+00', -978124343919859652, 21, true, 'version', '''3.+is+left'' ''3.+that+is'' ''3.@4w73ZvdXTliVpIpCx2_h6A'' ''3.@B8Nc7BC1S2Ce5sXieINARg'' ''3.a'':1 ''3.branch'':2 ''3.is'':4 ''3.left'':5 ''3.that'':3'),
	('39c87fca-1d80-412b-8457-2af92267ad3a', '39c87fca-1d80-412b-8457-2af92267ad3a', '39c87fca-1d80-412b-8457-2af92267ad3a', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:53.35644+00', 8866852289868071760, 6, true, 'title', '''10000000004.+a+fork'' ''10000000004.@B8Nc7BC1S2Ce5sXieINARg'' ''10000000004.@Och_yh2AQSuEVyr5ImetOg'' ''10000000004.a'':1 ''10000000004.fork'':2'),
	('01a2acec-dabe-7305-84ed-cf6cecfe1ee7', '01a2acec-dabe-7305-84ed-cf6cecfe1ee7', '01a2acec-dabe-7305-84ed-cf6cecfe1ee7', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:53.375906+00', 25005454803819548, 16, true, 'title', '''10000000004.@AaKs7Ni2e4Gf74EJ7dlYOA'' ''10000000004.@AaKs7Nq-cwWE7c9s7P4e5w'' ''10000000004.conversation'':2 ''10000000004.new'':1'),
	('01a2acec-dac2-7230-924a-361033370415', '01a2acec-dac2-7230-924a-361033370415', '01a2acec-dac2-7230-924a-361033370415', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:53.383484+00', -4151478084899973813, 25, true, 'title', '''10000000004.+from+this'' ''10000000004.+is+made'' ''10000000004.+made+from'' ''10000000004.@AaKs7Ni2e4Gf74EJ7dlYOA'' ''10000000004.@AaKs7NrCcjCSSjYQMzcEFQ'' ''10000000004.a'':1 ''10000000004.from'':5 ''10000000004.is'':3 ''10000000004.made'':4 ''10000000004.this'':6 ''10000000004.title'':2'),
	('01a2acec-dad8-760f-baf2-70db67d85773', '01a2acec-dad8-760f-baf2-70db67d85773', '01a2acec-dad8-760f-baf2-70db67d85773', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:53.40561+00', 25005454803819548, 16, true, 'title', '''10000000004.@AaKs7Ni2e4Gf74EJ7dlYOA'' ''10000000004.@AaKs7NrYdg-68nDbZ9hXcw'' ''10000000004.conversation'':2 ''10000000004.new'':1'),
	('e30ef766-f757-4e58-95a4-8a42c76fe1e8', '6ad13e51-b4a9-4cab-a2b9-39ff3a780896', '01a2acec-da5f-7d88-a451-1591b5ea13b1', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:53.287085+00', -7619587771826074288, 6, true, 'version', '''3.@4w73ZvdXTliVpIpCx2_h6A'' ''3.@B8Nc7BC1S2Ce5sXieINARg'' ''3.thanks'':1'),
	('e30ef766-f757-4e58-95a4-8a42c76fe1e8', '01a2acec-da88-737f-b4a7-ec9d42704d17', '01a2acec-da88-738b-a0cb-cbcc179a92ed', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:53.321392+00', -421007467969207754, 14, true, 'version', '''3.+off+the'' ''3.@4w73ZvdXTliVpIpCx2_h6A'' ''3.@B8Nc7BC1S2Ce5sXieINARg'' ''3.off'':1 ''3.record'':3 ''3.the'':2'),
	('e30ef766-f757-4e58-95a4-8a42c76fe1e8', '01a2acec-da98-7e31-b18f-31d33ee15d59', '01a2acec-da98-7e3b-841a-6aea2594e02d', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:53.341273+00', -3117540043471046494, 13, true, 'version', '''3.@4w73ZvdXTliVpIpCx2_h6A'' ''3.@B8Nc7BC1S2Ce5sXieINARg'' ''3.and'':1 ''3.tomorrow'':2'),
	('01a2acec-dac2-7230-924a-361033370415', '01a2acec-dacc-7d3c-a9df-f9888d61f6d9', '01a2acec-dacc-7d47-8ffc-9deb0a3a6a31', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:53.39044+00', -4151478084899973813, 25, true, 'version', '''3.+from+this'' ''3.+is+made'' ''3.+made+from'' ''3.@AaKs7Ni2e4Gf74EJ7dlYOA'' ''3.@AaKs7NrCcjCSSjYQMzcEFQ'' ''3.a'':1 ''3.from'':5 ''3.is'':3 ''3.made'':4 ''3.this'':6 ''3.title'':2'),
	('39c87fca-1d80-412b-8457-2af92267ad3a', '01a2acec-daac-73c8-8d70-d336e769e95f', '01a2acec-daae-73c9-98e0-b5684f441923', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:53.148965+00', -5369619887040899673, 104, true, 'version', '''3.+1+🧵'' ''3.+nul+its'' ''3.1'':9 ''3.@B8Nc7BC1S2Ce5sXieINARg'' ''3.@Och_yh2AQSuEVyr5ImetOg'' ''3.back'':7 ''3.double'':6 ''3.e'':15 ''3.escape'':3 ''3.its'':2 ''3.nul'':1 ''3.single'':5 ''3.slash'':8 ''3.u0000'':4 ''3.مرحبا'':14 ''3.日本'':11 ''3.本語'':12 ''3.語'':13 ''3.🧵'':10'),
	('39c87fca-1d80-412b-8457-2af92267ad3a', '01a2acec-daac-73ca-8753-165a7bd8e3d2', '01a2acec-daae-73cc-91ca-22ae8833f2e6', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:53.176351+00', -2714250892658543168, 261, true, 'version', '''3.+1+🧵'' ''3.+ask+user'' ''3.+e+nul'' ''3.+e+run'' ''3.+nul+its'' ''3.1'':9,24 ''3.@B8Nc7BC1S2Ce5sXieINARg'' ''3.@Och_yh2AQSuEVyr5ImetOg'' ''3.ask'':36 ''3.back'':7,22 ''3.csv'':39 ''3.double'':6,21 ''3.e'':15,30 ''3.escape'':3,18 ''3.its'':2,17 ''3.notify'':35 ''3.nul'':1,16 ''3.query'':32,34 ''3.run'':31,33 ''3.single'':5,20 ''3.slash'':8,23 ''3.tides'':38 ''3.u0000'':4,19 ''3.user'':37 ''3.مرحبا'':14,29 ''3.日本'':11,26 ''3.本語'':12,27 ''3.語'':13,28 ''3.🧵'':10,25'),
	('39c87fca-1d80-412b-8457-2af92267ad3a', '01a2acec-daac-73ca-8753-165a7bd8e3d2', '01a2acec-daae-73cd-b952-c15e28f70837', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:53.214874+00', 8081737024215051478, 15, true, 'version', '''3.+at+one'' ''3.+one+o'' ''3.@B8Nc7BC1S2Ce5sXieINARg'' ''3.@Och_yh2AQSuEVyr5ImetOg'' ''3.at'':1 ''3.clock'':4 ''3.o'':3 ''3.one'':2'),
	('01a2acec-dad8-760f-baf2-70db67d85773', '5dffa512-6c7b-4634-b04b-b04757f0f3e1', '4237c211-aecf-468d-b22c-cfd695a47e93', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:53.415876+00', -2931231862136517420, 218, true, 'version', '''3.+1+🧵'' ''3.+ask+user'' ''3.+e+ask'' ''3.+enul+its'' ''3.+nul+its'' ''3.1'':9,23 ''3.@AaKs7Ni2e4Gf74EJ7dlYOA'' ''3.@AaKs7NrYdg-68nDbZ9hXcw'' ''3.ask'':30 ''3.back'':7,21 ''3.double'':6,20 ''3.e'':29 ''3.enul'':15 ''3.escape'':3,17 ''3.its'':2,16 ''3.nul'':1 ''3.single'':5,19 ''3.slash'':8,22 ''3.u0000'':4,18 ''3.user'':31 ''3.مرحبا'':14,28 ''3.日本'':11,25 ''3.本語'':12,26 ''3.語'':13,27 ''3.🧵'':10,24'),
	('01a2acec-dad8-760f-baf2-70db67d85773', 'f05fd73f-e003-4998-b460-c3390da68c06', '8a964b53-b7dd-4028-b301-632840a4bf64', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:53.515057+00', -2931231862136517420, 218, true, 'version', '''3.+1+🧵'' ''3.+ask+user'' ''3.+e+ask'' ''3.+enul+its'' ''3.+nul+its'' ''3.1'':9,23 ''3.@AaKs7Ni2e4Gf74EJ7dlYOA'' ''3.@AaKs7NrYdg-68nDbZ9hXcw'' ''3.ask'':30 ''3.back'':7,21 ''3.double'':6,20 ''3.e'':29 ''3.enul'':15 ''3.escape'':3,17 ''3.its'':2,16 ''3.nul'':1 ''3.single'':5,19 ''3.slash'':8,22 ''3.u0000'':4,18 ''3.user'':31 ''3.مرحبا'':14,28 ''3.日本'':11,25 ''3.本語'':12,26 ''3.語'':13,27 ''3.🧵'':10,24'),
	('01a2acec-dad8-760f-baf2-70db67d85773', '8d7dbf2b-e955-4402-a09a-cd636fdbdb7b', '450d7597-16a5-421f-b260-df67429d1977', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:53.602793+00', -2931231862136517420, 218, true, 'version', '''3.+1+🧵'' ''3.+ask+user'' ''3.+e+ask'' ''3.+enul+its'' ''3.+nul+its'' ''3.1'':9,23 ''3.@AaKs7Ni2e4Gf74EJ7dlYOA'' ''3.@AaKs7NrYdg-68nDbZ9hXcw'' ''3.ask'':30 ''3.back'':7,21 ''3.double'':6,20 ''3.e'':29 ''3.enul'':15 ''3.escape'':3,17 ''3.its'':2,16 ''3.nul'':1 ''3.single'':5,19 ''3.slash'':8,22 ''3.u0000'':4,18 ''3.user'':31 ''3.مرحبا'':14,28 ''3.日本'':11,25 ''3.本語'':12,26 ''3.語'':13,27 ''3.🧵'':10,24'),
	('01a2acec-dc72-7217-939f-1ad2be37933f', '01a2acec-dc72-7217-939f-1ad2be37933f', '01a2acec-dc72-7217-939f-1ad2be37933f', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '2026-12-25 11:18:53.81092+00', -3750763034362895579, 0, false, 'session', '');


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
	('01a2acec-d8b6-7b7d-b37b-30abb45374a5', 1099511627780, 5, 920),
	('01a2acec-d8b6-7b7d-b37b-30abb45374a5', 3, 29, 7937);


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
	('01a2acec-d8d0-72f6-ac7e-650c335987b9', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', NULL, NULL, 'active', NULL, '{}', '2026-12-25 11:18:52.880408+00', NULL, '2026-12-25 11:18:52.89187+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 10, 12, NULL, NULL, NULL),
	('8706b7fa-08e3-4431-9348-69751da9e201', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', 'active', NULL, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "crew_job_id": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 11:18:52.923156+00', NULL, '2026-12-25 11:18:52.963169+00', 'navigator', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '03cdf874-b734-50ec-a65e-506786cbd762', NULL, NULL, NULL, 5, 3, 1, 119, 498, '\x777ca2f54ba10042a5fe06799f10f2a9', NULL, NULL),
	('ab2f11ce-ab50-4e25-bf47-7eb7b9834b1b', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', NULL, NULL, 'completed', 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', '{}', '2026-12-25 11:18:52.969912+00', '2026-12-25 11:18:53.00831+00', '2026-12-25 11:18:53.00831+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 0, 37, 39, '\x4f0d6d4a064d05a75e0ccde71293ff17', '\x540921523b7ea5b60156a98242b306fc', NULL),
	('01a2acec-d955-751b-8a6e-666d25e85803', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', NULL, NULL, 'abandoned', NULL, '{"abandon_reason": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 11:18:53.015163+00', '2026-12-25 11:18:53.021333+00', '2026-12-25 11:18:53.021333+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL, '\x6b2764ef138fbfe98a233a6f9996438a', NULL),
	('01a2acec-d964-76e7-8f16-30a23b5c1dcb', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', NULL, NULL, 'completed', 'All charted', '{"crew_job_id": "nightly"}', '2026-12-25 11:18:53.028653+00', '2026-12-25 11:18:53.044257+00', '2026-12-25 11:18:53.044257+00', NULL, 'nightly', 'f90bd0c3-f370-528e-bcdd-36cba1ea591b', NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL, '\x79cc435f3fcebe3672c13e6d91cb143e', NULL),
	('9a83625d-1897-4c36-8c93-8fca3b6f56b3', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', NULL, NULL, 'active', NULL, '{}', '2026-12-25 11:18:53.193532+00', NULL, '2026-12-25 11:18:53.203996+00', NULL, NULL, NULL, 'bc6e73c0-4c4a-45b1-88d9-2a7d01fcbb18', 'e30ef766-f757-4e58-95a4-8a42c76fe1e8', '07c35cec-10b5-4b60-9ee6-c5e278834046', NULL, 1, 0, 25, 27, '\x0efae9cd8a46ba3b5d886e204853cc37', NULL, NULL),
	('01a2acec-dc72-7217-939f-1ad2be37933f', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', NULL, NULL, 'active', NULL, '{}', '2026-12-25 11:18:53.81092+00', NULL, '2026-12-25 11:18:53.81092+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, NULL, NULL, NULL);


--
-- Data for Name: thoughts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.thoughts (id, user_id, session_id, thought_number, thought_content, is_revision, revises_thought_number, metadata, created_at, request_hash) VALUES
	('01a2acec-d8d5-71ea-86a8-fe4f038d0201', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '01a2acec-d8d0-72f6-ac7e-650c335987b9', 1, 'Kept apart', false, NULL, '{}', '2026-12-25 11:18:52.89187+00', NULL),
	('2df8b527-5a0f-4df0-b436-1846552f2c9a', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '8706b7fa-08e3-4431-9348-69751da9e201', 1, 'NUL ﷐0, its escape \u0000,  ￿ ''single'' "double" back\slash ? $1 <&>	
-- 🧵 日本語 مرحبا é', false, NULL, '{"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}', '2026-12-25 11:18:52.938393+00', '\xddccfbb1dc9caeeac6a902b7afa757da'),
	('01a2acec-d917-75e3-a3c4-f15f6cb8907c', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '8706b7fa-08e3-4431-9348-69751da9e201', 2, 'High tide is at noon.', false, NULL, '{}', '2026-12-25 11:18:52.95832+00', NULL),
	('5ab872f7-cc91-453f-9c26-bf1a5ba7ffda', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '8706b7fa-08e3-4431-9348-69751da9e201', 3, 'No, at one.', true, 2, '{"sure": true}', '2026-12-25 11:18:52.963169+00', '\xe871a99c743a0d04ac2284e7100f96b2'),
	('e818854f-be59-4a0b-9ee9-b25970945e0a', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'ab2f11ce-ab50-4e25-bf47-7eb7b9834b1b', 1, 'Retried after its session has closed.', false, NULL, '{}', '2026-12-25 11:18:52.989511+00', '\xf87faf59c0257d5ba57ede259e144854'),
	('01a2acec-da13-740a-ad8e-8a3ea2d366e3', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '9a83625d-1897-4c36-8c93-8fca3b6f56b3', 1, 'Look at the tables first.', false, NULL, '{}', '2026-12-25 11:18:53.203996+00', NULL);


--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.users (id, subject, created_at) VALUES
	('01a2acec-d8b6-7b7d-b37b-30abb45374a5', 'ada', '2026-12-25 11:18:52.858677+00'),
	('6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '6f1c2a9e-7b44-4d1a-9c55-0e8d3b7a21f0', '2026-12-25 11:18:52.872076+00');


--
-- Data for Name: version_chunks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.version_chunks (id, user_id, version_id, sequence, part_index, starts_part, part, created_at) VALUES
	('01a2acec-daf4-7a5a-b6d4-f5d3db79ef43', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '4237c211-aecf-468d-b22c-cfd695a47e93', 1, 0, true, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 11:18:53.427712+00'),
	('01a2acec-daff-7f25-ac18-2fae83fe4823', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '4237c211-aecf-468d-b22c-cfd695a47e93', 2, 0, false, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 11:18:53.438269+00'),
	('01a2acec-db06-7e5d-86d4-d009c139f137', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '4237c211-aecf-468d-b22c-cfd695a47e93', 3, 1, true, '{"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "status": "PENDING"}', '2026-12-25 11:18:53.444543+00'),
	('01a2acec-db71-72d9-8675-7e0f53ed648d', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '8a964b53-b7dd-4028-b301-632840a4bf64', 1, 0, true, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 11:18:53.552375+00'),
	('01a2acec-db81-7b46-87fd-efe1e857077f', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '8a964b53-b7dd-4028-b301-632840a4bf64', 2, 0, false, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 11:18:53.568604+00'),
	('01a2acec-db8d-7696-8db4-b590610d81ab', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '8a964b53-b7dd-4028-b301-632840a4bf64', 3, 1, true, '{"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "status": "PENDING"}', '2026-12-25 11:18:53.57892+00'),
	('01a2acec-dbb3-75b0-b393-c5a8abe9364b', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '450d7597-16a5-421f-b260-df67429d1977', 1, 0, true, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 11:18:53.615594+00'),
	('01a2acec-dbc6-78e3-b81c-54410328b690', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '450d7597-16a5-421f-b260-df67429d1977', 2, 0, false, '{"kind": "text", "text": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é", "metadata": {"nested": {"list": [null, true, {}, [], ""]}, "numbers": [12345678901234567890, -0.12345678901234567891, 0], "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é": "NUL ﷐0, its escape \\u0000, \u0001 ￿ ''single'' \"double\" back\\slash ? $1 <&>\t\r\n-- 🧵 日本語 مرحبا é"}}', '2026-12-25 11:18:53.637515+00'),
	('01a2acec-dbd5-74e3-8a57-e8668d7d8067', '01a2acec-d8b6-7b7d-b37b-30abb45374a5', '450d7597-16a5-421f-b260-df67429d1977', 3, 1, true, '{"kind": "toolCall", "name": "ask_user", "input": "Go on?", "callId": "pending", "status": "PENDING"}', '2026-12-25 11:18:53.647257+00');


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


