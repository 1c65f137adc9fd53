// What the engine's `omw` block says about the world.
//
// What depends on the frame alone is written without ?: or &&. A compiler branches around a read of omw in those,
// and then cannot share it between calls.

const int WEATHER_RAIN = 4;
const int WEATHER_THUNDERSTORM = 5;
const int MOST_LIGHTS = 16; // the engine lists its point lights from the nearest

float indoors()
{
    return float(omw.isInterior);
}

float rainIn(int weather)
{
    return float(weather == WEATHER_RAIN) + float(weather == WEATHER_THUNDERSTORM);
}

// From 0 to 1, outdoors, even while the player is in. The next weather is -1 while the weather is steady.
float rainfall()
{
    float transition = omw.weatherTransition * float(omw.nextWeatherID >= 0);
    return mix(rainIn(omw.weatherID), rainIn(omw.nextWeatherID), transition);
}

int lightCount()
{
    return omw_GetPointLightCount() < MOST_LIGHTS ? omw_GetPointLightCount() : MOST_LIGHTS;
}

vec3 toWorld(vec3 viewPoint)
{
    return (omw.invViewMatrix * vec4(viewPoint, 1.0)).xyz;
}

vec3 toView(vec3 worldPoint)
{
    return (omw.viewMatrix * vec4(worldPoint, 1.0)).xyz;
}

bool hasEyeJumped()
{
    const float TELEPORT_DISTANCE = 150.0; // world units in one frame
    return length((omw.prevViewMatrix * vec4(omw.eyePos.xyz, 1.0)).xyz) > TELEPORT_DISTANCE;
}

// The share of a thing's own colour that the engine's fog leaves at this point. In a cell without fog, fogFar is the
// largest float. A GPU's reciprocal of that is 0, so it must be the fog that is divided, not the clearness.
float clearnessAt(vec3 viewPoint)
{
    float range = OMW_RADIAL_FOG == 1 ? length(viewPoint) : -viewPoint.z;
    float start = OMW_EXPONENTIAL_FOG == 1 ? 0.5 * omw.fogNear : omw.fogNear;
    float thickness = max(range - start, 0.0) * (1.0 / max(omw.fogFar - start, 1.0));
    return OMW_EXPONENTIAL_FOG == 1 ? exp(-2.0 * thickness) : max(1.0 - thickness, 0.0);
}
