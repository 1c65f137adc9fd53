// The number of the nearest of 2^24 points on a spiral (Keinert et al., "Spherical Fibonacci Mapping", SIGGRAPH Asia
// 2015). Floats cannot count the turns of so long a spiral, so angles are 32-bit integers, which wrap by themselves.
const int POINTS = 1 << 24;
const float TURN = 6.28318531;
const float GOLDEN = 1.61803399;

// In turns, from -1/2 to 1/2.
float angleOf(int index)
{
    return float(int(uint(index) * 0x9E3779B9u)) / 4294967296.0;
}

vec3 pointOf(int index)
{
    // Counted from the nearer pole, where the precision is needed.
    float fromPole = float(2 * min(index, POINTS - 1 - index) + 1) / float(POINTS);
    float angle = TURN * angleOf(index);
    return vec3(sqrt(fromPole * (2.0 - fromPole)) * vec2(cos(angle), sin(angle)),
                (1.0 - fromPole) * (index < POINTS / 2 ? 1.0 : -1.0));
}

vec3 encode(vec3 normal)
{
    float ringSquared = dot(normal.xy, normal.xy);
    int fromPole = int(0.5 * float(POINTS) * ringSquared / (1.0 + abs(normal.z)));
    int sameHeight = normal.z > 0.0 ? fromPole : POINTS - 1 - fromPole;
    float toGo = fract(atan(normal.y, normal.x) / TURN - angleOf(sameHeight) + 0.5) - 0.5;

    // Nearby points form a lattice whose two steps are consecutive Fibonacci numbers of indices.
    float order = max(floor(0.5 * log(float(POINTS) * 7.0248 * ringSquared + 1.0) / log(GOLDEN)), 2.0);
    ivec2 steps = ivec2(pow(vec2(GOLDEN), vec2(order, order + 1.0)) / sqrt(5.0) + 0.5);
    float side = sign(angleOf(steps.y) * float(steps.x) - angleOf(steps.x) * float(steps.y));
    ivec2 cell = ivec2(floor(vec2(-steps.y, steps.x) * (toGo * side)));

    int best = sameHeight;
    for (int corner = 0; corner < 4; ++corner)
    {
        ivec2 counts = (cell + ivec2(corner & 1, corner >> 1)) * steps;
        int index = clamp(sameHeight + counts.x + counts.y, 0, POINTS - 1);
        if (distance(pointOf(index), normal) < distance(pointOf(best), normal))
            best = index;
    }
    return store(vec2(best & 4095, best >> 12));
}

vec3 decode(vec3 stored)
{
    ivec2 code = ivec2(load(stored));
    return pointOf(code.x + (code.y << 12));
}
