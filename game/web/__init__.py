"""The page: DOM events in, rendering out. The only importer of pyscript and js."""
