"""What every tool consists of, and the checks that come before each call."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

from marshmallow import Schema

from ...ledger.errors import NameJustGiven
from ...ledger.identity.keys import Agent
from ...projections.export import Json
from ..service import Service
from .arguments import Arguments
from .projects import in_project


class Result(Protocol):
    """A tool's answer, as a frozen dataclass. Each surface turns it into its own reply."""

    @property
    def shown_ids(self) -> list[int]:
        """The memories of which the agent is shown anything, be it only the title, in the payload's order."""

    def to_payload(self) -> Json:
        """Return the JSON that the tool's payload schema describes."""


@dataclass(frozen=True)
class Tool:
    name: str
    title: str
    description: str
    arguments: Arguments
    payload: type[Schema]
    operation: Callable[..., Result]
    """Takes the service and the agent, then the checked arguments by name."""
    writes: bool = False

    def call(self, service: Service, agent: Agent, given: object) -> Result:
        """Check the agent's standing, then its right to write, then the arguments, and run the tool."""
        agent.require_good_standing(service.ledger.now())
        if self.writes:
            agent.connection.require_writer()
        arguments = self.arguments.read(given)
        project = arguments.pop("project", None)
        try:
            return self.operation(service, in_project(agent, project), **arguments)
        except NameJustGiven:  # A rename overtook this call, which now runs as if it had come after it.
            names = service.project_names(agent.account).within(agent.connection.read_access)
            agent = replace(agent, project_names=names)
            return self.operation(service, in_project(agent, project), **arguments)
