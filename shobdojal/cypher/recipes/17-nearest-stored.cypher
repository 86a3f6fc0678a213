// Nearest words, as stored
// The ten of the word's own language, by exact cosine. They are properties of the word.
WITH "নদী" AS word, "labse" AS space
<<word>>
<<readings>>
WITH *, head([w IN readings WHERE w['similar_words_' + space] IS NOT NULL]) AS w
WITH *, w['similar_words_' + space] AS keys, w['similar_scores_' + space] AS scores
UNWIND range(0, coalesce(size(keys), 1) - 1) AS i
WITH word, known, space, keys[i] AS nearest, scores[i] AS score
RETURN word, nearest, score,
  <<vector-status>>
