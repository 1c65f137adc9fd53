// Gives 8-bit normals back the precision that rounding took.

const int RESTORING_PAIRS = 8;

vec3 restoreNormal(vec2 centre, float nearness, vec3 storedNormal)
{
    // On a flat surface the depth buffer knows the normal exactly.
    vec3 facet = facetNormal(centre, nearness, slopeAt(centre, nearness));
    if (all(lessThan(abs(facet - storedNormal), vec3(0.52 * NORMAL_LEVEL))))
        return facet;

    // On a curved one, rounding errors average out. The mean of two opposite neighbours cancels the curvature, and
    // a pair that still disagrees lies across an edge. The pairs spiral outwards by the golden angle.
    const mat2 TURN = mat2(-0.7374, 0.6755, -0.6755, -0.7374);
    vec2 direction = vec2(0.0, omw.resolution.y / 360.0);
    vec4 sum = vec4(0.0, 0.0, 0.0, 1.0);
    for (int pair = 0; pair < RESTORING_PAIRS; ++pair)
    {
        vec2 offset = floor(direction * (1.0 + 0.8 * float(pair)) * vec2(1.5, 1.0) + 0.5);
        vec3 change = texelOfNormals(clampToScreen(centre + offset)) +
                      texelOfNormals(clampToScreen(centre - offset)) - 1.0 - storedNormal;
        sum += vec4(change, 1.0) * step(dot(change, change), 1.6 * NORMAL_LEVEL * NORMAL_LEVEL);
        direction = TURN * direction;
    }
    return refineNormal(storedNormal, storedNormal + sum.xyz / sum.w);
}
