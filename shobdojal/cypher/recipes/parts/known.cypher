EXISTS { (:Word {key: k})-[f:FORM_OF*0..1]->(w) WHERE w.only_form IS NULL AND coalesce(f[0].found, '') <> 'head' }
