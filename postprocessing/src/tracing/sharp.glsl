// A pixel's own mirror ray, solved against the planes that the four cells around it found.

const vec2 BLUR_THE_GRID_SHOWS = vec2(0.8, 2.2); // blocks
const float TOUCHING_CLOSENESS = 0.97;

// In pixels along the ray, or NO_HIT.
float firstHitAmong(Candidates candidates, Ray ray)
{
    float first = NO_HIT;
    float others = candidates.planes - FIRST_PLANE;
    vec3 plane = candidates.firstPlane;
    if (others >= 0.0)
        for (int tried = 0; tried < 4; ++tried)
        {
            first = min(first, solveHit(ray, plane));
            if (others == 0.0)
                break;
            float next = others >= ACROSS_PLANE ? ACROSS_PLANE : min(others, ABOVE_PLANE);
            others -= next;
            vec2 neighbour = cellBelowLeftOf(ray.start.xy) + vec2(next != ABOVE_PLANE, next != RIGHT_PLANE);
            plane = readCandidates(MirrorwindCandidates, neighbour).firstPlane;
        }
    return first;
}

// Blended between the cells, or the outline of a hidden thing would show the blocks.
float trustInGlossyAt(vec2 pixel, Candidates candidates)
{
    vec2 between = cellOfPixel(pixel) - cellBelowLeftOf(pixel);
    vec2 columns = mix(candidates.trustInGlossy.xy, candidates.trustInGlossy.zw, between.y);
    return mix(columns.x, columns.y, between.x);
}

// From 1 where the blur is narrower than a block to 0 where the grid can show it. Roughness spreads rays by about
// twice alpha, which the eye sees shrunk by the reflection's closeness to the mirror.
float sharpnessOf(Material material, float closeness)
{
    float widestBlur = 2.0 * material.roughness * focalLength().y / blockSize();
    return 1.0 - rise(BLUR_THE_GRID_SHOWS, widestBlur * (1.0 - closeness));
}

// The memory is traced once a cell, and a pixel that faces another way has no share in that ray.
vec4 recalledInMirror(vec2 pixel, vec3 viewNormal)
{
    const float SAME_NORMAL = 0.025; // radians
    vec2 cell = floor(cellOfPixel(pixel)) + 0.5;
    bool isAlike = distance(viewNormal, unpackSurface(readCell(MirrorwindSurface, cell)).viewNormal) < SAME_NORMAL;
    return packRecalled(readRecalled(MirrorwindAtlas, cell)) * float(isAlike);
}

// The grid's reflection with the pixel's own detail put in, and in alpha the confidence in its hit.
vec4 sharpen(Glossy glossy, Material material, vec2 pixel, float nearness)
{
    Candidates candidates = readCandidates(MirrorwindCandidates, cellBelowLeftOf(pixel));
    // With no hit, either the ray left as a neighbour's did, or what it hit is hidden and the grid's colour must do.
    // Where a thing touches the mirror, nothing gets away.
    float trust = max(trustInGlossyAt(pixel, candidates), step(TOUCHING_CLOSENESS, glossy.closeness));
    Ray ray = rayFrom(pixel, nearness, reflect(viewRayAt(pixel), material.viewNormal));
    float along = firstHitAmong(candidates, ray);
    vec3 hit = pointOn(ray, along);
    if (isMirrorView())
    {
        if (along < NO_HIT && isOnScreen(hit.xy))
            return vec4(colourAt(hit.xy), 1.0);
        return recalledInMirror(pixel, material.viewNormal);
    }

    vec4 sharp = vec4(glossy.colour, trust); // alpha is how much of the backdrop it covers
    float confidence = 0.0;
    float closeness = 0.0;
    if (along < NO_HIT)
    {
        // Right at the contact, filtering would mix in the mirror's own colour.
        hit = pointOn(ray, max(along, SHORTEST_RAY + 1.0));
        Path path = pathBetween(vec3(pixel, nearness), hit);
        sharp = lightAlong(path, colourAt(hit.xy));
        confidence = sharp.a;
        closeness = min(path.closeness, glossy.closeness);
    }
    if (sharp.a < 1.0)
    {
        Recalled recalled = readRecalled(MirrorwindAtlas, cellOfPixel(pixel));
        sharp.rgb = mix(backdropOf(MirrorwindAtlas, cellOfPixel(pixel), recalled), sharp.rgb, sharp.a);
        confidence = mix(recalled.trust, 1.0, confidence);
    }
    float sharpness = sharpnessOf(material, closeness) * smoothstep(-0.5, 1.0, along - SHORTEST_RAY);
    return vec4(mix(glossy.colour, sharp.rgb, sharpness), confidence);
}
