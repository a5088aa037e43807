## Licences

licences = Licences
licences-loading = Loading the licences…
licences-failed = The licences could not be loaded. Check the connection, then close this part and open it again.

## Inside another site's page

save-by-hand = Save the file
download-doubted = The game is inside another page, which may have stopped the download. If the file has arrived, you are done.
print-blocked = The game is inside another page, which does not let it print. Save this copy, then open it and print it.
# The words in quotation marks should be those of a browser's own menu.
save-link-help = To save it yourself, right-click the link below, or press and hold it, and choose “Save link as” or “Download link”.
save-text-help = Or copy this text into a file with that name

### The lists page

# HTML that shows the game inside a page of another site.
embed-code = Embed code
embed-about = Paste this into the HTML of your own page or course, and the game plays inside it.
copy-embed-code = Copy embed code
