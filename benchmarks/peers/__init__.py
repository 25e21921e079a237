"""The same jobs done with other tools, as their own users would write them."""
