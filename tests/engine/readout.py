"""Reads the values of GLSL expressions out of a renderer, to seven decimals, through an 8-bit picture."""

from collections.abc import Sequence

from pictures import Picture
from programs import Renderer, write_techniques

# Expression k fills columns 2k and 2k + 1 of the top rows: its whole part plus 2^23, then its fraction, in 24 bits.
TEMPLATE = """
fragment readout {
    omw_In vec2 omw_TexCoord;

    vec3 bytesOf(float number) { return mod(floor(number / vec3(65536.0, 256.0, 1.0)), 256.0) / 255.0; }

    void main() {
        omw_FragColor = omw_GetLastShader(omw_TexCoord);
        if (omw_TexCoord.y < 1.0 - 2.0 * dFdy(omw_TexCoord.y)) return;
        int column = int(gl_FragCoord.x);
        float value = 0.0;
CASES
        bool whole = column / 2 * 2 == column;
        omw_FragColor.rgb = bytesOf(whole ? floor(value) + 8388608.0 : min(fract(value) * 16777216.0, 16777215.0));
    }
}
technique { passes = readout; pass_normals = true; pass_lights = true; }
"""


def readout_technique(expressions: Sequence[str]) -> str:
    cases = [f"        if (column / 2 == {k}) value = float({text});" for k, text in enumerate(expressions)]
    return TEMPLATE.replace("CASES", "\n".join(cases))


def read_values(picture: Picture, expressions: Sequence[str]) -> dict[str, float]:
    codes = picture[0] @ (65536, 256, 1)
    return {text: float(codes[2 * k] - 2**23 + codes[2 * k + 1] / 2**24) for k, text in enumerate(expressions)}


def measure(renderer: Renderer, expressions: Sequence[str], *options: object) -> dict[str, float]:
    data = write_techniques(renderer.directory / "readout", readout=readout_technique(expressions))
    return read_values(renderer(*options, "--data", data, "--chain", "readout"), expressions)


def components(*vectors: str, axes: str = "xyz") -> list[str]:
    return [f"{vector}.{axis}" for vector in vectors for axis in axes]
