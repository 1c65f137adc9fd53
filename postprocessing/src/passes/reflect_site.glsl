// All that the last pass knows of a pixel before it traces its ray.

const vec2 EDGE_LEVELNESS = vec2(0.1, 0.85); // of a pixel that is all wall, and of one that is all ground
const float LEAST_COVER = 0.1;

// All of this stays in a GPU's registers while the ray is solved, so it holds results rather than vectors.
struct Site
{
    bool isWater;
    int kind;
    Material material;
    // Waves and bumps show what a smooth mirror would reflect a little way off, at this pixel.
    vec2 source;
    float sourceNearness;
    Glossy glossy; // at the source
    float cosine; // between the normal and the way to the eye
    float lean; // how far a wave or a ring leans away from the eye, where it reflects more
    float relief; // of ground
    float groundBrightness;
    float exposure;
    bool refracts; // of water
    float need; // 0 where the water shader has this reflection already, or fog hides it
};

Site bareSite(bool isWater, vec2 pixel, float nearness)
{
    return Site(isWater, MIRRORWIND_UNKNOWN, Material(viewUp(), 0.0, 0.0, 0.0), pixel, nearness,
                Glossy(vec3(0.0), 0.0), 1.0, 0.0, 0.0, 0.0, 1.0, false, 1.0);
}

EngineReflection engineReflectionAt(vec2 pixel)
{
    return unpackEngineReflection(readTile(MirrorwindAtlas, ENGINE_WATER_TILE, cellOfPixel(pixel)));
}

Glossy glossyAt(vec2 pixel)
{
    return unpackGlossy(readTile(MirrorwindAtlas, GLOSSY_TILE, cellOfPixel(pixel)));
}

// A tilt turns a ray by twice as much, though sideways only as far as the ray is steep. Close under the horizon
// waves hide one another's far sides, which keeps the source on the water.
vec2 offsetByWaves(vec3 waveNormal, vec3 viewPoint)
{
    const float SEEN_SHARE = 0.45; // of the turn, for a thing about as far beyond the water as the eye is before it
    float steepness = -dot(normalize(viewPoint), viewUp());
    vec3 tilt = waveNormal - viewUp();
    vec2 turn = 2.0 * vec2(tilt.x * (steepness + 0.25), dot(tilt, cross(vec3(1.0, 0.0, 0.0), viewUp())));
    return SEEN_SHARE * turn * focalLength() * vec2(1.0, -min(5.0 * steepness, 1.0));
}

Site waterSite(vec2 pixel, float solidNearness, State state)
{
    Site site = bareSite(true, pixel, planeAt(waterPlane(), pixel));
    site.material = materialOf(true, MIRRORWIND_UNKNOWN, viewUp(), NO_GROUND, 0.0, state);
    site.refracts = isRefracting(solidNearness, site.sourceNearness);
    if (!showsEverySurface())
    {
        vec3 viewPoint = viewPointAt(pixel, site.sourceNearness);
        vec3 waveNormal = viewUp();
        vec2 offset = vec2(0.0);
        if (state.waterIsPlain > 0.0)
        {
            vec2 world = toWorld(viewPoint).xy;
            float footprint = footprintAt(viewPoint);
            waveNormal = normalOfSlope(waveSlope(world, footprint) + raindropSlope(world, footprint));
            offset = offsetByWaves(waveNormal, viewPoint);
        }
        else if (WATER_HAS_NORMALS || site.refracts)
        {
            waveNormal = normalize(storedNormalAt(pixel, site.sourceNearness));
            offset = shaderWaterOffset(waveNormal);
        }
        site.cosine = -dot(waveNormal, normalize(viewPoint));
        site.lean = dot(waveNormal - viewUp(), normalize(viewPoint));
        vec2 moved = clampToScreen(pixel + offset);
        if (isWaterAt(floor(moved) + 0.5))
        {
            site.source = moved;
            site.sourceNearness = planeAt(waterPlane(), moved);
        }
    }
    site.glossy = glossyAt(site.source);
    if (uView == VIEW_FINAL && state.waterIsPlain <= 0.0)
    {
        site.need = clearnessAt(viewPointAt(pixel, planeAt(waterPlane(), pixel)));
        if (MIRRORWIND_PACKED == 1 && state.waterHasMessage > 0.0)
            site.need *= lackIn(engineReflectionAt(pixel), site.glossy.colour);
    }
    return site;
}

// How much of a pixel lies on the ground that the cells around it found. Its depth says whether it is raised above
// that, as a leaf is. Its normal says how much of it is wall, where antialiasing has mixed the two.
float shareOfGround(vec2 pixel, float nearness, float levelness, Surface surface, Guess guess)
{
    const float TOLERANCE = 0.02; // of the eye's height
    // Beside a wall only some cells are ground, and their mean is the nearness up to a block away.
    float blockRise = blockSize() / (focalLength().y * max(-dot(viewRayAt(pixel), viewUp()), 0.02));
    float tolerance = TOLERANCE + blockRise * min(4.0 * (1.0 - guess.cover), 1.0);
    float raised = nearness * guess.cover / max(surface.groundNearness, 1e-12) - 1.0;
    return (1.0 - smoothstep(tolerance, 2.0 * tolerance, raised)) * rise(EDGE_LEVELNESS, levelness) *
           smoothstep(0.0, LEAST_COVER, guess.cover);
}

Site solidSite(vec2 pixel, float nearness, vec3 storedNormal, vec3 colour, int kind, State state)
{
    Site site = bareSite(false, pixel, nearness);
    site.kind = kind;
    vec2 cell = cellOfPixel(pixel);
    float levelness = dot(storedNormal, viewUp());
    Guess guess = NO_GROUND;
    if (levelness > EDGE_LEVELNESS.x && !(isSoft(kind) && omw.isInterior) && groundStrength(state) > 0.0)
    {
        guess = unpackGuess(readTile(MirrorwindAtlas, GUESS_TILE, cell));
        // A cell right in the crease at a wall's foot is neither wall nor ground.
        if (guess.cover < LEAST_COVER)
        {
            vec2 lower = clampToGrid(cell - vec2(0.0, 0.5));
            guess = unpackGuess(readTile(MirrorwindAtlas, GUESS_TILE, lower));
            cell = guess.cover > 0.0 ? lower : cell;
        }
    }
    if (guess.cover == 0.0 && !reflectsAtAnyAngle(kind, state))
        return site;

    Surface surface = unpackSurface(readCell(MirrorwindSurface, cell));
    vec3 viewNormal = isRounded(storedNormal) ? refineNormal(storedNormal, surface.viewNormal) : storedNormal;
    guess.cover = shareOfGround(pixel, nearness, levelness, surface, guess);
    site.exposure = mix(1.0, guess.exposure, guess.cover);
    site.relief = reliefOf(colour, guess) * guess.cover;
    site.groundBrightness = mix(brightnessOf(colour), guess.brightness, guess.cover);
    site.material = materialOf(false, kind, normalize(viewNormal), guess, site.relief, state);
    vec3 viewPoint = viewPointAt(pixel, nearness);
    if (site.material.liquid > 0.0)
    {
        const float RAY_TILT = 0.2; // any more would turn rays away from the planes that the cells found
        vec3 waveNormal = normalOfSlope(raindropSlope(toWorld(viewPoint).xy, footprintAt(viewPoint)));
        float tilt = RAY_TILT * site.material.liquid;
        site.material.viewNormal = normalize(mix(site.material.viewNormal, waveNormal, tilt));
        site.lean = dot(waveNormal - viewUp(), normalize(viewPoint));
    }
    site.cosine = -dot(site.material.viewNormal, normalize(viewPoint));
    site.glossy = glossyAt(pixel);
    return site;
}
