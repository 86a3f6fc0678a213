// Path similarity
// The score of `--method wordnet`.
WITH "বাঘ" AS word1, "সিংহ" AS word2
<<senses>>
CALL (senses) {
  <<meetings>>
  RETURN max(1.0 / (1 + distance)) AS best
}
RETURN <<verdict>>
