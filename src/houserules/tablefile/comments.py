"""Carrying people's own comments over when a table file is written again."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence

from houserules.files.documents import comments_in, documents
from houserules.model.source import Source
from houserules.tablefile.file import SAVE_BEGINS, SAVE_ENDS, SCHEMA_COMMENT, Comment, TableFile
from houserules.tablefile.read import DIALECT


def comments_of(table: TableFile) -> list[Comment]:
    """Of a table that has been read from a file. Each goes with the entry on its line, or else with the next."""
    text = table.at().source.text
    own = [(start, words) for start, words in comments_in(text) if not _is_the_programs(words)]
    if not own:
        return []
    entries = sorted(
        (span.start, len(route), route) for route, span in table.spans.items() if route and span.source.text == text
    )
    found = []
    for start, words in own:
        at = bisect_left(entries, text.rfind("\n", 0, start) + 1, key=lambda entry: entry[0])
        found.append(Comment(entries[at][2] if at < len(entries) else ("moves", len(table.moves)), words))
    return found


def _is_the_programs(comment: str) -> bool:
    return comment in (SAVE_BEGINS, SAVE_ENDS) or comment.startswith(SCHEMA_COMMENT)


def with_comments(text: str, comments: Sequence[Comment]) -> str:
    """Each is put on a line above its entry, or at the end if there is no such entry."""
    if not comments:
        return text
    lines, spans = text.split("\n"), next(documents(Source("table", text), DIALECT)).spans
    end = len(lines) - (2 if lines[-2] == SAVE_ENDS else 1)
    above = defaultdict[int, list[str]](list)
    for route, words in comments:
        number = spans[route].line - 1 if route in spans else end
        indent = len(lines[number]) - len(lines[number].lstrip())
        above[number].append(" " * indent + words)
    return "\n".join(each for number, line in enumerate(lines) for each in (*above.get(number, ()), line))
