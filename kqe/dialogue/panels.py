"""The demo's parts as HTML. Everything that a user or a model wrote is escaped here."""

from collections.abc import Sequence
from html import escape

from kqe.confidence.certificate import Promise
from kqe.confidence.tags import BAD, OK
from kqe.data.language import MAX_CHARACTERS
from kqe.dialogue.cells import Cell, cells_of
from kqe.dialogue.render import doubts_of, target_of, words_in
from kqe.lab.style import BAD_FILL, OK_FILL
from kqe.types import Reply

VERDICTS = {"execute": "Executes", "confirm": "Asks", "clarify": "Asks", "refuse": "Refuses", "cancel": "Stops"}


def section(title: str, body: str) -> str:
    return (
        f'<div style="line-height:1.4;margin:0 0 10px"><b style="font-size:1.05em">{title}</b><div>{body}</div></div>'
    )


def cell_html(cell: Cell, doubt: float | None = None) -> str:
    """BAD has a frame. Doubt fills the box from below, and stands in it as a number, so no colour is needed."""
    level = round(100 * (float(cell.tag == BAD) if doubt is None else doubt))
    fill = f"linear-gradient(to top,{BAD_FILL} {level}%,{OK_FILL} {level}%)"
    text = "<i>gap</i>" if cell.word is None else f"<b>{escape(cell.word)}</b>"
    return (
        f'<span style="display:inline-block;margin:2px;padding:2px 6px;border-radius:5px;text-align:center;color:#000;'
        f'line-height:1.3;background:{fill};border:2px solid {"#000" if cell.tag == BAD else "transparent"}">'
        f"{text}<br><small>{cell.note}</small></span>"
    )


def verdict_html(reply: Reply) -> str:
    if reply["decision"] == "execute":
        return f"<b>Executes:</b> <code>{escape(target_of(reply))}</code>"
    return f"<b>{VERDICTS[reply['decision']]}:</b> {escape(reply['question'] or reply['reason'] + '.')}"


def conversation_html(replies: Sequence[Reply]) -> str:
    def bubble(html: str, side: str, fill: str) -> str:
        look = f"display:inline-block;max-width:85%;padding:5px 11px;border-radius:12px;color:#000;background:{fill}"
        look += ";overflow-wrap:anywhere"
        return f'<div style="text-align:{side};margin:4px 0"><span style="{look}">{html}</span></div>'

    turns = (
        bubble(escape(reply["input"][: MAX_CHARACTERS + 1]), "right", "#E8E8E8")
        + bubble(verdict_html(reply), "left", OK_FILL if reply["decision"] == "execute" else BAD_FILL)
        for reply in replies
    )
    return f'<div style="font-size:1.2em;line-height:1.35">{"".join(turns)}</div>'


def reading_html(reply: Reply) -> str:
    """A command's reading: its doubts, its runners-up, and why it was held."""
    tags = [tag for step in reply["steps"] for tag in [OK, *step["tags"]]][1:]
    cells = cells_of(words_in(reply), tags, doubts_of(reply)) if tags else []
    shaded = "".join(cell_html(cell, cell.score) for cell in cells)
    page = section(f"Reading, with confidence {reply['confidence']:.2f}", shaded) if cells else ""
    rivals = [f"<code>{escape(r['target'])}</code> {r['confidence']:.2f}" for r in reply["runners_up"][:3]]
    page += section("Runners-up", "<br>".join(rivals) or "none worth a look")
    return page + (section("Why it was not just executed", escape(reply["reason"])) if reply["reason"] else "")


def methods_html(compared: dict[str, tuple[list[Cell], Reply]]) -> str:
    rows = (
        f'<tr><th style="text-align:left;padding-right:12px">{method}</th><td>{"".join(map(cell_html, cells))}</td>'
        f'<td style="padding-left:12px">{verdict_html(reply)}</td></tr>'
        for method, (cells, reply) in compared.items()
    )
    return section("The thesis's three methods, on T5's own reading", f"<table>{''.join(rows)}</table>")


def promise_html(promise: Promise) -> str:
    status = "certified" if promise.certified else "<b>not certified</b>"
    return f"{status}; the robot asks about <b>{promise.ask_rate:.1%}</b> of the calibration commands"
