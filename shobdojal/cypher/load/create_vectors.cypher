// The procedure stores 32-bit floats, which SET cannot.
UNWIND $rows AS row
CREATE (node:Vector {key: row.key, shobdojal: true, checksum: row.checksum})
WITH node, row
CALL (node, row) {
  UNWIND [name IN keys(row) WHERE name STARTS WITH 'embedding_'] AS name
  CALL db.create.setNodeVectorProperty(node, name, row[name])
}
RETURN count(*) AS written
