"""Props, and their models in OpenSceneGraph's text format."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass

from .meshes import Mesh, Vec

OSGT_HEADER = "#Ascii Scene\n#Version 161\n#Generator OpenSceneGraph 3.6.5\n\n"
TRANSPARENT_BIN = 'RenderingHint 2 RenderBinMode USE_RENDERBIN_DETAILS BinNumber 10 BinName "DepthSortedBin"'
DISTORTION_BIN = 'RenderBinMode USE_RENDERBIN_DETAILS BinNumber 14 BinName "Distortion" NestRenderBins FALSE'


@dataclass(frozen=True)
class Prop:
    name: str
    mesh: Mesh
    colour: Vec  # alpha below 1 makes the prop alpha-blended
    places: Sequence[Vec]  # x, y, z, and heading in degrees
    texture: str = ""
    alpha_test: bool = False
    distortion: float = 0  # above 0, the texture's red and green bend what is behind the prop
    blended: bool = False  # also with an alpha of 1
    environment: str = ""  # an environment map, beside the texture
    environment_colour: Vec = (1, 1, 1, 1)  # white on a mesh, and coloured in the glow of an enchantment


def listing(label: str, items: Sequence[str]) -> str:
    return "\n".join((f"{label} {len(items)} {{", *items, "}")) if items else ""


def child(label: str, text: str) -> str:
    return f"{label} TRUE {{\n{text}\n}}"


def numbers(values: Vec) -> str:
    return " ".join(f"{v:.7g}" for v in values)


class Writer:
    """Numbers the objects of one file."""

    def __init__(self) -> None:
        self.ids = itertools.count(1)

    def node(self, kind: str, *lines: str) -> str:
        return "\n".join((f"osg::{kind} {{", f"UniqueID {next(self.ids)}", *lines, "}"))

    def array(self, values: Sequence[Vec]) -> str:
        rows = listing("vector", [numbers(v) for v in values])
        return self.node(f"Vec{len(values[0])}Array", "Binding BIND_PER_VERTEX", rows)

    def texture(self, name: str, *first_lines: str) -> str:
        image = f'ClassName osg::Image UniqueID {next(self.ids)} FileName "textures/{name}" WriteHint 0 2'
        return self.node("Texture2D", *first_lines, "WRAP_S REPEAT", "WRAP_T REPEAT", child("Image", image))

    def state(self, prop: Prop) -> str:
        black = (0, 0, 0, 1)
        colours = {"Ambient": prop.colour, "Diffuse": prop.colour, "Specular": black, "Emission": black}
        sides = [f"{name} TRUE Front {numbers(colour)} Back {numbers(colour)}" for name, colour in colours.items()]
        attributes = [self.node("Material", *sides)]
        modes: list[str] = []
        extras: list[str] = []
        if prop.alpha_test:
            attributes.append(self.node("AlphaFunc", "Function GREATER", "ReferenceValue 0.5"))
        if prop.texture:
            units = [self.texture(prop.texture)]
            if prop.environment:
                units.append(self.texture(prop.environment, 'Name "envMap"'))
            extras.append(listing("TextureModeList", [listing("Data", ["GL_TEXTURE_2D ON"])] * len(units)))
            extras.append(listing("TextureAttributeList", [listing("Data", [unit + "\nValue OFF"]) for unit in units]))
        if prop.environment:
            value = f"Elements TRUE ArrayID {next(self.ids)} FloatArray 4 {{ {numbers(prop.environment_colour)} }}"
            colour = self.node("Uniform", 'Name "envMapColor"', "Type FLOAT_VEC4", "NumElements 1", value)
            extras.append(listing("UniformList", [colour + "\nValue OFF"]))
        if prop.colour[3] < 1 or prop.blended:
            modes.append("GL_BLEND ON")
            attributes.append(self.node("BlendFunc"))
            extras.append(TRANSPARENT_BIN)
        if prop.distortion:
            attributes.append(self.node("Depth", "Function ALWAYS", "WriteMask FALSE"))
            value = f"Elements TRUE ArrayID 1 FloatArray 1 {{ {prop.distortion} }}"
            strength = self.node("Uniform", 'Name "distortionStrength"', "Type FLOAT", "NumElements 1", value)
            extras += [listing("UniformList", [strength + "\nValue OFF"]), DISTORTION_BIN]
        valued = [attribute + "\nValue OFF" for attribute in attributes]
        return self.node("StateSet", listing("ModeList", modes), listing("AttributeList", valued), *extras)

    def geometry(self, prop: Prop) -> str:
        indices = listing("vector", [str(index) for index in prop.mesh.indices])
        return self.node(
            "Geometry",
            child("StateSet", self.state(prop)),
            listing("PrimitiveSetList", [self.node("DrawElementsUShort", "Mode TRIANGLES", indices)]),
            child("VertexArray", self.array(prop.mesh.positions)),
            child("NormalArray", self.array(prop.mesh.normals)),
            listing("TexCoordArrayList", [self.array(prop.mesh.uvs)]),
        )

    def placed(self, prop: Prop, place: Vec) -> str:
        cos, sin = math.cos(math.radians(place[3])), math.sin(math.radians(place[3]))
        matrix = numbers((cos, -sin, 0, 0, sin, cos, 0, 0, 0, 0, 1, 0, *place[:3], 1))
        return self.node("MatrixTransform", listing("Children", [self.geometry(prop)]), f"Matrix {{ {matrix} }}")

    def file(self, children: Sequence[str]) -> str:
        return OSGT_HEADER + self.node("Group", listing("Children", children)) + "\n"


def to_osgt(prop: Prop) -> str:
    writer = Writer()
    return writer.file([writer.geometry(prop)])


def arranged_to_osgt(props: Sequence[Prop]) -> str:
    """One model with every prop in its places."""
    writer = Writer()
    return writer.file([writer.placed(prop, place) for prop in props for place in prop.places])
