// A word's senses
// The commonest comes first. `form` is the dictionary word that has the sense, which matters for an inflected one.
WITH "নদীর" AS word
<<word>>
<<own-senses>>
UNWIND CASE own WHEN [] THEN [null] ELSE own END AS s
RETURN word, CASE WHEN s IS NOT NULL THEN 'ok' WHEN known THEN 'no-sense' ELSE 'unknown-word' END AS status,
  s.w.name AS form, s.synset.id AS id, s.synset.name AS name, s.confidence AS confidence, s.synset.gloss AS gloss,
  s.synset.lemmas AS lemmas, s.source AS source
