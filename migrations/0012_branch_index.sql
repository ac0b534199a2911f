-- Finds the ends of the other branches without reading the worldLine. An append adds nothing to it.
CREATE INDEX chat_nodes_off_world_line ON chat_nodes (conversation_id) WHERE NOT on_world_line;
