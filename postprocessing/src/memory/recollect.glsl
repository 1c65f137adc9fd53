// Reading a colour from the panorama, and how far to trust it.

const vec2 FADING_AGE = vec2(0.6, 1.0); // of a lifetime
const vec2 DISTANT_PROXIMITY = vec2(1.0 / 2500.0, 1.0 / 800.0);
const float DISTANT_LIFETIME = 4.0; // times uMemory; hills and clouds do not walk away
const float SAME_THING = 0.12; // of the distance

float trustIn(Glimpse glimpse, MemoryClock clock)
{
    float lifetime = max(uMemory, 1e-3) * mix(DISTANT_LIFETIME, 1.0, rise(DISTANT_PROXIMITY, glimpse.proximity));
    return float(glimpse.isKnown) * (1.0 - rise(FADING_AGE, (clock.now - glimpse.seenAt) / lifetime));
}

// The glimpse in a direction, with its colour and distance blended between the texels that show the same thing.
Glimpse glimpseTowards(sampler2D memory, Viewpoint viewpoint, vec3 worldDirection)
{
    vec2 texel = texelTowards(worldDirection);
    Glimpse nearest = readGlimpse(memory, viewpoint, texel);
    vec4 sum = vec4(0.0);
    float totalWeight = 1e-6;
    for (int corner = 0; corner < 4; ++corner)
    {
        vec2 centre = floor(texel - 0.5) + 0.5 + vec2(corner == 1 || corner == 3, corner >= 2);
        Glimpse other = readGlimpse(memory, viewpoint, centre);
        vec2 overlap = 1.0 - abs(centre - texel);
        bool isAlike = other.isKnown && abs(other.proximity - nearest.proximity) <= SAME_THING * nearest.proximity;
        float weight = overlap.x * overlap.y * float(isAlike);
        sum += weight * vec4(other.colour, other.proximity);
        totalWeight += weight;
    }
    return Glimpse(nearest.isKnown, sum.a / totalWeight, sum.rgb / totalWeight, nearest.seenAt);
}
