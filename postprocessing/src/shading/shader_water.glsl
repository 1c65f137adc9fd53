// The engine's water shader has mixed in a reflection already, but by default one without people or items. These put
// in what it lacks, and leave the rest. `share` is how much of the pixel its reflection makes up.

// How sure it is that the engine has not reflected what the grid found. Its picture is coarse and drawn from another
// side, so small differences, and any near its edges, mean nothing.
float lackIn(EngineReflection engine, vec3 glossy)
{
    const float LIKENESS = 0.04;
    float tolerance = LIKENESS + 0.6 * engine.unevenness;
    return smoothstep(tolerance, tolerance + LIKENESS, brightestOf(abs(glossy - engine.colour)));
}

// What the engine leaves out stands close to the water. `reflection` has its confidence in alpha.
float likenessToWader(vec4 reflection, float closeness)
{
    return smoothstep(0.7, 1.0, reflection.a) * smoothstep(0.3, 0.45, closeness);
}

// Under "mirrorwind play", which tells what the engine reflected. As far as the reflection lacks confidence, it has
// faded into the ambience, or is a guess.
vec3 replaceReflection(vec3 scene, vec4 reflection, Glossy glossy, EngineReflection engine, vec3 ambience, float share)
{
    const float SOFTNESS = 0.25; // the engine's reflection is 512 texels wide, and ours should not stand out in it
    // Anything is better than bare sky. But what else the engine drew may be off the screen, and in front of the hit.
    float isSky = 1.0 - smoothstep(0.1, 0.2, brightestOf(abs(engine.colour - ambience)));
    reflection.rgb = mix(reflection.rgb, glossy.colour, SOFTNESS * reflection.a);
    // At the outline of a thing, a guess is a blur of it and the sky, and would only fatten it.
    float change = brightestOf(abs(reflection.rgb - ambience)) / (brightestOf(ambience) + 0.01);
    float isTelling = max(sign(reflection.a), smoothstep(0.3, 0.55, change));
    float weight = max(isSky * isTelling, likenessToWader(reflection, glossy.closeness));
    return scene + share * weight * (reflection.rgb - mix(ambience, engine.colour, reflection.a));
}

// Otherwise, water that reflects this colour can only lie in a certain range. A pixel that already does stays as it is.
vec3 boundReflection(vec3 scene, vec4 reflection, float closeness, float share)
{
    const float BRIGHTEST_BED = 0.6;
    const float MARGIN = 0.05;
    vec3 darkest = 0.8 * share * reflection.rgb - MARGIN;
    vec3 brightest = mix(vec3(BRIGHTEST_BED), reflection.rgb, share) + MARGIN;
    return mix(scene, clamp(scene, darkest, brightest), likenessToWader(reflection, closeness));
}
