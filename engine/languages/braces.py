"""Rewrite a source with braces so that it records its tables: a walk over the tree that adds text around its nodes."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from engine.languages.sites import Purpose, Site, Sites, is_list_of_moves
from engine.languages.syntax import descendants, field_text, text_of

if TYPE_CHECKING:
    from tree_sitter import Node

READS, WRITES = 1, 2
_MARK = re.compile(r"-?\d+|'.'|\".?\"|true|false|null|[A-Z_]{2,}")


class Access(NamedTuple):
    """A subscript with two or three indices, whose base is a plain name."""

    node: Node
    base: Node
    indices: Sequence[Node]


class Declared(NamedTuple):
    node: Node
    """Its declaration."""
    origin: Node | None
    """What it is initialised from, or ranges over."""


def ancestors(node: Node) -> Iterator[Node]:
    while node.parent:
        yield (node := node.parent)


def statement_of(node: Node) -> Node:
    """Return the statement or the declaration that a node is, or lies in."""
    return next((each for each in (node, *ancestors(node)) if each.type.endswith(("statement", "declaration"))), node)


def enclosing(node: Node) -> tuple[Node, Node]:
    """Return an expression with any parentheses around it, and what holds that."""
    while node.parent and node.parent.type == "parenthesized_expression":
        node = node.parent
    return node, node.parent or node


def operator_of(node: Node) -> str:
    return field_text(node, "operator")


def are_moves(value: Node | None) -> bool:
    text = text_of(value).translate(str.maketrans("[]", "{}")) if value and value.type == "array" else text_of(value)
    rows = re.findall(r"\{([-+\d\s,]*)\}", text) if text.count("{") > 2 else []
    return is_list_of_moves([[*map(int, re.findall(r"-?\d+", row))] for row in rows])


class Rewriter:
    """Adds the calls that record tables. A subclass knows a language's grammar, and spells its runtime's calls."""

    statements: ClassVar[set[str]]
    """The types of the statements that a probe may follow."""
    blocks: ClassVar[set[str]]
    unevaluated: ClassVar[set[str]]
    """The types of the nodes that are left as they are."""
    hoists = False
    """Whether a name may be used above its declaration."""

    def __init__(self, text: str, root: Node) -> None:
        self.sites, self.root = Sites(), root
        self.source = text.encode()
        self._edits: list[tuple[int, int, int, int, str]] = []
        """Each has its place, two numbers that order it there, the count of bytes that it replaces, and its text."""
        self._wrapped: set[Node] = set()
        """The bases of the accesses that record all that happens to their cells."""
        self.functions: dict[Node, int] = {}
        """The site of each named function."""
        self.not_tables: set[str] = set()

    # What each language supplies.

    def step(self, node: Node) -> tuple[Node, Node] | None:
        """Split one subscript into what is subscripted and its index."""
        raise NotImplementedError

    def is_path(self, node: Node) -> bool:
        """Say whether a node is a variable or a field of one, which can be evaluated again with no effect."""
        raise NotImplementedError

    def declarations(self, node: Node) -> dict[str, Declared]:
        """Return the names that a node declares for what follows it, or for its own body."""
        raise NotImplementedError

    def may_hold(self, path: Node) -> bool:
        """Say whether a path may be a table or a queue."""
        raise NotImplementedError

    def alias_origin(self, declared: Declared) -> Node | None:
        """Return the expression that a variable is another name for a part of, if it is."""
        raise NotImplementedError

    def wrap_access(self, access: Access) -> bool:
        """Make an access record itself, and say whether that covers all that may happen to its cell."""
        raise NotImplementedError

    def probe(self, path: Node, purpose: Purpose, statement: Node) -> str:
        raise NotImplementedError

    def function_around(self, node: Node) -> int:
        """Return the site of the named function that a node lies in."""
        raise NotImplementedError

    def visit(self, node: Node) -> None:
        """Make any other change that a node needs."""
        raise NotImplementedError

    # What they share.

    def surround(self, node: Node, before: str, after: str) -> None:
        """Put text around a node. Where several meet, that of the larger node goes outside, or else the later."""
        size, order = (node.end_byte - node.start_byte << 12) - sum(1 for _ in ancestors(node)), len(self._edits)
        self._edits += [(node.start_byte, 2**62 - size, -order, 0, before), (node.end_byte, size, order, 0, after)]

    def replace(self, start: int, end: int, text: str) -> None:
        """Put text in the place of some bytes, or else between what closes and what opens at one place."""
        self._edits.append((start, 2**63 if end > start else 2**61, 0, end - start, text))

    def put_after(self, statement: Node, text: str) -> None:
        if statement.parent is not None and statement.parent.type in self.blocks:
            self.surround(statement, "", text)
        elif statement.type == "expression_statement":
            self.surround(statement, "{", text + "}")

    def replace_with_call(self, access: Access, before: str, after: str) -> None:
        """Turn `a[i][j]` into the arguments `a, (i), (j)`, with this text around them."""
        node, base, indices = access
        self.surround(base, before, "")
        ends = [base.end_byte, *(index.end_byte for index in indices)]
        for end, index in zip(ends, indices, strict=False):
            self.replace(end, index.start_byte, ", (" if end == base.end_byte else "), (")
        self.replace(ends[-1], node.end_byte, f"){after}")

    def name_of(self, path: Node) -> str:
        return re.sub(r"\bthis(\.|->)", "", text_of(path))

    def site_at(self, purpose: Purpose, name: str, at: Node, **more: Any) -> Site:
        function = self.functions[at] if at in self.functions else self.function_around(at)
        return Site(purpose, name, at.start_point.row + 1, statement_of(at).start_byte, function, **more)

    def site(self, purpose: Purpose, path: Node, at: Node) -> int:
        return self.sites.number_of(self.site_at(purpose, self.name_of(path), at))

    def site_of_print(self, at: Node) -> int:
        return self.sites.number_of(self.site_at(Purpose.PRINT, "", at))

    def site_of_access(self, access: Access, guarded: bool = False) -> int:
        assignment, action = self.assignment_to(access.node)
        is_mark = action == WRITES and assignment and _MARK.fullmatch(text_of(assignment.children[-1]))
        indices = [*map(self.name_of, access.indices)]
        details = {"indices": indices, "guarded": guarded, "writes_a_mark": bool(is_mark)}
        return self.sites.number_of(self.site_at(Purpose.ACCESS, self.name_of(access.base), access.node, **details))

    def chain(self, node: Node) -> tuple[Node, list[Node]]:
        indices: list[Node] = []
        while parts := self.step(node):
            node, indices = parts[0], [parts[1], *indices]
        return node, indices

    def declared(self, name: Node) -> Declared | None:
        """Return the declaration that a name refers to, if this source has it."""
        wanted = text_of(name)
        for scope in ancestors(name):
            for node in (scope, *reversed(scope.named_children)):
                in_sight = (
                    self.hoists or node.start_byte <= name.start_byte or bool(re.search("class|field", scope.type))
                )
                own = node == scope or node.type.endswith("declaration")
                if in_sight and own and (found := self.declarations(node).get(wanted)):
                    return found
        return None

    def assignment_to(self, node: Node) -> tuple[Node | None, int]:
        """Return the expression that assigns to this one, if any, and what is done to the cell."""
        whole, parent = enclosing(node)
        if parent.type.endswith("assignment_expression") and parent.child_by_field_name("left") == whole:
            return parent, WRITES if operator_of(parent) in ("=", "") else READS | WRITES
        return (parent, READS | WRITES) if parent.type == "update_expression" else (None, READS)

    def behind(self, path: Node) -> list[Node]:
        """Return a path, and the tables that it is a row or a cell of."""
        paths = [path]
        while (declared := self.declared(path)) and (origin := self.alias_origin(declared)) and len(paths) < 4:
            if not self.is_path(path := self.chain(origin)[0]) or text_of(path) == text_of(paths[-1]):
                break
            paths.append(path)
        return paths

    def mentions(self, statement: Node) -> Iterator[tuple[Node, Purpose]]:
        """Yield the paths whose values a statement may change, other than cell by cell."""
        skipped = {*self.unevaluated, *self.blocks, "lambda_expression", "class_body", "parameter_list"}
        for node in descendants(statement, skipped):
            parent = node.parent or node
            if node in self._wrapped or not self.is_path(node) or self.is_path(parent):
                continue
            purpose = Purpose.BIND if self.assignment_to(node)[0] else Purpose.MENTION
            own, *others = self.behind(node)
            # What was just declared as a part of a table has not changed it.
            others = [] if statement.type.endswith("declaration") else others
            yield from ((each, Purpose.MENTION) for each in others)
            declared = self.declared(own)
            origin = self.alias_origin(declared) if declared else None
            if not (origin and len(self.chain(origin)[1]) > 1):  # What a cell holds is no queue of its own.
                yield own, self.purpose_of(own, statement, purpose)

    def purpose_of(self, path: Node, statement: Node, purpose: Purpose) -> Purpose:
        declared = self.declared(path)
        return Purpose.BIND if declared and declared.node == statement else purpose

    def _follow_with_probes(self, statement: Node) -> None:
        found: dict[str, tuple[Node, Purpose]] = {}
        for path, purpose in self.mentions(statement):
            is_followed = self.may_hold(path) and text_of(path) not in self.not_tables
            if is_followed and (purpose is not Purpose.MENTION or text_of(path) not in found):
                found[text_of(path)] = path, purpose
        if probes := "".join(self.probe(path, purpose, statement) for path, purpose in found.values()):
            self.put_after(statement, probes)

    def is_live(self, node: Node) -> bool:
        """Say whether a node is code that runs, and that calls may be added to."""
        return not node.has_error

    def rewritten(self) -> tuple[str, Sites]:
        nodes = list(descendants(self.root, self.unevaluated))
        within_a_chain: set[Node] = set()
        for node in nodes:
            if node not in within_a_chain and self.step(node):
                base, indices = self.chain(node)
                inner: Node = node
                while parts := self.step(inner):
                    within_a_chain.add(inner := parts[0])
                usable = len(indices) in (2, 3) and self.is_path(base) and self.is_live(node) and self.may_hold(base)
                if usable and text_of(base) not in self.not_tables and self.wrap_access(Access(node, base, indices)):
                    self._wrapped.add(base)
        for node in nodes:
            if node.type in self.statements and self.is_live(node):
                self._follow_with_probes(node)
            self.visit(node)
        pieces, done = [], 0
        for start, _, _, length, text in sorted(self._edits, key=lambda edit: edit[:3]):
            pieces += [self.source[done:start], text.encode()]
            done = max(done, start + length)
        return b"".join([*pieces, self.source[done:]]).decode(), self.sites
