"""The words that the templates use."""

from functools import cache

from houserules.model.text import Text
from houserules.translations.languages import own_catalog

_WORDS = {
    "offline": Text("No connection to the table. Trying again…"),
    "stranger": Text("To join, scan the code on the host's screen."),
    "broken": Text("This page has failed. Reload it. If that does not help, this browser may be too old."),
    "your_move": Text("Your move"),
    "your_name": Text("Your name"),
    "scan": Text("Scan to join"),
    "game": Text("Game"),
    "seats": Text("Seats"),
    "houses": Text("House rules"),
    "options": Text("Options"),
    "rules": Text("Rules"),
    "changes": Text("What has changed"),
    "evening": Text("Wins this evening"),
    "table": Text("The table"),
    "plays_as": Text("Who plays this seat"),
    "number": Text("Number"),
    "own_rule": Text("Your own rules"),
    "workshop": Text("Make a house rule"),
    "say_it": Text("Tap a start, or type your rule"),
    "search": Text("Type to search"),
    "no_choices": Text("Nothing has those words. Try fewer, or others."),
    "unfinished": Text("An unfinished game"),
    "nearest": Text("Nothing has all of those words. Tap the nearest of these, and fill in its blanks."),
    "one_card": Text("Or just one card"),
    "got_it": Text("Got it"),
    "their_name": Text("Their name"),
    "sound": Text("Sound"),
    "vibration": Text("Vibration"),
    "tips": Text("Tips for new moves"),
    "host_chooses": Text("The host chooses what comes next."),
    "match_over": Text("The match is over."),
    "rule_text": Text("The rule's text"),
    "findings": Text("What has been found"),
    "getting_ready": Text("Getting ready…"),
    "link": Text("The link to these rules"),
    "copy_link": Text("Copy the link"),
    "copied": Text("Copied"),
    "print": Text("Print"),
}


@cache
def words(lang: str) -> dict[str, str]:
    return {name: text.render(own_catalog(lang)) for name, text in _WORDS.items()}
