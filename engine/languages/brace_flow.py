"""Rewrite a source with braces so that it records its calls, loops, variables and prints, as well as its tables."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, ClassVar

from engine.languages.brace_queues import BuiltQueues
from engine.languages.braces import Rewriter, ancestors, statement_of
from engine.languages.sites import NO_FUNCTION, Purpose, Site, Sites, Variable
from engine.languages.syntax import field_text, text_of

if TYPE_CHECKING:
    from tree_sitter import Node

_MEMBERS = {"field_access": "object", "field_expression": "argument", "member_expression": "object"}
"""The type of `a.b` in each grammar, and the field that holds `a`."""


def _lines_of(node: Node) -> range:
    return range(node.start_point.row + 1, node.end_point.row + 2)


class FlowRewriter(Rewriter):
    loops: ClassVar[set[str]]
    printing: ClassVar[re.Pattern[str] | None] = None
    """Finds a statement that may print, where the runtime's `printing` must come before it."""
    runtime: ClassVar[str]
    """The class or the object whose methods record the flow."""

    # The runtime's calls, as Java and JavaScript spell them. C and C++ override these.

    def call(self, name: str, site: int) -> str:
        """Spell a call of the runtime's `next_pass` or `printing`."""
        return f"{self.runtime}.{name.replace('_p', 'P')}({site})"

    def scope(self, site: int, prologue: str) -> tuple[str, str]:
        """Spell what goes around a loop or a function's body, to record its beginning and its end."""
        begin, end = f"{self.runtime}.begin({site});", f"{self.runtime}.end({site});"
        return f"{{ {begin}{prologue} try {{ ", f" }} finally {{ {end} }} }}"

    def assigned(self, site_and_slot: str, value: Node | None) -> str:
        """Spell the call that records a variable, or a number of an entry. With no value it records 0."""
        return f"{self.runtime}.assigned({site_and_slot}, {text_of(value) or 0})"

    # What each language supplies.

    def function_name(self, node: Node) -> str:
        """Return the name of a function whose calls are recorded, and nothing for any other node."""
        raise NotImplementedError

    def follow(self, node: Node, site_and_slot: str, variable: Node) -> None:
        """Make an expression record a variable once it is evaluated, and still give its own value."""
        raise NotImplementedError

    def shows(self, variable: Node) -> bool:
        """Say whether a variable may be a number, a text, a list of those or a small record."""
        raise NotImplementedError

    def bound_by(self, node: Node) -> list[Node]:
        """Return the names that get values from a declaration, or on entering a function or a loop's pass."""
        raise NotImplementedError

    def changed_by_call(self, node: Node) -> list[Node]:
        """Return the expressions that a call may change, or that anything else but an assignment may."""
        raise NotImplementedError

    # What they share.

    def is_loop(self, node: Node) -> bool:
        return node.type in self.loops

    def body_of(self, node: Node) -> Node | None:
        return node.child_by_field_name("body")

    def function_around(self, node: Node) -> int:
        return next((self._function_site(each) for each in ancestors(node) if self.function_name(each)), NO_FUNCTION)

    def _function_site(self, node: Node) -> int:
        if node not in self.functions:
            lines, outer = _lines_of(node), self.function_around(node)
            site = Site(Purpose.FUNCTION, self.function_name(node), lines[0], node.start_byte, outer, lines[-1])
            self.functions[node] = self.sites.number_of(site)
        return self.functions[node]

    def root_of(self, target: Node) -> Node | None:
        """Return the variable that an expression is, or is an item or a field of. A cell of a table has none."""
        subscripts = 0
        while True:
            if parts := self.step(target):
                target, subscripts = parts[0], subscripts + 1
            elif target.type in ("parenthesized_expression", "update_expression", "assignment_expression"):
                target = target.named_children[0]  # In C++ these can be assigned to, as in `++d %= 4`.
            elif target.type in _MEMBERS and field_text(target, _MEMBERS[target.type]) != "this":
                target = target.child_by_field_name(_MEMBERS[target.type]) or target.children[0]
            else:
                return target if subscripts < 2 and self.is_path(target) else None

    def _variable(self, name: Node) -> Variable:
        shown, declared = self.name_of(name), self.declared(name)
        if not declared:
            return Variable(shown)
        holder = declared.node
        scope = holder if self.is_loop(holder) else holder.parent or holder
        is_whole = (
            "parameter" in holder.type
            or self.function_name(holder)
            or (scope.parent and self.function_name(scope.parent))
        )
        function = self._function_site(holder) if self.function_name(holder) else self.function_around(holder)
        is_outermost = scope.parent is None or "class" in scope.type or "field" in scope.type
        return Variable(shown, function, None if is_whole or is_outermost else _lines_of(scope))

    def _is_in_header(self, node: Node) -> bool:
        loop = next((each for each in ancestors(node) if self.is_loop(each) or each.type in self.blocks), None)
        body = self.body_of(loop) if loop and self.is_loop(loop) else None
        return body is not None and not body.start_byte <= node.start_byte < body.end_byte

    def _site_of_variable(self, name: Node, at: Node, in_header: bool = False) -> str:
        variable = self._variable(name)
        return self.sites.site_and_slot(
            self.site_at(Purpose.SET, variable.name, at, variable=variable, in_header=in_header)
        )

    def _recording(self, names: Sequence[Node], at: Node, in_header: bool = False) -> str:
        shown = {text_of(name): name for name in names if self.shows(name)}.values()
        return "".join(f" {self.assigned(self._site_of_variable(name, at, in_header), name)};" for name in shown)

    def _changed_by(self, node: Node) -> Iterator[Node]:
        if node.type.endswith("assignment_expression"):
            yield node.children[0]
        elif node.type == "update_expression":
            yield node.named_children[0]
        yield from self.changed_by_call(node)

    def _follow_variables(self, node: Node) -> None:
        roots = {text_of(root): root for root in map(self.root_of, self._changed_by(node)) if root}
        if roots and self.is_live(node) and not statement_of(node).has_error:
            for root in filter(self.shows, roots.values()):
                self.follow(node, self._site_of_variable(root, node, self._is_in_header(node)), root)

    def _follow_loop(self, loop: Node, body: Node) -> None:
        lines = _lines_of(loop)
        site = self.sites.number_of(self.site_at(Purpose.LOOP, "", loop, last_line=lines[-1]))
        counters = self._recording(self.bound_by(loop), loop, in_header=True)
        self.surround(body, f"{{ {self.call('next_pass', site)};{counters} ", "}")
        while loop.parent and loop.parent.type == "labeled_statement":
            loop = loop.parent
        self.surround(loop, *self.scope(site, ""))

    def _follow_statement(self, statement: Node) -> None:
        if statement.type.endswith("declaration") and statement.parent and statement.parent.type in self.blocks:
            self.put_after(statement, self._recording(self.bound_by(statement), statement))
        elif self.printing and statement.type == "expression_statement" and self.printing.search(text_of(statement)):
            site = self.site_of_print(statement)
            self.surround(statement, f"{{ {self.call('printing', site)}; ", "}")

    def visit(self, node: Node) -> None:
        body = self.body_of(node)
        if body and self.function_name(node):
            self.surround(body, *self.scope(self._function_site(node), self._recording(self.bound_by(node), node)))
        elif body and self.is_loop(node) and self.is_live(node):
            self._follow_loop(node, body)
        elif node.type in self.statements and self.is_live(node):
            self._follow_statement(node)
        else:
            self._follow_variables(node)

    def rewritten(self) -> tuple[str, Sites]:
        queues = BuiltQueues(self)
        self.not_tables = queues.arrays
        for note in queues.notes():
            if self.is_live(note.statement):
                site = self.site_at(note.purpose, note.queue, note.statement, column=note.column)
                self.put_after(note.statement, f" {self.assigned(self.sites.site_and_slot(site), note.value)};")
        return super().rewritten()
