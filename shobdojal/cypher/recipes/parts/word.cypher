OPTIONAL MATCH (w:Word {key:
  <<key>>})
