"""The one reader of users' YAML files. Its entries remember their line, so that a mistake can be pointed at."""

import difflib
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from kqe.errors import UserError, brief
from kqe.files import read_text

DEEPEST = 20  # lists and mappings inside each other


def check_size(text: str, path: Path, most_values: int) -> None:
    """Before anything is built. An alias counts as all that it stands for, since a few can stand for millions."""
    count, sizes, opened = 0, dict[str | None, int](), list[tuple[str | None, int]]()
    for event in yaml.parse(text, yaml.SafeLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, count))
            sizes[event.anchor] = most_values  # an alias inside what it stands for has no end
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = count - start
        count += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if len(opened) > DEEPEST:
            raise UserError(f"{path} nests more than {DEEPEST} lists or mappings; close its brackets.")
        if count > most_values:
            raise UserError(f"The aliases of {path} stand for more than {most_values:,} values; write them out.")


@dataclass(frozen=True)
class Entry:
    """Every value stays text: YAML would turn the words `on`, `no` and `null` into something else."""

    node: yaml.Node
    path: Path

    @classmethod
    def read(cls, path: Path, most_megabytes: float) -> "Entry":
        text = read_text(path, most_megabytes)
        try:
            check_size(text, path, int(most_megabytes * 10**6))
            node = yaml.compose(text, yaml.SafeLoader)
        except (yaml.YAMLError, ValueError) as error:
            mark = getattr(error, "problem_mark", None)
            where = f"Line {mark.line + 1} of {path}" if mark else str(path)
            raise UserError(
                f"{where} is not valid YAML; indent with spaces, close every bracket, and quote text that has {{0}}."
            ) from None
        return cls(node or yaml.ScalarNode("", "", yaml.Mark("", 0, 0, 0, None, 0)), path)

    def error(self, cause: str, remedy: str) -> UserError:
        return UserError(f"Line {self.node.start_mark.line + 1} of {self.path} {cause}; {remedy}")

    def value(self) -> Any:
        """As YAML itself reads it, with numbers and truth values."""
        try:
            return yaml.constructor.SafeConstructor().construct_document(self.node)
        except Exception:  # a tag such as `!!bool` fails with whatever its conversion raises
            raise self.error("starts a value that YAML cannot read", "remove any `!!` tag, or use quotes.") from None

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
            raise self.error(f"has the unknown {kind} {brief(word)}", f"did you mean {close[0]}?" if close else choice)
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
                raise name.error(f"has {brief(name.text())} a second time", "keep one of them.")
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
