"""A sheet as one printable HTML page, which loads nothing and runs nothing."""

from html import escape

from houserules.rulebook.outline import Part
from houserules.rulebook.sheet import Item, Sheet

# A change is shown by a bar and by words, so that it survives a black and white printer.
_STYLE = """
@page { margin: 12mm; }
:root { color-scheme: light; --accent: #9b1c1c; }
body { max-width: 60rem; margin: 2rem auto; padding: 0 1.25rem; color: #1a1a1a; background: #fff;
  font: 1.1rem/1.35 Cambria, Charter, "Times New Roman", "Liberation Serif", serif; overflow-wrap: anywhere; }
header { margin-bottom: 1em; padding-bottom: .6em; border-bottom: 3px double; }
h1 { margin: 0; font-size: 2.2em; line-height: 1.15; }
header p { margin: .3em 0 0; font-style: italic; }
main { columns: 2 19em; column-gap: 2.2em; }
h2 { margin: 0 0 .35em; border-bottom: 1px solid #bbb; color: var(--accent); break-after: avoid;
  font: bold .85em/1.7 system-ui, sans-serif; letter-spacing: .06em; text-transform: uppercase; }
ul { margin: 0 0 1.1em; padding-left: 1.1em; }
li { margin-bottom: .3em; break-inside: avoid; }
code { font: bold .88em ui-monospace, "DejaVu Sans Mono", monospace; }
.options code { color: #555; font-weight: normal; font-size: .78em; }
.house { margin-bottom: 1.2em; padding: .5em .9em .4em; border: 2px solid var(--accent); border-radius: 6px; }
.house h2 { border: 0; }
.house ul { margin: 0; }
.changed { margin-left: -1.1em; padding: .1em .3em .1em calc(1.1em - 4px); border-left: 4px solid var(--accent);
  background: #fbf1ee; list-style: none; }
small { color: var(--accent); font: bold .75em system-ui, sans-serif; }
@media print {
  body { max-width: none; margin: 0; padding: 0; font-size: 9.5pt; line-height: 1.2; }
  li { margin-bottom: .2em; }
  ul { margin-bottom: .7em; }
}
"""

_PAGE = """<!DOCTYPE html>
<html lang="{lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>{style}</style>
</head>
<body>
<header>
<h1>{title}</h1>
<p>{opening}</p>
</header>
{house}<main>
{sections}</main>
</body>
</html>
"""


def as_html(sheet: Sheet, lang: str) -> str:
    """The page is all ASCII, so it is the same whatever encoding a shell saves it in."""
    sections = {part: _section(sheet, part) for part in sheet.parts if part is not Part.OPENING}
    page = _PAGE.format(
        lang=escape(lang),
        title=escape(sheet.title),
        style=_STYLE,
        opening=escape(" ".join(item.text for item in sheet.parts.get(Part.OPENING, ()))),
        house=sections.pop(Part.HOUSE, ""),
        sections="".join(sections.values()),
    )
    return page.encode("ascii", "xmlcharrefreplace").decode()


def _section(sheet: Sheet, part: Part) -> str:
    items = "".join(map(_item, sheet.parts[part]))
    heading = escape(sheet.headings[part])
    return f'<section class="{part.name.lower()}">\n<h2>{heading}</h2>\n<ul>\n{items}</ul>\n</section>\n'


def _item(item: Item) -> str:
    text, code = escape(item.text, quote=False), f"<code>{escape(item.code)}</code>" if item.code else ""
    line = f"{text}: <b>{escape(item.value)}</b> ({code})" if item.value else ": ".join(filter(None, (code, text)))
    if item.mark:
        return f'<li class="changed">{line} <small>({escape(item.mark)})</small></li>\n'
    return f"<li>{line}</li>\n"
