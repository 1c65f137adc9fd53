// Where the water is, and what the engine's water shader does with it (files/shaders/compatibility/water.frag).

bool isWaterAt(vec2 centre, float solidNearness)
{
    vec3 plane = waterPlane();
    float nearness = planeAt(plane, centre);
    float above = solidNearness - nearness;
    float tolerance = 1e-4 * nearness + (OMW_REVERSE_Z == 1 ? 0.0 : 2e-7);
    float excess = above - tolerance;
    // Antialiasing moves the depth's sample off the centre. Water in the depth buffer then seems a little raised,
    // but unlike a shore it is as much so in the next row.
    if (min(excess, 0.5 * abs(plane.y) - above) > 0.0)
    {
        vec2 below = clampToScreen(centre - vec2(0.0, 1.0));
        excess = abs(solidNearnessAt(below) - planeAt(plane, below) - above) - 0.1 * above - tolerance;
    }
    // Hands are drawn over the water even where they reach through it.
    bool isHand = isAsNearAsHands(solidNearness) && above < -abs(plane.y) - tolerance;
    return min(nearness, -excess) > 0.0 && !isHand;
}

bool isWaterAt(vec2 centre)
{
    return isWaterAt(centre, solidNearnessAt(centre));
}

// Only the water shader with refraction puts the surface in the depth buffer.
bool isRefracting(float solidNearness, float waterNearness)
{
    return solidNearness > 0.9999 * waterNearness;
}

// Without refraction, OpenMW 0.49 often leaves the bed's normals where water is.
const bool WATER_HAS_NORMALS = OMW_NORMALS == 1 && OMW_API_VERSION > 2;

// Fresnel's equations for a refractive index of 1.333.
float waterFresnel(float cosine)
{
    float bent = sqrt(1.333 * 1.333 - 1.0 + cosine * cosine);
    float perpendicular = (bent - cosine) / (bent + cosine);
    float ratio = (cosine * (bent + cosine) - 1.0) / (cosine * (bent - cosine) + 1.0);
    return 0.5 * perpendicular * perpendicular * (1.0 + ratio * ratio);
}

// Without refraction, the water shader blends its colour over the bed with this alpha.
float shaderWaterAlpha(float fresnel)
{
    return min(6.0 * fresnel, 1.0);
}

// The share of a pixel that the water shader gives to its reflection.
float shaderWaterShare(float cosine, bool refracts)
{
    float fresnel = waterFresnel(cosine);
    return refracts ? fresnel : shaderWaterAlpha(fresnel) * 0.5 * (1.0 + fresnel);
}

// How many pixels off the water shader looks up its reflection.
vec2 shaderWaterOffset(vec3 viewNormal)
{
    return (mat3(omw.invViewMatrix) * viewNormal).xy * 0.1 * omw.resolution;
}

// See water_message.glsl. `part` is 0 or 1 on each axis.
float messageNear(vec2 pixel, vec2 part)
{
    return mirrorwindReadMessage(texelOfNormals(clampToScreen(2.0 * floor(0.5 * pixel) + part + 0.5)));
}

vec3 colourInMessageNear(vec2 pixel)
{
    return vec3(messageNear(pixel, vec2(0.0)), messageNear(pixel, vec2(1.0, 0.0)), messageNear(pixel, vec2(0.0, 1.0))) /
           MIRRORWIND_MESSAGE_STEPS;
}

bool hasMessageNear(vec2 pixel)
{
    return MIRRORWIND_PACKED == 1 && messageNear(pixel, vec2(1.0)) == MIRRORWIND_MESSAGE_MARK;
}

// Something else in the square of pixels, or antialiasing at its edge, spoils the message.
bool hasWholeMessageNear(vec2 pixel)
{
    if (!hasMessageNear(pixel))
        return false;
    vec2 middle = 2.0 * floor(0.5 * pixel) + 1.0;
    vec2 offset = vec2(1.5);
    bool isClear = true;
    for (int corner = 0; corner < 4; ++corner)
    {
        vec2 centre = clampToScreen(middle + offset);
        isClear = isClear && solidNearnessAt(centre) < planeAt(waterPlane(), centre - vec2(0.0, 0.6));
        offset = vec2(-offset.y, offset.x);
    }
    return isClear;
}
