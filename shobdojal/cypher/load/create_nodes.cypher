UNWIND $rows AS row
CREATE (node:`<label>`)
SET node = row
SET node:$($labels[row.lang])
RETURN count(*) AS written
