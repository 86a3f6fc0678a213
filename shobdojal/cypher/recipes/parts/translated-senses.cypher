<<keys>>
CALL (keys) {
  UNWIND keys AS k
  // Each reading of a Bangla word takes people's dictionaries, else any, else its synsets' lemmas.
  WITH k, COLLECT {
    MATCH reading = (:Word {key: k})-[f:FORM_OF*0..1]->(w:Bangla)
    WITH *, [step = (w)-[t:TRANSLATES_TO]->() WHERE <<in-use t>> | step] AS steps
    UNWIND head([choice IN [
      [step IN steps WHERE coalesce(relationships(step)[0].confidence, 1) = 1],
      steps,
      [step = (w)-[s:SENSE]->()-[:EQUIVALENT|NARROWER_THAN*0..1]->(:English)<-[:SENSE]-(:English)
        WHERE <<in-use s>> | step]
    ] WHERE choice <> []]) AS step
    RETURN {tier: coalesce(f[0].tier, 0), paths: [reading, step], english: last(nodes(step))} ORDER BY f[0].tier IS NOT NULL, f[0].tier
  } AS every
  // An English word stands for itself.
  WITH k, [start IN every WHERE start.tier = every[0].tier]
    + [(w:Word:English {key: k})-[:SENSE*0]->() | {paths: [], english: w}] AS starts
  RETURN collect(COLLECT {
    UNWIND starts AS start
    WITH start, start.english AS english
    WHERE english.key = k OR NOT english.key IN <<function-words>>
    // A translation is stemmed only if it has no sense as it is written.
    WITH *, english.key = k OR NOT EXISTS { (english)-[:SENSE]->() } AS stemmed
    MATCH way = (english)-[f:FORM_OF*0..1]->()-[s:SENSE]->(synset)
    WHERE all(r IN f WHERE stemmed AND r.pos CONTAINS synset.pos) AND <<in-use s>>
    RETURN s {.rank, .count, synset, paths: start.paths + way}
  }) AS senses
}
