"""Where a table listens, and by which names a browser reaches it."""

import socket
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

import ifaddr

Address = IPv4Address | IPv6Address

LOOPBACK = ip_address("127.0.0.1")
_USUAL_PORTS = {"http": 80, "https": 443}
# Adapters of containers, virtual machines and tunnels, which no phone is on.
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vbox",
    "virtual",
    "vmnet",
    "vmware",
    "hyper-v",
    "tun",
    "tap",
    "wg",
    "bridge",
)


def local_addresses() -> list[Address]:
    """This machine's on private networks, the likeliest to be the home's first. No packet is sent."""
    found = [
        (
            any(word in adapter.nice_name.lower() for word in _VIRTUAL),
            not ip.ip.startswith("192.168."),
            ip_address(ip.ip),
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return [ip for *_, ip in sorted(found) if ip.is_private and not (ip.is_loopback or ip.is_link_local)]


def listen(address: Address, port: int) -> socket.socket:
    """Raises `OSError`."""
    listener = socket.create_server(
        (str(address), port), family=socket.AF_INET6 if address.version == 6 else socket.AF_INET
    )
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each answer's body waits 40 ms for its head
    return listener


def origin(url: str) -> str:
    """As a browser writes it. Raises `ValueError` unless the URL is a plain one for the web."""
    parts = urlsplit(url)
    if parts.scheme not in _USUAL_PORTS or not parts.hostname or parts.username or parts.query or parts.fragment:
        raise ValueError(url)
    host = f"[{parts.hostname}]" if ":" in parts.hostname else parts.hostname.encode("idna").decode()
    port = "" if parts.port in (None, _USUAL_PORTS[parts.scheme]) else f":{parts.port}"
    return f"{parts.scheme}://{host}{port}"


def own_origins(address: Address, port: int) -> list[str]:
    """The one for the link comes first."""
    addresses = [*local_addresses(), LOOPBACK] if address.is_unspecified else [address]
    hosts = [f"[{each}]" if each.version == 6 else str(each) for each in addresses]
    return [origin(f"http://{host}:{port}") for host in hosts + ["localhost"] * addresses[-1].is_loopback]
