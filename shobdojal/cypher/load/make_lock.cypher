MERGE (:Shobdojal {name: 'lock', shobdojal: true})
