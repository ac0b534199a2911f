\set s random(:first, :first + 999)
SELECT id, thought_number, content, created_at FROM app.thoughts WHERE session_id = bench.id(:s) ORDER BY thought_number;
