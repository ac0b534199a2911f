"""Prints the package's public names, one fact to a line, for the check that a release breaks no program.

A compatible change only adds lines. So a required parameter or key also appears in its owner's line, where a new one
shows as a change, and each member of a union or a literal has a line of its own. The script reads the source instead of
importing it, so its output depends on no version of Python or of a framework.
"""

import ast
import importlib.util
from functools import cache
from pathlib import Path

PACKAGE = Path(importlib.util.find_spec("thoughtline").origin).parent
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
SPECIAL = {"__init__", "__enter__", "__exit__", "__aenter__", "__aexit__"}


@cache
def parse(path):
    return ast.parse(path.read_text("utf-8")).body


def module_file(path):
    return path / "__init__.py" if path.is_dir() else path.with_suffix(".py")


def resolve(path, name):
    """Follows the package's own imports to a name's definition. It returns None for another package's name."""
    for node in parse(path):
        if getattr(node, "name", None) == name:
            return path, node
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == name:
            return path, node
        if isinstance(node, ast.ImportFrom) and node.level and name in (alias.name for alias in node.names):
            return resolve(module_file(path.parents[node.level - 1].joinpath(*(node.module or "").split("."))), name)
    return None


def spell(annotation):
    match annotation:
        case ast.Subscript(value=ast.Name("Annotated"), slice=ast.Tuple([inner, *_])):
            return spell(inner)
        case ast.Subscript(value=ast.Name("Required"), slice=inner):
            return spell(inner)
    return ast.unparse(annotation).replace("builtins.", "")


def alternatives(annotation):
    match annotation:
        case ast.BinOp(left, _, right):
            return alternatives(left) + alternatives(right)
        case ast.Subscript(value=ast.Name("Annotated"), slice=ast.Tuple([inner, *_])):
            return alternatives(inner)
        case ast.Subscript(value=ast.Name("Required"), slice=inner):
            return alternatives(inner)
        case ast.Subscript(value=ast.Name("Literal"), slice=ast.Tuple(values)):
            return [ast.unparse(value) for value in values]
    return [spell(annotation)]


def accepted(path, annotation):
    """What an input accepts. An alias from a private module is spelt out, since its own name is not promised."""
    for name in alternatives(annotation):
        found = resolve(path, name)
        is_private_alias = found and found[0].stem.startswith("_") and isinstance(found[1], ast.Assign)
        yield from alternatives(found[1].value) if is_private_alias else [name]


def members(path, node):
    """A class's own and inherited members by name, each with its file."""
    found = {}
    for base in node.bases:
        if definition := resolve(path, ast.unparse(base)):
            found |= members(*definition)
    for member in node.body:
        name = member.target.id if isinstance(member, ast.AnnAssign) else getattr(member, "name", "_")
        if name in SPECIAL or not name.startswith("_"):
            found[name] = path, member
    return found


def describe_function(name, path, node):
    arguments = node.args
    positional = arguments.args[1:]
    defaults = [None] * (len(positional) - len(arguments.defaults)) + arguments.defaults + arguments.kw_defaults
    parameters = list(zip(positional + arguments.kwonlyargs, defaults, strict=True))
    required = ", ".join(parameter.arg for parameter, default in parameters if default is None)
    is_awaited = isinstance(node, ast.AsyncFunctionDef) and not spell(node.returns).startswith("AsyncGenerator")
    kind = "async def" if is_awaited else "def"
    yield f"{kind} {name}({required}) -> {spell(node.returns)}"
    for index, (parameter, default) in enumerate(parameters):
        place = f"position {index}" if index < len(positional) else "keyword"
        suffix = "" if default is None else f" = {ast.unparse(default)}"
        yield f"parameter {name}({parameter.arg}) {place}{suffix}"
        yield from (
            f"parameter {name}({parameter.arg}) accepts {each}" for each in accepted(path, parameter.annotation)
        )
    if arguments.kwarg:
        yield f"parameter {name}(**) accepts {spell(arguments.kwarg.annotation)}"


def describe_class(name, path, node):
    own = members(path, node)
    if path.stem == "inputs":
        required = sorted(key for key, (_, member) in own.items() if "Required[" in ast.unparse(member))
        yield f"dict {name}({', '.join(required)})"
        for key, (_, member) in own.items():
            yield from (f"key {name}.{key} accepts {each}" for each in accepted(path, member.annotation))
        return
    yield f"class {name}"
    yield from (
        f"class {name} extends {base}" for base in map(ast.unparse, node.bases) if base[0] != "_" and base != "Model"
    )
    for key, (source, member) in own.items():
        if isinstance(member, ast.AnnAssign):
            is_enum = "OPEN_ENUM" in ast.unparse(member.annotation)
            types = alternatives(member.annotation) if is_enum else [spell(member.annotation)]
            yield from (f"field {name}.{key}: {each}" for each in types)
        elif "property" not in map(ast.unparse, member.decorator_list):
            yield from describe_function(f"{name}.{key}", source, member)
        elif group := resolve(source, spell(member.returns)):
            # A group of calls, such as client.sessions, is public only under this name.
            yield from (line for line in describe_class(f"{name}.{key}", *group) if "__init__" not in line)
        else:
            yield f"field {name}.{key}: {spell(member.returns)}"


def describe_module(module, path):
    yield f"module {module}"
    for name in ast.literal_eval(resolve(path, "__all__")[1].value):
        source, node = resolve(path, name)
        if isinstance(node, ast.ClassDef):
            # Only a conversation makes a writer.
            lines = describe_class(f"{module}.{name}", source, node)
            yield from (line for line in lines if "Writer.__init__" not in line)
        elif isinstance(node, FUNCTIONS):
            raise NotImplementedError(f"{module}.{name} is a function, which this script cannot describe yet")
        else:
            yield from (f"type {module}.{name} includes {each}" for each in alternatives(node.value))


def main():
    lines = set(describe_module("thoughtline", PACKAGE / "__init__.py"))
    for path in PACKAGE.iterdir():
        if not path.name.startswith(("_", ".")) and (path.is_dir() or path.suffix == ".py"):
            lines.update(describe_module(f"thoughtline.{path.stem}", module_file(path)))
    print("\n".join(sorted(lines)))


if __name__ == "__main__":
    main()
