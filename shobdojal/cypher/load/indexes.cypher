SHOW INDEXES YIELD name, type, state, populationPercent, options
WHERE name STARTS WITH 'shobdojal_'
RETURN name, type, state, populationPercent AS percent, options.indexConfig.`vector.dimensions` AS dimensions
