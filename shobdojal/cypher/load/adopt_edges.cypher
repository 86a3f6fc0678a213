// An edge cannot be turned round or given another type, so it is drawn anew with all that it had.
UNWIND $rows AS row
MATCH ()-[theirs]->() WHERE elementId(theirs) = row.id AND NOT coalesce(theirs.shobdojal, false) IN [true, 'retired']
MATCH (start:`<start_label>` {`<start_key>`: row.keys[0]}), (end:`<end_label>` {`<end_key>`: row.keys[1]})
CREATE (start)-[ours:`<type>`]->(end)
SET ours = properties(theirs)
SET ours += row.changes
DELETE theirs
RETURN count(*) AS written
