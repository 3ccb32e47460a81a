"""Render self-contained HTML pages from Jinja templates. Every value is escaped."""

import base64
import io
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from PIL import Image

from neuroseg import __version__


def render_page(template_name: str, **context: Any) -> bytes:
    """Render `templates/<template_name>.html` with the variables in `context`, as UTF-8."""
    environment = Environment(
        loader=PackageLoader("neuroseg.reporting"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"to_data_url": _to_data_url, "format_number": _format_number}
    template = environment.get_template(f"{template_name}.html")
    return template.render(version=__version__, **context).encode(errors="replace")


def _to_data_url(image: Image.Image) -> str:
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=3)
    return f"data:image/png;base64,{base64.b64encode(buffer.getvalue()).decode()}"


def _format_number(value: object, digits: int = 3) -> str:
    if value is None:
        return ""
    if isinstance(value, float):
        return f"{value:,.{digits}f}"
    if isinstance(value, int):
        return f"{value:,}"
    return str(value)
