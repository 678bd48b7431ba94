"""An exception as the user should read it: the message, then their own frames."""

from _suggestions import _generate_suggestions
from itertools import groupby

FILE = "solution.py"

_MESSAGE_LIMIT = 2000
_FRAMES_AT_EACH_END = 5


def describe(error, source):
    name = type(error).__name__
    # With 64 bits, such a string would be asked of the allocator.
    is_too_long = type(error) is OverflowError and _text_of(error).startswith("repeated ")
    if isinstance(error, MemoryError) or is_too_long:
        return {"kind": "out-of-memory"}
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return {"kind": "unreadable", "message": f"{name}: {error.msg}", "line": error.lineno or 1}

    ending = {"kind": "threw", "error": name}
    if isinstance(error, SystemExit) and type(error.code) is int:
        ending["status"] = error.code
    frames = list(_own_frames(error.__traceback__))
    text = _text_of(error)[:_MESSAGE_LIMIT] + _suggestion(error, frames)
    ending["message"] = f"{name}: {text}" if text else name
    if frames:
        ending["line"] = frames[-1][1]
        ending["message"] += "\n\n" + _traceback(frames, source.split("\n"))
    return ending


def _text_of(error):
    try:
        return str(error)
    except Exception:
        return "its message cannot be read"


def _own_frames(entry):
    while entry:
        if entry.tb_frame.f_code.co_filename == FILE:
            yield entry.tb_frame, entry.tb_lineno or 1
        entry = entry.tb_next


def _suggestion(error, frames):
    if type(error) is NameError and frames:
        frame = frames[-1][0]
        if error.name and hasattr(frame.f_locals.get("self"), error.name):
            return f". Did you mean: 'self.{error.name}'?"
        known = [*frame.f_locals, *frame.f_globals, *frame.f_builtins]
    elif type(error) is AttributeError:
        known = dir(error.obj)
    else:
        return ""
    known = [name for name in known if type(name) is str and not name.startswith("_")]
    near = error.name and _generate_suggestions(known, error.name)
    return f". Did you mean: '{near}'?" if near else ""


def _traceback(frames, lines):
    entries = []
    for (name, line), repeats in groupby((frame.f_code.co_name, line) for frame, line in frames):
        count = sum(1 for _ in repeats)
        entries.append((name, line, f" ({count:,} times)" if count > 1 else ""))

    def written(part):
        return [
            f"  line {line}, in {name}{times}\n    {lines[line - 1].strip()[:200]}"
            for name, line, times in part
        ]

    kept = _FRAMES_AT_EACH_END
    if len(entries) > 2 * kept:
        shown = [*written(entries[:kept]), "  …", *written(entries[-kept:])]
    else:
        shown = written(entries)
    return "\n".join(["Traceback (most recent call last):", *shown])
