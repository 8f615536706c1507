"""Reads a program without running it, and prints as JSON its first syntax error and the modules that it lacks.

Usage: python check.py SOURCES MAIN
"""
import ast
import importlib.util
import json
import os
import sys
import warnings

warnings.simplefilter("ignore")
os.chdir(sys.argv[1])
main = sys.argv[2]
found = {"Missing": []}

# As the harness has it: beside the program, and then in the folders above.
folders = [os.path.dirname(main)]
while folders[-1]:
    folders.append(os.path.dirname(folders[-1]))


def files_of(module, folder):
    """Importing a.b runs a/__init__.py, and then a/b.py."""
    files = []
    for part in module.split("."):
        folder = os.path.join(folder, part)
        files += [name for name in (os.path.join(folder, "__init__.py"), folder + ".py") if os.path.isfile(name)][:1]
    return files


def imported(statement, file):
    """Returns the student's files that an import runs."""
    modules = [alias.name for alias in statement.names]
    places = folders
    if isinstance(statement, ast.ImportFrom):
        modules = [f"{statement.module or ''}.{name}".strip(".") for name in modules]
        if statement.level > 0:
            places = [os.path.normpath(os.path.join(file, *[".."] * statement.level))]
    files = []
    for module in modules:
        top = module.partition(".")[0]
        homes = [place for place in places if files_of(module, place) or os.path.isdir(os.path.join(place, top))]
        is_installed = places is folders and (top in sys.modules or importlib.util.find_spec(top) is not None)
        if homes and top not in sys.builtin_module_names and (homes[0] == places[0] or not is_installed):
            files += files_of(module, homes[0])
        elif places is folders and not is_installed and top not in found["Missing"]:
            found["Missing"].append(top)
    return [os.path.normpath(name) for name in files]


def read(file, is_sure, seen):
    """A file is sure to be run unless its import is in a function, an if or a try."""
    if (file, True) in seen or (file, is_sure) in seen:
        return
    seen.add((file, is_sure))
    try:
        with open(file, "rb") as source:
            text = source.read()
        compile(text, file, "exec", dont_inherit=True)
        tree = ast.parse(text)
    except (SyntaxError, ValueError, RecursionError) as error:
        if is_sure and "Reason" not in found:
            reason = getattr(error, "msg", str(error))
            found.update(Reason=reason, File=file.replace(os.sep, "/"), Line=getattr(error, "lineno", 0) or 0)
        return
    for statement in ast.walk(tree):
        if isinstance(statement, (ast.Import, ast.ImportFrom)):
            for name in imported(statement, file):
                read(name, is_sure and statement in tree.body, seen)


read(os.path.normpath(main), True, set())
print(json.dumps(found))
