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
walled-in = The game cannot load inside this page
walled-in-help = Copy this address, and open it in a tab of its own.

## Old browsers

too-old = This browser cannot run Hangman
too-old-help = Hangman needs Safari 15.4 (iOS 15.4), Firefox 98, Chrome 99 or Edge 99, or anything newer, with WebAssembly switched on. Update the browser or the device, or open this page on another one.

## Playing with no network

offline = Offline
offline-preparing = Saving the game for offline play…
offline-ready = Ready offline. The game now opens in this browser without a connection.
offline-failed = Not ready offline: some of the game could not be downloaded or kept. Check the connection and the free space.
offline-unavailable = The game needs a connection here. To play offline, open it at an https address, in a tab of its own that is not private.
offline-retry = Check again
ios-install = Safari may clear a site that you have not opened for a week, but not a Home Screen app. The app starts empty: export a backup here, choose Share and then Add to Home Screen, and import the backup in the app’s Settings.
ios-installed = This app does not share Safari’s lists, results and games. To bring them over, export a backup from the game’s Settings in Safari, and import it here.

### The lists page

backed-up-never = Your lists and results are only in this browser, which may clear them. A backup keeps them safe, and Settings in the game can import it.
backed-up-partly = Your lists or results have changed since you last exported a backup, on { $date }.
backed-up-wholly = Your lists and results have not changed since you exported a backup, on { $date }.
back-up-now = Back up now

# HTML that shows the game inside a page of another site.
embed-code = Embed code
embed-about = Paste this into the HTML of your own page or course, and the game plays inside it.
copy-embed-code = Copy embed code
