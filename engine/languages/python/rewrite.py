"""Rewrite a Python source. The copy need not keep its line numbers, as each site knows its own."""

import ast
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from engine.base.text import msg
from engine.languages.python.names import (
    ADDING,
    NameUses,
    chain_of,
    is_scalar,
    locals_of,
    name_called,
    own_nodes,
    path_of,
    stored_in,
    targets_of,
)
from engine.languages.python.outline import tree_of
from engine.languages.sites import NO_FUNCTION, Purpose, Site, Sites, UntraceableError, Variable

PACKAGE = "gridwright_runtime"
_TABLES, _FLOW = "_gridwright_tables", "_gridwright_flow"
_SIMPLE = ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr, ast.Delete
_SCOPES = ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp
_PRINTING = {"print", "write", "writelines", "pprint"}
_PURE = {"len", "print", "max", "min", "sum", "abs", "range", "int", "str", "list", "tuple", "sorted", "zip", "map"}
_PURE |= {"enumerate", "any", "all", "deepcopy", "count", "index", "join", "copy", "get", "items", "keys", "values"}


def _counts_from_the_end(index: ast.expr) -> bool:
    while isinstance(index, ast.BinOp):
        index = index.left
    return isinstance(index, ast.UnaryOp) and isinstance(index.op, ast.USub | ast.Invert)


def _is_mark(value: ast.expr) -> bool:
    return (
        isinstance(value.operand if isinstance(value, ast.UnaryOp) else value, ast.Constant) or path_of(value).isupper()
    )


def _statement(text: str) -> ast.stmt:
    return ast.parse(text).body[0]


def _if_bound(call: str) -> ast.stmt:
    """Return a call that names a variable which may be unbound, as one of a comprehension is."""
    return _statement(f"try: {call}\nexcept (NameError, AttributeError): pass")


class _TreeRewriter(ast.NodeTransformer):
    def __init__(self, names: NameUses) -> None:
        self.sites, self._names = Sites(), names
        self._statement = self._guards = 0
        self._functions: list[tuple[int, set[str]]] = []
        """The site and the local names of each function around the present node."""
        self._follows_flow = True
        """False in a class's own body, and in a generator, which is left and entered with no call."""
        self._marks: set[ast.expr] = set()
        self._in_headers: set[ast.AST] = set()

    @contextmanager
    def _following_flow(self, follows: bool) -> Iterator[None]:
        before, self._follows_flow = self._follows_flow, follows
        yield
        self._follows_flow = before

    def _indices_of_cell(self, node: ast.expr) -> list[ast.expr]:
        """Return the indices of a subscript that may be one cell of a table, or else none."""
        base, indices = chain_of(node)
        flat = [part for each in indices for part in (each.elts if isinstance(each, ast.Tuple) else [each])]
        plain = not any(isinstance(each, ast.Slice | ast.Starred) for each in flat)
        deep = len(flat) > 1 or path_of(base) in self._names.dicts
        deleted = isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Del)
        return flat if plain and deep and not deleted and self._names.may_hold(path_of(base)) else []

    def _site(self, purpose: Purpose, name: str, line: int, **more: Any) -> Site:
        function = self._functions[-1][0] if self._functions else NO_FUNCTION
        return Site(purpose, name.removeprefix("self."), line, self._statement, function, **more)

    def _number(self, purpose: Purpose, name: str, line: int, **more: Any) -> int:
        return self.sites.number_of(self._site(purpose, name, line, **more))

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        if not (flat := self._indices_of_cell(node)):
            return self.generic_visit(node)
        base, indices = chain_of(node)
        site = self._number(
            Purpose.ACCESS,
            path_of(base),
            node.lineno,
            indices=[ast.unparse(each).replace("self.", "") for each in flat],
            from_the_end=[*map(_counts_from_the_end, flat)],
            guarded=self._guards > 0,
            writes_a_mark=node in self._marks,
        )
        given: list[ast.expr] = [ast.Constant(site), base]
        if isinstance(node.ctx, ast.Load) and len(flat) == len(indices) == 2:
            return ast.Call(ast.Name(f"{_TABLES}.read"), [*given, *map(self.visit, indices)], [])
        cursor = ast.Call(ast.Name(f"{_TABLES}.Subscripted"), given, [])
        return ast.Subscript(cursor, self.visit(ast.Tuple(indices, ast.Load())), node.ctx)

    def _changed_by(self, statement: ast.stmt) -> dict[str, Purpose]:
        """Return the names whose values a statement may change, other than cell by cell."""
        changed: list[ast.expr] = []
        nodes = list(ast.walk(statement))
        for node in nodes:
            if isinstance(node, ast.Subscript) and not isinstance(node.ctx, ast.Load):
                changed += [] if self._indices_of_cell(node) else [node]
            elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store) and path_of(node.value) != "self":
                changed.append(node.value)
            elif isinstance(node, ast.Call) and name_called(node) not in _PURE | self._names.functions:
                changed += [node.func.value] if isinstance(node.func, ast.Attribute) else []
                changed += [
                    each for each in node.args[:1] if path_of(each) and name_called(node) not in {"add", *ADDING}
                ]
        inner = [each for node in nodes if isinstance(node, _SCOPES) for each in ast.walk(node)]
        changed += [each.iter for each in inner if isinstance(each, ast.comprehension) and changed]
        found = dict.fromkeys((path_of(chain_of(each)[0]) for each in changed), Purpose.MENTION)
        found |= {name: Purpose.BIND for name, value in targets_of(statement) if not is_scalar(value)}
        return {name: purpose for name, purpose in found.items() if self._names.may_hold(name)}

    def _lent_by(self, statement: ast.stmt) -> Iterator[str]:
        """Yield the fields that a statement sets, and the lists and objects that it hands to the program's own code."""
        yield from (name for name, _ in targets_of(statement) if name.startswith("self."))
        for call in ast.walk(statement):
            if isinstance(call, ast.Call) and name_called(call) in self._names.functions:
                yield from (name for name in map(path_of, call.args) if name in self._names.lists)
                yield from [path_of(call.func.value)] if isinstance(call.func, ast.Attribute) else ()

    def _probes(self, names: dict[str, Purpose], line: int) -> list[ast.stmt]:
        queues = self._names.queues
        return [
            _if_bound(
                f"{_TABLES}.probe({self._number(purpose, name, line)}, {name}, {purpose.value}, {name in queues})"
            )
            for name, purpose in names.items()
        ]

    def _assigned(self, name: str, line: int, **more: Any) -> str:
        """Return the start of the call that records a variable: all but its value."""
        owners = (site for site, names in reversed(self._functions) if name.split(".")[0] in names - {"self"})
        variable = Variable(name.removeprefix("self."), next(owners, NO_FUNCTION))
        site = self._site(Purpose.SET, name, line, variable=variable, **more)
        return f"{_FLOW}.assigned({self.sites.site_and_slot(site)}, "

    def _variables(self, names: Iterable[str], line: int, **more: Any) -> list[ast.stmt]:
        shown = (name for name in dict.fromkeys(names) if self._follows_flow and name not in ("_", "self"))
        return [_if_bound(f"{self._assigned(name, line, **more)}{name})") for name in shown]

    def visit(self, node: ast.AST) -> Any:
        if not isinstance(node, ast.stmt):
            return super().visit(node)
        self._statement += 1
        before, after = list[ast.stmt](), list[ast.stmt]()
        if isinstance(node, (*_SIMPLE, ast.Return)) and _PRINTING & {*map(name_called, ast.walk(node))}:
            before.append(_statement(f"{_FLOW}.printing({self._number(Purpose.PRINT, '', node.lineno)})"))
        if isinstance(node, _SIMPLE):
            changed = self._changed_by(node)
            names = filter(self._names.may_hold, (*stored_in(node), *changed, *self._lent_by(node)))
            after = [*self._probes(changed, node.lineno), *self._variables(names, node.lineno)]
        if isinstance(node, ast.Assign) and _is_mark(node.value):
            self._marks.update(node.targets)
        visited = super().visit(node)
        return [*before, *(visited if isinstance(visited, list) else [visited]), *after]

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.AST:
        self.generic_visit(node)
        if self._follows_flow:
            call = self._assigned(node.target.id, node.lineno, in_header=node in self._in_headers)
            node.value = ast.parse(f"{call}({ast.unparse(node.value)}))", mode="eval").body
        return node

    def visit_For(self, node: ast.For | ast.While) -> list[ast.stmt]:
        if not self._follows_flow:
            self.generic_visit(node)
            return [node]
        site = self._number(Purpose.LOOP, "", node.lineno, last_line=node.body[-1].end_lineno)
        counters = self._variables(
            stored_in(node.target) if isinstance(node, ast.For) else (), node.lineno, in_header=True
        )
        self._in_headers.update(ast.walk(node.test) if isinstance(node, ast.While) else ())
        self.generic_visit(node)
        node.body[:0] = [_statement(f"{_FLOW}.next_pass({site})"), *counters]
        return [_statement(f"{_FLOW}.begin({site})"), node, _statement(f"{_FLOW}.end({site})")]

    visit_While = visit_For

    def visit_ClassDef(self, node: ast.ClassDef | ast.AsyncFunctionDef) -> ast.AST:
        with self._following_flow(False):
            return self.generic_visit(node)

    visit_AsyncFunctionDef = visit_ClassDef

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        annotation, node.annotation = node.annotation, ast.Constant(None)
        self.generic_visit(node)
        node.annotation = annotation
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        returns, node.returns = node.returns, None
        given = {each.arg: Purpose.ENTER for each in node.args.args}
        used = {path_of(each.value) for each in ast.walk(node) if isinstance(each, ast.Subscript)}
        used |= {path_of(each.iter) for each in ast.walk(node) if isinstance(each, ast.For | ast.comprehension)}
        yields = any(isinstance(each, ast.Yield | ast.YieldFrom) for each in own_nodes(node))
        follows = not (yields or node.name.startswith("__"))
        if follows:
            site = self._number(Purpose.FUNCTION, node.name, node.lineno, last_line=node.end_lineno)
            self._functions.append((site, locals_of(node)))
        with self._following_flow(follows):
            probes = self._probes({name: given[name] for name in given if name in used}, node.lineno)
            probes += self._variables(given, node.lineno)
            self.generic_visit(node)
        start = int(ast.get_docstring(node) is not None)
        node.body[start:start], node.returns = probes, returns
        if follows:
            self._functions.pop()
            body = ast.Try(node.body[start:] or [ast.Pass()], [], [], [_statement(f"{_FLOW}.end({site})")])
            node.body[start:] = [_statement(f"{_FLOW}.call({site})"), body]
        return node

    def visit_Try(self, node: ast.Try) -> ast.AST:
        caught = {path_of(each) for handler in node.handlers if handler.type for each in ast.walk(handler.type)}
        guards = bool(caught & {"IndexError", "LookupError"})
        self._guards += guards
        self.generic_visit(node)
        self._guards -= guards
        return node


def rewritten(text: str) -> tuple[str, Sites]:
    if (tree := tree_of(text)) is None:
        raise UntraceableError(msg("It uses syntax that is newer than the Python which Gridwright runs on."))
    rewriter = _TreeRewriter(NameUses(tree))
    rewriter.visit(tree)
    futures = [at for at, node in enumerate(tree.body) if getattr(node, "module", "") == "__future__"]
    start = futures[-1] + 1 if futures else int(ast.get_docstring(tree) is not None)
    tree.body.insert(start, _statement(f"from {PACKAGE} import flow as {_FLOW}, tables as {_TABLES}"))
    return ast.unparse(ast.fix_missing_locations(tree)), rewriter.sites
