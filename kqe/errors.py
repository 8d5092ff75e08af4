"""The errors that end in one line of text instead of a traceback."""

import reprlib

GO_ON = "to go on, repeat the `kqe run`, leaving out any --from."


def brief(value: object) -> str:
    """A user's value for a message, however long or deeply nested it is."""
    short = reprlib.Repr()
    short.maxlevel, short.maxstring = 2, 200
    return short.repr(value)


def shown(text: object) -> str:
    """A user's text must not steer the terminal."""
    return "".join(sign if sign.isprintable() or sign == "\n" else ascii(sign)[1:-1] for sign in str(text))


class UserError(Exception):
    """A mistake in the input or the set-up. The message is one line: the cause, then the remedy."""

    def _render_traceback_(self) -> list[str]:
        # Jupyter shows this in place of a traceback.
        return [str(self)]


class StepError(Exception):
    """A notebook did not reach its end, for a cause that kqe did not foresee."""
