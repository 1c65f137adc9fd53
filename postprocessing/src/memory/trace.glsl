// Marching a ray through the panorama. Seen from the viewpoint, a ray sweeps from the direction of its start to its own
// direction, which it reaches at infinity. Progress along it runs from 0 to 1, and is nearly even in that angle.

// Each step takes a share of the angle that is left, so a thing of one width is met about as surely at any distance.
const float STEP_SHARE = 0.15;
const vec2 STEP_ANGLES = vec2(0.01, 0.05); // radians, at least and at most
const int MOST_PROBES = 48;
const float STEEPEST_TEXEL = 0.25; // of the distance
const float NO_PROGRESS = 2.0; // beyond any ray's end

struct Sweep
{
    vec3 first; // unit vectors in the world
    vec3 last;
    float firstProximity;
};

Sweep sweepOf(vec3 worldStart, vec3 worldDirection, Viewpoint viewpoint)
{
    vec3 offset = worldStart - viewpoint.centre;
    float proximity = inversesqrt(max(dot(offset, offset), 1.0));
    return Sweep(offset * proximity, worldDirection, proximity);
}

// Not of unit length.
vec3 directionOn(Sweep sweep, float progress)
{
    return mix(sweep.first, sweep.last, progress);
}

struct Meeting
{
    float progress; // where the panorama shows the thing; over 1 if the ray met none
    bool isGuess; // a nearer thing hides the place itself
};

// Where the ray first enters a remembered thing. Things are `thickness` of their distance deep, and the ray goes on
// behind any that is nearer still. Each probe either steps on, or halves a step that ended inside a thing.
Meeting traceMemory(sampler2D memory, Viewpoint viewpoint, Sweep sweep, float thickness, float roughness)
{
    float perRadian = 1.0 / max(distance(sweep.first, sweep.last), STEP_ANGLES.y);
    // A rough surface blurs away what longer steps miss.
    float finest = max(0.5 * TEXEL_ANGLE, 0.25 * roughness) * perRadian;
    vec2 strides = (STEP_ANGLES + 1.5 * roughness) * perRadian;
    float outside = 0.0;
    float inside = NO_PROGRESS;
    float insideProximity = 0.0;
    float deepestHit = sweep.firstProximity * (1.0 + thickness);
    float lastInOpen = 0.0;
    float lastPassed = 0.0; // the proximity of what lay beyond the ray there
    float guess = NO_PROGRESS;
    float progress = 2.0 * STEP_ANGLES.x * perRadian;
    for (int probe = 0; probe < MOST_PROBES; ++probe)
    {
        vec3 direction = directionOn(sweep, progress);
        float perProgress = sweep.firstProximity * inversesqrt(max(dot(direction, direction), 1e-6));
        float ray = (1.0 - progress) * perProgress;
        float surface = readGlimpse(memory, viewpoint, texelTowards(direction)).proximity;
        if (surface > 0.0 && abs(surface - ray) < 0.5 * finest * perProgress)
            return Meeting(progress, false);
        if (surface > ray && surface < deepestHit)
        {
            inside = progress;
            insideProximity = surface;
        }
        else if (surface <= ray)
        {
            outside = lastInOpen = progress;
            lastPassed = surface;
            // On a slope, the next texel may be much nearer and still the same surface.
            deepestHit = max(ray * (1.0 + thickness), surface * (1.0 + STEEPEST_TEXEL));
        }
        else
        {
            // What lay ahead may well go on behind the thing that now hides the ray.
            guess = ray < lastPassed ? min(guess, lastInOpen) : guess;
            outside = progress;
            deepestHit = ray * (1.0 + thickness);
        }
        // Halving has shown that the ray only passed behind that thing's edge.
        if (insideProximity >= deepestHit)
            inside = NO_PROGRESS;
        if (inside - outside <= finest || outside >= 1.0)
            break;

        float stride = clamp(STEP_SHARE * (1.0 - outside), strides.x, strides.y);
        // No step goes past the depth of what lies ahead.
        float toSurface = surface < ray && surface > 0.0 ? (ray - surface) / perProgress : stride;
        progress = inside < NO_PROGRESS ? 0.5 * (outside + inside) : min(outside + min(stride, toSurface), 1.0);
    }
    return Meeting(inside < NO_PROGRESS ? inside : guess, inside == NO_PROGRESS);
}
