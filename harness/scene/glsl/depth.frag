in vec2 uv;
centroid in vec4 litColour;

void main()
{
    if (pattern(colourMap, uv).a * litColour.a < 0.499)
        discard;
}
