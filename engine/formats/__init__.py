"""The file formats, which `registry` lists. Reading starts in `reader`, and saving in `prepare_to_save`."""
