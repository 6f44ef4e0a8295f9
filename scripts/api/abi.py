"""Describes the ABI with one fact to a line, so a compatible change only adds lines."""

from .headers import Api

HEADING = "# Throng's ABI on 64-bit systems. scripts/record-api writes this from the headers.\n"


def describe(api: Api) -> str:
    lines = [f"macro {name} {text}" for name, text in api.macros.items()]
    lines += [f"typedef {name} {text}" for name, text in sorted(api.aliases.items())]
    for enum, names in sorted(api.enums.items()):
        kind = f"enum {enum}" if enum else "constant"
        lines += [f"{kind} {name} {api.numbers[name]}" for name in names]
    for struct, fields in sorted(api.structs.items()):
        lines.append(f"struct {struct} {api.numbers[struct]}")
        for field in fields:
            name = f"{struct}.{field.name}"
            lines.append(f"field {name} {api.numbers[name]} {field.type}")
    for function in api.functions:
        types = ", ".join(parameter.type for parameter in function.parameters)
        lines.append(f"function {function.name} {function.library} {function.result} ({types})")
    return HEADING + "\n".join(lines) + "\n"


def broken_promises(old: str, new: str) -> list[str]:
    kept = set(new.splitlines())
    return [line for line in old.splitlines() if line not in kept and not line.startswith("#")]
