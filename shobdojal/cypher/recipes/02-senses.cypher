// A word's senses
// Those that `lookup` shows, the commonest first. With `everything` true, also the doubtful and the offensive ones.
WITH "নদীর" AS word, false AS everything
<<word>>
<<own-senses>>
WITH *, [s IN own WHERE everything OR coalesce(s.confidence, 1) >= <<likely>>] AS likely
WITH *, [s IN CASE likely WHEN [] THEN own[..1] ELSE likely END
  WHERE everything OR coalesce(s.w.offensive, NOT s.offensive, true)] AS shown
UNWIND CASE shown WHEN [] THEN [null] ELSE shown END AS s
RETURN word, CASE WHEN s IS NOT NULL THEN 'ok' WHEN known THEN 'no-sense' ELSE 'unknown-word' END AS status,
  s.w.name AS form, s.synset.id AS id, s.synset.name AS name, s.confidence AS confidence, s.synset.gloss AS gloss,
  s.synset.lemmas AS lemmas, s.source AS source
