// Gives 8-bit and half-float normals back the precision that rounding took.

// In screen heights, to either side. Floors are foreshortened, so both are wider than they are tall.
const vec2 CHORD_REACH = vec2(1.0 / 60.0, 1.0 / 120.0);
const vec2 AVERAGING_REACH = vec2(1.0 / 36.0, 1.0 / 54.0);
// Both tolerances are multiples of roundingOf().
// A chord's normal is near the true one but not on it, so it may lie a little outside the values that round alike.
const float CHORD_TOLERANCE = 0.65;
const int RESTORING_PAIRS = 8;
// Rounding leaves a pair's mean half a level off on each axis at most, unless the surface bends between them.
const float PAIR_TOLERANCE = 0.9;
// Over a chord's width. A change that is larger still is an edge.
const vec2 QUICK_TURN_RANGE = vec2(1.8, 16.0) * NORMAL_LEVEL;

vec2 chordReach()
{
    return max(floor(CHORD_REACH * omw.resolution.y + 0.5), 1.0);
}

// Where the normal turns quickly, rounding's bands are narrow and average out well, while the triangles that the
// depth buffer shows may be far coarser.
bool turnsQuickly(vec2 centre)
{
    vec2 sideways = vec2(chordReach().x, 0.0);
    float turn = 2.0 * distance(texelOfNormals(clampToScreen(centre + sideways)),
                                texelOfNormals(clampToScreen(centre - sideways)));
    return turn > QUICK_TURN_RANGE.x && turn < QUICK_TURN_RANGE.y;
}

// From the depths some way off to either side. It is exact on a flat surface, even with 24-bit depth. On a curved
// one it spans the triangles, and so turns smoothly as the stored normal does.
vec3 chordNormal(vec2 centre, float nearness)
{
    vec2 low = clampToScreen(centre - chordReach());
    vec2 high = clampToScreen(centre + chordReach());
    vec2 rise = vec2(solidNearnessAt(vec2(high.x, centre.y)) - solidNearnessAt(vec2(low.x, centre.y)),
                     solidNearnessAt(vec2(centre.x, high.y)) - solidNearnessAt(vec2(centre.x, low.y)));
    return facetNormal(centre, nearness, rise / max(high - low, 1.0));
}

// The mean of two opposite neighbours cancels the curvature, and over many such pairs rounding errors cancel too. A
// pair that still disagrees lies across an edge. The pairs spiral outwards by the golden angle.
vec3 averagedNormal(vec2 centre, vec3 storedNormal, float rounding)
{
    const mat2 TURN = mat2(-0.7374, 0.6755, -0.6755, -0.7374);
    vec2 direction = vec2(0.0, omw.resolution.y / float(RESTORING_PAIRS));
    float tolerance = PAIR_TOLERANCE * rounding;
    vec4 sum = vec4(0.0, 0.0, 0.0, 1.0);
    for (int pair = 1; pair <= RESTORING_PAIRS; ++pair)
    {
        vec2 offset = floor(direction * float(pair) * AVERAGING_REACH + 0.5);
        vec3 change = texelOfNormals(clampToScreen(centre + offset)) +
                      texelOfNormals(clampToScreen(centre - offset)) - 1.0 - storedNormal;
        sum += vec4(change, 1.0) * step(dot(change, change), tolerance * tolerance);
        direction = TURN * direction;
    }
    return storedNormal + sum.xyz / sum.w;
}

vec3 restoreNormal(vec2 centre, float nearness, vec3 storedNormal)
{
    float rounding = roundingOf(storedNormal);
    if (!turnsQuickly(centre))
    {
        vec3 chord = chordNormal(centre, nearness);
        if (all(lessThan(abs(chord - storedNormal), vec3(CHORD_TOLERANCE * rounding))))
            return refineNormal(storedNormal, chord);

        // An edge is near, or the shading does not follow the shape.
        if (roundsTo(viewUp(), storedNormal))
            return viewUp();
        vec3 facet = facetNormal(centre, nearness, slopeAt(centre, nearness));
        if (roundsTo(facet, storedNormal))
            return facet;
    }
    return refineNormal(storedNormal, averagedNormal(centre, storedNormal, rounding));
}
