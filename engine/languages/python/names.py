"""What a Python source's names are used for, and which function owns each."""

import ast
from collections.abc import Iterator
from contextlib import suppress

from engine.languages.sites import is_list_of_moves

ADDING = {"append", "appendleft"}
_TAKING = {"pop", "popleft", "heappop", "heappush", "get_nowait", "put"}
_DICTS = {"dict", "defaultdict", "Counter", "OrderedDict", "fromkeys"}
_SCOPES = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda, ast.comprehension


def path_of(node: ast.AST) -> str:
    """Return `grid` or `self.grid` for such an expression, and nothing for any other."""
    if isinstance(node, ast.Attribute):
        return (owner := path_of(node.value)) and f"{owner}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def chain_of(node: ast.expr) -> tuple[ast.expr, list[ast.expr]]:
    """Split `a[i][j]` into `a` and its indices."""
    indices: list[ast.expr] = []
    while isinstance(node, ast.Subscript):
        indices.insert(0, node.slice)
        node = node.value
    return node, indices


def name_called(node: ast.AST | None) -> str:
    function = node.func if isinstance(node, ast.Call) else None
    return function.attr if isinstance(function, ast.Attribute) else path_of(function) if function else ""


def _is_entry(node: ast.AST) -> bool:
    return (
        isinstance(node, ast.Tuple | ast.List) and 2 <= len(node.elts) <= 6 and not isinstance(node.elts[0], ast.List)
    )


def is_scalar(node: ast.AST) -> bool:
    if isinstance(node, ast.BinOp):
        return isinstance(node.op, ast.Sub | ast.Div | ast.FloorDiv | ast.Mod) or (
            isinstance(node.op, ast.Add) and (is_scalar(node.left) or is_scalar(node.right))
        )
    return isinstance(node, ast.Constant | ast.Lambda) or name_called(node) in ("int", "len", "input", "sum", "abs")


def _are_moves(node: ast.AST) -> bool:
    with suppress(ValueError, TypeError, KeyError):
        return is_list_of_moves(ast.literal_eval(node))
    return False


def targets_of(node: ast.AST) -> Iterator[tuple[str, ast.expr]]:
    """Yield each name that an assignment binds, with the value that it gets or is a part of."""
    if isinstance(node, ast.Assign | ast.AugAssign | ast.AnnAssign | ast.NamedExpr) and node.value:
        for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
            parts = target.elts if isinstance(target, ast.Tuple | ast.List) else [target]
            paired = len(parts) > 1 and isinstance(node.value, ast.Tuple) and len(node.value.elts) == len(parts)
            values = node.value.elts if paired and isinstance(node.value, ast.Tuple) else [node.value] * len(parts)
            yield from ((name, value) for name, value in zip(map(path_of, parts), values, strict=True) if name)


class NameUses:
    """How the source uses its names, in whatever scope."""

    def __init__(self, tree: ast.Module) -> None:
        nodes = list(ast.walk(tree))
        bound = [pair for node in nodes for pair in targets_of(node)]
        self.moves = {name for name, value in bound if _are_moves(value)}
        self.dicts = {
            name for name, value in bound if isinstance(value, ast.Dict | ast.DictComp) or name_called(value) in _DICTS
        }
        self.lists = {name for name, value in bound if isinstance(getattr(value, "left", value), ast.List)}
        """The names that are given a list literal, or `[0] * n`."""
        self.imported = {(node.asname or node.name).split(".")[0] for node in nodes if isinstance(node, ast.alias)}
        self.imported -= {name for name, _ in bound}
        self.functions = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        self.queues = {
            name
            for name, value in bound
            if name_called(value) in ("deque", "Queue", "PriorityQueue", "LifoQueue")
            or (isinstance(value, ast.ListComp) and isinstance(value.elt, ast.Tuple))
            or (isinstance(value, ast.List) and value.elts and isinstance(value.elts[0], ast.Tuple))
        }
        for call in (node for node in nodes if isinstance(node, ast.Call)):
            owner = call.func.value if isinstance(call.func, ast.Attribute) else call.func
            if name_called(call) in _TAKING or (name_called(call) in ADDING and any(map(_is_entry, call.args))):
                self.queues.add(path_of(call.args[0] if name_called(call).startswith("heap") and call.args else owner))
        chains = (chain_of(node) for node in nodes if isinstance(node, ast.Subscript))
        self.queues -= {
            path_of(base) for base, indices in chains if len(indices) > 1 and not isinstance(indices[1], ast.Constant)
        }

    def may_hold(self, name: str) -> bool:
        return bool(name) and name not in self.moves and name.split(".")[0] not in self.imported


def own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    """Yield what lies in a function or a statement, but not in the scopes within it."""
    waiting = list(ast.iter_child_nodes(scope))[::-1]
    while waiting:
        yield (node := waiting.pop())
        waiting += [] if isinstance(node, _SCOPES) else list(ast.iter_child_nodes(node))[::-1]


def stored_in(*nodes: ast.AST) -> list[str]:
    """Return the plain names that these nodes bind, in their order."""
    every = (each for node in nodes for each in (node, *own_nodes(node)))
    return [*dict.fromkeys(each.id for each in every if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store))]


def locals_of(function: ast.FunctionDef) -> set[str]:
    outer = {name for node in own_nodes(function) if isinstance(node, ast.Global | ast.Nonlocal) for name in node.names}
    given = {node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)}
    return {*given, *stored_in(function)} - outer
