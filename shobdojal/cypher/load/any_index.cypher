// Any but Neo4j's own two and that of the loader's lock.
SHOW INDEXES YIELD name, type
WHERE type <> 'LOOKUP' AND name <> 'shobdojal_state'
