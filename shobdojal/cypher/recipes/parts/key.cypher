reduce(key = trim(normalize(toLower(reduce(text = '', c IN split(word, '') | text + CASE
    WHEN c =~ '[\u00ad\u200b-\u200d\u2060\ufeff]' THEN ''
    WHEN NOT c =~ '[_\\p{Z}\t-\r\u001c-\u001f\u0085]' THEN c WHEN text ENDS WITH ' ' THEN '' ELSE ' ' END)))),
  swap IN <<retypings>>
    + [['ত্', 'ৎ']] + [c IN split('থনবমযরত', '') | ['ৎ' + c, 'ত্' + c]] | replace(key, swap[0], swap[1]))
