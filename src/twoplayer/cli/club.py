"""`twoplayer club`."""

import time
from typing import Annotated

import typer

from twoplayer.cli import console
from twoplayer.cli.serve import Host, NoBrowser, Port
from twoplayer.core.errors import Error

_SAME_NIGHT_HOURS = 12
_MOST_LISTED = 10


def club(
    host: Host = "0.0.0.0",
    port: Port = None,
    no_browser: NoBrowser = False,
    new: Annotated[bool, typer.Option("--new", help="Don't carry on with today's night.")] = False,
    code: Annotated[
        str, typer.Option("--night", metavar="CODE", help="Open an earlier night again.")
    ] = "",
) -> None:
    """Run a games night on the local network."""
    from twoplayer.club import entry
    from twoplayer.web import network, server

    services, listener = server.prepare(host, port)
    storage = services.hub.storage
    nights = storage.nights()
    code = entry.typed_code(code)
    if not code and not new and nights and time.time() - nights[0][1] < _SAME_NIGHT_HOURS * 3600:
        code = nights[0][0]
    if not code:
        night, secret = entry.new_night()
        storage.add(night)
    elif earlier := storage.load(code):
        night, secret = entry.with_new_host_secret(earlier)
        storage.save(night, earlier)
    else:
        raise Error(f"There is no night with the code {code}.")

    own, shared = server.own_url(listener), network.shared_urls(host, services.port)
    host_link, projector = f"{own}/host/{night.code}#{secret}", f"{own}/club/{night.code}"
    console.heading(f"Games night {night.code}" + ", carried on (--new starts afresh)" * bool(code))
    console.say(f"Projector page:  {projector}")
    console.say(f"Host's page:     {host_link}   (keep this link secret)")
    for url in shared:
        console.say(f"Children go to:  {url}/join   and type {night.code}")
    if not shared:
        console.say("Only this computer can join. Connect it to a network, and leave --host out.")
    others = [
        f"{c} ({time.strftime('%d %b', time.localtime(t))})" for c, t in nights if c != night.code
    ]
    if others:
        console.say(f"Earlier nights, for --night: {', '.join(others[:_MOST_LISTED])}")
    console.say("Press Ctrl-C to stop. Nothing is lost: run this again to carry on.")
    if not no_browser:
        server.open_browser(host_link, projector)
    server.run(services, listener)
