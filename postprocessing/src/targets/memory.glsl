// MirrorwindMemory: a panorama of what the player has seen, from a viewpoint near the eye. Each texel is a direction
// in the world, on an octahedral map with the zenith in the middle. The row above it holds a copy of MirrorwindState.
// MirrorwindDraft is its next version, as a pass cannot read the target that it writes.

const float PANORAMA_SIZE = 592.0;
const vec2 MEMORY_SIZE = vec2(PANORAMA_SIZE, PANORAMA_SIZE + 1.0);
const float TEXEL_ANGLE = 3.5 / PANORAMA_SIZE; // radians, on average

bool hasMemory()
{
    return uMemory > 0.0;
}

vec2 texelTowards(vec3 worldDirection)
{
    vec3 point = worldDirection / max(dot(abs(worldDirection), vec3(1.0)), 1e-20);
    return (point.xy + mirrorwindSigns(point.xy) * max(-point.z, 0.0) + 1.0) * (0.5 * PANORAMA_SIZE);
}

vec3 directionOfTexel(vec2 texel)
{
    return mirrorwindCodeToNormal((texel * (2.0 / PANORAMA_SIZE) - 1.0) * MIRRORWIND_OCT_STEPS);
}

// What is remembered in one direction.
struct Glimpse
{
    bool isKnown;
    float proximity; // 1 over the distance from the viewpoint; 0 for the sky, and for what is not known
    vec3 colour;
    float seenAt; // by MemoryClock.now
};

const Glimpse UNSEEN = Glimpse(false, 0.0, vec3(0.0), 0.0);

// The three bytes of the colour share one float. A texel counts only if it bears its viewpoint's seal, which garbage
// and texels of an earlier viewpoint do not.
vec4 packGlimpse(Glimpse glimpse, Viewpoint viewpoint)
{
    float bytes = dot(floor(255.0 * glimpse.colour + 0.5), vec3(65536.0, 256.0, 1.0));
    return vec4(glimpse.proximity, bytes, glimpse.seenAt, glimpse.isKnown ? viewpoint.seal : 0.0);
}

Glimpse unpackGlimpse(vec4 texel, Viewpoint viewpoint)
{
    bool isKnown = texel.w == viewpoint.seal;
    vec3 values = isKnown ? texel.xyz : vec3(0.0);
    vec3 shifted = floor(values.y * vec3(1.0 / 65536.0, 1.0 / 256.0, 1.0));
    return Glimpse(isKnown, values.x, (shifted - 256.0 * vec3(0.0, shifted.xy)) / 255.0, values.z);
}

Glimpse readGlimpse(sampler2D memory, Viewpoint viewpoint, vec2 texel)
{
    return unpackGlimpse(TEXEL(memory, clamp(texel, 0.5, PANORAMA_SIZE - 0.5), MEMORY_SIZE), viewpoint);
}

Viewpoint viewpointOf(sampler2D memory)
{
    return unpackViewpoint(TEXEL(memory, vec2(VIEWPOINT_SLOT, PANORAMA_SIZE), MEMORY_SIZE));
}

MemoryClock clockOf(sampler2D memory)
{
    return unpackMemoryClock(TEXEL(memory, vec2(MEMORY_CLOCK_SLOT, PANORAMA_SIZE), MEMORY_SIZE));
}
