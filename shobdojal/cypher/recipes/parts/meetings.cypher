UNWIND [0, 1] AS side
UNWIND senses[side] AS sense
WITH DISTINCT side, sense.synset AS synset
MATCH climb = SHORTEST 1 (synset)-[:HYPERNYM]->*(ancestor)
WITH ancestor, side, min(length(climb)) AS steps
WITH ancestor, sum(steps) AS distance, count(*) AS sides WHERE sides = 2
