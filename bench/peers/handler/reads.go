package main

import (
	"bytes"
	"encoding/binary"
	"strconv"

	"github.com/jackc/pgx/v5"
)

// reads has a function for each operation. It queues the statements, which write the answer as their rows arrive.
var reads = map[string]func(batch *pgx.Batch, id string, out *answer){
	"Thoughts":            func(batch *pgx.Batch, id string, out *answer) { readThoughts(batch, id, out, false) },
	"ThoughtsWithSession": func(batch *pgx.Batch, id string, out *answer) { readThoughts(batch, id, out, true) },
	"Messages":            readMessages,
	"MessagesWithLinks":   readMessagesWithLinks,
}

// eachRow queues a statement, and passes each row's columns to write as they are on the wire. It then appends end.
func eachRow(batch *pgx.Batch, sql, id string, out *answer, end string, write func(columns [][]byte)) {
	batch.Queue(sql, id).Query(func(rows pgx.Rows) error {
		for separator := ""; rows.Next(); separator = "," {
			out.raw(separator)
			write(rows.RawValues())
		}
		out.raw(end)
		return rows.Err()
	})
}

func readThoughts(batch *pgx.Batch, id string, out *answer, withSession bool) {
	var link string
	eachRow(batch, `SELECT session_name, status FROM thinking_sessions WHERE id = $1`, id, out, `,"thoughts":[`, func(row [][]byte) {
		status := bytes.ToUpper(row[1])
		out.raw(`{"data":{"session":{"name":`).text(row[0]).raw(`,"status":`).text(status)
		if withSession {
			link = `,"session":{"id":"` + id + `","status":` + strconv.Quote(string(status)) + `}`
		}
	})
	eachRow(batch, `SELECT id, thought_number, thought_content, created_at FROM thoughts WHERE session_id = $1 ORDER BY thought_number`,
		id, out, `]}}}`, func(row [][]byte) {
			out.raw(`{"id":`).id(row[0]).raw(`,"thoughtNumber":`).raw(strconv.Itoa(int(binary.BigEndian.Uint32(row[1]))))
			out.raw(`,"content":`).text(row[2]).raw(`,"createdAt":`).time(row[3]).raw(link).raw(`}`)
		})
}

func readTitle(batch *pgx.Batch, id string, out *answer) {
	eachRow(batch, `SELECT title FROM conversations WHERE id = $1`, id, out, `,"messages":{"nodes":[`, func(row [][]byte) {
		out.raw(`{"data":{"conversation":{"title":`).text(row[0])
	})
}

func readMessages(batch *pgx.Batch, id string, out *answer) {
	readTitle(batch, id, out)
	eachRow(batch, `SELECT node.id, role, plain_text FROM chat_nodes AS node JOIN message_versions ON node_id = node.id AND is_current
		WHERE node.conversation_id = $1 AND on_world_line ORDER BY depth`, id, out, `]}}}}`, func(row [][]byte) {
		out.raw(`{"id":`).id(row[0]).raw(`,"role":`).text(row[1]).raw(`,"currentVersion":{"content":`).text(row[2]).raw(`}}`)
	})
}

func readMessagesWithLinks(batch *pgx.Batch, id string, out *answer) {
	const idBytes = 16
	readTitle(batch, id, out)
	eachRow(batch, `SELECT node.id, node.role, version.id, plain_text, parent.id, parent.role,
			(SELECT string_agg(uuid_send(id), '') FROM chat_nodes WHERE parent_id = node.id)
		FROM (SELECT id, role, parent_id, depth FROM chat_nodes WHERE conversation_id = $1 AND on_world_line ORDER BY depth DESC LIMIT 50) AS node
		JOIN message_versions AS version ON node_id = node.id AND is_current
		LEFT JOIN chat_nodes AS parent ON parent.id = node.parent_id ORDER BY node.depth`, id, out, `]}}}}`, func(row [][]byte) {
		out.raw(`{"id":`).id(row[0]).raw(`,"role":`).text(row[1])
		out.raw(`,"currentVersion":{"id":`).id(row[2]).raw(`,"content":`).text(row[3]).raw(`},"children":[`)
		for children, separator := row[6], ""; len(children) > 0; children, separator = children[idBytes:], "," {
			out.raw(separator).raw(`{"id":`).id(children[:idBytes]).raw(`}`)
		}
		if row[4] == nil {
			out.raw(`],"parent":null}`)
		} else {
			out.raw(`],"parent":{"id":`).id(row[4]).raw(`,"role":`).text(row[5]).raw(`}}`)
		}
	})
}
