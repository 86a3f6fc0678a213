"""Who may use a service, and how much they may ask at once."""

from __future__ import annotations

import re
from dataclasses import dataclass
from ipaddress import ip_address

from shobdojal.errors import ShobdojalError

MAX_BODY_BYTES = 8_000_000
MAX_WORD_PAIRS = 100_000
MAX_TEXTS = 10_000
MAX_MATRIX_SIDE = 1_000
MAX_QUERIES = 100
MAX_RESULTS = 100  # Of one list of neighbours or hits.
MAX_WORD_CHARACTERS = 1_000
MAX_TEXT_CHARACTERS = 20_000
SHORTEST_TOKEN = 8


def is_loopback(host: str) -> bool:
    return host == "localhost" or (is_address(host) and ip_address(host).is_loopback)


def is_address(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True


@dataclass(frozen=True)
class ServiceSettings:
    host: str = "127.0.0.1"
    token: str | None = None
    allow_host: tuple[str, ...] = ()  # Other names that clients know this machine by.
    allow_origin: tuple[str, ...] = ()  # Other sites whose pages may call it.
    seconds: float = 30.0

    def __post_init__(self) -> None:
        if self.token and not re.fullmatch(f"[!-~]{{{SHORTEST_TOKEN},}}", self.token):
            raise ShobdojalError(f"the token must be {SHORTEST_TOKEN} or more ASCII characters, without a space")
        for name in self.allow_host:
            if not (is_address(name) or re.fullmatch(r"[\w.-]+", name)):
                raise ShobdojalError(f"an allowed host is a name alone, such as words.example.org, not {name!r}")
        for origin in self.allow_origin:
            if not re.fullmatch(r"[\w-]+://[^/*\s]+", origin):
                raise ShobdojalError(f"an allowed origin is one site, such as https://desk.example.org, not {origin!r}")
        if self.is_public and not self.token:
            raise ShobdojalError(
                f"other machines could reach {', '.join(self._outer_names)}, so it needs a token: "
                "set SHOBDOJAL_TOKEN to a long random string"
            )

    @property
    def _outer_names(self) -> list[str]:
        return [name or "every address" for name in (self.host, *self.allow_host) if not is_loopback(name)]

    @property
    def is_public(self) -> bool:
        return bool(self._outer_names)

    def answers_to(self, host: str) -> bool:
        """Another site can point its own name at this machine, but it cannot make a browser send a bare address."""
        named = host in (name.lower() for name in (self.host, *self.allow_host))
        return named or is_loopback(host) or (self.is_public and is_address(host))
