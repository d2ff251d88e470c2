"""serve."""

import click

from ..core.extras import needing
from ..genres import unusable_genres


@click.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8642, show_default=True, help="0 picks a free one."
)
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="The address to listen on. Any but loopback lets other machines in, with no password.",
)
@click.option("--no-browser", is_flag=True, help="Print the address, but do not open it.")
def serve(port: int, host: str, no_browser: bool) -> None:
    """Play, watch and set puzzles on a local web page."""
    with needing("web", "serve"):
        from ..web import server

    for fault in unusable_genres():
        click.echo(f"Warning: {fault}", err=True)
    with server.listen(host, port) as listener:
        url = server.url_of(listener)
        click.echo(f"Serving on {url} (Ctrl-C stops it)")
        if not no_browser:
            server.open_browser(url)
        server.run(listener, host)
