"""The text that the source marks for translation, read without gettext."""

import ast
import re
from functools import cache
from typing import NamedTuple

from tests.serving import PROJECT

APPS = ("analytics", "classrooms", "config", "games")
_MARKER = re.compile(r"_|n?p?gettext(_lazy|_noop)?")
_BLOCK = re.compile(r"\{% blocktranslate .*?%\}(.*?)\{% endblocktranslate %\}", re.S)
_QUOTED = re.compile(r"""(?:\{% translate |\b_\()(["'])(.*?)\1""")


class Message(NamedTuple):
    file: str
    forms: tuple[str, ...]  # one, or the singular and the plural


def tidy(text):
    return " ".join(text.replace("%%", "%").split())


def in_template(source):
    for body in _BLOCK.findall(source):
        yield tuple(map(tidy, re.sub(r"\{\{ *(\w+) *\}\}", r"%(\1)s", body).split("{% plural %}")))
    for _quote, text in _QUOTED.findall(source):
        yield (tidy(text),)


def in_python(source):
    for node in ast.walk(ast.parse(source)) if "gettext" in source else ():
        if isinstance(node, ast.Call) and _MARKER.fullmatch(name := getattr(node.func, "id", "")):
            texts = node.args["pgettext" in name :][: 2 if name.startswith("n") else 1]
            if all(isinstance(each, ast.Constant) for each in texts):
                yield tuple(tidy(each.value) for each in texts)


@cache
def messages():
    files = [(path, in_template) for path in (PROJECT / "templates").rglob("*.html")]
    files += [(path, in_python) for app in APPS for path in (PROJECT / app).rglob("*.py")]
    return [
        Message(path.relative_to(PROJECT).as_posix(), forms)
        for path, read in files
        for forms in read(path.read_text("utf-8"))
    ]
