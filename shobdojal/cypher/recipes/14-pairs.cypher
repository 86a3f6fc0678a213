// Path similarity of a list of pairs
// A row for each pair, in order.
WITH [["পানি", "জল"], ["বাঘ", "সিংহ"], ["car", "bicycle"]] AS pairs
UNWIND pairs AS pair
WITH pair[0] AS word1, pair[1] AS word2
<<senses>>
CALL (senses) {
  <<meetings>>
  RETURN max(1.0 / (1 + distance)) AS best
}
RETURN <<verdict>>
