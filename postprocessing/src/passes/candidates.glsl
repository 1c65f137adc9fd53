// Lists the different planes that a cell and the three above and to its right found.

const float SAME_PLANE = 0.004; // of the depth

bool isOnPlane(Hit hit, Hit other)
{
    float nearness = nearnessOf(hit);
    return other.kind == FOUND && abs(planeAt(other.plane, hit.pixel) - nearness) <= SAME_PLANE * abs(nearness);
}

// A lost ray that was given the sky has as good as escaped.
Hit settledHit(vec2 cell)
{
    Hit hit = readHit(MirrorwindHits, cell);
    if (hit.kind == LOST && unpackGlossy(readCell(MirrorwindRays, clampToGrid(cell))).closeness < 2.0 * SKY_CLOSENESS)
        hit.kind = ESCAPED;
    return hit;
}

bool hasOtherKinds(vec2 cell, int kind)
{
    ivec3 others = ivec3(readKind(MirrorwindAtlas, clampToGrid(cell + vec2(1.0, 0.0))),
                         readKind(MirrorwindAtlas, clampToGrid(cell + vec2(0.0, 1.0))),
                         readKind(MirrorwindAtlas, clampToGrid(cell + 1.0)));
    return others != ivec3(kind);
}

void main()
{
    vec2 cell = gl_FragCoord.xy;
    Hit here = settledHit(cell);
    Hit right = settledHit(cell + vec2(1.0, 0.0));
    Hit above = settledHit(cell + vec2(0.0, 1.0));
    Hit across = settledHit(cell + 1.0);
    ivec4 kinds = ivec4(here.kind, right.kind, above.kind, across.kind);
    bvec4 hasFound = equal(kinds, ivec4(FOUND));
    Hit first = hasFound.x ? here : hasFound.y ? right : hasFound.z ? above : across;

    vec3 isKnown = vec3(isOnPlane(right, first), isOnPlane(above, first) || isOnPlane(above, right),
                        isOnPlane(across, first) || isOnPlane(across, right) || isOnPlane(across, above));
    float planes = FIRST_PLANE * float(any(hasFound)) +
                   dot(vec3(hasFound.yzw) * (1.0 - isKnown), vec3(RIGHT_PLANE, ABOVE_PLANE, ACROSS_PLANE));
    // Where no ray got away, a pixel's own did not either.
    vec4 isGuessed = vec4(equal(kinds, ivec4(HIDDEN))) + vec4(equal(kinds, ivec4(LOST)));
    vec4 trustInGlossy = any(equal(kinds, ivec4(ESCAPED))) ? isGuessed : vec4(1.0);
    // A pixel at a wall's foot may lean on the row below.
    bool isIdle = kinds == ivec4(NOT_TRACED) && readHit(MirrorwindHits, cell - vec2(0.0, 1.0)).kind == NOT_TRACED;
    int material = readKind(MirrorwindAtlas, cell);
    omw_FragColor = packCandidates(Candidates(first.plane, planes, trustInGlossy, isIdle, material,
                                              hasOtherKinds(cell, material)));
}
