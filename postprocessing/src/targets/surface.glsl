// MirrorwindSurface: where each cell's ray starts.

struct Surface
{
    vec3 viewNormal; // 0 where no ray starts
    float groundNearness; // 0 for anything but ground. Between cells, divide it by Guess.cover
};

const float SURFACE_NEARNESS_SCALE = 1024.0; // keeps far ground within a half float's full precision

// One cell more than the grid: filtering reads that one too, and garbage there may be NaN, which no weight of 0 hides.
Area surfaceArea()
{
    return Area(0.0, gridSize() + 1.0, GRID_TARGET_SIZE);
}

vec4 packSurface(Surface surface)
{
    return vec4(surface.viewNormal, surface.groundNearness * SURFACE_NEARNESS_SCALE);
}

Surface unpackSurface(vec4 texel)
{
    return Surface(texel.xyz, texel.w / SURFACE_NEARNESS_SCALE);
}

// Something that reflects and is not ground: a pot, a blade or a wet wall. So is water, whose normal is level.
bool isThing(Surface surface)
{
    return surface.groundNearness == 0.0 && surface.viewNormal != vec3(0.0);
}
