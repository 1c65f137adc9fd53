"""Props, and their models in OpenSceneGraph's text format."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from .meshes import Mesh, Vec

OSGT_HEADER = "#Ascii Scene\n#Version 161\n#Generator OpenSceneGraph 3.6.5\n\n"
DISTORTION_BIN = ("RenderBinMode USE_RENDERBIN_DETAILS", "BinNumber 14", 'BinName "Distortion"', "NestRenderBins FALSE")


@dataclass(frozen=True)
class Prop:
    name: str
    mesh: Mesh
    colour: Vec  # alpha below 1 makes the prop alpha-blended
    places: Sequence[Vec]  # x, y, z, and heading in degrees
    texture: str = ""
    alpha_test: bool = False
    distortion: float = 0  # above 0, the texture's red and green bend what is behind the prop


def to_osgt(prop: Prop) -> str:
    ids = itertools.count(1)

    def node(kind: str, *lines: str) -> str:
        return "\n".join((f"osg::{kind} {{", f"UniqueID {next(ids)}", *lines, "}"))

    def listing(label: str, items: Sequence[str]) -> str:
        return "\n".join((f"{label} {len(items)} {{", *items, "}")) if items else ""

    def child(label: str, text: str) -> str:
        return f"{label} TRUE {{\n{text}\n}}"

    def numbers(values: Vec) -> str:
        return " ".join(f"{v:.7g}" for v in values)

    def array(values: Sequence[Vec]) -> str:
        rows = listing("vector", [numbers(v) for v in values])
        return node(f"Vec{len(values[0])}Array", "Binding BIND_PER_VERTEX", rows)

    colours = {"Ambient": prop.colour, "Diffuse": prop.colour, "Specular": (0, 0, 0, 1), "Emission": (0, 0, 0, 1)}
    modes: list[str] = []
    attributes = [node("Material", *(f"{k} TRUE Front {numbers(c)} Back {numbers(c)}" for k, c in colours.items()))]
    extras: list[str] = []
    if prop.alpha_test:
        attributes.append(node("AlphaFunc", "Function GREATER", "ReferenceValue 0.5"))
    if prop.texture:
        image = f'ClassName osg::Image\nUniqueID {next(ids)}\nFileName "textures/{prop.texture}"\nWriteHint 0 2'
        texture = node("Texture2D", "WRAP_S REPEAT", "WRAP_T REPEAT", child("Image", image))
        extras.append(listing("TextureModeList", [listing("Data", ["GL_TEXTURE_2D ON"])]))
        extras.append(listing("TextureAttributeList", [listing("Data", [texture + "\nValue OFF"])]))
    if prop.colour[3] < 1:
        modes.append("GL_BLEND ON")
        attributes.append(node("BlendFunc"))
        extras += ["RenderingHint 2", "RenderBinMode USE_RENDERBIN_DETAILS", "BinNumber 10", 'BinName "DepthSortedBin"']
    if prop.distortion:
        attributes.append(node("Depth", "Function ALWAYS", "WriteMask FALSE"))
        value = f"Elements TRUE ArrayID 1 FloatArray 1 {{ {prop.distortion} }}"
        strength = node("Uniform", 'Name "distortionStrength"', "Type FLOAT", "NumElements 1", value)
        extras += [listing("UniformList", [strength + "\nValue OFF"]), *DISTORTION_BIN]
    state = node(
        "StateSet",
        listing("ModeList", modes),
        listing("AttributeList", [a + "\nValue OFF" for a in attributes]),
        *extras,
    )
    triangles = node("DrawElementsUShort", "Mode TRIANGLES", listing("vector", [str(i) for i in prop.mesh.indices]))
    geometry = node(
        "Geometry",
        child("StateSet", state),
        listing("PrimitiveSetList", [triangles]),
        child("VertexArray", array(prop.mesh.positions)),
        child("NormalArray", array(prop.mesh.normals)),
        listing("TexCoordArrayList", [array(prop.mesh.uvs)]),
    )
    return OSGT_HEADER + node("Group", listing("Children", [geometry])) + "\n"
