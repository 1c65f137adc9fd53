// Glass writes its depth over the normals of the floor behind it. There the surface does not run the way that the
// normal says. `rise` is the change of nearness over one pixel upwards.
bool runsAlong(vec3 viewNormal, vec2 pixel, float nearness, float rise)
{
    float pixelHeight = inverseDepthOf(nearness) * nearnessScale() / focalLength().y;
    vec3 tangent = vec3(0.0, pixelHeight, 0.0) - viewRayAt(pixel) * rise;
    float lean = dot(tangent, viewNormal);
    return lean * lean < 0.4 * dot(tangent, tangent);
}

bool agreesWithDepth(vec3 viewNormal, vec2 pixel, float nearness, float riseInQuad)
{
    if (runsAlong(viewNormal, pixel, nearness, riseInQuad))
        return true;
    // The quad may lie across an edge, where one side is enough.
    float above = nearnessAt(clampToScreen(pixel + vec2(0.0, 1.0)));
    float below = nearnessAt(clampToScreen(pixel - vec2(0.0, 1.0)));
    return runsAlong(viewNormal, pixel, nearness, above - nearness) ||
           runsAlong(viewNormal, pixel, nearness, nearness - below);
}
