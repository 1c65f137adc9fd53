vec3 encode(vec3 normal) { return mirrorwindEncodeNormal(normal); }
vec3 decode(vec3 stored) { return mirrorwindDecodeNormal(stored); }
