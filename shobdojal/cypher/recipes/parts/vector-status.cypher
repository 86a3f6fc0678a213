CASE WHEN NOT EXISTS { (g:Shobdojal {name: 'graph'}) WHERE space IN g.spaces } THEN 'unknown-space'
  WHEN score IS NULL THEN 'unknown-word' ELSE 'ok' END AS status
