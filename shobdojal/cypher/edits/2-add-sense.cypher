// Add a sense, or confirm a doubtful one
// The word may be new. To find the synset's id, ask for the senses of an English word that has it.
WITH "হালচাল" AS word, "en-13927383-n" AS id
MATCH (synset:Synset {id: id})
MERGE (w:Word {key: normalize(toLower(word))}) ON CREATE SET w.name = word
MERGE (w)-[sense:SENSE]->(synset)
SET sense.confidence = 1, sense.note = 'checked'
RETURN w, sense, synset
