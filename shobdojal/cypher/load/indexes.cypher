SHOW INDEXES YIELD name, state, populationPercent, options
WHERE name STARTS WITH 'shobdojal_'
RETURN name, state, populationPercent AS percent, options.indexConfig.`vector.dimensions` AS dimensions
