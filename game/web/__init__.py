"""The page: DOM events in, rendering out. The only importer of js and polyscript."""
