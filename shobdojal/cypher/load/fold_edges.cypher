// Someone drew an edge that we have too. Ours takes its notes, unless it has others under the same names.
UNWIND $rows AS row
MATCH ()-[ours]->() WHERE elementId(ours) = row.ours
MATCH ()-[theirs]->() WHERE elementId(theirs) = row.theirs AND NOT coalesce(theirs.shobdojal, false) IN [true, 'retired']
  AND all(name IN keys(theirs) WHERE name = 'confidence' OR coalesce(ours[name] = theirs[name], true))
WITH ours, theirs, properties(ours) AS kept
SET ours += properties(theirs)
SET ours += kept
DELETE theirs
RETURN count(*) AS written
