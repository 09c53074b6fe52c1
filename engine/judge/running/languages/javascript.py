"""Build a JavaScript source for Node."""

import json
import re

from engine.judge.running.building import BuildJob, Built, CompileError, installed
from engine.judge.running.process import INHERITS_STACK, stack_bytes
from engine.judge.running.sources.javascript import is_plain, outline

_COPY = "solution.cjs"
_JUDGE_STACK_MB = 64


def build(job: BuildJob) -> Built:
    node, text = installed("node", "nodejs"), job.text
    copy = job.folder / job.write(_COPY, text)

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
    found = outline(text)
    call = job.call_in(found)
    stack = min(_JUDGE_STACK_MB, max(1, (stack_bytes(job.megabytes) >> 20) - 1))
    settings: dict[str, object] = {"source": str(copy), "own": str(job.path.resolve())}
    if not INHERITS_STACK:
        settings["stackSizeMb"] = stack
    if call:
        function = call.function
        callee = f"new Solution().{function.name}" if function.in_class else function.name
        settings["call"] = {"callee": callee, "inPlace": call.in_place, "gridAt": call.grid_at}
    job.write("settings.json", json.dumps(settings))
    flags = [f"--stack-size={stack << 10}"] if INHERITS_STACK else []
    launch, serve, _ = (str(job.folder / job.copy_driver(f"{name}.cjs")) for name in ("launch", "serve", "calling"))
    return Built(
        [node, *flags, launch], call, found.strings, [node, *flags, serve] if is_plain(text) else (), as_written
    )
