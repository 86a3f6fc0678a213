WITH *, [word IN [word1, word2] |
  <<key>>] AS keys
WITH *, [k IN keys | <<known>>] AS known
