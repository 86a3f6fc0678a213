EDGE.note = CASE WHEN note = '' THEN EDGE.note ELSE coalesce(EDGE.note + ' / ', '') + note END
