// Each synset with itself and all above it, by the edges that we loaded. Three flat lists are far less to send than rows.
UNWIND range(0, size($ids) - 1) AS place
MATCH (synset:Synset {id: $ids[place]})
MATCH path = SHORTEST 1 (synset)-[:HYPERNYM {shobdojal: true}]->*(ancestor)
RETURN collect(place) AS places, collect(coalesce(ancestor.id, '')) AS ancestors, collect(length(path)) AS distances
