"""The live board, apart from its host: the controller here, the view in `static/`."""
