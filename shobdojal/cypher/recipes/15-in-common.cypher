// What two words have in common
// Every ancestor of both, the nearest first, with the path similarity by way of it.
WITH "বাঘ" AS word1, "সিংহ" AS word2
<<senses>>
OPTIONAL CALL (senses) {
  <<meetings>>
  RETURN ancestor, 1.0 / (1 + distance) AS best
}
RETURN <<verdict>>,
  ancestor.name AS name, ancestor.lemmas AS lemmas
ORDER BY score DESC, ancestor.depth DESC, ancestor.id
