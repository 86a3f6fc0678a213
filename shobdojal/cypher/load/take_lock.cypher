// Never committed: the write lock lasts as long as the loader's connection, so a killed loader frees it.
MATCH (lock:Shobdojal {name: 'lock'})
SET lock.held = true
