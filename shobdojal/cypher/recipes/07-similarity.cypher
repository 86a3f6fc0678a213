// Path similarity
// The score of `--method wordnet`.
WITH "কুকুর" AS word1, "বিড়াল" AS word2
<<senses>>
CALL (senses) {
  <<meetings>>
  RETURN max(1.0 / (1 + distance)) AS best
}
RETURN <<verdict>>
