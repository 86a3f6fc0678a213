MATCH (receipt:Shobdojal {name: 'receipt'})
RETURN properties(receipt) AS receipt
