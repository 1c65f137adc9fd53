
uniform sampler2D specularMap;

// The number in a marker (installer/materials/marker_maps.hpp), or 0 if the map is a real one.
int mirrorwindNamedMaterial()
{
    vec3 bytes = floor(texture2D(specularMap, vec2(0.5)).rgb * 255.0 + 0.5);
    return bytes.r == 3.0 && bytes.g == 251.0 && bytes.b <= 26.0 ? int(bytes.b) : 0;
}
