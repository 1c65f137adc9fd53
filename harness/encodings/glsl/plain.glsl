// What the engine writes.
vec3 encode(vec3 normal) { return normal * 0.5 + 0.5; }
vec3 decode(vec3 stored) { return normalize(stored * 2.0 - 1.0); }
