"""What has been found so far, as summary.txt and as an exit status."""

import os

from convtune.problem import CONV_OPS

_MOST_ERRORS = 5
_MOST_CHARACTERS = 300


def write(session, steps):
    progress, begun = list(session.progress(steps)), session.records("begun")
    lines = [f"Run on {session.setting['card']}, with code {session.code}."]
    if "FAKE_CUPY" in os.environ:
        lines.append("This is the fake CuPy, and no card. Every time below is made up.")
    elif session.setting["small"]:
        lines.append("This is a rehearsal at small sizes. Its times say nothing about real layers.")
    if len(session.journal.read("start")) > 1:
        lines.append(
            "The code or compiler changed between calls, so every step began again. "
            "Trials and comparisons were reused only where their kernels were unchanged."
        )
    lines.append("")
    for step, _, record in progress:
        if record:
            lines += _account(record)
        elif step.name in begun:
            lines.append(f"{step.name}: CUT SHORT")
    if totals := session.records("total"):
        baseline = "oneDNN" if session.target.place == "cpu" else "cuDNN"
        lines += ["", f"The network's latest totals, with {baseline} as the baseline:"]
        lines += [f"    {totals[op]['line']}" for op in CONV_OPS if op in totals]

    broken = {family for _, _, record in progress if record for family in record["broken"]}
    verdicts = {
        "Broken families": sorted(broken),
        "Failed": [step.name for step, _, record in progress if record and record["errors"]],
        "Unfinished": [step.name for step, _, record in progress if record is None],
    }
    lines += ["", *(f"{title}: {'; '.join(names) or 'none'}" for title, names in verdicts.items())]
    text = "\n".join(lines)
    (session.out / "summary.txt").write_text(text + "\n")
    return text


def exit_status(session, steps, wanted):
    records = [record for step, _, record in session.progress(steps) if step in wanted]
    failed = any(record and record["errors"] for record in records)
    if None in records:
        return 4 if failed else 3
    return 1 if failed else 0


def _account(record):
    errors = record["errors"]
    without = f", without {' and '.join(record['without'])}" if record["without"] else ""
    yield f"{record['name']}: {'FAILED' if errors else 'done'} in {record['seconds']} s{without}"
    yield from (f"    {line}" for line in record["lines"])
    yield from (f"    error: {error[:_MOST_CHARACTERS]}" for error in errors[:_MOST_ERRORS])
    if len(errors) > _MOST_ERRORS:
        yield f"    and {len(errors) - _MOST_ERRORS} more errors, in results.jsonl"
