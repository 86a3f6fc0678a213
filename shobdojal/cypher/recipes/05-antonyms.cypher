// A word's antonyms
// First the words that are given as its opposites, then the words of the senses that are opposite to its own.
WITH "ভালো" AS word
<<word>>
<<own-senses>>
<<readings>>
OPTIONAL CALL (own, readings) {
  CALL (own, readings) {
    UNWIND [w IN readings WHERE w = readings[0] OR w IN [s IN own | s.w]] AS w
    MATCH (w)-[o:OPPOSITE_OF]-(other) WHERE <<listed o>>
    RETURN other, coalesce(o.confidence, 1.0) AS confidence, true AS direct
    UNION
    UNWIND [s IN own WHERE coalesce(s.confidence, 1) >= <<likely>>] AS s
    WITH s, s.synset AS synset
    MATCH (synset)-[a:ANTONYM]-()<-[o:SENSE]-(other) WHERE other.lang = s.w.lang AND <<in-use a>>
      AND <<listed o>>
    RETURN other, coalesce(s.confidence * o.confidence, 1.0) AS confidence,
      coalesce([a.start_lemma, a.end_lemma] IN [[s.w.name, other.name], [other.name, s.w.name]], false) AS direct
  }
  WITH * ORDER BY direct DESC, confidence DESC
  RETURN other, max(direct) AS direct, round(collect(confidence)[0], 2) AS confidence
}
RETURN word, CASE WHEN other IS NOT NULL THEN 'ok' WHEN known THEN 'no-antonym' ELSE 'unknown-word' END AS status,
  other.name AS antonym, direct, confidence,
  <<why-unknown>>
ORDER BY direct DESC, round(confidence, 1) DESC, coalesce(other.zipf, 0) DESC, antonym
