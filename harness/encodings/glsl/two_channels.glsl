// As BC5 normal maps are read. Near z = 0, a step in x or y is a leap in z.
vec3 encode(vec3 normal) { return vec3(normal.xy * 0.5 + 0.5, 0.0); }
vec3 decode(vec3 stored) { return withRebuiltZ(stored.xy * 2.0 - 1.0); }
