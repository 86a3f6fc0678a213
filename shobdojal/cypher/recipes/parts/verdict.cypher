word1, word2, CASE WHEN NOT [] IN senses THEN coalesce(best, 0.0) END AS score,
  CASE WHEN [] IN senses THEN 'unknown-word' WHEN best IS NULL THEN 'no-path' ELSE 'ok' END AS status
