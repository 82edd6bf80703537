"""check.py MAIN MODULE...: reports, as a compiler would, syntax errors and modules that are not here."""
import ast
import importlib.util
import os
import sys
import warnings

STAND_INS = {"msvcrt", "winsound", "colorama"}
sys.path.insert(0, os.path.dirname(os.path.abspath(sys.argv[1])))
sys.path.append(os.getcwd())
warnings.simplefilter("ignore")
failed = False


def report(name, line, message):
    global failed
    failed = True
    print("%s:%s: error: %s" % (name, line or 1, message))


for name in sys.argv[1:]:
    with open(name, encoding="utf-8") as file:
        source = file.read()
    try:
        compile(source, name, "exec")
    except SyntaxError as error:
        report(name, error.lineno, "%s: %s\n    %s" % (type(error).__name__, error.msg, (error.text or "").strip()))
        continue
    # An import under a try or an if may well be meant to fail.
    nodes = list(ast.parse(source).body)
    for node in nodes:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            nodes.extend(node.body)
        modules = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom) and not node.level:
            modules = [node.module]
        for module in modules:
            top = module.split(".")[0]
            if top not in STAND_INS and top not in sys.modules and not importlib.util.find_spec(top):
                report(name, node.lineno, "ModuleNotFoundError: No module named '%s'" % top)
sys.exit(failed)
