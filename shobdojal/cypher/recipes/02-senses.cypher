// A word's senses
// Those that `lookup` shows, the commonest first. With `everything` true, also the doubtful and the offensive ones.
WITH "নদীর" AS word, false AS everything
<<word>>
<<own-senses>>
WITH *, [s IN own WHERE everything OR coalesce(s.confidence, 1) >= <<likely>>] AS likely
WITH *, [s IN CASE likely WHEN [] THEN own[..1] ELSE likely END
  WHERE everything OR coalesce(s.w.offensive = true, false) OR coalesce(s.offensive <> true, true)] AS shown
UNWIND CASE shown WHEN [] THEN [null] ELSE shown END AS s
WITH *, s.synset AS synset
RETURN word, CASE WHEN s IS NOT NULL THEN 'ok' WHEN known THEN 'no-sense' ELSE 'unknown-word' END AS status,
  s.w.name AS form, synset.id AS id, synset.name AS name, s.confidence AS confidence, synset.lemmas AS lemmas,
  [(synset)-[:HYPERNYM]->(above) | above.name] AS kind_of, synset.gloss AS gloss, s.source AS source,
  <<why-unknown>>
