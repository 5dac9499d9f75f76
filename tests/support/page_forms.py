"""A page's forms, read as a browser without JavaScript would send them."""

import html
import re


def form_of(page, button):
    """The address and hidden fields of the form with this button. The address is None if it is the page's own."""
    form = next(form for form in re.findall(r"<form .*?</form>", page, re.DOTALL) if f">{button}</button>" in form)
    hidden = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form)
    action = re.match(r'<form [^>]*action="([^"]*)"', form)
    return action and action[1], {name: html.unescape(value) for name, value in hidden}


def open_form(visitor, address, button, **typed):
    action, hidden = form_of(visitor.get(address).text, button)
    return action or address, hidden | typed


def press(visitor, address, page, button, **typed):
    """Send a page's form as this button of it does."""
    pressed = re.search(rf'<button name="(\w+)" value="([^"]*)"[^>]*>{button}<', page)
    fields = form_of(page, button)[1] | typed | ({pressed[1]: pressed[2]} if pressed else {})
    return visitor.http.post(address, data=fields)


def notices(response):
    return html.unescape(" ".join(re.findall(r'<p class="notice[^>]*>([^<]*)', response.text)))


def result_link(response):
    """Where the page for a repeated form leads."""
    return html.unescape(re.search(r'id="result" href="([^"]*)"', response.text)[1])
