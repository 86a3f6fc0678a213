// Path similarity through translations
// The score of `--method wordnet-cross`. Either word may be Bangla or English.
WITH "নদী" AS word1, "lake" AS word2
<<translated-senses>>
CALL (senses) {
  <<meetings>>
  RETURN max(1.0 / (1 + distance)) AS best
}
RETURN <<verdict>>
