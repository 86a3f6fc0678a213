// Wu-Palmer similarity
// The score of `--method wordnet --measure wup`: an ancestor's depth against the way down to both words.
WITH "বাঘ" AS word1, "সিংহ" AS word2
<<senses>>
CALL (senses) {
  <<meetings>>
  RETURN max(2.0 * (ancestor.depth + 1) / (2 * (ancestor.depth + 1) + distance)) AS best
}
RETURN <<verdict>>
