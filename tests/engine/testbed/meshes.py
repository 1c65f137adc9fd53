"""Triangle meshes of simple shapes."""

import itertools
import math
from collections.abc import Callable
from dataclasses import dataclass, field

Vec = tuple[float, ...]


@dataclass
class Mesh:
    positions: list[Vec] = field(default_factory=list)
    normals: list[Vec] = field(default_factory=list)
    uvs: list[Vec] = field(default_factory=list)
    indices: list[int] = field(default_factory=list)

    def add_grid(self, nu: int, nv: int, at: Callable[[float, float], tuple[Vec, Vec]], tiles: Vec = (1, 1)) -> "Mesh":
        """Adds nu x nv quads. at(u, v) gives position and normal; the front face is du x dv."""
        first = len(self.positions)
        for j, i in itertools.product(range(nv + 1), range(nu + 1)):
            position, normal = at(i / nu, j / nv)
            self.positions.append(position)
            self.normals.append(unit(normal))
            self.uvs.append((tiles[0] * i / nu, tiles[1] * j / nv))
        for j, i in itertools.product(range(nv), range(nu)):
            low = first + j * (nu + 1) + i
            high = low + nu + 1
            self.indices += [low, low + 1, high + 1, low, high + 1, high]
        return self

    def add_quad(self, origin: Vec, du: Vec, dv: Vec, tiles: Vec = (1, 1)) -> "Mesh":
        normal = tuple(du[k - 2] * dv[k - 1] - du[k - 1] * dv[k - 2] for k in range(3))

        def at(u: float, v: float) -> tuple[Vec, Vec]:
            return tuple(o + u * a + v * b for o, a, b in zip(origin, du, dv)), normal

        return self.add_grid(1, 1, at, tiles)


def unit(v: Vec) -> Vec:
    return tuple(c / math.hypot(*v) for c in v)


def slope_normal(height: Callable[[float, float], float], x: float, y: float) -> Vec:
    return unit((height(x - 0.5, y) - height(x + 0.5, y), height(x, y - 0.5) - height(x, y + 0.5), 1))


def box(w: float, d: float, h: float) -> Mesh:
    x, y = w / 2, d / 2
    mesh = Mesh()
    mesh.add_quad((-x, -y, 0), (w, 0, 0), (0, 0, h)).add_quad((x, y, 0), (-w, 0, 0), (0, 0, h))
    mesh.add_quad((x, -y, 0), (0, d, 0), (0, 0, h)).add_quad((-x, y, 0), (0, -d, 0), (0, 0, h))
    return mesh.add_quad((-x, -y, h), (w, 0, 0), (0, d, 0)).add_quad((-x, y, 0), (w, 0, 0), (0, -d, 0))


def sphere(radius: float) -> Mesh:
    def at(u: float, v: float) -> tuple[Vec, Vec]:
        ring = math.sin(math.pi * v)
        n = (ring * math.cos(math.tau * u), ring * math.sin(math.tau * u), -math.cos(math.pi * v))
        return tuple(radius * c for c in n), n

    return Mesh().add_grid(64, 32, at)


def mound(size: float, rise: float) -> Mesh:
    def height(x: float, y: float) -> float:
        return rise * math.cos(math.pi * x / size) * math.cos(math.pi * y / size)

    def at(u: float, v: float) -> tuple[Vec, Vec]:
        x, y = (u - 0.5) * size, (v - 0.5) * size
        return (x, y, height(x, y)), slope_normal(height, x, y)

    return Mesh().add_grid(24, 24, at)


def upright(w: float, h: float, tiles: Vec = (1, 1)) -> Mesh:
    return Mesh().add_quad((-w / 2, 0, 0), (w, 0, 0), (0, 0, h), tiles)


def sky() -> Mesh:
    """A cone around the eye. The engine makes even vertices opaque and odd ones clear."""
    mesh = Mesh()
    for i in range(33):
        x, y = math.cos(math.tau * i / 32), math.sin(math.tau * i / 32)
        mesh.positions += [(1000 * x, 1000 * y, 400), (1000 * x, 1000 * y, 0)]
    mesh.positions.append((0, 0, 1000))
    for i in range(0, 64, 2):
        mesh.indices += [i, i + 2, i + 1, i + 1, i + 2, i + 3, i, 66, i + 2]
    mesh.normals = [(0, 0, -1)] * len(mesh.positions)
    mesh.uvs = [(0, 0)] * len(mesh.positions)
    return mesh
