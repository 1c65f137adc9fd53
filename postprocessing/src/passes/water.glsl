// Whether the engine's water shader is on, in which case the water has reflections already. Only its waves tell:
// plain water's normals point straight up. The answer stands until water is seen again.

void main()
{
    float seen = 0.0;
    float waves = 0.0;
    float samples = omw.isWaterEnabled ? 96.0 : 0.0;
    for (float index = 0.0; index < samples; index += 1.0)
    {
        vec2 centre = floor(fract(frameNoise() + vec2(0.618034, 1.0 / samples) * index) * omw.resolution) + 0.5;
        centre = clampToScreen(centre);
        float solidNearness = solidNearnessAt(centre);
        float nearness = planeAt(waterPlane(), centre);
        float tilt = distance(normalize(storedNormalAt(centre, nearness)), viewUp());
        // Anything steep is a thing at the water line, not a wave.
        float isWater = float(isWaterAt(centre, solidNearness) && tilt < 0.4);
        seen += isWater;
        waves += isWater * float(tilt > NORMAL_LEVEL || solidNearness > 0.9999 * nearness);
    }
    if (seen < 3.0)
        discard;
    omw_FragColor = vec4(step(0.34 * seen, waves));
}
