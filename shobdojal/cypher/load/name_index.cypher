CREATE INDEX `<name>` IF NOT EXISTS FOR (node:`<label>`) ON (node.name)
