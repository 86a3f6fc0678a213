// Remove a sense
// Copy the word and the synset's id from the table of senses.
WITH "জায়গা" AS word, "en-08500433-n" AS id
OPTIONAL MATCH (:Word {key: normalize(toLower(word))})-[sense:SENSE]->(:Synset {id: id})
DELETE sense
RETURN word, id, count(sense) AS removed
