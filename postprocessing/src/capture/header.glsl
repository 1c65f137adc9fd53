// The header is a list of floats, four to a row: the omw block, how the game was set up, and then the point lights.

const int FIXED_ROWS = 36;

vec4 fixedRow(int index)
{
    if (index < 4) return omw.projectionMatrix[index];
    if (index < 8) return omw.invProjectionMatrix[index - 4];
    if (index < 12) return omw.viewMatrix[index - 8];
    if (index < 16) return omw.prevViewMatrix[index - 12];
    if (index < 20) return omw.invViewMatrix[index - 16];
    if (index == 20) return omw.eyePos;
    if (index == 21) return omw.eyeVec;
    if (index == 22) return omw.fogColor;
    if (index == 23) return omw.ambientColor;
    if (index == 24) return omw.skyColor;
    if (index == 25) return omw.sunColor;
    if (index == 26) return omw.sunPos;
#if OMW_API_VERSION >= 5
    if (index == 27) return omw.sunVec;
#else
    if (index == 27) return -omw.sunPos;
#endif
    if (index == 28) return vec4(omw.fogNear, omw.fogFar, omw.near, omw.far);
    if (index == 29) return vec4(omw.fov, omw.gameHour, omw.sunVis, omw.waterHeight);
    if (index == 30) return vec4(omw.isWaterEnabled, omw.simulationTime, omw.deltaSimulationTime, omw.frameNumber);
    if (index == 31) return vec4(omw.windSpeed, omw.weatherTransition, omw.weatherID, omw.nextWeatherID);
    if (index == 32) return vec4(omw.isUnderwater, omw.isInterior, OMW_API_VERSION, MIRRORWIND_PACKED);
    if (index == 33) return vec4(OMW_REVERSE_Z, OMW_NORMALS, OMW_USE_BINDINGS, OMW_RADIAL_FOG);
    if (index == 34) return vec4(OMW_EXPONENTIAL_FOG, pixelStep(), firstPixel());
    return vec4(MIRRORWIND_MATERIALS, omw_GetPointLightCount(), 0.0, 0.0);
}

vec4 lightRow(int index)
{
    int light = index / 3;
    if (light >= omw_GetPointLightCount())
        return vec4(0.0);
    if (index == 3 * light)
        return vec4(omw_GetPointLightWorldPos(light), 0.0);
    if (index == 3 * light + 1)
        return vec4(omw_GetPointLightDiffuse(light), 0.0);
    return vec4(omw_GetPointLightAttenuation(light), omw_GetPointLightRadius(light));
}

// A cell holds 16 bits: the upper half of a float, or its lower half.
float headerBits(float cell)
{
    int row = int(cell / 8.0);
    vec4 numbers = row < FIXED_ROWS ? fixedRow(row) : lightRow(row - FIXED_ROWS);
    FloatBits bits = bitsOf(numbers[int(0.5 * mod(cell, 8.0))]);
    if (mod(cell, 2.0) == 1.0)
        return mod(bits.fraction, 65536.0);
    return 32768.0 * bits.sign + 128.0 * bits.exponent + floor(bits.fraction / 65536.0);
}
