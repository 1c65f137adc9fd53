// For the pixels between this cell and the three above and to its right: this cell's plane, and in w which of the
// four found a surface of its own (bits 0 to 3) and what the pixels need to know if their own rays fail.

bool isOnPlane(vec4 found, vec4 other)
{
    vec2 pixel = unpackPixel(found.w);
    float nearness = planeAt(found.xyz, pixel);
    return other.w != 0.0 && abs(planeAt(other.xyz, pixel) - nearness) < 0.001 * nearness;
}

void main()
{
    vec2 cell = gl_FragCoord.xy;
    vec4 here = CELL(MirrorwindHits, cell);
    vec4 right = CELL(MirrorwindHits, clampToGrid(cell + vec2(1.0, 0.0)));
    vec4 above = CELL(MirrorwindHits, clampToGrid(cell + vec2(0.0, 1.0)));
    vec4 across = CELL(MirrorwindHits, clampToGrid(cell + 1.0));
    vec4 pixels = vec4(here.w, right.w, above.w, across.w);

    vec4 isRepeat = vec4(false, isOnPlane(right, here), isOnPlane(above, here) || isOnPlane(above, right),
                         isOnPlane(across, here) || isOnPlane(across, right) || isOnPlane(across, above));
    float code = dot(abs(sign(pixels)) * (1.0 - isRepeat), vec4(1.0, 2.0, 4.0, 8.0));
    code += SOME_RAY_ESCAPED * float(any(equal(pixels, vec4(0.0))) && !any(lessThan(pixels, vec4(0.0))));
    code += WATER_HAS_REFLECTIONS * omw_Texture2D(MirrorwindWater, vec2(0.5)).r;
    omw_FragColor = vec4(here.xyz, code);
}
