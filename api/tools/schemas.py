"""The shapes of the tools' payloads, for the MCP and OpenAPI descriptions. Tests hold replies to them."""

from marshmallow import Schema, fields


class Source(Schema):
    type = fields.String()
    name = fields.String()


class Described(Schema):
    id = fields.Integer(required=True)
    scope = fields.String()
    project_key = fields.String(allow_none=True)
    memory_key = fields.String()
    kind = fields.String()
    title = fields.String()
    agent_access = fields.Boolean()
    revision = fields.Integer(required=True)
    source = fields.Nested(Source)
    created_at = fields.String()
    updated_at = fields.String()


class Result(Described):
    snippet = fields.String()
    truncated = fields.Boolean()
    match = fields.String()


class WithText(Described):
    body = fields.String()
    excerpt = fields.String()
    truncated = fields.Boolean()


class Heading(Schema):
    id = fields.Integer()
    scope = fields.String()
    memory_key = fields.String()
    title = fields.String()


class ConnectionSummary(Schema):
    name = fields.String()
    project_key = fields.String(allow_none=True)
    mode = fields.String()
    global_access = fields.String()
    expires_at = fields.String()


class Membership(Schema):
    tier = fields.String()
    until = fields.String(allow_none=True)
    active = fields.Boolean()


class Payload(Schema):
    ok = fields.Boolean(required=True)


class StatusPayload(Payload):
    connection = fields.Nested(ConnectionSummary)
    membership = fields.Nested(Membership)
    counts = fields.Dict(values=fields.Integer())
    limits = fields.Dict(values=fields.Integer())


class SearchPayload(Payload):
    notice = fields.String()
    results = fields.List(fields.Nested(Result))
    total = fields.Integer()
    next_offset = fields.Integer(allow_none=True)


class ReadPayload(Payload):
    notice = fields.String()
    memory = fields.Nested(WithText)
    next_offset = fields.Integer(allow_none=True)


class SavePayload(Payload):
    memory = fields.Nested(Described)
    created = fields.Boolean()
    replayed = fields.Boolean()


class ContextPayload(Payload):
    notice = fields.String()
    memories = fields.List(fields.Nested(WithText))
    omitted = fields.Integer()
    more = fields.List(fields.Nested(Heading))
    cursor = fields.String()


class Problem(Schema):
    code = fields.String(required=True)
    message = fields.String(required=True)
    by_field = fields.Dict(data_key="fields", values=fields.String())
    current = fields.Nested(WithText)


class ErrorPayload(Payload):
    notice = fields.String()
    error = fields.Nested(Problem, required=True)
