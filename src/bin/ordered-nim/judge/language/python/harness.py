"""Checks or runs a solution: COPY NAME (check OUTPUT | program REPORT | class REPORT LAYOUT...).

COPY holds the source, and NAME is the user's own file. In place of `class`, `forgiving` calls the
class as forgiving.rs says. Start-up is paid for on every run, so most modules are imported only
when they are needed. This file has to work with Python 3.6.
"""

import sys

# Whatever Python itself has loaded cannot be shadowed by hand either.
PRELOADED = set(sys.modules)

import builtins
import os
from types import CodeType, ModuleType, TracebackType

TYPE_CHECKING = False
if TYPE_CHECKING:
    import threading

# Kept here, since a solution may replace the first and Python drops the second at its end.
STDERR = sys.stderr
HARNESS = __file__
NAME = sys.argv[2]
FORGIVES = sys.argv[3] == "forgiving"
OUT_OF_MEMORY = b"\0memory"
END_OF_PRINTS = b"\1"
LIBRARY_PATH = sys.path[1:]
OWN_DEPTH = 4
# Enough for the usual limit on recursion. A far deeper stack would take seconds to print.
MOST_FRAMES = 1100


def put_folder_first(name: str) -> None:
    """Imports now find what they would under `python3 NAME`."""
    folder = os.path.dirname(os.path.realpath(name) if os.path.islink(name) else name)
    sys.path[0] = folder
    for module in set(sys.modules) - PRELOADED - set(sys.builtin_module_names):
        start = os.path.join(folder, module.partition(".")[0])
        if os.path.isfile(start + ".py") or os.path.isfile(os.path.join(start, "__init__.py")):
            del sys.modules[module]


def library_folder(file: str) -> str:
    """The place on Python's own path that holds the file, or nothing."""
    folders = [folder for folder in LIBRARY_PATH if file.startswith(os.path.join(folder, ""))]
    return max(folders, key=len, default="")


def put_library_first() -> None:
    """This file's own imports must not find the solution's modules."""
    sys.path[:] = LIBRARY_PATH
    for name in set(sys.modules) - PRELOADED:
        file = getattr(sys.modules[name], "__file__", None)
        if file and not library_folder(file):
            del sys.modules[name]


def refuse_undeclared_encoding(source: bytes, name: str) -> None:
    """`python3 NAME` does so even for a comment, which `compile` lets pass.

    The error is worded as Python's own, which the judge knows.
    """
    import re

    if re.match(rb"(.*\n)?[ \t\f]*#.*coding[:=]", source):
        return
    try:
        source.decode("utf-8")
    except UnicodeDecodeError as error:
        line = source.count(b"\n", 0, error.start) + 1
        raise SyntaxError(f"(unicode error) {error}", (name, line, None, None)) from None


def check(source: bytes, name: str, output: str) -> None:
    """Writes the solution's shape and this interpreter's path, or exits with a syntax error."""
    import ast
    import traceback

    try:
        refuse_undeclared_encoding(source, name)
        compile(source, name, "exec")
    except (SyntaxError, ValueError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)))

    def is_winner(node: ast.AST) -> bool:
        """Whether it is a method of that name, and takes a layout."""
        if isinstance(node, ast.FunctionDef):
            takes = sum(isinstance(each, ast.arg) for each in ast.iter_child_nodes(node.args))
            return node.name == "winner" and takes + len(node.decorator_list) > 1
        targets = node.targets if isinstance(node, ast.Assign) else []
        return any(isinstance(target, ast.Name) and target.id == "winner" for target in targets)

    def classes(node: ast.AST) -> "list[ast.ClassDef]":
        if isinstance(node, ast.ClassDef):
            return [node] if node.name == "OrderedNim" else []
        if isinstance(node, (ast.FunctionDef, ast.expr)):
            return []
        return [found for child in ast.iter_child_nodes(node) for found in classes(child)]

    found = classes(ast.parse(source))
    is_class = any(is_winner(member) for each in found for member in each.body)
    # A base may come from anywhere, so only a run can show whether it has the method.
    is_class = is_class or any(each.bases for each in found)
    with open(output, "w", encoding="utf-8") as file:
        file.write("class " if is_class else "program ")
        file.write(sys.executable)


def shown(file: str) -> str:
    """Where Python is installed is no part of a report."""
    folder = library_folder(file)
    is_own = os.path.dirname(file) == os.path.dirname(NAME)
    return "<Python>" + file[len(folder) :] if folder and not is_own else file


def fail(error: BaseException, trace: "TracebackType | None", results: int) -> None:
    """Ends the whole run, from any thread, with a traceback that leaves out this file."""
    try:
        if isinstance(error, MemoryError) or isinstance(error.__cause__, MemoryError):
            os.write(results, OUT_OF_MEMORY)
        put_library_first()
        import traceback

        while trace and trace.tb_frame.f_code.co_filename == HARNESS:
            trace = trace.tb_next
        if isinstance(error, ImportError) and error.path:
            error.msg = error.msg.replace(error.path, shown(error.path))
        report = traceback.TracebackException(type(error), error, trace, limit=-MOST_FRAMES)
        cause: traceback.TracebackException | None = report
        while cause:
            for frame in cause.stack:
                frame.filename = shown(frame.filename)
            cause = cause.__cause__ or cause.__context__
        STDERR.writelines(report.format())
        flush()
    finally:
        os._exit(1)


def watch_threads(results: int) -> None:
    """Importing `threading` would make each fork twice as slow, so that is left to the solution."""

    def hook(arguments: "threading.ExceptHookArgs") -> None:
        if arguments.exc_value and arguments.exc_type is not SystemExit:
            fail(arguments.exc_value, arguments.exc_traceback, results)

    if "threading" in sys.modules:
        vars(sys.modules["threading"])["excepthook"] = hook
    else:
        # The module takes its hook from here when it is imported.
        vars(sys.modules["_thread"])["_excepthook"] = hook


def await_threads() -> None:
    if "threading" not in sys.modules:
        return
    import threading

    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()


def flush() -> None:
    for stream in (STDERR, sys.stdout):
        try:
            stream.flush()
        except (AttributeError, ValueError):
            continue  # The solution has replaced or closed it.


def load(code: CodeType, module_name: str) -> ModuleType:
    module = sys.modules[module_name] = ModuleType(module_name)
    module.__file__ = code.co_filename
    module.__dict__["__builtins__"] = builtins  # As in a file that is run, it is no dict.
    try:
        exec(code, module.__dict__)  # noqa: S102 - running the solution is the job
    except BaseException:
        if not FORGIVES:
            raise
    return module


def call_in_any_form(module: ModuleType, heaps: "tuple[int, ...]") -> object:
    """Calls the method or else the plain function, in any letter case. Small letters sort last."""
    is_a_method = "winner" in map(str.lower, dir(getattr(module, "OrderedNim", None)))
    owner = module.OrderedNim() if is_a_method else module
    names = [name for name in dir(owner) if name.lower() == "winner"]
    winner = getattr(owner, max(name for name in names if callable(getattr(owner, name))))
    try:
        return winner(list(heaps))
    except TypeError:  # The task promised a tuple, which it may hash or add to another.
        return winner(heaps)
    except SystemExit:
        return None


def call(module: ModuleType, layout: str, results: int) -> None:
    os.write(results, b">")
    heaps = tuple(map(int, layout.split()))
    result = call_in_any_form(module, heaps) if FORGIVES else module.OrderedNim().winner(heaps)
    if FORGIVES:
        flush()
        os.write(results, END_OF_PRINTS)
    text = "=" + result if isinstance(result, str) else "~" + repr(result)
    os.write(results, text[:1000].replace("\0", "\\0").encode(errors="replace"))


def forgive_each(code: CodeType, layouts: "tuple[str, ...]", results: int) -> None:
    """Each case gets fresh state by loading the file anew, which costs far less than a fork."""
    for number, layout in enumerate(layouts):
        os.write(results, b"\0" if number else b"")
        os.dup2(2, 1)
        module = load(code, "solution")
        flush()
        os.dup2(results, 1)
        call(module, layout, results)


def call_each(module: ModuleType, layouts: "list[str]", results: int) -> None:
    """Each case but the last gets a fork, and so the state that loading the file left."""
    for layout in layouts[:-1]:
        flush()
        if os.fork() == 0:
            call(module, layout, results)
            await_threads()
            os._exit(0)
        if os.wait()[1] != 0:
            os._exit(1)
        os.write(results, b"\0")
    call(module, layouts[-1], results)


def main(copy: str, name: str, mode: str, *rest: str) -> None:
    with open(copy, "rb") as file:
        source = file.read()
    if mode == "check":
        check(source, name, rest[0])
        return
    results = os.open(rest[0], os.O_WRONLY | os.O_APPEND)
    sys.excepthook = lambda _, error, trace: fail(error, trace, results)
    watch_threads(results)
    sys.argv = [name]
    # The calls of this file must not count against the solution's depth.
    set_limit = sys.setrecursionlimit
    sys.setrecursionlimit = lambda limit: set_limit(min(limit + OWN_DEPTH, 2**31 - 1))
    sys.setrecursionlimit(sys.getrecursionlimit())
    put_folder_first(name)
    code = compile(source, name, "exec")
    if mode == "program":
        load(code, "__main__")
    elif FORGIVES:
        forgive_each(code, rest[1:], results)
    else:
        try:
            module = load(code, "solution")
        except SystemExit as exit_call:
            fail(exit_call, exit_call.__traceback__, results)
        call_each(module, list(rest[1:]), results)


main(*sys.argv[1:])
