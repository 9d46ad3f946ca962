"""The verbs, which move and show cards."""

from houserules.builtins.registry import declare
from houserules.model.types import CARD, CARDS, NUMBER, PLACE, PLAYER, PLAYERS, TEXT, ZONE, list_of

_ZONES = list_of(ZONE)
_INTO = "on top of a zone, or into its lowest free slot"

MOVE_ONE = declare("verb", "move", None, "move(s, me, (_0,), _1)", f"Moves a card {_INTO}.", card=CARD, to=ZONE)
MOVE = declare("verb", "move", None, "move(s, me, _0, _1)", "Moves cards, in order.", cards=CARDS, to=ZONE)
declare(
    "verb",
    "move",
    None,
    "move_to_place(s, me, _0, _1)",
    "Moves a card into a slot, or if that is taken, the lowest free one.",
    card=CARD,
    to=PLACE,
)
declare("verb", "swap", None, "rotate(s, (_0, _1))", "Exchanges the cards of two zones.", a=ZONE, b=ZONE)
declare("verb", "swap", None, "swap_places(s, _0, _1)", "Exchanges the cards in two slots.", a=PLACE, b=PLACE)
declare("verb", "rotate", None, "rotate(s, _0)", "Each zone's cards go to the next zone, all at once.", zones=_ZONES)
_DEALS = "Deals {} from the top of the stock, one at a time round the zones."
declare("verb", "deal_out", None, "deal_out(s, _0, _1)", _DEALS.format("`n` cards each"), zones=_ZONES, n=NUMBER)
_SHARES = _DEALS.format("each zone its own number of cards")
DEAL_SHARES = declare(
    "verb", "deal_out", None, "deal_shares(s, _0, _1)", _SHARES, zones=_ZONES, numbers=list_of(NUMBER)
)
declare("verb", "deal_out", None, "deal_out(s, _0)", _DEALS.format("every card"), zones=_ZONES)
declare("verb", "shuffle", None, "shuffle(s, _0)", "Shuffles a zone. Whoever cannot see it forgets it.", zone=ZONE)
declare("verb", "show", None, "show(s, me, (_0,), (_1,))", "Gives a player a glimpse of a card.", card=CARD, to=PLAYER)
declare("verb", "show", None, "show(s, me, (_0,), _1)", "Shows a card to several players.", card=CARD, to=PLAYERS)
declare("verb", "show", None, "show(s, me, _0, (_1,))", "Shows cards to a player.", cards=CARDS, to=PLAYER)
declare("verb", "show", None, "show(s, me, _0, _1)", "Shows cards to several players.", cards=CARDS, to=PLAYERS)
_UP = "It stays so until it is shuffled, or moves to a zone of another name."
for _side, _doc in (("up", f"Lets everyone see a card where it lies. {_UP}"), ("down", "Turns it back.")):
    _verb, _up = f"turn_face_{_side}", _side == "up"
    declare("verb", _verb, None, f"turn_over(s, me, (_0,), {_up})", _doc, card=CARD)
    declare("verb", _verb, None, f"turn_over(s, me, _0, {_up})", "The same for several.", cards=CARDS)
SAY = declare(
    "verb",
    "say",
    None,
    "",  # the compiler fills the sentence's blanks
    "Writes a sentence in the log, with each `{name}` filled in. A card is named only to those who know it.",
    sentence=TEXT,
)

_ONLY = "The same, in the log of {} alone. The others read nothing."
declare("verb", "say", None, "", _ONLY.format("one player"), sentence=TEXT, to=PLAYER)
declare("verb", "say", None, "", _ONLY.format("these players"), sentence=TEXT, to=PLAYERS)

RETELL = declare(
    "verb",
    "retell",
    None,
    "",
    "As `say`, but in place of the line that told of the latest move.",
    yields=True,
    sentence=TEXT,
)

# The verbs after which a zone may have grown or shrunk.
MOVING = ("move", "swap", "rotate", "deal_out")
