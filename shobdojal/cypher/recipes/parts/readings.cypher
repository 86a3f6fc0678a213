// The word as typed, then its lemmas, then its other spellings.
WITH *, COLLECT {
  MATCH (:Word {key: k})-[f:FORM_OF*0..1]->(w) WHERE coalesce(f[0].found, '') <> 'head'
  RETURN w ORDER BY coalesce(f[0].tier, 0), size(f), f[0].main
} AS readings
