\set c random(:first, :first + 99)
SELECT message.id, role, content FROM app.messages AS message JOIN app.versions AS version ON version.id = current_version_id
WHERE message.conversation_id = bench.id(:c) ORDER BY depth;
