// Path similarity through translations, drawn
// The path that `explain --method wordnet-cross` shows.
WITH "নদী" AS word1, "lake" AS word2
<<translated-senses>>
<<best-path>>
RETURN <<verdict>>, ancestor, paths
