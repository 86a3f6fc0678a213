WITH *, <<key>> AS k
WITH *, <<known>> AS known
