<<keys>>
CALL (keys) {
  UNWIND keys AS k
  OPTIONAL MATCH (w:Word {key: k})
  // An English word stands for itself. A Bangla word takes people's dictionaries, else any, else its synsets' lemmas.
  WITH w, head([choice IN [
    [start = (w:English)-[:SENSE*0]->() | start],
    [start = (w)-[:TRANSLATES_TO {confidence: 1}]->() | start],
    [start = (w)-[:TRANSLATES_TO]->() | start],
    [start = (w)-[:SENSE]->()-[:EQUIVALENT|NARROWER_THAN*0..1]->(:English)<-[:SENSE]-(:English) | start]
  ] WHERE choice <> []]) AS starts
  RETURN collect(COLLECT {
    UNWIND starts AS start
    WITH start, last(nodes(start)) AS english
    WHERE english = w OR NOT english.key IN <<function-words>>
    MATCH way = (english)-[forms:FORM_OF*0..1]->()-[s:SENSE]->(synset) WHERE all(f IN forms WHERE f.pos CONTAINS synset.pos)
    RETURN s {.rank, .count, synset, paths: [start, way]}
  }) AS senses
}
