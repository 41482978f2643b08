"""Writes a plate as a 3MF file.

Positions are in the vertices, since PrusaSlicer applies an item's transform only to its first part.
It also ignores the standard's colours, so a file of its own says which filament a part takes.
"""

import io
import zipfile
from collections.abc import Mapping, Sequence
from html import escape
from itertools import groupby
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from insanity_gui.making.plates import Part, Plate
from insanity_gui.solver.budget import Budget

_MARK = "Metadata/Made_by_Instant_Insanity.config"  # Our archives start with this file.
_MODEL = "3D/3dmodel.model"
_SCHEMAS, _PACKAGE = (
    "http://schemas.microsoft.com",
    "http://schemas.openxmlformats.org/package/2006",
)
_CONTENT_TYPES = f"""<?xml version="1.0" encoding="UTF-8"?>
<Types xmlns="{_PACKAGE}/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
<Default Extension="config" ContentType="application/xml"/>
</Types>"""
_RELATIONS = f"""<?xml version="1.0" encoding="UTF-8"?>
<Relationships xmlns="{_PACKAGE}/relationships">
<Relationship Id="model" Target="/{_MODEL}" Type="{_SCHEMAS}/3dmanufacturing/2013/01/3dmodel"/>
</Relationships>"""
_MATERIALS_ID = 1
_MODEL_TEXT = f"""<?xml version="1.0" encoding="UTF-8"?>
<model unit="millimeter" xmlns="{_SCHEMAS}/3dmanufacturing/core/2015/02">
<metadata name="Title">{{title}}</metadata>
<resources><basematerials id="{_MATERIALS_ID}">{{materials}}</basematerials>{{objects}}</resources>
<build>{{build}}</build>
</model>"""


class Filament(NamedTuple):
    name: str
    paint: str


Filaments = Mapping[int | None, Filament]  # The keys are the colours, and None for the bodies.


def write_3mf(
    plate: Plate, title: str, filaments: Filaments, piece_names: Sequence[str], budget: Budget
) -> bytes:
    """Write an object for each inlaid piece, or else one for the bodies and one for each colour."""
    objects, build, config = [], [], Element("config")
    groups = groupby(plate, lambda item: (item.piece, item.colour))
    for number, ((piece, colour), items) in enumerate(groups, _MATERIALS_ID + 1):
        name = filaments[colour].name if piece is None else piece_names[piece]
        mesh, spans = _mesh([part for item in items for part in item.parts], filaments, budget)
        objects.append(
            f'<object id="{number}" name="{escape(name)}" type="model" pid="{_MATERIALS_ID}" '
            f'pindex="{list(filaments).index(colour)}">{mesh}</object>'
        )
        build.append(f'<item objectid="{number}"/>')
        if piece is not None:
            _add_volumes(SubElement(config, "object", id=str(number)), name, spans, filaments)
    materials = (
        f'<base name="{escape(name)}" displaycolor="{paint.upper()}"/>'
        for name, paint in filaments.values()
    )
    model = _MODEL_TEXT.format(
        title=escape(title),
        materials="".join(materials),
        objects="".join(objects),
        build="".join(build),
    )
    files = {"[Content_Types].xml": _CONTENT_TYPES, "_rels/.rels": _RELATIONS, _MODEL: model}
    if len(config):
        files["Metadata/Slic3r_PE_model.config"] = _xml(config)
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_MARK, "<config/>")
        for path, text in files.items():
            archive.writestr(path, text)
    return data.getvalue()


def is_ours(data: bytes) -> bool:
    return _MARK.encode() in data[:100]


def _mesh(
    parts: Sequence[Part], filaments: Filaments, budget: Budget
) -> tuple[str, list[tuple[int | None, range]]]:
    """Write the parts as one mesh, and return each one's colour and its range of triangles too.

    It is written as text, since a tree with an element for each triangle takes far longer.
    """
    vertices: list[str] = []
    triangles: list[str] = []
    spans = []
    for solid, colour in parts:
        budget.check()
        made, first_vertex, first = solid.to_mesh(), len(vertices), len(triangles)
        material = f'pid="{_MATERIALS_ID}" p1="{list(filaments).index(colour)}"'
        for x, y, z in made.vert_properties.tolist():
            vertices.append(f'<vertex x="{x:.5f}" y="{y:.5f}" z="{z:.5f}"/>')
        for a, b, c in (made.tri_verts + first_vertex).tolist():
            triangles.append(f'<triangle v1="{a}" v2="{b}" v3="{c}" {material}/>')
        spans.append((colour, range(first, len(triangles))))
    lists = f"<vertices>{''.join(vertices)}</vertices><triangles>{''.join(triangles)}</triangles>"
    return f"<mesh>{lists}</mesh>", spans


def _add_volumes(
    shape: Element, name: str, spans: Sequence[tuple[int | None, range]], filaments: Filaments
) -> None:
    SubElement(shape, "metadata", type="object", key="name", value=name)
    for colour, span in spans:
        volume = SubElement(shape, "volume", firstid=str(span[0]), lastid=str(span[-1]))
        extruder = str(list(filaments).index(colour) + 1)
        for key, value in (("name", filaments[colour].name), ("extruder", extruder)):
            SubElement(volume, "metadata", type="volume", key=key, value=value)


def _xml(root: Element) -> str:
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, encoding="unicode")
