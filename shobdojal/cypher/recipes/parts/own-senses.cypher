// The senses of the word as typed and of its lemmas. Another spelling, in a later tier, counts only if those have none.
WITH *, COLLECT {
  MATCH way = (:Word {key: k})-[f:FORM_OF*0..1]->(w)-[s:SENSE]->(synset)
  WHERE coalesce(f[0].pos, 'nvar') CONTAINS synset.pos AND coalesce(f[0].found, '') <> 'head'
    AND <<in-use s>>
  RETURN s {.*, w, synset, paths: [way], tier: coalesce(f[0].tier, 0), wordnet: coalesce(synset.hierarchy, synset.lang)}
  ORDER BY f[0].main, size(f), coalesce(s.order, 0), s.rank
} AS every
WITH *, [s IN every WHERE none(o IN every WHERE o.wordnet = s.wordnet AND o.tier < s.tier)] AS own
