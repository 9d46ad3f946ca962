"""Where play stops after a move so that people can take it in: a glimpse, a finished trick, the end of a round."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from houserules.engine.log import Line
from houserules.engine.scene import Face, Pile, Scene
from houserules.table.history import History, Summary
from houserules.ui.screen.marks import Marks
from houserules.ui.screen.story import Story


class Pause(NamedTuple):
    at: int  # the step
    before: bool = False  # whether it shows the table as it was before that step, whose round has gone
    glimpse: Sequence[tuple[Face, str | None]] = ()  # each card with its place
    in_place: bool = False  # whether those cards still lie there
    only_for: int | None = None  # the person who may see it; it then waits for them
    swept: Sequence[Face] = ()  # cards that were played and gathered up in one go
    summary: Summary | None = None


def pauses(history: History, story: Story, at: int, people: Sequence[int]) -> Iterator[Pause]:
    public = story.lines(history.bystander, at)
    summaries = iter(history.summaries(at, at + 1))
    private = {seat: story.lines(seat, at) for seat in people}
    if at and _swept_pile(history, story, at):
        yield Pause(at, before=True, swept=story.played(at))
    # Every viewer has the same lines, so one cut serves for all.
    cuts = [index + 1 for index, line in enumerate(public) if line.kind == "scores"]
    for start, end in zip([0, *cuts], [*cuts, len(public)], strict=True):
        gone = bool(at) and any(line.kind == "round" for line in public[end:])
        if shown := _glimpse(history, at, public[start:end], secret=False):
            yield shown._replace(before=gone, in_place=shown.in_place or (gone and _nothing_moved(public[start:end])))
        for seat, lines in private.items():
            if shown := _glimpse(history, at, lines[start:end], secret=True):
                yield shown._replace(before=gone, in_place=shown.in_place and not gone, only_for=seat)
        if end in cuts and start < end:
            yield Pause(at, before=gone, summary=next(summaries))


def _glimpse(history: History, at: int, lines: Sequence[Line], secret: bool) -> Pause | None:
    showing = [index for index, line in enumerate(lines) if line.glimpse and line.secret == secret]
    if not showing:
        return None
    cards = [(history.face(card), place) for index in showing for card, place in lines[index].glimpse]
    return Pause(at, glimpse=cards, in_place=_nothing_moved(lines[showing[0] :]))


def _nothing_moved(lines: Sequence[Line]) -> bool:
    return all(line.kind != "cards" for line in lines)


def _swept_pile(history: History, story: Story, at: int) -> str | None:
    """The shared zone that people were playing to, if this step's cards were gone from it before anyone could look."""
    if not story.played(at):
        return None
    before, after = (history.scene(history.bystander, index) for index in (at - 1, at))
    recent = story.played_by(at - 1)
    for pile, now in zip(before.piles, after.piles, strict=True):
        top = pile.cards[-1] if pile.cards else None
        if top and top.name in recent and pile.zone.owner is None and (not now.cards or after.round != before.round):
            return pile.zone.key
    return None


def staged(pause: Pause, history: History, story: Story, viewer: int) -> tuple[Scene, Marks]:
    """What is on the table during a pause."""
    at = pause.at - pause.before
    scene, marks = history.scene(viewer, at), Marks(played_by=story.played_by(at))
    if pause.before:
        scene = scene._replace(to_act=None)
        mover, key = history.steps[pause.at].seat, _swept_pile(history, story, pause.at)
        if key and mover is not None:
            played = story.played(pause.at)
            scene = scene._replace(piles=[_after_playing(pile, played, mover, key) for pile in scene.piles])
            marks = Marks(played_by={**marks.played_by, **{face.name: history.names[mover] for face in played}})
    there = {place for pile in scene.piles for place in pile.places or ()} if pause.in_place else set()
    turned = {place: face for face, place in pause.glimpse if place and place in there}
    held_up = [(face, place or "") for face, place in pause.glimpse if place not in turned]
    return scene, replace(marks, turned=turned, held_up=held_up)


def _after_playing(pile: Pile, played: Sequence[Face], mover: int, key: str) -> Pile:
    if pile.zone.key == key and not pile.zone.slots:
        return pile._replace(cards=[*pile.cards, *played])
    if pile.zone.owner != mover or not pile.zone.is_hand:
        return pile
    left = list(pile.cards)
    for face in played:
        if face in left or None in left:
            left.remove(face if face in left else None)
    return pile._replace(cards=left)
