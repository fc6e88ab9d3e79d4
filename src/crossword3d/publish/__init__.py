"""The playable page, print, the site and the local server."""
