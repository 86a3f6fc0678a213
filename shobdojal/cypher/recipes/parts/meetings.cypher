UNWIND [0, 1] AS side
UNWIND senses[side] AS sense
WITH DISTINCT side, sense.synset AS synset, coalesce(sense.lift, 0) AS lift
MATCH climb = SHORTEST 1 (synset)-[up:HYPERNYM WHERE <<in-use up>>]->*(ancestor)
WITH ancestor, side, min(length(climb) + lift) AS steps
WITH ancestor, sum(steps) AS distance, count(*) AS sides WHERE sides = 2
