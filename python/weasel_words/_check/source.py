"""Reading a student's file, and the files beside it that it imports, without running them."""

from __future__ import annotations

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

from .judging import CannotTell, Fault


class Source:
    """A program's files. Raises `Fault` if the main one is empty or is not Python."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.tree = _parse(path)
        if not self.tree.body:
            raise Fault("The file has no code in it.")
        self.imported_files: list[Path] = []
        self._nodes: list[ast.AST] = []
        self._add(self.tree)

    def _add(self, tree: ast.Module) -> None:
        self._nodes += ast.walk(tree)
        for name in _imported_names(tree):
            for file in _files_of_module(self.path.parent, name):
                if file != self.path and file not in self.imported_files:
                    self.imported_files.append(file)
                    self._add(_parse(file))

    def defined_names(self) -> set[str]:
        """The functions that are defined anywhere, by `def` or as a named `lambda`."""
        names = {node.name for node in self._nodes if isinstance(node, ast.FunctionDef)}
        for node in self._nodes:
            if isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
                names |= {target.id for target in node.targets if isinstance(target, ast.Name)}
        return names

    def mentions(self, *names: str) -> bool:
        """Whether the code uses any of these as a name or an attribute."""
        return any(getattr(node, "id", None) in names or getattr(node, "attr", None) in names for node in self._nodes)


def _parse(path: Path) -> ast.Module:
    try:
        # Given bytes, Python honours a byte-order mark and a coding line.
        code = path.read_bytes()
        if code.startswith((b"\xff\xfe", b"\xfe\xff")):
            raise Fault(f"{path.name} is saved as UTF-16, which Python cannot run. Save it as UTF-8.")
        # Some mistakes, such as a `return` outside a function, show only when the file is compiled.
        compile(code, path.name, "exec", dont_inherit=True)
        return ast.parse(code, path.name)
    except OSError as error:
        raise CannotTell(f"{path.name} cannot be read: {error.strerror}.") from None
    except (SyntaxError, ValueError, RecursionError) as error:
        version = f"{sys.version_info.major}.{sys.version_info.minor}"
        raise Fault(f"{path.name} is not valid Python {version}: {error}.") from None


def _imported_names(tree: ast.Module) -> Iterator[str]:
    """The first part of the name of each module that is imported."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module.partition(".")[0]


def _files_of_module(folder: Path, name: str) -> list[Path]:
    # In a class's folder, one student's `random.py` must not replace the standard module for everyone else.
    if name in sys.modules:
        return []
    return [file for file in [folder / f"{name}.py", *sorted((folder / name).rglob("*.py"))] if file.is_file()]
