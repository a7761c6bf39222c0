"""Dropping what only people and the type checker read: docstrings, annotations, typing's imports.

Comments never reach the syntax tree. `const()` goes too: the build inlines constants itself, and
the compiler would put one's value in place of every other name that came to share its letter.
"""

import ast

BLOCKS = ("body", "orelse", "finalbody")


def strip(node: ast.AST) -> None:
    """Strip a module or a statement in place. A block may be left empty."""
    if isinstance(node, ast.FunctionDef):
        node.returns = None
        for parameter in parameters(node.args):
            parameter.annotation = None
    for handler in getattr(node, "handlers", ()):
        strip(handler)
    for field in BLOCKS:
        if block := getattr(node, field, None):
            setattr(node, field, [kept for each in block for kept in _stripped(each)])


def parameters(arguments: ast.arguments) -> list[ast.arg]:
    every = (*arguments.args, arguments.vararg, *arguments.kwonlyargs, arguments.kwarg)
    return [parameter for parameter in every if parameter]


def _stripped(statement: ast.stmt) -> list[ast.stmt]:
    match statement:
        case ast.Expr(value=ast.Constant()) | ast.AnnAssign(value=None) | ast.Pass():
            return []
        case ast.ImportFrom("__future__"):
            return []
        case ast.Assign([ast.Name("TYPE_CHECKING")], ast.Constant(False)):
            return []
        case ast.If(test=ast.Name("TYPE_CHECKING"), orelse=on_the_device):
            return [kept for each in on_the_device for kept in _stripped(each)]
        case ast.AnnAssign(target=target, value=ast.expr() as value):
            return _stripped(ast.copy_location(ast.Assign([target], value), statement))
        case ast.Assign(targets, ast.Call(ast.Name("const"), [value], [])):
            return [ast.copy_location(ast.Assign(targets, value), statement)]
    strip(statement)
    return [statement]
