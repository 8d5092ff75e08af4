"""A YAML file read as text, lists and mappings that remember their line, so that a mistake can be pointed at."""

import difflib
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

import yaml

from kqe.errors import UserError


@dataclass(frozen=True)
class Entry:
    """Every value stays text: YAML would turn the words `on`, `no` and `null` into something else."""

    node: yaml.Node
    path: Path

    @classmethod
    def parse(cls, text: str, path: Path) -> "Entry":
        try:
            node = yaml.compose(text, yaml.SafeLoader)
        except (yaml.YAMLError, RecursionError) as error:
            mark = getattr(error, "problem_mark", None)
            where = f"Line {mark.line + 1} of {path}" if mark else str(path)
            raise UserError(
                f"{where} is not valid YAML; indent with spaces, close every bracket, and quote text that has {{0}}."
            ) from None
        if node is None:
            raise UserError(f"{path} is empty; see docs/own-robot.md for what it must hold.")
        return cls(node, path)

    def error(self, cause: str, remedy: str) -> UserError:
        return UserError(f"Line {self.node.start_mark.line + 1} of {self.path} {cause}; {remedy}")

    def text(self) -> str:
        if not isinstance(self.node, yaml.ScalarNode):
            raise self.error("has a list or mapping where text belongs", "put text with braces or colons in quotes.")
        if not self.node.value.strip():
            raise self.error("has an empty value", "fill it in or remove it.")
        return " ".join(self.node.value.split())

    def one_of(self, known: Collection[str], kind: str, word: str | None = None) -> str:
        word = self.text().lower() if word is None else word
        if word not in known:
            close = difflib.get_close_matches(word, known, n=1)
            choice = f"choose from {', '.join(known)}." if 0 < len(known) < 12 else "declare it, or use one that is."
            raise self.error(f"has the unknown {kind} {word!r}", f"did you mean {close[0]}?" if close else choice)
        return word

    def is_blank(self) -> bool:
        return isinstance(self.node, yaml.ScalarNode) and not self.node.value.strip()

    def items(self) -> list["Entry"]:
        """A list. One value needs no brackets."""
        if isinstance(self.node, yaml.SequenceNode):
            return [Entry(item, self.path) for item in self.node.value]
        return [] if self.is_blank() else [self]

    def pairs(self) -> dict[str, tuple["Entry", "Entry"]]:
        """A mapping by its keys in lower case, with the entries of each key and its value."""
        if not isinstance(self.node, yaml.MappingNode) and not self.is_blank():
            raise self.error("has no `name: value` pairs where they belong", "see docs/own-robot.md for the format.")
        pairs: dict[str, tuple[Entry, Entry]] = {}
        for key, value in [] if self.is_blank() else self.node.value:
            name = Entry(key, self.path)
            if name.text().lower() in pairs:  # YAML would silently take the last
                raise name.error(f"has {name.text()!r} a second time", "keep one of them.")
            pairs[name.text().lower()] = name, Entry(value, self.path)
        return pairs

    def fields(self, required: list[str], optional: list[str]) -> dict[str, "Entry"]:
        """A mapping with fixed keys. One that is left out is blank."""
        given = {name.one_of(required + optional, "field"): value for name, value in self.pairs().values()}
        for name in required:
            if name not in given or not given[name].items():
                raise self.error(f"starts an entry without `{name}`", "add it.")
        blank = Entry(yaml.ScalarNode("", "", self.node.start_mark), self.path)
        return dict.fromkeys(optional, blank) | given
