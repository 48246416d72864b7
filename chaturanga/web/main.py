"""Where the loader enters Python."""

import _loader
from pyodide.ffi import create_proxy

from chaturanga.web.application import Application
from chaturanga.web.dom import Node, options
from chaturanga.web.element import Element


async def open_page(table: Node, hand_over: Node) -> None:
    await Application().open(table, hand_over)


async def open_element(host: Node, holder: Node) -> Node:
    return Element(host, holder).handle


def connect() -> None:
    _loader.ready(options(openPage=create_proxy(open_page), openElement=create_proxy(open_element)))
