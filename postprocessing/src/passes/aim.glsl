// For each cell that reflects, the way that its one ray goes.

const float RAYS_IN_PATTERN = 9.0;
const float KEPT_OF_GGX = 0.97; // the rest is its far tail
const float GOLDEN_TURN = 0.381966;
const float FAINT = 0.25; // of the strength on wet paving
const float FAR_FROM_SHORE = 0.12; // in hollowness

// A microfacet normal drawn from GGX (Walter et al., "Microfacet Models for Refraction through Rough Surfaces",
// 2007). Any 3x3 cells hold nine well-spread draws, and share them (Stachowiak, "Stochastic Screen-Space
// Reflections", 2015).
vec3 microfacetNormal(Material material, vec2 cell)
{
    bool needsNewRays = material.roughness > ROUGHNESS_NEEDING_NEW_RAYS;
    float turn = needsNewRays ? mod(float(omw.frameNumber), 256.0) : 0.0;
    vec2 jitter = needsNewRays ? frameNoise() : vec2(0.4, 0.1);
    float index = dot(floor(mod(cell + vec2(turn, floor(turn / 3.0 + 0.1)), 3.0)), vec2(3.0, 1.0));
    vec2 draw = vec2((index + jitter.x) * (KEPT_OF_GGX / RAYS_IN_PATTERN), index * GOLDEN_TURN + jitter.y);
    vec3 across = normalize(cross(material.viewNormal, vec3(1.0, 0.001, 0.001)));
    vec3 sideways = cos(TAU * draw.y) * across + sin(TAU * draw.y) * cross(material.viewNormal, across);
    return normalize(material.viewNormal + sideways * material.roughness * sqrt(draw.x / (1.0 - draw.x)));
}

void main()
{
    omw_FragColor = packAim(NO_AIM);
    vec2 cell = gl_FragCoord.xy;
    Surface surface = unpackSurface(readCell(MirrorwindSurface, cell));
    if (surface.viewNormal == vec3(0.0))
        return;

    vec2 centre = pixelOfCell(cell);
    Guess guess = unpackGuess(readTile(MirrorwindAtlas, GUESS_TILE, cell));
    State state = unpackState(readSlot(MirrorwindState, STATE_SLOT));
    int kind = readKind(MirrorwindAtlas, cell);
    Material material = materialOf(isWaterAt(centre), kind, normalize(surface.viewNormal), guess, 0.0, state);
    if (material.strength <= 0.0)
        return;

    vec3 viewDirection = reflect(normalize(viewRayAt(centre)), microfacetNormal(material, cell));
    // A rough ray that points into its own surface bounces off it once more.
    viewDirection -= 2.0 * min(dot(viewDirection, material.viewNormal), 0.0) * material.viewNormal;
    bool isHand = isAsNearAsHands(solidNearnessAt(centre)) && !showsEverySurface() && material.liquid == 0.0;
    // Wet grass shows too little for what it reflects to matter, unless a puddle is near.
    bool isFaint = !omw.isInterior && !showsEverySurface() && material.liquid == 0.0 && !isShiny(kind) &&
                   guess.hollowness < shoreOf(state) - FAR_FROM_SHORE && material.strength < FAINT * uRain;
    omw_FragColor = packAim(Aim(viewDirection, material.roughness, isHand ? FROM_HAND : isFaint ? TO_SKY : TRACED));
}
