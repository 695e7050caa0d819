"""Forms as a browser sends them."""

from bs4 import BeautifulSoup


def as_shown(page, selector="form.session-form"):
    """What the page's form sends when nothing in it is touched."""
    sent = {}
    for field in BeautifulSoup(page.text, "html.parser").select(f"{selector} :is(input, select)[name]"):
        if field.name == "select":
            value = (field.select_one("[selected]") or field.option)["value"]
        elif field.get("type") in ("radio", "checkbox"):
            if not field.has_attr("checked"):
                continue
            value = field.get("value", "on")
        else:
            value = field.get("value", "")
        sent.setdefault(field["name"], []).append(value)
    return sent
