// For the pixels between this cell and the three above and to its right: the first plane that one of the four
// found, and in w which of the others found a different one, and the flags that found.glsl lists.

bool isOnPlane(vec4 found, vec4 other)
{
    vec2 pixel = unpackPixel(found.w);
    float nearness = planeAt(found.xyz, pixel);
    return other.w > 0.0 && abs(planeAt(other.xyz, pixel) - nearness) <= 0.004 * abs(nearness);
}

void main()
{
    vec2 cell = gl_FragCoord.xy;
    vec4 here = readCell(MirrorwindHits, cell);
    vec4 right = readCell(MirrorwindHits, clampToGrid(cell + vec2(1.0, 0.0)));
    vec4 above = readCell(MirrorwindHits, clampToGrid(cell + vec2(0.0, 1.0)));
    vec4 across = readCell(MirrorwindHits, clampToGrid(cell + 1.0));
    vec4 pixels = vec4(here.w, right.w, above.w, across.w);
    vec4 first = here.w > 0.0 ? here : right.w > 0.0 ? right : above.w > 0.0 ? above : across;

    vec3 isKnown = vec3(isOnPlane(right, first), isOnPlane(above, first) || isOnPlane(above, right),
                        isOnPlane(across, first) || isOnPlane(across, right) || isOnPlane(across, above));
    float code = dot(step(0.5, pixels.yzw) * (1.0 - isKnown), vec3(1.0, 2.0, 4.0));
    bool hasEscape = here == ESCAPED || right == ESCAPED || above == ESCAPED || across == ESCAPED;
    code += SOME_RAY_HIT * float(first.w > 0.0);
    code += dot(GUESS_STANDS, hasEscape ? vec4(lessThan(pixels, vec4(0.0))) : vec4(1.0));
    code += WATER_HAS_REFLECTIONS * step(0.5, omw_Texture2D(MirrorwindWater, vec2(0.5)).r);
    omw_FragColor = vec4(first.xyz, code);
}
