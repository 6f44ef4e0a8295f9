"""The C# binding's imports, and the methods that wrap them."""

import re
from dataclasses import dataclass, field

from .csharp_types import block, pascal, plain, source_file
from .headers import Api, Function, Member

LENGTHS = ("capacity", "count", "byte_count")
# A pointer with a plural name is taken for an array, apart from these.
SINGLES = ("species", "hashes", "hooks", "overlays", "stats", "status", "warnings")
KEYWORDS = ("base", "checked", "event", "fixed", "in", "object", "out", "params", "ref", "string")
MOST_BY_VALUE = 8192  # bytes; Mono refuses an argument that is much larger
ONE_BYTE = "MarshalAs(UnmanagedType.I1)"


@dataclass
class Call:
    """What a function's parameters come to in C#."""

    imported: list[str] = field(default_factory=list)  # those of the import
    taken: list[str] = field(default_factory=list)  # those of the method
    passed: list[str] = field(default_factory=list)
    outputs: list[Member] = field(default_factory=list)
    owner: str = ""  # the handle that it is a method of
    has_error: bool = False
    has_unsized_array: bool = False

    def add(self, imported: str, name: str, passed: str, taken: str = "") -> None:
        self.imported.append(f"{imported} {name}")
        self.passed.append(passed)
        if taken:
            self.taken.append(f"{taken} {name}")


def camel(name: str) -> str:
    return "@" + name if name in KEYWORDS else name[0] + pascal(name)[1:]


def target_of(c_type: str) -> str:
    return c_type.removeprefix("const ").rstrip(" *")


def element_of(api: Api, c_type: str) -> str:
    return "byte" if target_of(c_type) == "void" else plain(api, target_of(c_type))


def is_array(api: Api, parameter: Member, following: Member | None) -> bool:
    if target_of(parameter.type) in api.handles:
        return False
    if not parameter.type.endswith("*") or parameter.type in ("const char *", "throng_bytes *"):
        return False
    is_plural = parameter.name.endswith("s") and parameter.name not in SINGLES
    return is_plural or bool(following and following.name == "capacity")


def add_parameter(api: Api, function: Function, call: Call, parameter: Member) -> None:
    c_type, name, target = parameter.type, camel(parameter.name), target_of(parameter.type)
    if target in api.handles and not c_type.endswith("**"):
        is_self = not call.imported
        call.owner = target if is_self else call.owner
        call.add(pascal(target), name, *(("this",) if is_self else (name, pascal(target))))
    elif c_type == "throng_error *":
        call.has_error = True
        call.add("out Error", name, "out var error")
    # A default keeps the pointer that it is given, so its text must be lent.
    elif c_type == "const char *" and not function.name.startswith("throng_default_"):
        call.add("byte[]", name, f"Memory.Encode({name})", "string")
    elif c_type == "bool":
        call.add(f"[{ONE_BYTE}] bool", name, name, "bool")
    elif not c_type.endswith("*") or target in ("void", "char"):
        call.add(plain(api, c_type), name, name, plain(api, c_type))
    elif c_type.startswith("const "):
        kind, is_large = plain(api, target), api.numbers.get(target, 0) > MOST_BY_VALUE
        call.add(f"ref {kind}", name, f"ref {name}", f"ref {kind}" if is_large else kind)
    else:
        kind = pascal(target) if target in api.handles else plain(api, target)
        call.outputs.append(Member(name, kind))
        call.add(f"[{ONE_BYTE}] out bool" if kind == "bool" else f"out {kind}", name, f"out {name}")


def plan(api: Api, function: Function) -> Call:
    call, waiting = Call(), list(function.parameters)
    while waiting:
        parameter = waiting.pop(0)
        if not is_array(api, parameter, waiting[0] if waiting else None):
            add_parameter(api, function, call, parameter)
            continue
        name, kind = camel(parameter.name), element_of(api, parameter.type) + "[]"
        call.add(kind if "const" in parameter.type else f"[In, Out] {kind}", name, name, kind)
        if waiting and waiting[0].name in LENGTHS and "*" not in waiting[0].type:
            length = waiting.pop(0)
            kind = plain(api, length.type)
            call.add(kind, camel(length.name), f"({kind})({name}?.Length ?? 0)")
        else:
            call.has_unsized_array = True
    return call


def imported(api: Api, function: Function, parameters: list[str]) -> list[str]:
    result = "IntPtr" if "*" in function.result else plain(api, function.result)
    return [
        f'[DllImport("{function.library}", CallingConvention = CallingConvention.Cdecl)]',
        *([f"[return: {ONE_BYTE}]"] if result == "bool" else []),
        f"internal static extern {result} {function.name}({', '.join(parameters)});",
    ]


def checked_body(api: Api, call: Call, native: str) -> tuple[str, list[str]]:
    """A status becomes an exception, and a lone output becomes the result."""
    lines = [f"{'Library.' if call.has_error or not call.owner else ''}Check({native}"]
    lines[0] += ", ref error);" if call.has_error else ");"
    if len(call.outputs) != 1:
        return "void", lines
    output = call.outputs.pop()
    lines.insert(0, f"{output.type} {output.name};")
    if output.type == "Bytes":
        return "byte[]", [*lines, f"return Memory.Take(ref {output.name});"]
    if call.owner and output.type in map(pascal, api.handles):
        lines.append(f"{output.name}.DependOn(this);")
    return output.type, [*lines, f"return {output.name};"]


def body(api: Api, function: Function, call: Call) -> tuple[str, list[str]]:
    native, target = f"Native.{function.name}({', '.join(call.passed)})", target_of(function.result)
    if function.result == "throng_status":
        return checked_body(api, call, native)
    if function.result == "void":
        return "void", [f"{native};"]
    if "*" not in function.result:
        return plain(api, function.result), [f"return {native};"]
    if target in api.handles:
        return pascal(target), [f"return Lend(new {pascal(target)}(), {native});"]
    if target == "char":
        kind, copy = "string", "new Text(found)"
    elif call.outputs:
        element, count = element_of(api, function.result), call.outputs.pop()
        native = native.replace(f"out {count.name}", f"out var {count.name}")
        kind, copy = f"{element}[]", f"Memory.Read<{element}>(found, (ulong){count.name})"
    else:
        kind = plain(api, target)
        copy = f"Memory.Read<{kind}>(found, 1)[0]"
    # The copy is made while the owner is sure to be alive.
    ending = [f"return {copy};"]
    if call.owner:
        ending = [f"{kind} copy = {copy};", "GC.KeepAlive(this);", "return copy;"]
    return kind, [f"IntPtr found = {native};", *ending]


def method(api: Api, function: Function, call: Call) -> tuple[str, list[str]]:
    """Gives the type that the method belongs to, and its lines."""
    result, lines = body(api, function, call)
    name, home = function.name.removeprefix("throng_"), pascal(call.owner)
    if not home and name.startswith("default_"):
        name, home = "default", result
    elif not home:
        home = result if result in map(pascal, api.handles) else "Library"
    name = re.sub(f"(?<!for_){home.lower()}(_|$)", "", name)
    parameters = ", ".join(call.taken + [f"out {o.type} {o.name}" for o in call.outputs])
    kind = "" if call.owner else "static "
    return home, block(f"public {kind}{result} {pascal(name)}({parameters})", lines)


def write_calls(api: Api, by_hand: str) -> str:
    """`by_hand` is the rest of the binding. A function that it calls gets no method here."""
    imports: list[str] = []
    homes: dict[str, list[str]] = {}
    for function in api.functions:
        call = plan(api, function)
        if call.owner and re.fullmatch(f"{call.owner}_(destroy|close)", function.name):
            imports += imported(api, function, ["IntPtr handle"])
            keep = "closing = " if function.result == "throng_status" else ""
            free = f"{keep}Native.{function.name}(handle);"
            release = block("protected override void Free()", [free])
            homes.setdefault(pascal(call.owner), []).extend(release)
            continue
        if f"Native.{function.name}(" in by_hand:
            imports += imported(api, function, [re.sub("^out", "ref", p) for p in call.imported])
            continue
        imports += imported(api, function, call.imported)
        if call.has_unsized_array:
            raise ValueError(
                f"{function.name} seems to take an array with no length. Wrap it in "
                f"bindings/csharp/Extras.cs, or if it does not, add the name to "
                f"SINGLES in {__file__}"
            )
        home, lines = method(api, function, call)
        homes.setdefault(home, []).extend(lines)

    heads = {
        pascal(name): f"public sealed partial class {pascal(name)} : Handle" for name in api.handles
    }
    heads["Library"] = "public static partial class Library"
    blocks = [block(heads.get(h, f"public partial struct {h}"), homes[h]) for h in sorted(homes)]
    return source_file([*blocks, block("static class Native", imports)])
