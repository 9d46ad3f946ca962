"""The one register of built-ins, which the checker, the compiler, the reference page and the editor all read."""

from typing import NamedTuple

from houserules.model.message import Message
from houserules.model.types import Type


class Builtin(NamedTuple):
    """One form of a built-in. Forms that share a name are tried in order."""

    kind: str  # "value", "function", "field", "operator" or "verb"; "inner" is for the compiler's own use
    name: str
    params: tuple[tuple[str, Type], ...]
    result: Type | None
    code: str  # a Python expression in which _0, _1... stand for the arguments, and `s` for the position
    doc: str
    live: bool = False  # whether it reads the position, and so is no constant
    fault: str = ""  # what has gone wrong if the code runs off the end of a list
    prunes: str = ""  # the same on values that are only partly known, if it can tell more; see `runtime.outlook`
    yields: bool = False  # whether its name is so common that a file may take it for its own with no warning

    @property
    def signature(self) -> str:
        params = ", ".join(f"{name}: {kind}" for name, kind in self.params)
        head = {"value": self.name, "field": f"{self.params[0][0] if self.params else ''}.{self.name}"}
        return head.get(self.kind, f"{self.name}({params})") + (f" -> {self.result}" if self.result else "")


BUILTINS: dict[tuple[str, str], list[Builtin]] = {}


def declare(
    kind: str,
    name: str,
    result: Type | None,
    code: str,
    doc: str,
    /,
    live: bool = False,
    fault: Message | None = None,
    prunes: str = "",
    yields: bool = False,
    **params: Type,
) -> Builtin:
    builtin = Builtin(
        kind, name, tuple(params.items()), result, code, doc, live, fault.template if fault else "", prunes, yields
    )
    BUILTINS.setdefault((kind, name), []).append(builtin)
    return builtin


def named(kind: str) -> list[str]:
    return [name for each_kind, name in BUILTINS if each_kind == kind]
