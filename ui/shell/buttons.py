"""What the buttons of the fixed page do."""

from ui.kit.markup import Action
from ui.shell.app import App


def button_action(app: App, name: str) -> Action:
    def hint() -> None:
        app.table.release()
        if app.ending.reached:
            app.notes.announce(app.controls.why_over())
        else:
            app.coach.questions.hint()

    actions: dict[str, Action] = {
        "undo": app.controls.undo,
        "redo": app.controls.redo,
        "hint": hint,
        "coach": app.navigator.opener("coach"),
        "new": app.navigator.opener("new"),
        "menu": app.navigator.opener("menu"),
    }
    return actions[name]
