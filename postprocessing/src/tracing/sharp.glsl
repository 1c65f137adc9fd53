// A pixel's own mirror ray, solved against the planes that the four cells around it found.

vec2 cellBelowLeftOf(vec2 pixel)
{
    return floor(cellOfPixel(pixel) - 0.499) + 0.5;
}

float nearestHit(Ray ray, vec4 candidates)
{
    float nearest = NO_HIT;
    float others = mod(candidates.w, GUESS_STANDS.x) - SOME_RAY_HIT;
    vec3 plane = candidates.xyz;
    if (others >= 0.0)
        for (int tried = 0; tried < 4; ++tried)
        {
            nearest = min(nearest, solveHit(ray, plane));
            if (others == 0.0)
                break;
            float bit = others >= 4.0 ? 4.0 : min(others, 2.0);
            others -= bit;
            plane = readCell(MirrorwindCandidates, cellBelowLeftOf(ray.start.xy) + vec2(bit != 2.0, bit != 1.0)).xyz;
        }
    return nearest;
}

// Blended between the cells, or the outline of a hidden thing would show the blocks.
float trustInGuess(vec2 pixel, vec4 candidates)
{
    vec4 corners = step(0.5, fract(candidates.w * (0.5 / GUESS_STANDS)));
    vec2 between = cellOfPixel(pixel) - cellBelowLeftOf(pixel);
    vec2 columns = mix(corners.xy, corners.zw, between.y);
    return mix(columns.x, columns.y, between.x);
}

// From 1 where the blur is narrower than a block to 0 where the grid can show it. Roughness spreads rays by about
// twice alpha, which the eye sees shrunk by the reflection's closeness to the mirror.
float sharpnessOf(Material material, float closeness)
{
    float blurPixels = 2.0 * material.roughness * (1.0 - closeness) * focalLength().y;
    return 1.0 - smoothstep(0.8, 2.2, blurPixels / blockSize());
}

// The grid's `glossy` reflection with the pixel's own detail put in, and in alpha the confidence in its hit.
vec4 sharpen(vec4 glossy, vec3 ambience, Material material, vec2 pixel, float nearness, vec4 candidates)
{
    Ray ray = rayFrom(pixel, nearness, reflect(viewRayAt(pixel), material.viewNormal));
    float along = nearestHit(ray, candidates);
    vec3 hit = pointOn(ray, along);

    // With no hit, either the ray left as a neighbour's did, or what it hit is hidden and the grid's guess stands.
    // Where a thing touches the mirror, nothing gets away.
    vec4 sharp = vec4(mix(ambience, glossy.rgb, max(trustInGuess(pixel, candidates), step(0.97, glossy.a))), 0.0);
    float closeness = 0.0;
    if (along < NO_HIT)
    {
        sharp = vec4(colourAt(hit.xy), 1.0);
        if (!isMirrorView())
        {
            Path path = pathBetween(vec3(pixel, nearness), hit);
            sharp = lightAlong(path, sharp.rgb, ambience);
            closeness = min(path.closeness, glossy.a);
        }
    }
    if (isMirrorView())
        return along < NO_HIT && isOnScreen(hit.xy) ? sharp : vec4(0.0);
    float sharpness = sharpnessOf(material, closeness) * smoothstep(-0.5, 1.0, along - SHORTEST_RAY);
    return vec4(mix(glossy.rgb, sharp.rgb, sharpness), sharp.a);
}
