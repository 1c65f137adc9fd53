// Vertices arrive in world space and already lit.
uniform mat4 view;
uniform mat4 projection;
uniform vec4 clipPlane;

in vec3 vertexNormal;
in vec2 vertexUv;
in vec3 vertexTangent;
in vec4 vertexColour;
in vec3 vertexLightSlope;
in float vertexMaterial;

out vec3 viewPosition;
out vec3 worldNormal;
out vec2 uv;
centroid out vec4 litColour;
#ifdef NORMAL_MAP
out vec3 worldTangent;
centroid out vec3 lightSlope;
#endif
#ifdef MATERIALS
flat out int material;
#endif

void main()
{
    vec4 position = view * gl_Vertex;
    gl_Position = projection * position;
    gl_ClipDistance[0] = dot(gl_Vertex, clipPlane);
    viewPosition = position.xyz;
    worldNormal = vertexNormal;
    uv = vertexUv;
    litColour = vertexColour;
#ifdef NORMAL_MAP
    worldTangent = vertexTangent;
    lightSlope = vertexLightSlope;
#endif
#ifdef MATERIALS
    material = int(vertexMaterial);
#endif
}
