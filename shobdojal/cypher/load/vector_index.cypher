CREATE VECTOR INDEX `<name>` IF NOT EXISTS FOR (node:Vector) ON node.`<property>`
OPTIONS {indexConfig: {`vector.dimensions`: $dimensions, `vector.similarity_function`: 'cosine'}}
