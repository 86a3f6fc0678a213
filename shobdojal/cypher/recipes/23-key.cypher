// The key that a word is stored under
// What all ways of typing a word have in common. This is the key that Python computes.
WITH "উত্সব" AS word
RETURN word,
  <<key>> AS key
