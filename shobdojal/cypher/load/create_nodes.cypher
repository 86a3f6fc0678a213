UNWIND $rows AS row
CREATE (node:`<label>`:`<language>`)
SET node = row
RETURN count(*) AS written
