// A word's neighbourhood, drawn
// Its first `top` translations and senses, and for each sense what lies above it and its likeliest other word.
WITH "নদী" AS word, 3 AS top
<<word>>
<<own-senses>>
<<readings>>
WITH *, [s IN own WHERE s = own[0] OR coalesce(s.confidence, 1) >= <<likely>>][..top] AS senses,
  coalesce(own[0].w, head([w IN readings WHERE w.only_form IS NULL])) AS w
WITH *, [way = (:Word {key: k})-[:FORM_OF*0..1]->(w) | way] + COLLECT {
  MATCH way = (w)-[t:TRANSLATES_TO]-(other) WHERE coalesce(other.offensive <> true, true) AND <<in-use t>>
  RETURN way ORDER BY t.confidence DESC, coalesce(other.zipf, 0) DESC
}[..top] AS words
RETURN word, CASE WHEN known THEN 'ok' ELSE 'unknown-word' END AS status, words + [s IN senses | s.paths[0]] + COLLECT {
  UNWIND [s IN senses | s.synset] AS synset
  UNWIND COLLECT {
    MATCH step = (synset)-[up:HYPERNYM|EQUIVALENT|NARROWER_THAN]->() WHERE <<in-use up>>
    RETURN step ORDER BY up:HYPERNYM DESC LIMIT 1
  } + COLLECT {
    MATCH step = (synset)<-[o:SENSE]-(other) WHERE other <> w AND <<listed o>>
    RETURN step ORDER BY o.confidence / o.order DESC, coalesce(other.zipf, 0) DESC LIMIT 1
  } AS near
  RETURN near
} AS paths,
  <<why-unknown>>
