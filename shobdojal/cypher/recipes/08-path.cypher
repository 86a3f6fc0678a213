// Path similarity, drawn
// The path that `explain --method wordnet` shows.
WITH "কুকুর" AS word1, "বিড়াল" AS word2
<<senses>>
<<best-path>>
RETURN <<verdict>>, ancestor, paths
