"""Files and the clipboard, to and from the reader."""

import asyncio

from pyodide.ffi import JsException, create_once_callable, to_js
from pyscript import document, window

from chaturanga.web.dom import Node, options

_WORTH_READING = 20_000_000


def blob_of(data: str | bytes, media_type: str) -> Node:
    return window.Blob.new(
        window.Array.of(to_js(data) if isinstance(data, bytes) else str(data)), options(type=media_type)
    )


def download(name: str, blob: Node) -> None:
    link = document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(blob), name
    link.click()
    asyncio.get_event_loop().call_later(60, window.URL.revokeObjectURL, link.href)


async def download_from(address: str) -> bool:
    try:
        response = await window.fetch(address)
        if response.ok:
            download(address.rpartition("/")[2], await response.blob())
    except JsException:
        return False
    return bool(response.ok)


async def download_picture(name: str, svg: str, pixels: int) -> None:
    image, canvas = document.createElement("img"), document.createElement("canvas")
    image.src = window.URL.createObjectURL(blob_of(svg, "image/svg+xml"))
    await image.decode()
    canvas.width = canvas.height = pixels
    canvas.getContext("2d").drawImage(image, 0, 0, pixels, pixels)
    window.URL.revokeObjectURL(image.src)
    canvas.toBlob(create_once_callable(lambda blob: download(name, blob)))


async def copied(text: str) -> bool:
    try:
        await window.navigator.clipboard.writeText(text)
    except (AttributeError, JsException):
        return False
    return True


async def shared(link: str) -> bool | None:
    """Whether the system's share sheet took the link. None if the reader closed the sheet."""
    try:
        await window.navigator.share(options(url=link))
    except AttributeError:
        return False
    except JsException as error:
        return None if error.name == "AbortError" else False
    return True


async def contents(file: Node) -> bytes | int:
    """A chosen or dropped file, or only its size if it is too large to be worth reading."""
    if file.size > _WORTH_READING:
        return int(file.size)
    try:
        return bytes((await file.arrayBuffer()).to_bytes())
    except JsException:
        return b""  # a folder, or a file that has gone
