"""What the page says before Python is there, or without it. The build puts these in the HTML."""

from hearts.words import Message

# By their names in index.html, where each stands as `{{say_name}}`.
IN_HTML = {
    "title": Message("Hearts"),
    "description": Message(
        "Play the card game Hearts against robots or friends, free and offline. "
        "No account, no advertising."
    ),
    "dodge": Message("Dodge the hearts."),
    "beware": Message("Beware the queen."),
    "level": Message("The opponents' level"),
    "loading": Message("Loading…"),
    "play": Message("Play"),
    "daily": Message("Daily deal"),
    "learn": Message("Learn"),
    "lesson": Message("Lesson"),
    "puzzles": Message("Puzzles"),
    "people": Message("People", "way in"),
    "play_now": Message("Play now"),
    "friends": Message("Play with friends"),
    "challenges": Message("Challenges"),
    "more": Message("More"),
    "rules": Message("Rules"),
    "settings": Message("Settings"),
    "menu": Message("Menu"),
    "no_script": Message("Hearts needs JavaScript, which is switched off in this browser."),
    "announcements": Message("Announcements"),
    "details": Message("Details"),
    "try_again": Message("Try again"),
    "close": Message("Close"),
}

# The scripts' `site.words`.
IN_SCRIPTS = {
    "dismiss": Message("Dismiss"),
    "tryAgain": Message("Try again"),
    "through": Message("Online play shows your address to {hosts}"),
    "dealing": Message("Dealing in a moment…"),
    "choosePass": Message("Choose three cards to pass"),
    "carryOn": Message("Carry on"),
    "passKept": Message("Your pass is kept. The robots are on their way."),
    "resuming": Message("Resuming your game…"),
    "loading": Message("Loading {percent}%"),
    "starting": Message("Starting…"),
    "slow": Message("Loading is taking very long. Check the connection."),
    "notLoaded": Message("Hearts could not load"),
    "crashed": Message("Something went wrong"),
    "savedIsSafe": Message("Any saved game is safe. Trying again reloads the page and resumes it."),
    "tooOld": Message("This browser is too old for Hearts"),
    "versionsNeeded": Message(
        "Hearts needs Safari 16.5 (iOS 16.5), Chrome or Edge 112, or Firefox 128, or later. "
        "Please update your browser, or switch WebAssembly on if it has been turned off."
    ),
    "newVersion": Message("A new version is ready."),
    "update": Message("Update now"),
    "notStored": Message(
        "Hearts could not be stored for offline play, so it needs a connection to start. "
        "It will try again on your next visit."
    ),
    "notSecure": Message(
        "Hearts needs a connection to start here: offline play works only at an https address."
    ),
    "noLanguage": Message("Your language could not be loaded. Check the connection."),
    "noPage": Message("That page could not be loaded. Check the connection."),
}
