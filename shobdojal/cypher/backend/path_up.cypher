// Of several shortest chains, the one whose ids sort first, as in memory.
MATCH (synset:Synset {id: $synset}), (ancestor:Synset {id: $ancestor})
MATCH path = ALL SHORTEST (synset)-[:HYPERNYM {shobdojal: true}]->*(ancestor)
RETURN [node IN nodes(path) | node.id] AS ids
ORDER BY ids
LIMIT 1
