// The interface that OpenMW gives every shader of a technique, after the switches and the _omw_data structure.
// Names and results are the engine's. Stereo rendering is not emulated.

#define omw_Position gl_Position
#if OMW_USE_BINDINGS
#define omw_In in
#define omw_Out out
#define omw_Texture1D texture
#define omw_Texture2D texture
#define omw_Texture2DArray texture
#define omw_Texture3D texture
#define omw_Vertex _omw_Vertex
#define omw_FragColor _omw_FragColor
out vec4 omw_FragColor;
#else
#define omw_In varying
#define omw_Out varying
#define omw_Texture1D texture1D
#define omw_Texture2D texture2D
#define omw_Texture2DArray texture2DArray
#define omw_Texture3D texture3D
#define omw_Vertex gl_Vertex
#define omw_FragColor gl_FragColor
#endif

uniform sampler2D omw_SamplerLastShader, omw_SamplerLastPass, omw_SamplerDepth;
uniform sampler2D omw_SamplerNormals, omw_SamplerDistortion;
#if OMW_HDR
uniform sampler2D omw_EyeAdaptation;
#endif

// Three entries a light: position, colour, then attenuation with the radius in w.
uniform vec4 omw_PointLights[120];
uniform int omw_PointLightsCount;

int omw_GetPointLightCount() { return omw_PointLightsCount; }

vec3 omw_GetPointLightWorldPos(int light) { return omw_PointLights[3 * light].xyz; }

vec3 omw_GetPointLightDiffuse(int light) { return omw_PointLights[3 * light + 1].rgb; }

vec3 omw_GetPointLightAttenuation(int light) { return omw_PointLights[3 * light + 2].xyz; }

float omw_GetPointLightRadius(int light) { return omw_PointLights[3 * light + 2].w; }

mat4 omw_ProjectionMatrix() { return omw.projectionMatrix; }

mat4 omw_InvProjectionMatrix() { return omw.invProjectionMatrix; }

vec4 omw_GetLastShader(vec2 at) { return omw_Texture2D(omw_SamplerLastShader, at); }

vec4 omw_GetLastPass(vec2 at) { return omw_Texture2D(omw_SamplerLastPass, at); }

vec4 omw_GetDistortion(vec2 at) { return omw_Texture2D(omw_SamplerDistortion, at); }

vec3 omw_GetNormals(vec2 at) { return 2.0 * omw_Texture2D(omw_SamplerNormals, at).xyz - 1.0; }

vec3 omw_GetNormalsWorldSpace(vec2 at) { return (vec4(omw_GetNormals(at), 0.0) * omw.viewMatrix).xyz; }

float omw_GetDepth(vec2 at)
{
    float stored = omw_Texture2D(omw_SamplerDepth, at).x;
    return OMW_REVERSE_Z == 1 ? 1.0 - stored : stored;
}

vec3 omw_GetWorldPosFromUV(vec2 at)
{
    float clipZ = OMW_REVERSE_Z == 1 ? 1.0 - omw_GetDepth(at) : 2.0 * omw_GetDepth(at) - 1.0;
    vec4 homogeneous = omw.invViewMatrix * (omw.invProjectionMatrix * vec4(2.0 * at - 1.0, clipZ, 1.0));
    return homogeneous.xyz / homogeneous.w;
}

float omw_GetLinearDepth(vec2 at)
{
    // The two are equal on paper, but round differently, as they do in the engine.
    float range = omw.far - omw.near;
#if OMW_REVERSE_Z
    return omw.near * omw.far / (omw.far - omw_GetDepth(at) * range);
#else
    return 2.0 * omw.near * omw.far / (omw.far + omw.near - (2.0 * omw_GetDepth(at) - 1.0) * range);
#endif
}

float omw_EstimateFogCoverageFromUV(vec2 at)
{
    float away = OMW_RADIAL_FOG == 1 ? length(omw_GetWorldPosFromUV(at) - omw.eyePos.xyz) : omw_GetLinearDepth(at);
    float start = OMW_EXPONENTIAL_FOG == 1 ? 0.5 * omw.fogNear : omw.fogNear;
#if OMW_EXPONENTIAL_FOG
    return 1.0 - exp(-2.0 * max(away - start, 0.0) / (omw.fogFar - start));
#else
    return clamp((away - start) / (omw.fogFar - start), 0.0, 1.0);
#endif
}

float omw_GetEyeAdaptation()
{
#if OMW_HDR
    return omw_Texture2D(omw_EyeAdaptation, vec2(0.5)).x;
#else
    return 1.0;
#endif
}
