"""Build a JavaScript source for Node."""

import json
import re
from contextlib import suppress
from pathlib import Path

from engine.base.errors import GridError
from engine.base.text import msg
from engine.languages import stack
from engine.languages.building import BuildJob, Built, CompileError
from engine.languages.javascript.outline import is_plain, outline, site_globals
from engine.languages.tools import Novelty, found, not_found, too_old

_DRIVER = Path(__file__).with_name("driver")
_COPY = "solution.cjs"
_JUDGE_STACK_MB = 64
_OLDEST = 16, 6
_NOVELTIES = (
    Novelty(r"\b(structuredClone) \(", 17),
    Novelty(r"\. (findLast(?:Index)?) \(", 18),
    Novelty(r"\. (toSorted|toReversed|toSpliced) \(", 20),
)


def _node(job: BuildJob, code: str) -> str:
    """Return the first Node that is new enough for our drivers, and for this code."""
    used = [(each.version, name[1]) for each in _NOVELTIES if (name := re.search(each.sign, code))]
    major, function = max(used, default=(0, ""))
    needed, failure = max(_OLDEST, (major, 0)), not_found("node", "Node.js")
    for path in found("node", "nodejs"):
        with suppress(CompileError):
            version = job.ask([path, "--version"]).strip()
            if tuple(map(int, re.findall(r"\d+", version))) >= needed:
                return path
            failure = too_old(f"Node {version}", f"Node v{needed[0]}.{needed[1]}", function or path)
    raise failure


def build(job: BuildJob) -> Built:
    outlined = outline(text := job.text)
    node = _node(job, outlined.code)
    copy = job.folder / job.write_source(_COPY)

    def as_written(message: str) -> str:
        own = (
            line
            for line in message.splitlines(True)
            if "node:" not in line and not re.search(r"(launch|calling)\.cjs", line)
        )
        return "".join(own).replace(str(copy.resolve()), job.path.name).replace(str(copy), job.path.name)

    try:
        job.tool([node, "--check", str(copy)])
    except CompileError as error:
        raise CompileError(as_written(str(error))) from None
    call = job.call_in(outlined)
    borrowed = site_globals(text) if call and call.on_leetcode else set()
    if lacking := sorted(borrowed - {"Queue"}):
        reason = msg(
            "It uses {names} from LeetCode's JavaScript packages, of which only Queue is here. Write your own, or "
            "require() a copy that lies beside the source.",
            names=", ".join(lacking),
        )
        raise GridError(reason)
    depth = min(_JUDGE_STACK_MB, max(1, (stack.size_within(job.megabytes) >> 20) - 1))
    settings: dict[str, object] = {"source": str(copy), "own": str(job.path.resolve()), "traced": bool(job.rewrite)}
    if not stack.INHERITED:
        settings["stackSizeMb"] = depth
    if call:
        function = call.function
        callee = f"new Solution().{function.name}" if function.in_class else function.name
        settings["call"] = {"callee": callee, "inPlace": call.in_place, "gridAt": call.grid_at, "queue": bool(borrowed)}
    job.write("settings.json", json.dumps(settings))
    flags = [f"--stack-size={depth << 10}"] if stack.INHERITED else []
    launch, serve, _ = (str(job.folder / job.copy(_DRIVER / f"{name}.cjs")) for name in ("launch", "serve", "calling"))
    return Built([node, *flags, launch], call, outlined, [node, *flags, serve] if is_plain(text) else (), as_written)
