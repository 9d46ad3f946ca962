"""Diagnostics as an editor shows them, and their quick fixes."""

from lsprotocol import types as lsp

from houserules.editor.workspace import Workspace
from houserules.files.disk import DISK
from houserules.lang.parser import parse
from houserules.model.diagnostic import Diagnostic
from houserules.model.message import Message
from houserules.model.source import Span
from houserules.model.text import spell
from houserules.model.words import printable
from houserules.translations.languages import catalog_for, own_catalog

_SEVERITIES = {
    "error": lsp.DiagnosticSeverity.Error,
    "warning": lsp.DiagnosticSeverity.Warning,
    "note": lsp.DiagnosticSeverity.Information,
}


def quick_fixes(workspace: Workspace, uri: str, lines: lsp.Range, lang: str) -> list[lsp.CodeAction]:
    """The fixes for the lines in question, wherever on them the cursor is."""
    fixes = []
    for diagnostic in workspace.diagnostics(uri):
        if diagnostic.fix is None or diagnostic.span.source is not workspace.columns(uri).source:
            continue
        shown = problem(workspace, uri, diagnostic, lang)
        if shown.range.start.line <= lines.end.line and lines.start.line <= shown.range.end.line:
            edit = lsp.WorkspaceEdit({uri: [lsp.TextEdit(shown.range, diagnostic.fix)]})
            change = Message('Change "{old}" to "{new}"', old=diagnostic.span.text, new=diagnostic.fix)
            title = printable(change.render(own_catalog(lang)))
            fixes.append(lsp.CodeAction(title, lsp.CodeActionKind.QuickFix, [shown], edit=edit))
    return fixes


def problem(workspace: Workspace, uri: str, diagnostic: Diagnostic, lang: str) -> lsp.Diagnostic:
    """One that lies in another file, such as the game's, is shown at the part of this file that is to do with it."""
    words = catalog_for(diagnostic, lang, DISK)
    columns, span, message = workspace.columns(uri), diagnostic.span, spell(diagnostic.problem, words)
    related = [(place, spell(remark, words)) for place, remark in diagnostic.related]
    if span.source is not columns.source:
        header = parse(columns.source)[0].header
        here = next((place for place, _ in related if place.source is columns.source), None)
        related = [(span, message), *(each for each in related if each[0] is not here)]
        message = f"{span}: {message}" if span.source.text else message
        span = here or (header.span if header else Span(columns.source))
    places = [(workspace.location(place), remark) for place, remark in related]
    return lsp.Diagnostic(
        columns.range(span),
        printable(f"{message}\n{spell(diagnostic.remedy or '', words)}".strip()),
        _SEVERITIES[diagnostic.severity],
        diagnostic.code,
        source="houserules",
        tags=[lsp.DiagnosticTag.Unnecessary] if diagnostic.code == "unused-name" else None,
        related_information=[lsp.DiagnosticRelatedInformation(at, printable(why)) for at, why in places if at] or None,
    )
