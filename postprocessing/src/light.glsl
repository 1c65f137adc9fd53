// The colour that a reflected ray brings back. Colours are as the engine stores them, unless named linear.

vec3 toLinear(vec3 colour)
{
    return pow(colour, vec3(2.2));
}

vec3 fromLinear(vec3 linearColour)
{
    return pow(linearColour, vec3(1.0 / 2.2));
}

// The share of a thing's own colour that the engine's fog leaves at this point.
float clearnessAt(vec3 viewPoint)
{
    float range = OMW_RADIAL_FOG == 1 ? length(viewPoint) : -viewPoint.z;
#if OMW_EXPONENTIAL_FOG
    return exp(-2.0 * max(range - 0.5 * omw.fogNear, 0.0) / max(omw.fogFar - 0.5 * omw.fogNear, 1.0));
#else
    return clamp((omw.fogFar - range) / max(omw.fogFar - omw.fogNear, 1.0), 0.0, 1.0);
#endif
}

// Where the eye sees the reflection of a hit: on the same line of sight, as far behind the mirror as the ray is long.
vec3 imageOf(vec3 viewPoint, vec3 viewHit)
{
    return viewPoint * (1.0 + distance(viewPoint, viewHit) / length(viewPoint));
}

// The hit's pixel has the fog of the direct line to it. This adds the rest of the reflected path's.
vec3 foggedColour(vec2 hitPixel, vec3 viewHit, vec3 viewImage)
{
    float kept = min(clearnessAt(viewImage) / max(clearnessAt(viewHit), 1e-4), 1.0);
    return mix(omw.fogColor.rgb, colourAt(hitPixel), kept);
}

// Falls to 0 before a hit leaves the screen, for rays that head for the camera, and with distance.
float confidenceIn(vec2 pixel, vec2 hitPixel, vec3 viewPoint, vec3 viewHit)
{
    // A level mirror's rays run up the screen, so a hit is no nearer the side than its pixel and needs no fade there.
    vec2 margin = min(hitPixel, omw.resolution - hitPixel);
    vec2 fadeWidth = min(abs(hitPixel - pixel), uEdgeFade * omw.resolution.y) + 0.5;
    vec2 inside = smoothstep(0.0, 1.0, margin / fadeWidth);
    vec3 path = viewHit - viewPoint;
    float pathLength = max(length(path), 1e-3);
    float away = 1.0 - smoothstep(0.1, 0.6, path.z / pathLength);
    return inside.x * inside.y * away * (1.0 - smoothstep(0.7, 1.0, pathLength / uDistance));
}
