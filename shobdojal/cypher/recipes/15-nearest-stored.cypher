// Nearest words, as stored
// The ten of the word's own language, by exact cosine. They are properties of the word.
WITH "নদী" AS word, "labse" AS space
<<word>>
WITH *, w['similar_words_' + space] AS keys, w['similar_scores_' + space] AS scores
UNWIND range(0, coalesce(size(keys), 1) - 1) AS i
WITH word, space, keys[i] AS nearest, scores[i] AS score
RETURN word, nearest, score,
  <<vector-status>>
