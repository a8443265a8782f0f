"""Where the phones' server may listen: this computer's addresses on a local network, and no others."""

from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

from game.engine.parse import InputError
from game.engine.typed import NormalizedText

USUAL_PORT = 8642
# The likeliest to be a home's Wi-Fi comes first.
_LOCAL = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "169.254.0.0/16", "127.0.0.0/8")))
# Parts of the names of adapters for containers, virtual machines and VPNs, which a phone seldom reaches.
_VIRTUAL = ("docker", "br-", "virbr", "veth", "vbox", "vmnet", "vmware", "virtual", "tun", "tap", "wg", "vpn")


class Address(NamedTuple):
    # Empty for the likeliest adapter's.
    host: str = ""
    # 0 for any free one.
    port: int = USUAL_PORT


class Adapter(NamedTuple):
    name: str
    host: str


def is_local(host: str) -> bool:
    return any(IPv4Address(host) in network for network in _LOCAL)


def adapters() -> list[Adapter]:
    """Those that a phone might reach, the likeliest first. Listing them sends nothing."""
    import ifaddr

    def unlikeliness(adapter: Adapter) -> tuple[bool, int]:
        network = next(place for place, network in enumerate(_LOCAL) if IPv4Address(adapter.host) in network)
        return any(part in adapter.name.lower() for part in _VIRTUAL), network

    found = (
        Adapter(adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        # ifaddr gives an IPv6 address as a tuple.
        if isinstance(address.ip, str) and is_local(address.ip) and not IPv4Address(address.ip).is_loopback
    )
    return sorted(found, key=unlikeliness)


def parse_address(text: str) -> Address:
    """ADDRESS, ADDRESS:PORT or :PORT."""
    typed = NormalizedText(text)
    host, colon, port = (part.strip() for part in typed.plain.strip(" /").removeprefix("http://").partition(":"))
    host = "127.0.0.1" if host == "localhost" else host
    try:
        local = not host or is_local(host)
    except ValueError:
        raise InputError(f"{typed.quote()} is not an address such as 192.168.1.20 or 192.168.1.20:8000.") from None
    if not local:
        raise InputError(f"{host} is not an address on a local network, such as 192.168.1.20.")
    if colon and not (port.isdecimal() and int(port) < 2**16):
        raise InputError(f"The port in {typed.quote()} is not a number from 0 to 65535.")
    return Address(host, int(port) if colon else USUAL_PORT)
