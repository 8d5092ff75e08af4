"""The one error that a user can put right."""


class UserError(Exception):
    """A mistake in the input or the set-up. The message is one line: the cause, then the remedy."""

    def _render_traceback_(self) -> list[str]:
        # Jupyter shows this in place of a traceback.
        return [str(self)]
