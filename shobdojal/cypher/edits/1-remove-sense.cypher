// Remove a sense
// Copy the word and the synset's id from the table of senses.
WITH "আবেদন" AS word, "en-06570110-n" AS id
OPTIONAL MATCH (:Word {key: normalize(toLower(word))})-[sense:SENSE]->(:Synset {id: id})
DELETE sense
RETURN word, id, count(sense) AS removed
