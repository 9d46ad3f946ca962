"""What a device says is going on, and what going on would do."""

from typing import Literal

from houserules.model.text import Text
from houserules.presenter.display.wording import outcome
from houserules.presenter.presenter import Presenter

Tone = Literal["alarm", "urgent", "aside"]


def status(presenter: Presenter) -> tuple[Text | None, Tone]:
    if presenter.notice.text:
        return presenter.notice.text, "alarm" if presenter.notice.is_alarm else "urgent"
    return situation(presenter)


def situation(presenter: Presenter) -> tuple[Text | None, Tone]:
    sitting, pause = presenter.sitting, presenter.view.pause
    if sitting.halt:
        return sitting.halt, "alarm"
    if presenter.moves.drafting and ((first := presenter.moves.chooser.draft.pool[0]).anytime or presenter.view.racing):
        return Text("{player}, choose. The bots are waiting.", player=sitting.names[first.seat]), "urgent"
    if presenter.view.awaited is not None:
        return Text("Pass the keyboard to {player}.", player=sitting.names[presenter.view.awaited]), "urgent"
    if pause and pause.only_for is not None:
        return Text("Look well: you see this only once."), "urgent"
    if pause:
        return Text("Round {number} is over.", number=presenter.view.scene().round) if pause.closing else None, "urgent"
    if presenter.view.visit:
        return Text("Press Enter to give the keyboard back."), "urgent"
    if presenter.out_of_turn.at_stake:
        words = [action.spoken for action in presenter.out_of_turn.at_stake]
        return Text("Last chance for: {moves}. Press Enter to go on.", moves=words), "urgent"
    return (outcome(sitting), "urgent") if sitting.match.over else _waiting(presenter)


def _waiting(presenter: Presenter) -> tuple[Text, Tone]:
    match, names, viewer = presenter.sitting.match, presenter.sitting.names, presenter.view.viewer
    if presenter.view.racing:
        return Text("A race! Be quick."), "urgent"
    if sentence := sealed_sentence(presenter):
        return Text("{player}: {sentence} Nobody sees them yet.", player=names[viewer], sentence=sentence), "urgent"
    if viewer in match.waiting and match.at_once == "together":
        return Text("{player}, choose. Nobody sees it until all have chosen.", player=names[viewer]), "urgent"
    if viewer in match.waiting:
        return your_move(names[viewer]), "urgent"
    if match.at_once:
        return Text("The game is waiting for {players}.", players=[names[seat] for seat in match.waiting]), "aside"
    return Text("{player} is thinking…", player=names[match.waiting[0]]), "aside"


def your_move(player: str) -> Text:
    return Text("{player}, it is your move.", player=player)


def sealed_sentence(presenter: Presenter) -> Text | None:
    """What the rules say of the one move that the viewer is to seal, if it takes several cards: how many, perhaps."""
    actions = presenter.moves.chooser.asked.actions
    if presenter.sitting.match.at_once == "together" and len(actions) == 1 and actions[0].several:
        return actions[0].sentence
    return None


def go_on_label(presenter: Presenter) -> Text | None:
    """For a button that calls `go_on`, if one is needed."""
    pause = presenter.view.pause
    if presenter.sitting.halt:
        return Text("Try again")
    if presenter.view.awaited is not None:
        return Text("I am {player}", player=presenter.sitting.names[presenter.view.awaited])
    if pause and pause.only_for is not None and (cards := len(pause.turned) + len(pause.held_up)):
        return Text("Turn them over") if cards > 1 else Text("Turn it over")
    return (
        Text("Go on")
        if (not pause.summary if pause else presenter.view.visit or presenter.out_of_turn.at_stake)
        else None
    )
