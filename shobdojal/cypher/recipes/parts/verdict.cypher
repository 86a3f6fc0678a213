word1, word2, CASE WHEN NOT [] IN senses THEN coalesce(best, 0.0) END AS score,
  CASE WHEN any(i IN [0, 1] WHERE senses[i] = [] AND NOT known[i]) THEN 'unknown-word' WHEN [] IN senses THEN 'no-sense'
    WHEN best IS NULL THEN 'no-path' ELSE 'ok' END AS status,
  CASE WHEN [] IN senses THEN [i IN [0, 1] WHERE senses[i] = [] |
      [word1, word2][i] + CASE WHEN known[i] THEN ' reaches no sense' ELSE ' is not in the graph' END]
    WHEN best IS NULL THEN [word1 + ' and ' + word2 + ' have no ancestor in common'] END AS why
