"""A run's page as one HTML file, which needs no network and runs no script."""

import html
from base64 import b64encode

from houserules.model.words import printable
from houserules.simulate.charts import Chart, charts
from houserules.simulate.page import Page, Table

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #222; background: #fff; max-width: 62rem; margin: 2rem auto;
       padding: 0 1rem; overflow-wrap: break-word }
h1 { font-size: 1.7rem; margin-bottom: .25rem }
h2, figcaption { font-size: 1.05rem; font-weight: 600; margin: 1.75rem 0 .4rem }
.note { color: #555; font-size: .9rem; white-space: pre-line; margin-top: .4rem }
.finding { font-size: 1.15rem; background: #f1f6fa; border-left: 4px solid #0072b2; padding: .75rem 1rem }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr)); gap: 0 2rem }
figure { margin: 0; break-inside: avoid }
img { width: 100% }
section { overflow-x: auto; break-inside: avoid }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .2rem 1.5rem .2rem 0; text-align: right; border-bottom: 1px solid #ddd; white-space: nowrap }
th:first-child, td:first-child { text-align: left }
dt { font-weight: 600 }
"""


def report(page: Page) -> str:
    figures = [*map(_figure, charts(page.sides))]
    rules = dict.fromkeys((rule.name, rule.sentence) for side in page.sides.values() for rule in side.rules)
    parts = [
        '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        _tag("title", page.title),
        f"<style>{_STYLE}</style>",
        _tag("h1", page.title),
        _tag("p", page.setting, "note"),
        *(_tag("p", finding, "finding") for finding in page.findings),
        *['<div class="charts">', *figures, "</div>", _tag("p", "Black lines are 95% intervals.", "note")]
        * bool(figures),
        *(_section(table) for table in page.tables if table.rows),
        "<h2>The rules</h2>\n<dl>",
        *(_tag("dt", name) + _tag("dd", sentence) for name, sentence in rules),
        "</dl>\n</html>\n",
    ]
    return "\n".join(parts)


def _tag(name: str, text: str, style: str = "") -> str:
    opening = f'{name} class="{style}"' if style else name
    return f"<{opening}>{html.escape(printable(text))}</{name}>"


def _figure(chart: Chart) -> str:
    image = f'<img alt="{html.escape(chart.title)}" src="data:image/svg+xml;base64,{b64encode(chart.svg).decode()}">'
    return f"<figure>{_tag('figcaption', chart.title)}{image}</figure>"


def _section(table: Table) -> str:
    rows = [[_tag("th", name) for name in table.header], *([_tag("td", cell) for cell in row] for row in table.rows)]
    body = "\n".join(f"<tr>{''.join(cells)}</tr>" for cells in rows)
    note = _tag("p", table.note, "note") if table.note else ""
    return f"<section>{_tag('h2', table.title)}\n<table>\n{body}\n</table>{note}</section>"
