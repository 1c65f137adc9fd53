// The glints of the engine's point lights and of the sun. The picture holds a lamp at no more than white, so rays
// bring back only a dull copy of it, and nothing once it has left the screen.

const float NARROWEST_GLINT = 0.095; // GGX alpha; anything sharper would fall between the cells
const float LAMP_GLINT = 2.2;
const float SUN_GLINT = 1.2;
const float GLINT_RANGE = 5.0; // in radii of the light
const float STRETCH = 0.4; // how much narrower than GGX a glint is
const float HEAD_ON_GLINT = 0.12; // of the glint at a grazing angle
const float SHINY_GLINT = 0.5;
const float CURVED_WIDENING = 0.1; // a curve shrinks a glint to less than a cell
const float FAINTEST_GLINT = 0.002;

// GGX (Walter et al., 2007) with a peak of 1. At low angles it stretches towards the eye by itself, and we narrow it
// a little more.
float lobe(vec3 toEye, vec3 toLight, vec3 viewNormal, float roughness, float headOn)
{
    vec3 halfway = normalize(toEye + toLight + 1e-4 * viewNormal);
    vec3 sideways = cross(toEye, viewNormal);
    float cosine = dot(normalize(halfway + STRETCH * dot(halfway, sideways) * sideways), viewNormal);
    float falloff = roughness * roughness / mix(1.0, roughness * roughness, cosine * cosine);
    float grazing = 1.0 - dot(halfway, toEye);
    return falloff * falloff * mix(headOn, 1.0, grazing * grazing) * smoothstep(0.0, 0.05, dot(toLight, viewNormal));
}

// A thing that the cell reflects well short of a light stands in that light's way.
float unshadowed(float reflectedSpan, float lightRange)
{
    return mix(0.15, 1.0, smoothstep(0.35, 0.8, reflectedSpan / lightRange));
}

vec4 texelOfTile(vec2 cell)
{
    float closeness = unpackGlossy(readCell(MirrorwindAccumulated, cell)).closeness;
    if (closeness == 0.0)
        return vec4(0.0);

    vec2 centre = pixelOfCell(cell);
    vec3 viewPoint = viewPointAt(centre, nearnessAt(centre));
    vec3 toEye = -normalize(viewPoint);
    bool isWater = isWaterAt(centre);
    Surface surface = unpackSurface(readCell(MirrorwindSurface, cell));
    bool isCurved = isThing(surface) && !isWater;
    // Ground is taken halfway to level: a cell at an edge has no normal, and bumps are left to the last pass.
    vec3 viewNormal = normalize(surface.viewNormal + (isCurved ? vec3(0.0) : viewUp()));
    float roughness = NARROWEST_GLINT + (isWater ? 0.0 : isCurved ? CURVED_WIDENING : groundRoughness());
    float headOn = isCurved && isShiny(readCandidates(MirrorwindCandidates, cell).kind) ? SHINY_GLINT : HEAD_ON_GLINT;
    float span = length(viewPoint) * (1.0 / closeness - 1.0);

    vec3 glint = vec3(0.0);
    for (int light = 0; light < lightCount(); ++light)
    {
        vec3 toLight = toView(omw_GetPointLightWorldPos(light)) - viewPoint;
        float range = max(length(toLight), 1.0);
        float radii = range / max(omw_GetPointLightRadius(light), 1.0);
        float strength = LAMP_GLINT * lobe(toEye, toLight / range, viewNormal, roughness, headOn) /
                         (1.0 + 0.5 * radii) * (1.0 - smoothstep(0.5 * GLINT_RANGE, GLINT_RANGE, radii));
        if (strength > FAINTEST_GLINT)
            glint += omw_GetPointLightDiffuse(light) * strength * unshadowed(span, range) *
                     unpackSighting(readStateCopy(MirrorwindCandidates, FIRST_LIGHT_SLOT + light)).visibility;
    }

    // The engine's water shader has a glint of its own for the sun.
    bool hasSunAlready = isWater && unpackState(readStateCopy(MirrorwindCandidates, STATE_SLOT)).waterIsPlain <= 0.0;
    if (!omw.isInterior && !hasSunAlready)
        glint += omw.sunColor.rgb * SUN_GLINT * omw.sunVis * unshadowed(span, 10.0 * length(viewPoint)) *
                 lobe(toEye, mat3(omw.viewMatrix) * omw.sunPos.xyz, viewNormal, roughness, headOn) *
                 unpackSighting(readStateCopy(MirrorwindCandidates, SUN_SLOT)).visibility;
    return vec4(glint * clearnessAt(viewPoint), 1.0);
}
