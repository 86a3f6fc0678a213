UNWIND $rows AS row
MATCH (start:`<start_label>` {`<start_key>`: row[0]}), (end:`<end_label>` {`<end_key>`: row[1]})
CREATE (start)-[edge:`<type>`]->(end)
SET edge = row[2]
RETURN count(*) AS written
