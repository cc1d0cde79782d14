"""A starter adapter for telo-conform, on the standard library alone. See docs/adapters.md.

It does the protocol's plumbing and has no kernel. Copy it, give `Runtime` its methods one at a time, and declare
each capability once it works:

    telo-conform doctor --runtime "python3 adapter.py"
"""

import base64
import json
import math
import os
import re
import sys
import tempfile
import traceback
from collections.abc import AsyncIterable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

HELLO = {
    "protocol": 1,
    "name": "python-starter",
    "version": "0.1.0",
    "capabilities": [],  # "check" once Runtime has check; "start" once it has the others; then docs/capabilities.md
    "probeUrl": "pkg:pypi/telo-conform-probes#{probe}",  # whatever your kernel's loader maps to your ported probes
    "parallel": False,  # True if several of these processes may run at once: the harness then uses the cores
}

EPOCH, SECOND, NANOS = datetime(1970, 1, 1), timedelta(seconds=1), 10**9


# None, bool, int, float, str, bytes, list and dict stand for themselves. These are the values that Python lacks.
class Uint(int):
    pass


@dataclass(frozen=True)
class Timestamp:
    nanos: int  # since 1970; a datetime would stop at microseconds


@dataclass(frozen=True)
class Duration:
    nanos: int


@dataclass(frozen=True)
class Url:
    text: str


@dataclass(frozen=True)
class BoolKey:
    value: bool  # a dict takes True for the key 1, and Telo does not


def nanos_of(seconds):
    whole, _, fraction = seconds.partition(".")
    return int(whole + fraction.ljust(9, "0"))


def fraction_of(nanos):
    return f".{nanos % NANOS:09}".rstrip("0").rstrip(".")


READERS = {
    "int": int,
    "uint": Uint,
    "double": float,
    "bytes": lambda text: base64.urlsafe_b64decode(text + "=="),
    "google.protobuf.Timestamp": lambda text: Timestamp(
        (datetime.fromisoformat(text[:19]) - EPOCH) // SECOND * NANOS + nanos_of(text[19:-1])
    ),
    "google.protobuf.Duration": lambda text: Duration(nanos_of(text[:-1])),
    "Telo.Url": Url,
    "map": lambda pairs: {BoolKey(k) if isinstance(k, bool) else from_frame(k): from_frame(v) for k, v in pairs},
}


def from_frame(frame):
    if isinstance(frame, list):
        return [from_frame(item) for item in frame]
    if isinstance(frame, dict) and "$telo" in frame:
        return READERS[frame["$telo"]](frame["value"])
    if isinstance(frame, dict):
        return {key: from_frame(member) for key, member in frame.items()}
    return float(frame) if type(frame) is int else frame  # a bare number is a double


def tagged(tag, payload):
    return {"$telo": tag, "value": payload}


def to_frame(value, enclosing=()):
    """A copy of the value as a frame. An iterator is a stream, and is never read."""
    if value is None or isinstance(value, bool) or isinstance(value, str) and not re.search("[\ud800-\udfff]", value):
        return value
    if isinstance(value, BoolKey):
        return value.value
    if isinstance(value, int):
        tag, least = ("uint", 0) if isinstance(value, Uint) else ("int", -(2**63))
        return tagged(tag, f"{value:d}") if least <= value < least + 2**64 else "(opaque)"
    if isinstance(value, float):
        text = json.dumps(value)
        return value if math.isfinite(value) and text != "-0.0" else tagged("double", text.replace(".0", ""))
    if isinstance(value, (bytes, bytearray)):
        return tagged("bytes", base64.urlsafe_b64encode(value).decode().rstrip("="))
    if isinstance(value, Timestamp):
        whole = EPOCH + value.nanos // NANOS * SECOND
        return tagged("google.protobuf.Timestamp", f"{whole.isoformat()}{fraction_of(value.nanos)}Z")
    if isinstance(value, Duration):
        sign, nanos = "-" if value.nanos < 0 else "", abs(value.nanos)
        return tagged("google.protobuf.Duration", f"{sign}{nanos // NANOS}{fraction_of(nanos)}s")
    if isinstance(value, Url):
        return tagged("Telo.Url", value.text)
    if not isinstance(value, (list, tuple, dict)) or id(value) in enclosing:
        return "(stream)" if isinstance(value, (Iterator, AsyncIterable)) else "(opaque)"
    enclosing = (*enclosing, id(value))
    if not isinstance(value, dict):
        return [to_frame(item, enclosing) for item in value]
    pairs = [[to_frame(key), to_frame(member, enclosing)] for key, member in value.items()]
    if all(isinstance(key, str) and key != "$telo" for key, _ in pairs):
        return dict(pairs)
    return tagged("map", sorted(pairs, key=lambda pair: json.dumps(pair[0], ensure_ascii=False).encode("utf-16-be")))


class Refusal(Exception):
    """An error of the kernel's. Any other exception is the adapter's own fault, and never passes for a refusal."""

    def __init__(self, code, message, data=None, causes=()):
        super().__init__(message)
        self.tree = {"code": code, "message": message, "causes": [cause.tree for cause in causes]}
        if data is not None:
            self.tree["data"] = to_frame(data)


class Runtime:
    """Your kernel, made anew for each request. Values go in and out as Python's. Add these methods:

    check(file) -> diagnostics      start(file, analyse)      targets()      stop()
    invoke(name, inputs, as_json) -> a value, or JSON text    provide(name, as_json) -> the same
    reload() -> {"reinitialized": [...], "removed": [...], "restartRequired": False}
    """

    def __init__(self, cwd, env):
        self.cwd = cwd
        self.env = env
        self.observed = {}  # during the current step

    def record(self, resource, event, value):
        """For your probes. The frame is made at once, as the value may change afterwards."""
        self.observed.setdefault("records", []).append({"resource": resource, "event": event, "value": to_frame(value)})

    def log(self, line):
        """For your logger: one line, exactly as it writes it."""
        self.observed.setdefault("logs", []).append(line)

    def span(self, resource, inputs, outputs=None, code=None):
        """For your tracer, when a dispatch ends: the payloads that the trace holds, and the code of a failure."""
        span = {"resource": resource, "inputs": to_frame(inputs), "outputs": to_frame(outputs), "code": code}
        self.observed.setdefault("spans", []).append(span)


class Session:
    """The steps of one request."""

    def __init__(self, folder, request):
        self.folder = folder
        self.running = False
        self.write(request["files"])
        cwd = folder / request["cwd"]
        cwd.mkdir(parents=True, exist_ok=True)
        self.runtime = Runtime(cwd, request["env"])

    def write(self, files):
        for name, content in files.items():
            path = (self.folder / name).resolve()
            if self.folder not in path.parents:
                raise ValueError(f"the file {name} is outside the case's folder")
            path.parent.mkdir(parents=True, exist_ok=True)
            # Bytes, so that no line ending is translated.
            path.write_bytes(content.encode() if isinstance(content, str) else base64.b64decode(content["base64"]))

    def perform(self, step):
        if step["op"] not in ("check", "start") and not self.running:
            return {"skipped": True}
        self.runtime.observed = {}
        try:
            outcome = self.outcome(step)
        except Refusal as refusal:
            outcome = {"error": refusal.tree}
        return {**outcome, **self.runtime.observed}

    def outcome(self, step):
        op, as_json = step["op"], step.get("as") == "json"
        if op == "check":
            return {"diagnostics": self.runtime.check(self.folder / step["file"])}
        if op in ("invoke", "provide"):
            inputs = [from_frame(step["inputs"])] if op == "invoke" else []
            result = getattr(self.runtime, op)(step["name"], *inputs, as_json)
            return {"text": result} if as_json else {"value": to_frame(result)}
        if op == "reload":
            self.write(step["files"])
            return {"value": to_frame(self.runtime.reload())}
        if op == "start":
            self.close()
            self.runtime.start(self.folder / step["file"], step.get("analyse", True))
            self.running = True
        elif op == "targets":
            self.runtime.targets()
        elif op == "stop":
            self.running = False
            self.runtime.stop()
        else:
            raise ValueError(f"there is no op {op}")
        return {}

    def close(self):
        """Stops whatever still runs. No step asked for that, so how it ends is not reported."""
        self.perform({"op": "stop"})


def answer(line):
    request_id = None
    try:
        request = json.loads(line)
        request_id = request["id"]
        with tempfile.TemporaryDirectory(prefix="telo-case-") as folder:
            session = Session(Path(folder).resolve(), request)
            try:
                outcomes = [session.perform(step) for step in request["steps"]]
            finally:
                session.close()
        return json.dumps({"id": request_id, "folder": str(session.folder), "outcomes": outcomes}, allow_nan=False)
    except Exception as error:
        traceback.print_exc()
        return json.dumps({"id": request_id, "fault": f"{type(error).__name__}: {error}"})


def main():
    # Stdout is the protocol's. Whatever else is printed, by native code too, goes to stderr.
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8", newline="\n")
    os.dup2(2, 1)
    print(json.dumps(HELLO), file=replies, flush=True)
    for line in sys.stdin.buffer:
        if line.strip():
            print(answer(line), file=replies, flush=True)


if __name__ == "__main__":
    main()
