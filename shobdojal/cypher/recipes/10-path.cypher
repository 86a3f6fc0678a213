// Path similarity, drawn
// The path that `explain --method wordnet` shows.
WITH "বাঘ" AS word1, "সিংহ" AS word2
<<senses>>
<<best-path>>
RETURN <<verdict>>, ancestor, paths
