// Putting a reflection into the picture. Morrowind's pictures are dark and hold no light brighter than white, so
// physical shares would show nothing on a floor and flood wet ground with sky. These are set by eye on real content.

const float WATER_REFLECTANCE = 0.02; // head on, for a refractive index of 1.33
const float LARGEST_SHARE = 0.9;
const vec2 FLAME_BRIGHTNESS = vec2(0.55, 0.95);

// Schlick, "An Inexpensive BRDF Model for Physically-based Rendering", 1994.
float fresnel(float headOn, float cosine)
{
    float grazing = 1.0 - clamp(cosine, 0.0, 1.0);
    float squared = grazing * grazing;
    return mix(headOn, 1.0, squared * squared * grazing);
}

// Flames are in no buffer but the colour. They are brighter than the ground that they hide.
float uncoveredByFlame(vec3 scene)
{
    return 1.0 - rise(FLAME_BRIGHTNESS, brightestOf(scene));
}

// Blending smoke lowers the alpha. So do the layers of land, and an alpha of 0 is an earlier technique's doing.
float uncoveredBySmoke(float alpha, State state)
{
    return state.floorHasAlpha > 0.0 || !omw.isInterior || alpha == 0.0 ? 1.0 : smoothstep(0.7, 1.0, alpha);
}

// Indoors and at night, what is nearly white is a lamp, and far brighter than the picture can say.
float glowOf(vec3 colour)
{
    float darkness = max(indoors(), 1.0 - smoothstep(0.15, 0.4, brightestOf(omw.fogColor.rgb)));
    return darkness * smoothstep(0.45, 0.9, brightestOf(colour));
}

// Adds light without ever passing white.
vec3 addGlint(vec3 scene, vec3 glint)
{
    return scene + (1.0 - scene) * glint / (1.0 + 0.5 * brightestOf(glint));
}

// Squares stand in for linear light, as this runs for every pixel.
vec3 mixLight(vec3 scene, vec3 reflection, float share)
{
    return sqrt(mix(scene * scene, reflection * reflection, share));
}

// Soaked things lose light, and dark ones lose most, so colours deepen and lamplight stays. Walls get less rain.
vec3 dampen(vec3 scene, float levelness, float soak, float clearness)
{
    const float WALL_DARKENING = 0.17;
    const float GROUND_DARKENING = 0.34;
    float darkening = mix(WALL_DARKENING, GROUND_DARKENING, clamp(levelness, 0.0, 1.0)) * min(uRain * soak, 1.5);
    vec3 own = withoutFog(scene, clearness);
    return scene - own * (1.0 - own) * darkening * uncoveredByFlame(scene);
}

// A floor or a shiny thing shows how its reflection differs from an ordinary wall: darker things dim it, and brighter
// ones add to it. So on the whole it keeps its brightness and its colour, and a rug that is taken for a floor does not
// turn grey.
vec3 polish(vec3 scene, vec3 reflection, vec3 glint, Site site)
{
    const float GRAZING = 0.65;
    const float DIMMING = 1.25;
    const vec2 BRIGHTENING = vec2(0.4, 1.4); // outdoors, where the sky would turn iron pale, and indoors
    const float GLINT_SHARE = 0.55;
    const float METAL_DIMMING = 0.6; // the texture has its dark reflections painted in already
    float strength = site.material.strength * (1.0 + 0.35 * site.relief);
    float headOn = reflectanceOf(site.kind);
    float share = min(fresnel(headOn, site.cosine), max(GRAZING, headOn)) * strength;
    float wall = ROOM_ALBEDO * brightnessOf(omw.ambientColor.rgb) + 0.01;
    float darker = max(1.0 - brightnessOf(reflection) / wall, 0.0);
    float brightening = mix(BRIGHTENING.x, BRIGHTENING.y, indoors());
    vec3 brighter = max(reflection - wall, 0.0) * (brightening + glowOf(reflection));
    vec3 dimmed = scene * max(1.0 - DIMMING * share * darker, 0.0);
    if (site.kind != MIRRORWIND_METAL)
        return addGlint(dimmed, share * brighter + GLINT_SHARE * strength * glint);
    // Metal colours what it reflects. Dark metal reflects less, but still enough to tell it from stone.
    const float DARKEST_METAL = 0.1;
    vec3 tint = (scene + 0.3 * DARKEST_METAL) / (brightestOf(scene) + DARKEST_METAL);
    return addGlint(mix(scene, dimmed, METAL_DIMMING), tint * (share * brighter + strength * glint));
}

float glistenOf(Site site)
{
    return smoothstep(-0.6, 0.8, site.relief);
}

// The film on wet ground catches the light only on what stands proud, and less with distance, where more and more of
// it is hidden behind the ground's own bumps. It never adds much more light than the ground has, or dark land would
// turn the colour of the sky.
float filmShare(float reflectance, vec3 reflection, Site site)
{
    const vec2 SHARES = vec2(0.1, 0.35);
    const float HALVING_DEPTH = 1500.0; // world units
    float dimness = site.groundBrightness / (brightnessOf(reflection) + 0.02);
    float share = min(min(SHARES.x + reflectance, SHARES.y), dimness * dimness + 0.02);
    float farness = 1.0 / (inverseDepthOf(site.sourceNearness) * HALVING_DEPTH);
    return share * (0.12 + glistenOf(site) * glistenOf(site)) / (1.0 + farness);
}

// Under a dull sky a tilt changes nothing of what is reflected, so rings are shown by how much is.
float puddleShare(float reflectance, vec3 reflection, float lean)
{
    const vec2 SHARES = vec2(0.07, 0.3);
    const float RING_CONTRAST = 22.0;
    float share = min(reflectance + SHARES.x, SHARES.y) * max(1.0 + RING_CONTRAST * lean, 0.0);
    return max(share, 0.7 * glowOf(reflection));
}

vec3 wetGround(vec3 scene, vec3 reflection, vec3 glint, Site site)
{
    const float PUDDLE_DARKENING = 0.3;
    const float RING_GLITTER = 12.0;
    Material material = site.material;
    float reflectance = fresnel(WATER_REFLECTANCE, site.cosine);
    float share = mix(filmShare(reflectance, reflection, site), puddleShare(reflectance, reflection, site.lean),
                      material.liquid);
    float glintShare = mix(0.15 + 1.1 * glistenOf(site), max(0.45 - RING_GLITTER * site.lean, 0.0), material.liquid);
    vec3 bed = scene * (1.0 - PUDDLE_DARKENING * material.liquid * min(material.strength, 1.0));
    return addGlint(mixLight(bed, reflection, min(share * material.strength, LARGEST_SHARE)),
                    glint * glintShare * sqrt(material.strength));
}

// The glint is worked out for a rough surface, and here gathers on the sides of waves that lean towards the eye.
vec3 glitter(vec3 glint, Site site)
{
    const float GLITTERING_TILT = 0.03;
    return glint * (0.15 + 1.2 * smoothstep(-GLITTERING_TILT, GLITTERING_TILT, -site.lean));
}

vec3 plainWater(vec3 scene, vec3 reflection, Site site)
{
    // Twice water's own, to be seen from above. Indoors there is no bright sky to reflect, so it takes more.
    float headOn = mix(2.0 * WATER_REFLECTANCE, 0.2, indoors());
    float share = max(fresnel(headOn, site.cosine), 0.6 * glowOf(reflection));
    return mixLight(scene, reflection, min(share * site.material.strength, LARGEST_SHARE));
}
