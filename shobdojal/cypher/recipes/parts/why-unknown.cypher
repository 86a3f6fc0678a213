CASE WHEN NOT known THEN 'Try the dictionary form, and not romanised.' END AS why
