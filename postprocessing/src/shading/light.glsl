// The colour that a reflected ray brings back.

const vec2 TOWARDS_THE_EYE = vec2(0.1, 0.6); // cosines; such a ray meets the backs of things
const vec2 DISTANCE_FADE = vec2(0.7, 1.0); // of uDistance

// From a mirror to what it reflects.
struct Path
{
    vec2 pixel;
    vec2 hitPixel;
    vec3 viewPoint;
    vec3 viewHit;
    float span; // world units
    // The image lies on the line of sight, `span` behind the mirror. This is the mirror's distance over the
    // image's.
    float closeness;
};

// Both ends are (x, y, nearness).
Path pathBetween(vec3 start, vec3 hit)
{
    vec3 viewPoint = viewPointAt(start.xy, start.z);
    vec3 viewHit = viewPointAt(hit.xy, max(hit.z, 0.0));
    float span = max(distance(viewPoint, viewHit), 1e-3);
    return Path(start.xy, hit.xy, viewPoint, viewHit, span, length(viewPoint) / (length(viewPoint) + span));
}

float reachOf(float span)
{
    return 1.0 - rise(DISTANCE_FADE, span / uDistance);
}

// A thing's colour has the fog of the direct line to it. The way to its image is longer.
vec3 refogged(vec3 colour, vec3 viewImage, vec3 viewThing)
{
    return mix(omw.fogColor.rgb, colour, min(clearnessAt(viewImage) / max(clearnessAt(viewThing), 1e-4), 1.0));
}

// Falls to 0 before a hit leaves the screen, and with distance.
float confidenceIn(Path path)
{
    // A short ray needs little room to fade in, so things that stand at the screen's edge keep their contact.
    float rows = abs(path.hitPixel.y - path.pixel.y);
    vec2 fadeWidth = vec2(searchMargin().x, min(2.0 * rows, uEdgeFade * omw.resolution.y));
    vec2 inside = smoothstep(0.0, 1.0, distanceInside(path.hitPixel) / (fadeWidth + 0.01));
    return inside.x * inside.y * reachOf(path.span);
}

// The colour that arrives, and in alpha the confidence in it.
vec4 lightAlong(Path path, vec3 hitColour)
{
    return vec4(refogged(hitColour, path.viewPoint / path.closeness, path.viewHit), confidenceIn(path));
}
