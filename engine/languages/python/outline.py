"""Outline a Python source with `ast`."""

import ast
import warnings
from collections.abc import Iterator

from engine.languages.outline import LEETCODE_CLASS, DeclaredType, Function, FunctionParameter, SourceOutline

_STREAMS = {"stdin", "__stdin__", "fileinput"}
_STATELESS = {"__future__", "array", "bisect", "collections", "copy", "functools", "heapq", "io", "itertools", "math"}
_STATELESS |= {"operator", "re", "string", "sys", "typing"}
_PLAIN_SYS = {"stdin", "stdout", "stderr", "setrecursionlimit", "maxsize", "exit"}
_REFLECTION = {"setattr", "delattr", "getattr", "vars", "globals", "eval", "exec", "__import__", "__builtins__"}


def tree_of(text: str | bytes) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _words(node: ast.AST) -> Iterator[str]:
    for each in ast.walk(node):
        if isinstance(each, ast.Name):
            yield each.id
        elif isinstance(each, ast.Attribute):
            yield each.attr
        elif isinstance(each, ast.alias):
            yield each.name


def names_in(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def imports_in(tree: ast.AST) -> set[str]:
    """Return the top-level modules that it imports."""
    modules = [each.name for node in ast.walk(tree) if isinstance(node, ast.Import) for each in node.names]
    modules += [node.module for node in ast.walk(tree) if isinstance(node, ast.ImportFrom) and node.module]
    return {name.partition(".")[0] for name in modules}


def borrowed_calls(tree: ast.AST) -> set[str]:
    """Return the names of the functions that it calls, and does not define."""
    nodes = list(ast.walk(tree))
    called = {getattr(node.func, "id", getattr(node.func, "attr", "")) for node in nodes if isinstance(node, ast.Call)}
    stored = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    named = {getattr(node, "asname", "") for node in nodes}
    return called - stored - named - {node.name for node in nodes if isinstance(node, ast.FunctionDef)}


def _opens_to_write(call: ast.Call) -> bool:
    modes = [*call.args[1:2], *(each.value for each in call.keywords if each.arg == "mode")]
    return any(isinstance(mode, ast.Constant) and str(mode.value).startswith(("w", "a", "x")) for mode in modes)


def _reads(tree: ast.AST) -> bool:
    """Say whether anything here reads. `input = sys.stdin.readline` alone does not: templates leave it in."""
    readers = {"input", "open", "os.read"}
    aliases = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.Assign)
        and ast.unparse(node.targets[0]) == "input"
        and not isinstance(node.value, ast.Call)
    ]
    unused = {inner for node in aliases for inner in ast.walk(node)}
    given = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    return any(
        (isinstance(node, ast.Call) and ast.unparse(node.func) in readers and not _opens_to_write(node))
        or (isinstance(node, ast.Name) and node.id in {"input", *_STREAMS} - given and isinstance(node.ctx, ast.Load))
        or (isinstance(node, ast.Attribute) and node.attr in _STREAMS)
        or (isinstance(node, ast.alias) and node.name in _STREAMS and node.asname is not None)
        for node in ast.walk(tree)
        if node not in unused
    )


def _function(node: ast.FunctionDef, in_class: bool) -> Function:
    arguments = [*node.args.posonlyargs, *node.args.args]
    required = len(arguments) - len(node.args.defaults)
    types = [DeclaredType.spelled(_words(each.annotation)) if each.annotation else None for each in arguments]
    parameters = [FunctionParameter(each.arg, types[at], at >= required) for at, each in enumerate(arguments)]
    bound = in_class and "staticmethod" not in map(ast.unparse, node.decorator_list)
    nothing = isinstance(node.returns, ast.Constant) and node.returns.value is None
    return Function(
        node.name,
        parameters[bound:],
        in_class,
        frozenset(_words(node)),
        nothing,
        node.name[0] == "_",
        bool(node.returns) and not nothing,
    )


def _code(tree: ast.Module) -> str:
    try:
        return ast.unparse(tree)
    except (RecursionError, ValueError):  # Its expressions are too deep, or a number too long, to be written again.
        return ""


def outline(tree: ast.Module, *beside: ast.Module) -> SourceOutline:
    """Outline a source. `beside` are the user's own modules that it imports, which may do its reading."""
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef) and node.name == LEETCODE_CLASS]
    functions = {
        (node.name, holder is tree): _function(node, holder is not tree)
        for holder in (tree, *classes[-1:])
        for node in ast.iter_child_nodes(holder)
        if isinstance(node, ast.FunctionDef)
    }
    loaded = [
        node
        for node in tree.body
        if not isinstance(node, ast.FunctionDef | ast.ClassDef)
        and not (isinstance(node, ast.If) and "__name__" in names_in(node.test))
    ]
    readers = {node.name for node in tree.body if isinstance(node, ast.FunctionDef) and _reads(node)}
    strings = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and isinstance(node.value, str)]
    return SourceOutline(
        list(functions.values()),
        any(map(_reads, (tree, *beside))),
        any(_reads(node) or names_in(node) & readers for node in loaded),
        strings,
        _code(tree),
    )


def leaves_no_trace(tree: ast.Module) -> bool:
    """Say whether the program surely changes nothing outside its own globals, but for its streams and recursion limit.

    Only then is running it again in the same interpreter as good as starting another.
    """
    dotted = {node.value for node in ast.walk(tree) if isinstance(node, ast.Attribute)}

    def is_harmless(node: ast.AST) -> bool:
        if isinstance(node, ast.Attribute):
            owner = node.value.id if isinstance(node.value, ast.Name) else ""
            if owner == "sys":
                return node.attr in (_PLAIN_SYS if isinstance(node.ctx, ast.Load) else ("stdin", "stdout"))
            return owner == "self" or (isinstance(node.ctx, ast.Load) and not node.attr.startswith("_"))
        if isinstance(node, ast.Name):
            return node.id not in _REFLECTION and (node.id != "sys" or node in dotted)
        if isinstance(node, ast.ImportFrom) and node.module == "sys":
            return all(each.name in _PLAIN_SYS for each in node.names)
        return not (isinstance(node, ast.alias) and node.name == "sys" and node.asname)

    return imports_in(tree) <= _STATELESS and all(map(is_harmless, ast.walk(tree)))
