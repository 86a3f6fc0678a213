// A word's synonyms
// For each of its senses, the other words of its language that have it. Doubtful senses and slurs are left out.
WITH "জল" AS word
<<word>>
<<own-senses>>
OPTIONAL CALL (own, k) {
  UNWIND [s IN own WHERE coalesce(s.confidence, 1) >= <<likely>>] AS s
  WITH s.synset AS synset, s.w AS w
  WITH synset, COLLECT {
    MATCH (synset)<-[o:SENSE]-(other) WHERE other <> w AND other.key <> k AND other.lang = w.lang
      AND <<listed o>>
    RETURN other.name ORDER BY round(o.confidence, 1) DESC, coalesce(other.zipf, 0) DESC, other.name
  } AS synonyms WHERE synonyms <> []
  RETURN synset, synonyms
}
RETURN word, CASE WHEN synset IS NOT NULL THEN 'ok' WHEN own <> [] THEN 'no-synonym' WHEN known THEN 'no-sense'
  ELSE 'unknown-word' END AS status, synset.name AS sense, synonyms, synset.gloss AS gloss,
  <<why-unknown>>
