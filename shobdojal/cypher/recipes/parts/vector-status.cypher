CASE WHEN NOT EXISTS { (g:Shobdojal {name: 'graph'}) WHERE space IN g.spaces } THEN 'unknown-space'
  WHEN score IS NOT NULL THEN 'ok' WHEN false IN [] + known THEN 'unknown-word' ELSE 'no-vector' END AS status
