// Colours are as the engine stores them, unless named linear.

vec3 toLinear(vec3 colour)
{
    return pow(colour, vec3(2.2));
}

vec3 fromLinear(vec3 linearColour)
{
    return pow(linearColour, vec3(1.0 / 2.2));
}

float brightnessOf(vec3 colour)
{
    return dot(colour, vec3(0.3, 0.59, 0.11));
}

float brightestOf(vec3 colour)
{
    return max(colour.r, max(colour.g, colour.b));
}

// The part of a pixel's colour that comes from the thing itself.
vec3 withoutFog(vec3 colour, float clearness)
{
    return max(colour - omw.fogColor.rgb * (1.0 - clearness), 0.0);
}

// From 0 at range.x to 1 at range.y.
float rise(vec2 range, float value)
{
    return smoothstep(range.x, range.y, value);
}
