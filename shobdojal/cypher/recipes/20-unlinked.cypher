// Bangla concepts with no English link
// Those with the most hyponyms come first. It needs the Bangla WordNet.
MATCH (synset:Synset:Bangla) WHERE synset.hierarchy IS NULL AND NOT EXISTS { (synset)-[:EQUIVALENT|NARROWER_THAN]->() }
RETURN synset.id AS id, synset.name AS name, COUNT { (synset)<-[:HYPERNYM]-() } AS hyponyms, synset.lemmas AS lemmas
ORDER BY hyponyms DESC, id LIMIT 100
