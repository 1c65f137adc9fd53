// Whether the memory holds a roof over a point of the ground. It needs only shapes, which outlast colours.

const vec2 ROOF_HEIGHTS = vec2(135.0, 700.0); // world units; a person is lower
const int ROOF_PROBES = 10;
const float WIDEST_ROOF = 450.0; // world units; a larger jump in distance is from one thing to another

// From 0 in the open to 1. A roof is a surface that the upright line through the point passes through, whichever of its
// sides was seen.
float shelterAt(sampler2D memory, vec3 worldPoint)
{
    Viewpoint viewpoint = viewpointOf(memory);
    float growth = pow(ROOF_HEIGHTS.y / ROOF_HEIGHTS.x, 1.0 / float(ROOF_PROBES - 1));
    float height = ROOF_HEIGHTS.x;
    float lastGap = 0.0;
    float shelter = 0.0;
    for (int probe = 0; probe < ROOF_PROBES; ++probe)
    {
        vec3 offset = worldPoint - viewpoint.centre + vec3(0.0, 0.0, height);
        float gap = length(offset) - 1.0 / max(readGlimpse(memory, viewpoint, texelTowards(offset)).proximity, 1e-6);
        if (gap * lastGap < 0.0 && abs(gap - lastGap) < WIDEST_ROOF)
            shelter = 1.0;
        lastGap = gap;
        height *= growth;
    }
    return shelter;
}
