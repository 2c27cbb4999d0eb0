"""Where the server listens."""

import ipaddress
from typing import NamedTuple

import ifaddr

USUAL_PORT = 7421
EVERY_ADDRESS = "0.0.0.0"
_NOT_THE_WIFI = ("docker", "veth", "virbr", "br-", "bridge", "vmnet", "vmware", "virtual", "vbox", "tun", "tap", "vpn")


class Address(NamedTuple):
    host: str
    port: int
    """0 is any free one."""

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def own_addresses() -> list[str]:
    """This computer's IPv4 addresses that a phone might reach, the likeliest first."""
    try:
        adapters = ifaddr.get_adapters()
    except OSError:  # as on Windows when it has none
        return []
    ranked = []
    for adapter in adapters:
        is_virtual = any(word in adapter.nice_name.lower() for word in _NOT_THE_WIFI)
        for address in (ipaddress.IPv4Address(one.ip) for one in adapter.ips if one.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                ranked.append((is_virtual, not address.is_private, not str(address).startswith("192.168."), address))
    return list(dict.fromkeys(str(rank[-1]) for rank in sorted(ranked)))
