"""Rules and clauses that cannot be parsed since their own words are put together in another way."""

import re

from houserules.lang.hints.mend import LONGEST_LINE, Mend, masked
from houserules.model.message import Message, lines
from houserules.model.source import Span

_OUT_OF_TURN = re.compile(
    r"(?:^|(?<=:)) *(?P<all>(?P<verb>instead +of +refusing|after +refusing|instead +of|after|before|when|on|if"
    r"|forbid|allow|offer) +(?P<actions>\w+(?:(?: *, *| +or +)\w+)*)(?P<cards> +of +(?:[\w-]+|\[[^\]]*\]))?"
    r" +(?:(?:if|when) +)?(?:out[ _-]+of[ _-]+turn|fuera +de +turno))\b(?P<more> +and\b)?",
    re.IGNORECASE,
)
_MANNER = re.compile(
    r"\s*(?P<all>(?:(?P<first>custom|seldom) +)?rule +(?P<name>\w+)[ ,]+(?:(?P<second>custom|seldom)[ ,]+)?"
    r'(?P<sentence>"+)(?: *[:.;-]? *[(\[]?(?P<last>custom|seldom)\b[)\]]?)?) *:? *$',
    re.IGNORECASE,
)


def mend_for_clause(at: Span) -> Mend | None:
    """`at` is where parsing stopped."""
    line, start = masked(at.source.line(at.line)), at.start - at.column + 1
    if len(line) > LONGEST_LINE:
        return None
    for match, mend in ((_OUT_OF_TURN.search(line.expandtabs(1)), _out_of_turn), (_MANNER.match(line), _manner)):
        if match and (span := Span(at.source, start + match.start("all"), start + match.end("all"))).holds(at):
            return mend(span, match)
    return None


def _out_of_turn(span: Span, match: re.Match[str]) -> Mend:
    actions, verb = re.split(r" *, *| +or +", match["actions"], flags=re.IGNORECASE), match["verb"].lower()
    penalty = f"instead of refusing {', '.join(actions)} out of turn{match['cards'] or ''}"
    if verb in ("allow", "offer"):
        offer = f"offer {actions[0]} anytime"
        is_whole = not (actions[1:] or match["cards"] or match["more"])
        hint = Message('to let players make a move out of turn, write "{meant}"', meant=offer)
        return Mend(span, offer if is_whole else None, hint)
    hint = Message('to act when somebody tries a move out of turn, write "{meant}:"', meant=penalty)
    if verb == "forbid":
        return Mend(span, None, lines(Message('a move out of turn is refused already, with no "forbid"'), hint))
    if match["more"]:
        return Mend(span._replace(end=span.end + len(match["more"])), f"{penalty} if", hint)
    return Mend(span, penalty, hint)


def _manner(span: Span, match: re.Match[str]) -> Mend | None:
    """`custom` or `seldom` anywhere but after the sentence and a comma."""
    words = ", ".join(word.lower() for word in match.group("first", "second", "last") if word)
    if not words or match.string[match.end("sentence") : match.end("all")].strip() == match["last"]:
        return None  # if it only lacks its comma, that has a hint of its own
    sentence = span.text[match.start("sentence") - match.start("all") : match.end("sentence") - match.start("all")]
    return Mend(
        span, f"rule {match['name']} {sentence}, {words}", Message('after the sentence, write ", {words}"', words=words)
    )
