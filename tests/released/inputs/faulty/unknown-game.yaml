game: tiddlywinks
