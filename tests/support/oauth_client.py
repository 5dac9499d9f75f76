"""An OAuth client that takes each step by hand, so that a test can get one wrong."""

from urllib.parse import parse_qsl, urlencode, urlsplit

from authlib.oauth2.rfc7636 import create_s256_code_challenge
from cast import PROJECT
from page_forms import open_form

ISSUER = "https://memory.test"
REDIRECT = "http://127.0.0.1:5000/callback"
VERIFIER = "v" * 43


def register(world, address="127.0.0.1", **metadata):
    sent = {"client_name": "Some client", "redirect_uris": [REDIRECT], **metadata}
    return world.http.post("/oauth/register", json=sent, environ_base={"REMOTE_ADDR": address})


def consent_address(client_id, /, **changes):
    """A change to None leaves a parameter out."""
    asked = {"response_type": "code", "client_id": client_id, "redirect_uri": REDIRECT, "state": "状态 &"}
    asked |= {"code_challenge": create_s256_code_challenge(VERIFIER), "code_challenge_method": "S256", **changes}
    return "/oauth/authorize?" + urlencode({name: value for name, value in asked.items() if value is not None})


def answer_in(location):
    return dict(parse_qsl(urlsplit(location).query))


def error_of(response):
    return response.status_code, response.json.get("error")


class OAuthClient:
    def __init__(self, world, visitor, **metadata):
        self.world, self.visitor = world, visitor
        self.registered = register(world, **metadata).json
        self.id = self.registered["client_id"]

    def ask(self, **changes):
        return self.visitor.get(consent_address(self.id, **changes))

    def form(self, asked=None, **choices):
        address = consent_address(self.id, **asked or {})
        return open_form(self.visitor, address, "Allow", **{"allow": "1", "project": PROJECT, **choices})

    def consent(self, asked=None, **choices):
        address, fields = self.form(asked, **choices)
        return self.visitor.http.post(address, data=fields)

    def code(self, asked=None, **choices):
        return answer_in(self.consent(asked, **choices).location)["code"]

    def post(self, path, auth=None, **fields):
        return self.world.http.post(path, data={"client_id": self.id, **fields}, auth=auth)

    def redeem(self, code, **changes):
        fields = {"code": code, "code_verifier": VERIFIER, "redirect_uri": REDIRECT, **changes}
        return self.post("/oauth/token", grant_type="authorization_code", **fields)

    def connect(self, **choices):
        return self.redeem(self.code(**choices)).json

    def refresh(self, tokens, **more):
        return self.post("/oauth/token", grant_type="refresh_token", refresh_token=tokens["refresh_token"], **more)

    def call(self, tokens, tool="status", **arguments):
        headers = {"Authorization": f"Bearer {tokens['access_token']}"}
        return self.world.http.post(f"/api/v1/{tool}", json=arguments, headers=headers)
