// MirrorwindAims: which way each cell's ray goes.

// Where a ray is followed.
const int TRACED = 0;
const int FROM_HAND = 1; // in the memory alone: hands have a field of view of their own, and would miss on the screen
const int TO_SKY = 2; // nowhere

struct Aim
{
    vec3 viewDirection; // 0 where nothing reflects
    float roughness; // GGX alpha
    int route;
};

const Aim NO_AIM = Aim(vec3(0.0), 0.0, TRACED);

bool isAimed(Aim aim)
{
    return aim.viewDirection != vec3(0.0);
}

vec4 packAim(Aim aim)
{
    return vec4(aim.viewDirection, aim.route == TRACED ? aim.roughness : -float(aim.route));
}

Aim unpackAim(vec4 texel)
{
    return Aim(texel.xyz, max(texel.w, 0.0), int(max(-texel.w, 0.0)));
}

Aim readAim(sampler2D aims, vec2 cell)
{
    return unpackAim(readCell(aims, clampToGrid(cell)));
}
