// The kinds of material that "mirrorwind play" sends, and how each looks. Without it, every surface is unknown.

// These reflect at any angle and in any weather.
bool isShiny(int kind)
{
    return kind >= MIRRORWIND_POLISHED;
}

// These take a sheen as floors, and gleam at any angle when wet.
bool isHard(int kind)
{
    return kind == MIRRORWIND_WOOD || kind == MIRRORWIND_STONE;
}

// These only darken in rain, and hold no puddle.
bool isSoft(int kind)
{
    return kind >= MIRRORWIND_CLOTH && kind <= MIRRORWIND_SKIN;
}

// GGX alpha.
float roughnessOfShiny(int kind)
{
    const float METAL_ROUGHNESS = 0.003;
    return kind == MIRRORWIND_POLISHED ? uRoughness : kind == MIRRORWIND_METAL ? METAL_ROUGHNESS : 0.0;
}

// How much is reflected head on. Like all strengths here, it is set by eye, well above nature's.
float reflectanceOf(int kind)
{
    const float METAL = 0.7;
    const float POLISHED = 0.36;
    const float ANY_OTHER = 0.3;
    return kind == MIRRORWIND_METAL ? METAL : kind == MIRRORWIND_POLISHED ? POLISHED : ANY_OTHER;
}

// For the view of materials. Matt kinds are dark, and unknown is black.
vec3 colourOfKind(int kind)
{
    vec3 matt = kind == MIRRORWIND_CLOTH   ? vec3(0.5, 0.1, 0.4)
                : kind == MIRRORWIND_PLANT ? vec3(0.1, 0.5, 0.1)
                : kind == MIRRORWIND_SKIN  ? vec3(0.6, 0.3, 0.3)
                : kind == MIRRORWIND_EARTH ? vec3(0.3, 0.3, 0.1)
                : kind == MIRRORWIND_WOOD  ? vec3(0.5, 0.3, 0.1)
                : kind == MIRRORWIND_STONE ? vec3(0.4)
                                           : vec3(0.0);
    return kind == MIRRORWIND_POLISHED  ? vec3(1.0)
           : kind == MIRRORWIND_CERAMIC ? vec3(0.3, 0.5, 1.0)
           : kind == MIRRORWIND_GLASS   ? vec3(0.3, 1.0, 1.0)
           : kind == MIRRORWIND_METAL   ? vec3(1.0, 0.8, 0.1)
                                        : matt;
}
