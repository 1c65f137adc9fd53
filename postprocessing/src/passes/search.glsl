// One ray for each cell marches along the screen, and stores the plane of the surface that it hits.

#include "tracing/march.glsl"

#include "tracing/search.glsl"

// A microfacet normal drawn from GGX (Walter et al., "Microfacet Models for Refraction through Rough Surfaces",
// 2007), without its far tail. Any 3x3 cells hold nine well-spread draws, which change each frame.
vec3 microfacetNormal(Material material, vec2 cell)
{
    float turn = mod(float(omw.frameNumber), 256.0);
    float index = dot(floor(mod(cell + vec2(turn, floor(turn / 3.0 + 0.1)), 3.0)), vec2(3.0, 1.0));
    vec2 draw = vec2((index + frameNoise().x) * (0.97 / 9.0), index * 0.381966 + frameNoise().y);
    vec3 across = normalize(cross(material.viewNormal, vec3(1.0, 0.001, 0.001)));
    vec3 sideways = cos(6.283185 * draw.y) * across + sin(6.283185 * draw.y) * cross(material.viewNormal, across);
    return normalize(material.viewNormal + sideways * material.roughness * sqrt(draw.x / (1.0 - draw.x)));
}

void main()
{
    omw_FragColor = NOT_TRACED;
    vec2 cell = gl_FragCoord.xy;
    vec4 surface = readCell(MirrorwindSurface, cell);
    if (surface.w == 0.0)
        return;

    vec2 centre = pixelOfCell(cell);
    float nearness = nearnessAt(centre);
    bool isWater = isWaterAt(centre, solidNearnessAt(centre));
    vec3 viewPoint = viewPointAt(centre, nearness);
    Material material = materialOf(isWater, normalize(surface.xyz), viewPoint, readTile(MirrorwindAtlas, AMBIENCE_TILE, cell).a);
    vec3 viewDirection = reflect(normalize(viewRayAt(centre)), microfacetNormal(material, cell));
    // A rough ray that points into its own surface bounces off it once more.
    viewDirection -= 2.0 * min(dot(viewDirection, material.viewNormal), 0.0) * material.viewNormal;
    // The four cells around a pixel step out of phase, so that together they miss less.
    float phase = dot(floor(mod(cell, 2.0)), vec2(0.5, 0.25));
    omw_FragColor = search(rayFrom(centre, nearness, viewDirection), material.roughness, phase);
}
