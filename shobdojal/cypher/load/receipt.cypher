MATCH (:Shobdojal {name: 'graph', complete: true}), (receipt:Shobdojal {name: 'receipt'})
RETURN properties(receipt) AS receipt
