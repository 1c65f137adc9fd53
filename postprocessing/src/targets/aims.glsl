// MirrorwindAims: which way each cell's ray goes.

struct Aim
{
    vec3 viewDirection; // 0 where nothing reflects
    float roughness; // GGX alpha
    bool isFromHand;
};

const Aim NO_AIM = Aim(vec3(0.0), 0.0, false);

bool isAimed(Aim aim)
{
    return aim.viewDirection != vec3(0.0);
}

vec4 packAim(Aim aim)
{
    return vec4(aim.viewDirection, aim.isFromHand ? -1.0 : aim.roughness);
}

Aim unpackAim(vec4 texel)
{
    return Aim(texel.xyz, max(texel.w, 0.0), texel.w < 0.0);
}

Aim readAim(sampler2D aims, vec2 cell)
{
    return unpackAim(readCell(aims, clampToGrid(cell)));
}
